#include "core/base/fields.h"
#include "core/io/json.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <filesystem>

using namespace roam;
using namespace roam::test;

namespace {

/// One line of a user's script, and what the script relies on.
struct FrozenCall {
    std::string line;
    int status = 0;
    std::optional<std::string> writes; ///< An output file to check in place of standard output.
    std::optional<std::string> columns;
    std::vector<std::string> keys; ///< Such as "houses[].x: number".

    static void fields(auto& self, auto& visit)
    {
        visit({"line"}, self.line);
        visit({"status"}, self.status);
        visit({"writes"}, self.writes);
        visit({"columns"}, self.columns);
        visit(defaulted("keys"), self.keys);
    }
};

void addKeys(const Value& value, const std::string& path, QStringList& keys)
{
    std::string type = value.isNull() ? "null" : "text";
    if (const auto* members = value.as<Value::Record>()) {
        type = "object";
        for (const auto& [name, member] : *members) {
            addKeys(member, path.empty() ? name : std::string(path).append(".").append(name), keys);
        }
    } else if (const auto* items = value.as<Value::List>()) {
        type = "list";
        for (const Value& item : *items) {
            addKeys(item, path + "[]", keys);
        }
    } else if (value.number() || value.as<bool>() != nullptr) {
        type = value.number() ? "number" : "flag";
    }
    keys << asQString(path + ": " + type);
}

/// Returns the keys, with their types, in a text of JSON or JSON Lines.
QStringList keysIn(const QString& text)
{
    QStringList keys;
    for (const QString& part : text.split('\n') + QStringList{text}) {
        addKeys(parseJson(part.toStdString()).value_or(Value()), "", keys);
    }
    return keys;
}

QStringList matchesOf(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace

/// Checks the command lines that users' scripts for each release may rely on.
class TestFrozenCalls : public QObject {
    Q_OBJECT

    const Scratch m_scratch;
    const QString m_folderBefore = QDir::currentPath();
    std::vector<FrozenCall> m_calls;

    /// Returns the options in a command's help that no frozen call uses, ignoring usage errors.
    QStringList untriedOptions(const QString& command, const QString& help) const
    {
        QStringList options = matchesOf(R"(\n  (?:-h, ?)?(--[a-z-]+))", help);
        options.removeAll("--help");
        for (const FrozenCall& call : m_calls) {
            if (call.status != 2 && asQString(call.line).startsWith(command + ' ')) {
                for (const QString& given : matchesOf(" (--[a-z-]+)", asQString(call.line))) {
                    options.removeAll(given);
                }
            }
        }
        return options;
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const std::string release : releases) {
            std::ranges::move(must(readJsonFile(dataFile(release + "/calls.json"))
                                       .and_then(fromValue<std::vector<FrozenCall>>)),
                              std::back_inserter(m_calls));
            std::filesystem::copy(dataFile(release), m_scratch.path(""),
                                  std::filesystem::copy_options::skip_existing |
                                      std::filesystem::copy_options::recursive);
        }
        QVERIFY(QDir::setCurrent(asQString(m_scratch.path(""))));
    }

    void cleanupTestCase() { QDir::setCurrent(m_folderBefore); }

    void eachStillWorks_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < m_calls.size(); ++i) {
            QTest::newRow(m_calls[i].line.c_str()) << i;
        }
    }
    void eachStillWorks()
    {
        QFETCH(const std::size_t, index);
        const FrozenCall& call = m_calls[index];
        const QStringList words = QProcess::splitCommand(asQString(call.line));
        std::vector<std::string> arguments;
        for (const QString& word : words.mid(1)) {
            arguments.push_back(word.toStdString());
        }
        const Outcome outcome = runProgram(words.front(), arguments);
        QVERIFY2(outcome.status == call.status, qPrintable(outcome.err));

        const QString output =
            call.writes ? QString::fromUtf8(m_scratch.read(asQString(*call.writes))) : outcome.out;
        QVERIFY(!call.writes || QFileInfo(asQString(*call.writes)).size() > 0);
        if (call.columns) {
            QCOMPARE(output.section('\n', 0, 0), asQString(*call.columns));
        }
        const QStringList keys = call.keys.empty() ? QStringList() : keysIn(output);
        for (const std::string& key : call.keys) {
            QVERIFY2(keys.contains(asQString(key)), key.c_str());
        }
    }

    /// A new command or option needs a new call.
    void theyTryEveryCommandAndOption()
    {
        const QString help = runCli({"--help"}).out;
        const QStringList commands = matchesOf(
            R"(\n  ([a-z]\S+))", help.section("Subcommands:", 1).section("Example", 0, 0));
        QVERIFY(commands.contains("run"));
        QCOMPARE(untriedOptions("roamscope-cli", help), QStringList());
        QCOMPARE(untriedOptions("roamscope", runProgram("roamscope", {"--help"}).out),
                 QStringList());
        for (const QString& name : commands) {
            const std::string command = "roamscope-cli " + name.toStdString();
            QVERIFY2(std::ranges::any_of(
                         m_calls,
                         [&](const FrozenCall& call) { return call.line.starts_with(command); }),
                     command.c_str());
            QCOMPARE(untriedOptions(asQString(command), runCli({name.toStdString(), "--help"}).out),
                     QStringList());
        }
    }
};

ROAM_TEST(TestFrozenCalls)
#include "test_frozen_calls.moc"
