#include "core/base/random.h"
#include "core/document/document.h"
#include "core/document/document_text.h"
#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/modules/city/model/commands.h"
#include "core/sim/player_commands.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QDir>
#include <QStringEncoder>

using namespace roam;
using namespace roam::test;

namespace {

std::string textOf(const Scenario& scenario)
{
    return documentText(scenarioToValue(scenario, "/"));
}

QByteArray islandText()
{
    return QByteArray::fromStdString(must(readFile(":/examples/island.roam", mebibyte)));
}

/// Every number, text and flag of a tree.
void collectLeaves(Value& value, std::vector<Value*>& leaves)
{
    if (auto* items = value.as<Value::List>()) {
        // A few of each list are enough, and keep the map's runs from crowding out the rest.
        for (std::size_t i = 0; i < std::min<std::size_t>(items->size(), 4); ++i) {
            collectLeaves((*items)[i], leaves);
        }
    } else if (auto* members = value.as<Value::Record>()) {
        for (Value::Member& member : *members) {
            collectLeaves(member.value, leaves);
        }
    } else {
        leaves.push_back(&value);
    }
}

} // namespace

class TestDocument : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void everyExampleIsStoredAsItWouldBeSaved()
    {
        for (const std::string& name : exampleNames()) {
            QVERIFY2(textOf(must(openScenario("example:" + name))) ==
                         must(readFile(":/examples/" + name + ".roam", mebibyte)),
                     name.c_str());
        }
    }

    void allFiveLayersTheLogAndTheBreakpointsComeBack()
    {
        Scenario scenario = must(newTileWorld(700'100, 700'100, {"city"}));
        World& world = scenario.scene.world;
        RandomStream random{1};
        const auto bits = [&] { return static_cast<std::uint16_t>(random.next()); };
        for (const Tile tile : TileRect{699'990, 699'990, 70, 3}) {
            world.land.set(tile, static_cast<Land>(bits()));
            world.resource.set(tile, {bits(), static_cast<std::uint32_t>(random.next())});
            world.building.set(tile, {5000U + bits(), BuildingCell::maxHitPoints - bits()});
            world.roof.set(tile, bits());
            world.effect.set(tile, bits());
        }
        scenario.scene.name = "<b>x</b> \"é\" \\ \n =1+1";
        scenario.addInput(30, TeleportPlayer{{5, 5}});
        scenario.breakpoints = {{"turn_around", false}, {"player.x > 3"}};

        must(writeDocument(scenario, m_scratch.path("far.roam")));
        const Scenario reopened = must(readDocument(m_scratch.path("far.roam")));
        QVERIFY(reopened.scene.world.land.runs() == world.land.runs());
        QVERIFY(reopened.scene.world.resource.runs() == world.resource.runs());
        QVERIFY(reopened.scene.world.building.runs() == world.building.runs());
        QVERIFY(reopened.scene.world.roof.runs() == world.roof.runs());
        QVERIFY(reopened.scene.world.effect.runs() == world.effect.runs());
        QCOMPARE(reopened.scene.name, scenario.scene.name);
        QVERIFY(reopened.breakpoints == scenario.breakpoints);
        QCOMPARE(reopened.inputs.at(0).tick, 30);
        QVERIFY((reopened.inputs.at(0).command.as<TeleportPlayer>()->to == Tile{5, 5}));
    }

    void aNewBuildingIsOneNewLine()
    {
        Scenario scenario = must(openScenario("example:island"));
        const QStringList before = asQString(textOf(scenario)).split('\n');
        QVERIFY(Command(city::PlaceBuildings{{{{78, 76}, "fountain"}}}).applyTo(scenario.scene));
        QStringList after = asQString(textOf(scenario)).split('\n');
        QVERIFY(after.removeOne(R"(        {"at": [78, 76], "type": "fountain"},)"));
        QCOMPARE(after, before);
    }

    void pathsAreRelativeToTheDocument()
    {
        QVERIFY(QDir(asQString(m_scratch.path(""))).mkpath("races/spring"));
        m_scratch.write("races/boat.pol", "TWA\\TWS;0;20\n0;0;0\n180;0;8\n");
        const std::string first = m_scratch.write(
            "races/a.roam",
            R"({"format": "roamscope", "version": 1, "map": "chart", "modules": {"sail": {"polar": {"file": "boat.pol"}}}})");
        must(writeDocument(must(readDocument(first)), m_scratch.path("races/spring/b.roam")));
        ROAM_CONTAINS(QString(m_scratch.read("races/spring/b.roam")), R"("file": "../boat.pol")");

        QVERIFY(QFile::remove(asQString(m_scratch.path("races/boat.pol"))));
        const QString message = failureOf(readDocument(first));
        ROAM_CONTAINS(message, "a.roam: ");
        ROAM_CONTAINS(message, "boat.pol: no such file");
    }

    void aFileFromAWindowsEditorReadsTheSame()
    {
        const QString text = QString(islandText()).replace("\n", "\r\n");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {QByteArray("\xEF\xBB\xBF" + text.toUtf8()), QByteArray(utf16(text))}) {
            QVERIFY(textOf(must(readDocument(m_scratch.write("w.roam", bytes)))) ==
                    islandText().toStdString());
        }
    }

    void aFaultNamesTheFileThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto changed = [](const char* from, const char* to) {
            QByteArray text = islandText();
            return text.replace(text.indexOf(from), qstrlen(from), to);
        };
        QTest::newRow("the file is empty") << QByteArray("\n");
        QTest::newRow("the text ends too soon: the file is cut off") << islandText().left(5000);
        QTest::newRow(R"(line 3, column 14: not valid JSON near ""version": x,")")
            << changed("\"version\": 1", "\"version\": x");
        QTest::newRow("a merge conflict") << changed("  \"seed\"", "<<<<<<< HEAD\n  \"seed\"");
        QTest::newRow("nested deeper than the limit") << QByteArray(100'000, '[');
        QTest::newRow("not a Roamscope document") << QByteArray("[1, 2]");
        QTest::newRow("saved by a newer Roamscope")
            << changed("\"version\": 1", R"("version": 2, "new": 1)");
        QTest::newRow("unknown field \"sede\"") << changed("\"seed\"", "\"sede\"");
        QTest::newRow("\"seed\" is given twice") << changed("\"seed\"", R"("seed": 5, "seed")");
        QTest::newRow("tiles.width: expected a whole number, found the text")
            << changed("\"width\": 144", R"("width": "144")");
        QTest::newRow("tiles: a map is 1 to 1048576 tiles across")
            << changed("\"width\": 144", "\"width\": 2000000");
        QTest::newRow("tiles.land[0]: the run at") << changed("\"width\": 144", "\"width\": 9");
        QTest::newRow("modules: unknown field \"fona\"") << changed("\"fauna\"", "\"fona\"");
        QTest::newRow("modules.city.buildings[") << changed("\"fountain\"", "\"fontain\"");
        QTest::newRow("inputs[0]: unknown command \"fly\"")
            << changed("\"inputs\": [", R"("inputs": [{"tick": 1, "command": "fly"})");
    }
    void aFaultNamesTheFileThePlaceAndTheCause()
    {
        QFETCH(const QByteArray, text);
        const QString message = failureOf(openScenario(m_scratch.write("bad.roam", text)));
        QVERIFY2(message.startsWith(asQString(m_scratch.path("bad.roam")) + ": "),
                 qPrintable(message));
        ROAM_CONTAINS(message, QTest::currentDataTag());
        QVERIFY(!message.contains('\n'));
    }

    void anyWrongValueIsRefusedOrRuns()
    {
        Value document = must(parseJson(islandText().toStdString()));
        std::vector<Value*> leaves;
        collectLeaves(document, leaves);
        int refused = 0;
        for (Value* leaf : leaves) {
            const Value right = *leaf;
            for (const Value& wrong :
                 {Value(-1), Value(0), Value(2'147'483'647), Value(1e300), Value("")}) {
                *leaf = wrong;
                const Result<Scenario> scenario = scenarioFromValue(document, "/");
                if (scenario) {
                    Simulation(*scenario).runTo(61);
                }
                refused += scenario ? 0 : 1;
            }
            *leaf = right;
        }
        QVERIFY(refused > std::ssize(leaves) * 2);
    }

    void aFailedSaveSaysWhyAndLeavesNothing()
    {
        const std::string path = m_scratch.path("no/such/folder.roam");
        ROAM_CONTAINS(failureOf(writeDocument(must(newChart()), path)),
                      "folder.roam: cannot be written");
        QVERIFY(!QFile::exists(asQString(path)));
    }

    void aFullDiskLeavesTheOldFile()
    {
        // A new chart is small enough to fail only when its buffer is flushed.
        for (const Scenario& scenario : {must(newChart()), must(openScenario("example:polis"))}) {
            const std::string path = m_scratch.write("full.roam", "old");
            const Status saved = [&] {
                const FullDisk full;
                return writeDocument(scenario, path);
            }();
            ROAM_CONTAINS(failureOf(saved), "full.roam: cannot be written: File too large");
            QCOMPARE(m_scratch.read("full.roam"), "old");
        }
    }

    void usersTextStaysTextInCsv()
    {
        QCOMPARE(csvRow({"=1+1", "a,\"b\"", -2.5, 7, Value(), "-x"}),
                 "'=1+1,\"a,\"\"b\"\"\",-2.5,7,,'-x\n");
    }
};

ROAM_TEST(TestDocument)
#include "test_document.moc"
