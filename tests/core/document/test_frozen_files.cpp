#include "core/document/document.h"
#include "core/document/document_text.h"
#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/engine/runner.h"
#include "core/experiments/experiment_file.h"
#include "core/experiments/shard.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace roam;
using namespace roam::test;

namespace {

constexpr std::array wholeDocuments{
    "world",       "edits",        "chart",      "generated",  "wildlife",   "tiled",
    "held-wind",   "north-up",     "routed",     "planned",    "settings-1", "settings-2",
    "settings-3",  "settings-4",   "settings-5", "settings-6", "settings-7", "zeus-save",
    "caesar-save", "caesar-north", "traced",     "game",       "played",     "linked"};

Value frozenDocument(const std::string& name)
{
    Value document = must(readJsonFile(frozenFile(name)));
    dropMergeAnchors(document);
    return document;
}

/// Where `now` lacks or alters something of `then`. It may have more fields, but not more items.
void findLosses(const Value& then, const Value& now, const QString& place, QStringList& losses)
{
    const auto* items = then.as<Value::List>();
    const auto* itemsNow = now.as<Value::List>();
    if (const auto* members = then.as<Value::Record>(); members != nullptr && !now.isNull()) {
        for (const auto& [name, member] : *members) {
            findLosses(member, now[name], place + '.' + asQString(name), losses);
        }
    } else if (items != nullptr && itemsNow != nullptr && items->size() == itemsNow->size()) {
        for (std::size_t i = 0; i < items->size(); ++i) {
            findLosses((*items)[i], (*itemsNow)[i], place + QString("[%1]").arg(i), losses);
        }
    } else if (jsonLine(then) != jsonLine(now)) {
        losses << place + " is " + asQString(jsonLine(now));
    }
}

/// Finds what documents leave unused. A wrong name is refused with a list of the right ones, so
/// putting one in each place shows all that could stand there.
class Census {
public:
    void take(const std::string& name)
    {
        m_path = frozenFile(name);
        m_document = frozenDocument(name);
        visit(m_document, "");
    }

    /// One for each sort of record, list of commands and set of named values.
    qsizetype vocabularies() const { return m_used.size(); }

    QStringList unused() const
    {
        QStringList names;
        for (const auto& [known, used] : m_used.asKeyValueRange()) {
            for (const QString& name : known.split(", ")) {
                if (!used.contains(name)) {
                    names << name + " (beside " + known.left(40) + "...)";
                }
            }
        }
        return names;
    }

private:
    static constexpr auto wrongName = "?";

    void visit(Value& value, const QString& place)
    {
        if (place == ".modules.tiled.map") {
            return; // Its format is Tiled's. TestFrozenNames holds its keys.
        }
        if (auto* items = value.as<Value::List>()) {
            for (Value& item : *items) {
                visit(item, place + '/' + asQString(item["command"].text()));
            }
        } else if (auto* members = value.as<Value::Record>()) {
            members->push_back({wrongName, true});
            const QString known = knownAt(place, "field");
            members->pop_back();
            for (auto& [name, member] : *members) {
                note(member == Value(Value::List()) ? "" : known, name);
                visit(member, place + '.' + asQString(name));
            }
        } else if (auto* text = value.as<std::string>()) {
            const std::string name = std::exchange(*text, wrongName);
            const bool isCommand = place.endsWith(".command");
            const QString known = knownAt(place, isCommand ? "command" : "value");
            *text = name;
            note(known, name);
        }
    }

    QString knownAt(const QString& place, const QString& what)
    {
        const auto [entry, isNew] = m_known.try_emplace(place);
        if (isNew) {
            const QRegularExpression list("unknown " + what + R"( "\?".*\(known: (.*)\)$)");
            entry->second =
                list.match(failureOf(scenarioFromValue(m_document, folderOf(m_path)))).captured(1);
        }
        return entry->second;
    }

    void note(const QString& known, const std::string& name)
    {
        if (known.startsWith("batch, ")) {
            m_commands.insert(asQString(name)); // Their list depends on the modules that are on.
            m_used[known];
            for (auto [list, used] : m_used.asKeyValueRange()) {
                used += list.startsWith("batch, ") ? m_commands : QSet<QString>();
            }
        } else if (!known.isEmpty()) {
            m_used[known].insert(asQString(name));
        }
    }

    std::string m_path;
    Value m_document;
    std::map<QString, QString> m_known;
    QSet<QString> m_commands;
    QMap<QString, QSet<QString>> m_used;
};

} // namespace

