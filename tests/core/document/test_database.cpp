#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/sqlite.h"
#include "core/world/block_source.h"
#include "core/world/overview.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace roam;
using namespace roam::test;

namespace {

constexpr TileRect farArea{699'904, 699'904, 512, 512};

/// A generated world with random values in all five layers of `area`.
Scenario noisyWorld(const TileRect& area, std::uint64_t seed)
{
    Scenario scenario =
        must(newGeneratedWorld(builtInRegistry(), 714'143, 714'143, {"streaming"}, 1));
    World& world = scenario.scene.world;
    RandomStream random{seed};
    const auto word = [&] { return static_cast<std::uint32_t>(random.next()); };
    const auto id = [&] { return static_cast<std::uint16_t>(random.next()); };
    for (const Tile tile : area) {
        world.land.set(tile, static_cast<Land>(id()));
        world.resource.set(tile, {id(), word()});
        world.building.set(tile, {word(), word() & BuildingCell::maxHitPoints});
        world.roof.set(tile, id());
        world.effect.set(tile, id());
    }
    return scenario;
}

std::uint64_t hashAt(const Scenario& scenario, Tick tick = 0)
{
    Simulation simulation(scenario);
    simulation.runTo(tick);
    return simulation.hash();
}

void runSql(const std::string& path, std::string_view sql)
{
    must(must(sqlite::Database::openToWrite(path)).run(sql));
}

} // namespace

class TestDatabase : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QStringList m_warnings;
    Warn m_warn = [this](const Message& line) { m_warnings << asQString(line); };

    std::string saved(const Scenario& scenario, const QString& name)
    {
        must(saveScenario(scenario, m_scratch.path(name), m_warn));
        return m_scratch.path(name);
    }

