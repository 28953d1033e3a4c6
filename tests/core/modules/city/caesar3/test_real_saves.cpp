#include "core/io/files.h"
#include "core/modules/city/city_module.h"
#include "tests/core/modules/city/caesar3/roman_fixtures.h"
#include "tests/support/run_cli.h"

#include <fmt/core.h>

using namespace roam;
using namespace roam::test;

/// The game's own saves, against the results that come with them.
class TestRealSaves : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QStringList linesIn(const QString& text) { return text.split('\n', Qt::SkipEmptyParts); }

    static QStringList expectedLines(const std::string& path)
    {
        return linesIn(asQString(must(readTextFile(path, mebibyte))));
    }

    static void compareTables(const Scene& scene, const std::string& folder)
    {
        int compared = 0;
        for (const caesar3::Table& table : caesar3::tables()) {
            const std::string path = folder + '/' + std::string(table.name) + ".csv";
            if (!checkReadable(path)) {
                continue;
            }
            const QStringList expected = expectedLines(path);
            QStringList lines = linesIn(caesarTable(scene, table.name));
            if (table.name == "tiles") {
                const QSet<QString> sample(expected.begin(), expected.end());
                lines.removeIf([&](const QString& line) { return !sample.contains(line); });
            } else if (table.name == "walks") {
                lines.removeIf(
                    [](const QString& line) { return line.section(',', 4, 4).toInt() >= 800; });
            }
            QCOMPARE(lines, expected);
            ++compared;
        }
        QVERIFY(compared > 0);
    }

private Q_SLOTS:
    void everyTableMatchesBeforeAndAfterSaving()
    {
        ROAM_SHARED_FILE(folder, "../games/caesar3/open/");
        const QList<CsvRow> saves = csvFileRows(folder + "saves.csv");
        QCOMPARE(saves.size(), 11);
        for (const CsvRow& row : saves) {
            const std::string name = folder + row["save"].toStdString();
            const Scenario opened = must(openScenario(name + ".sav", [](const Message& warning) {
                QTest::qFail(warning.english().c_str(), __FILE__, __LINE__);
            }));
            QVERIFY(opened.scene.design<city::Design>().displaced.empty());
            compareTables(opened.scene, name);
            must(saveScenario(opened, m_scratch.path("city.roam")));
            compareTables(must(openScenario(m_scratch.path("city.roam"))).scene, name);
        }
    }

    void walkersStandWhereTheGameLaterSavedThem()
    {
        ROAM_SHARED_FILE(folder, "../games/caesar3/open/");
        const QList<CsvRow> pairs = csvFileRows(folder + "pairs.csv");
        QCOMPARE(pairs.size(), 15);
        for (const CsvRow& pair : pairs) {
            const std::string name = folder + pair["save"].toStdString();
            const std::string ticks = pair["ticks"].toStdString();
            QStringList ours = linesIn(
                runCli({"caesar", name + ".sav", "--table", "positions", "--ticks", ticks}).out);
            const QStringList games =
                expectedLines(fmt::format("{}/positions-{}.csv", name, ticks));
            const auto matched = std::ranges::count_if(
                games, [&](const QString& line) { return ours.removeOne(line); });
            QCOMPARE(matched - 1, pair["matched"].toInt()); // Less the header.
        }
    }

    void damagedCopiesAreRefusedOrRun()
    {
        ROAM_SHARED_FILE(path, "../games/caesar3/open/db-fort1.sav");
        const QByteArray whole = QByteArray::fromStdString(must(readFile(path, mebibyte)));
        RandomStream random{18};
        int refused = 0;
        for (int trial = 0; trial < 60; ++trial) {
            QByteArray bytes = whole;
            bytes[14 + random.below(static_cast<int>(bytes.size()) - 14)] =
                static_cast<char>(random.below(256));
            const Result<Scenario> opened = openScenario(m_scratch.write("city.sav", bytes));
            if (opened) {
                QVERIFY(caesarTable(opened->scene, "walks", 300).startsWith("slot,"));
            } else {
                QVERIFY2(failureOf(opened).contains("damaged") || failureOf(opened).contains("cut"),
                         qPrintable(failureOf(opened)));
                ++refused;
            }
        }
        QVERIFY(refused > 0);
    }

    void aCityThatLosesItsMarketsAndEngineersIsWarned()
    {
        ROAM_SHARED_FILE(path, "../games/caesar3/open/kknight.sav");
        Scene scene = must(openScenario(path)).scene;
        const auto affected = [&](std::string_view kind) {
            const std::vector<Problem> problems = city::cityModule().problems(scene);
            const auto found = std::ranges::find(problems, kind, &Problem::kind);
            return found != problems.end() ? found->otherEntities.size() + 1 : 0;
        };
        const std::pair before(affected("no_trader"), affected("no_engineer"));
        for (const city::Building& building : std::vector(scene.design<city::Design>().buildings)) {
            if (building.type == "market" || building.type == "engineers_post") {
                edit(scene, city::Demolish{{TileRect::of(building.at)}});
            }
        }
        QVERIFY(affected("no_trader") > before.first + 28);
        QVERIFY(affected("no_engineer") > before.second + 28);
    }

    void vacantLotsAreNoHouses()
    {
        ROAM_SHARED_FILE(path, "../games/caesar3/open/mars-wrath.sav");
        const CityView view(must(openScenario(path)).scene);
        const QString summary = linesOf(city::cityModule().summarise(view.context()).lines());
        ROAM_CONTAINS(summary, "17 houses");
        ROAM_CONTAINS(summary, "22 vacant lots");
    }
};

ROAM_TEST(TestRealSaves)
#include "test_real_saves.moc"