/// The files stand for all that users have saved with a release.
class TestFrozenFiles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void eachOpensWhole_data()
    {
        QTest::addColumn<QString>("whole");
        for (const char* name : wholeDocuments) {
            QTest::addRow("%s.roam", name) << QString(name);
        }
        QTest::newRow("least.roam") << "least-whole";
        QTest::newRow("least-chart.roam") << "least-chart-whole";
        for (const char* name : {"generated", "tiled", "caesar-save", "routed", "linked"}) {
            QTest::addRow("%s.roamdb", name) << QString(name);
        }
        QTest::newRow("export.tmx") << "export";
        QTest::newRow("export.tmj") << "export";
        QTest::newRow("layout.txt") << "layout";
        QTest::newRow("play.csv") << "traced";
    }
    void eachOpensWhole()
    {
        QFETCH(const QString, whole);
        QStringList losses;
        const Warn note = [&](const Message& warning) { losses << asQString(warning); };
        const std::string path = frozenFile(QTest::currentDataTag());
        const Scenario opened = must(openScenario(path, note));
        Value saved = must(parseJson(documentText(scenarioToValue(opened, folderOf(path)))));
        dropMergeAnchors(saved);
        findLosses(frozenDocument(whole.toStdString() + ".roam"), saved, "", losses);
        // An edit that no longer fits is a warning too.
        must(runScenario(opened, {.end = opened.inputs.empty() ? 0 : opened.inputs.back().tick,
                                  .modules = modulesOf(opened.scene),
                                  .onWarning = note}));
        QVERIFY2(losses.isEmpty(), qPrintable(losses.join('\n')));
    }

    /// A new field, command or named value needs a new sample.
    void theDocumentsUseAllThatOneCanHold()
    {
        Census census;
        for (const char* name : wholeDocuments) {
            census.take(std::string(name) + ".roam");
        }
        // A save leaves these values out.
        census.take("usual-settings.roam");
        census.take("caesar-usual.roam");
        QVERIFY2(census.unused().isEmpty(), qPrintable(census.unused().join('\n')));
        QVERIFY2(census.vocabularies() > 50, QByteArray::number(census.vocabularies()));
    }

    void theExperimentRunsWithTheSameColumns()
    {
        const Experiment experiment = must(readExperiment(frozenFile("speeds.experiment")));
        const Sweep sweep =
            must(Sweep::plan(experiment, must(openScenario(mapFileOf(experiment)))));
        QCOMPARE(experiment.warmUp, "5s");
        QCOMPARE(sweep.end(), 20 * 60);
        QCOMPARE(sweep.runCount(), 2 * 2);
        QVERIFY(resultsAtRelease().starts_with(resultsCsv(sweep.columns(), {})));
    }

    void theShardsMergeIntoTheSameBytes()
    {
        const Shard whole =
            must(mergeShards({frozenFile("speeds-2.shard"), frozenFile("speeds-1.shard")}));
        QCOMPARE(resultsCsv(whole.sweep.columns, whole.rows), resultsAtRelease());
    }

    void aNewerFileIsRefusedAsSuch_data()
    {
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QByteArray>("newer");
        const auto add = [](const char* name, const QByteArray& quote) {
            const QByteArray key = quote + "version" + quote;
            QTest::newRow(name) << key + ": 1," << key + ": 2, " + quote + "new" + quote + ": 1,";
        };
        for (const char* name : {"least.roam", "speeds.experiment", "speeds-1.shard"}) {
            add(name, "\"");
        }
        add("export.tmx", "&quot;");
        add("export.tmj", "\\\"");
    }
    void aNewerFileIsRefusedAsSuch()
    {
        QFETCH(const QByteArray, mark);
        QFETCH(const QByteArray, newer);
        const QString name = QTest::currentDataTag();
        QByteArray bytes = must(readFile(frozenFile(name.toStdString()), mebibyte)).c_str();
        const std::string path = m_scratch.write(name, bytes.replace(mark, newer));
        const QString failure = name.endsWith("shard") ? failureOf(mergeShards({path}))
                                : isExperimentFile(builtInRegistry(), path)
                                    ? failureOf(readExperiment(path))
                                    : failureOf(openScenario(path));
        ROAM_CONTAINS(failure, "saved by a newer Roamscope, in format version 2");
    }

    void aFileOfAnotherKindIsNamedAsSuch()
    {
        ROAM_CONTAINS(failureOf(openScenario(frozenFile("speeds.experiment"))),
                      "this is an experiment, not a map");
    }

private:
    static std::string resultsAtRelease()
    {
        return must(readFile(frozenFile("speeds.csv"), mebibyte));
    }
};

ROAM_TEST(TestFrozenFiles)
#include "test_frozen_files.moc"
