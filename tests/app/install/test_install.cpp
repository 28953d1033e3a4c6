#include "core/document/open.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>

using namespace roam;
using namespace roam::test;

namespace {

/// The first group of each match.
QStringList matchesIn(const QString& text, const QString& pattern)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

QString textOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

/// Tests the files that `cmake --install` puts under a temporary prefix.
class TestInstall : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::string installed(const QString& path) const { return m_scratch.path("my prefix/" + path); }

    Outcome runInstalled(const QString& program, const std::vector<std::string>& arguments) const
    {
        return runProgram(asQString(installed("bin/" + program)), arguments);
    }

private Q_SLOTS:
    void initTestCase()
    {
        const Outcome outcome = runProgram(
            ROAMSCOPE_CMAKE, {"--install", ROAMSCOPE_BUILD_DIR, "--prefix", installed({})});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(QDir::setCurrent(asQString(m_scratch.path({}))));
    }

    void bothProgramsRunEveryExample()
    {
        for (const std::string& name : exampleNames()) {
            const std::string example = "example:" + name;
            QCOMPARE(runInstalled("roamscope-cli", {"run", example, "--for=2s", "--json"})
                         .json()["tick"],
                     Value(120));
            const Outcome drawn = runInstalled(
                "roamscope", {example, "--size=800x600", "--screenshot", name + ".png"});
            QCOMPARE(drawn.err, "");
            QVERIFY(m_scratch.read(asQString(name + ".png")).startsWith("\x89PNG"));
        }
    }

    void theManPagesHoldAllOfTheHelp()
    {
        for (const QString program : {"roamscope", "roamscope-cli"}) {
            const Outcome page =
                runProgram("/usr/bin/env", {"MANWIDTH=2000", "LC_ALL=C.UTF-8", "man", "--warnings",
                                            installed("share/man/man1/" + program + ".1.gz")});
            QCOMPARE(page.err, "");
            QString help = runInstalled(program, {"--help"}).out;
            const QStringList commands =
                matchesIn(help.section("Subcommands:", 1).section("\n\n", 0, 0), R"(^  ([a-z-]+))");
            QCOMPARE(commands.contains("advise"), program == "roamscope-cli");
            for (const QString& command : commands) {
                ROAM_CONTAINS(page.out, program + ' ' + command + " [OPTIONS]");
                help += runInstalled(program, {command.toStdString(), "--help"}).out;
            }
            // Collect the options, the start of each option's description, and the examples.
            const QStringList parts = matchesIn(help, R"(^  (--[a-z-]+))") +
                                      matchesIn(help, R"(^  --.*?\s\s+(\w.{10,20}))") +
                                      matchesIn(help, R"(^  (roamscope.*))");
            QVERIFY(parts.size() > 10);
            for (const QString& part : parts) {
                QVERIFY2(page.out.simplified().contains(part.simplified()), qPrintable(part));
            }
        }
    }

    void theProbesAreInstalled()
    {
        for (const char* file : {"include/roamscope_probe.h", "share/roamscope/roamscope_probe.lua",
                                 "share/roamscope/meadow/main.lua"}) {
            QVERIFY2(QFile::exists(asQString(installed(file))), file);
        }
    }

    void theDesktopKnowsOurFilesByNameAndByContent()
    {
        const std::string entry = installed("share/applications/roamscope.desktop");
        const Outcome check = runProgram("/usr/bin/env", {"desktop-file-validate", entry});
        QCOMPARE(check.out + check.err, "");
        QVERIFY(
            QFile::exists(asQString(installed("share/icons/hicolor/scalable/apps/roamscope.svg"))));

        const Scenario island = must(openScenario("example:island"));
        must(saveScenario(island, m_scratch.path("a.roam")));
        must(saveScenario(island, m_scratch.path("a.roamdb")));
        m_scratch.write("a.experiment", "{\n  \"format\": \"roamscope-experiment\"\n}");
        // Qt prefers a match from the last data folder, so make this the only one.
        qputenv("XDG_DATA_DIRS", installed("share").c_str());
        const QMimeDatabase types;
        for (const auto& [file, type] : {std::pair{"a.roam", "application/x-roamscope"},
                                         {"a.roamdb", "application/x-roamscope-database"},
                                         {"a.experiment", "application/x-roamscope-experiment"}}) {
            QCOMPARE(types.mimeTypeForFile(file, QMimeDatabase::MatchExtension).name(), type);
            QCOMPARE(types.mimeTypeForData(m_scratch.read(file)).name(), type);
            ROAM_CONTAINS(textOfFile(asQString(entry)), QString(type) + ';');
        }
    }

    void thePackageDependsOnEveryQmlModuleThatIsImported()
    {
        const QStringList depends = matchesIn(textOfFile(ROAMSCOPE_BUILD_DIR "/CPackConfig.cmake"),
                                              R"re(CPACK_DEBIAN_PACKAGE_DEPENDS "(.*)")re")
                                        .value(0)
                                        .split(", ");
        QStringList imports;
        for (const QFileInfo& file : QDir(ROAMSCOPE_SOURCE_DIR "/qml").entryInfoList({"*.qml"})) {
            imports += matchesIn(textOfFile(file.filePath()), R"(^import (Qt\S+))");
        }
        QVERIFY(!imports.empty());
        for (const QString& import : imports) {
            QVERIFY2(depends.contains("qml6-module-" + import.toLower().replace('.', '-')),
                     qPrintable(import));
        }
    }
};

ROAM_TEST(TestInstall)
#include "test_install.moc"