private Q_SLOTS:
    void init() { m_warnings.clear(); }

    void everyExampleGoesThereAndBackToTheSameBytesAndHash()
    {
        for (const std::string& name : exampleNames()) {
            const Scenario example = must(openScenario("example:" + name));
            const Scenario reopened = must(openScenario(saved(example, "there.roamdb"), m_warn));
            saved(reopened, "back.roam");
            QVERIFY2(m_scratch.read("back.roam").toStdString() ==
                         must(readFile(":/examples/" + name + ".roam", mebibyte)),
                     name.c_str());
            QCOMPARE(hashAt(reopened, 600), hashAt(example, 600));
        }
        QCOMPARE(m_warnings, QStringList());
    }

    void randomTilesKeepToTheCeilingsAndComeBackEqual()
    {
        constexpr qsizetype chunks = 1 + 64 + 4 + 1 + 16;
        const Scenario scenario = noisyWorld(farArea, 1);
        const Scenario reopened = must(openScenario(saved(scenario, "noise.roamdb")));
        QCOMPARE_LE(m_scratch.read("noise.roamdb").size(), 19 * farArea.area() + 1024 * chunks);

        const World& before = scenario.scene.world;
        const World& after = reopened.scene.world;
        QCOMPARE(after.blockSource()->cache().usage().loads, 0);
        for (const Tile tile : farArea) {
            if (after.land.at(tile) != before.land.at(tile) ||
                after.resource.at(tile) != before.resource.at(tile) ||
                after.building.at(tile) != before.building.at(tile) ||
                after.roof.at(tile) != before.roof.at(tile) ||
                after.effect.at(tile) != before.effect.at(tile)) {
                QFAIL(tile.text().c_str());
            }
        }
        QVERIFY(std::cmp_less_equal(after.blockSource()->cache().usage().totalBytes(),
                                    27 * farArea.area() + 1024 * chunks));
        QCOMPARE(hashAt(reopened), hashAt(scenario));
    }

    void untouchedChunksCostNothing()
    {
        Scenario scenario = must(openScenario("example:open-world"));
        const Land sea = scenario.scene.world.land.at({9, 9});
        scenario.scene.world.land.set({9, 9}, Land::Rock);
        scenario.scene.world.land.set({9, 9}, sea);
        QVERIFY(must(openScenario(saved(scenario, "bare.roamdb")))
                    .scene.world.land.touchedBlocks()
                    .empty());
        QVERIFY(m_scratch.read("bare.roamdb").size() < 32'000);
    }

    void anOverviewShowsSavedEditsWithoutLoadingThem()
    {
        Scenario scenario = must(openScenario("example:open-world"));
        scenario.scene.world.land.set({9, 9}, Land::Forest);
        const World world = must(openScenario(saved(scenario, "isle.roamdb"))).scene.world;
        QCOMPARE(Overview(world, world.bounds(), 1024).at({500, 500}).land, Land::Forest);
        QCOMPARE(world.blockSource()->cache().usage().loads, 0);
    }

    void earlierVersionsStayReadableAfterASaveOverTheirFile()
    {
        const Scenario first = noisyWorld({0, 0, 70, 70}, 1);
        const Scenario opened = must(openScenario(saved(first, "same.roamdb")));
        Scenario edited = opened;
        edited.scene.world.roof.set({3, 3}, first.scene.world.roof.at({3, 3}) + 1);
        QCOMPARE(hashAt(must(openScenario(saved(edited, "same.roamdb")))), hashAt(edited));

        opened.scene.world.blockSource()->cache().setBudget(0);
        QVERIFY(opened.scene.world.roof.runs() == first.scene.world.roof.runs());
    }

    void aKillDuringASaveLeavesAWholeWorld()
    {
        const std::array worlds{noisyWorld({0, 0, 192, 192}, 1), noisyWorld({0, 0, 192, 192}, 2)};
        const std::array hashes{hashAt(worlds[0]), hashAt(worlds[1])};
        const std::string path = saved(worlds[0], "killed.roamdb");
        for (int waitMs = 1; waitMs < 100; waitMs += 9) {
            const pid_t child = fork();
            if (child == 0) {
                for (std::size_t i = 1;; ++i) {
                    must(saveScenario(worlds[i % 2], path));
                }
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(waitMs));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QCOMPARE(std::ranges::count(hashes, hashAt(must(openScenario(path, m_warn)))), 1);
        }
        QCOMPARE(m_warnings, QStringList());
    }

    void aFullDiskLeavesTheLastSaveAndTheEdits()
    {
        const Scratch folder;
        const std::string path = folder.path("full.roamdb");
        must(saveScenario(noisyWorld({0, 0, 64, 64}, 1), path));
        const QByteArray before = folder.read("full.roamdb");
        Scenario edited = must(openScenario(path));
        edited.scene.world.effect.set({500, 500}, 7);
        {
            const FullDisk full;
            ROAM_CONTAINS(failureOf(saveScenario(edited, path)), "full.roamdb: cannot be written");
        }
        QCOMPARE(folder.read("full.roamdb"), before);
        QCOMPARE(filesIn(folder.path("")).size(), 1);
        must(saveScenario(edited, path));
        QCOMPARE(hashAt(must(openScenario(path))), hashAt(edited));
    }

    void aCorruptChunkIsNamedAndTheRestOpens_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("noise") << "randomblob(length(cells))";
        QTest::newRow("cut off") << "substr(cells, 1, 5000)";
        QTest::newRow("one byte")
            << "CAST(substr(cells, 1, 99) || x'00' || substr(cells, 101) AS BLOB)";
        QTest::newRow("empty") << "x''";
        QTest::newRow("a number") << "7";
    }

    void aCorruptChunkIsNamedAndTheRestOpens()
    {
        QFETCH(QString, damage);
        const Scenario scenario = noisyWorld({0, 0, 128, 64}, 1);
        const std::string path = saved(scenario, "corrupt.roamdb");
        runSql(path, "UPDATE chunks SET cells = " + damage.toStdString() +
                         " WHERE layer = 'resource' AND x = 1");

        const Scenario opened = must(openScenario(path, m_warn));
        QCOMPARE(m_warnings.size(), 1);
        ROAM_CONTAINS(m_warnings[0],
                      "corrupt.roamdb: the resource chunk 1, 0 (from tile 64, 0) is damaged");
        const World& world = opened.scene.world;
        QVERIFY(world.resource.at({70, 5}) == ResourceCell());
        QVERIFY(world.resource.at({60, 5}) == scenario.scene.world.resource.at({60, 5}));
        QVERIFY(world.land.runs() == scenario.scene.world.land.runs());
        ROAM_CONTAINS(runCli({"run", path, "--for", "1s"}).err, "resource chunk 1, 0");

        const std::string mended = saved(opened, "mended.roamdb");
        ROAM_CONTAINS(m_warnings.last(), "is saved empty");
        QCOMPARE(hashAt(must(openScenario(mended))), hashAt(opened));
    }

    void aChunkThatAnotherProgramWroteTwiceCountsOnce()
    {
        Scenario scenario = must(newTileWorld(8, 8, {}));
        scenario.scene.world.land.set({1, 2}, Land::Sand);
        const std::string path = saved(scenario, "twice.roamdb");
        runSql(path, "CREATE TABLE twice AS SELECT * FROM chunks UNION ALL SELECT * FROM chunks");
        runSql(path, "DROP TABLE chunks");
        runSql(path, "ALTER TABLE twice RENAME TO chunks");
        const Scenario opened = must(openScenario(path, m_warn));
        ROAM_CONTAINS(m_warnings.join('\n'),
                      "the land chunk 0, 0 (from tile 0, 0) is in the file twice");
        QVERIFY(opened.scene.world.land.runs() == scenario.scene.world.land.runs());
        QCOMPARE(hashAt(opened), hashAt(scenario));
    }

    void damageAnywhereIsAnErrorOrAWarningOrHarmless()
    {
        const Scenario scenario = noisyWorld({0, 0, 128, 64}, 1);
        saved(scenario, "whole.roamdb");
        const QByteArray whole = m_scratch.read("whole.roamdb");
        constexpr qsizetype page = 4096;
        for (qsizetype at = 0; at < whole.size(); at += at < 6 * page ? page : 5 * page) {
            m_warnings.clear();
            const QByteArray damaged = QByteArray(whole).replace(at, page, QByteArray(page, 'x'));
            const Result<Scenario> opened =
                openScenario(m_scratch.write("hit.roamdb", damaged), m_warn);
            QVERIFY2(!opened || !m_warnings.isEmpty() || hashAt(*opened) == hashAt(scenario),
                     qPrintable(QString::number(at)));
        }
    }

    void namesWhatIsNotOneOfOurs()
    {
        const auto cause = [&](const QByteArray& bytes) {
            return failureOf(openScenario(m_scratch.write("bad.roamdb", bytes)));
        };
        const std::string path = saved(noisyWorld({0, 0, 64, 64}, 1), "good.roamdb");
        ROAM_CONTAINS(failureOf(openScenario(m_scratch.path("none.roamdb"))),
                      "none.roamdb: no such file");
        ROAM_CONTAINS(cause(""), "bad.roamdb: not a whole Roamscope database");
        ROAM_CONTAINS(cause(QByteArray(5000, 'x')), "not a whole Roamscope database");
        ROAM_CONTAINS(cause(m_scratch.read("good.roamdb").left(3000)),
                      "not a whole Roamscope database");

        runSql(path,
               R"(UPDATE document SET json = json_set(json, '$.tiles.generator.version', 9))");
        ROAM_CONTAINS(failureOf(openScenario(path)), "generators up to version 1, not 9");
        runSql(path, R"(UPDATE document SET json = json_set(json, '$.tiles.width', 2000000))");
        ROAM_CONTAINS(failureOf(openScenario(path)), "1 to 1048576 tiles across");
        runSql(path, R"(UPDATE document SET json = json_set(json, '$.version', 99))");
        ROAM_CONTAINS(failureOf(openScenario(path)), "saved by a newer Roamscope");
    }

    void jsonTooLongToOpenAgainIsNotSaved()
    {
        const std::string path = m_scratch.write("long.roam", "as it was");
        ROAM_CONTAINS(failureOf(writeJsonFile(path, std::string(512 * mebibyte + 1, ' '))),
                      "limit of 512 MiB; a .roamdb");
        QCOMPARE(m_scratch.read("long.roam"), "as it was");
    }

    void oddNamesStayText()
    {
        Scenario scenario = must(newTileWorld(8, 8, {}));
        scenario.scene.name = "'); DROP TABLE document; --";
        QCOMPARE(must(openScenario(saved(scenario, "é ?mode=ro #1 100%.ROAMDB"))).scene.name,
                 scenario.scene.name);
        QVERIFY(m_scratch.read("é ?mode=ro #1 100%.ROAMDB").startsWith("SQLite format 3"));
    }

    void theFrozenSampleOpensWhole()
    {
        const Scenario sample = must(openScenario(frozenFile("generated.roamdb"), m_warn));
        const World& world = sample.scene.world;
        QCOMPARE(m_warnings, QStringList());
        QCOMPARE(sample.scene.name, "Version 1");
        QCOMPARE(world.generator()->recipe().seed, 7);
        QCOMPARE(jsonLine(toValue(world.land.runs())),
                 "[[510, 3, 2, 2], [512, 3, 2, 2], [700, 1000, 1, 65535]]");
        QCOMPARE(jsonLine(toValue(world.resource.runs())), "[[5, 6, 1, [4, 4000000000]]]");
        QCOMPARE(jsonLine(toValue(world.building.runs())), "[[510, 3, 2, [70002, 1048575]]]");
        QCOMPARE(jsonLine(toValue(world.roof.runs())), "[[64, 64, 3, 1]]");
        QCOMPARE(jsonLine(toValue(world.effect.runs())), "[[1023, 1023, 1, 3]]");
    }
};

ROAM_TEST(TestDatabase)
#include "test_database.moc"
