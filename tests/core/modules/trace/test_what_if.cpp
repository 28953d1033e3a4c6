#include "core/engine/resizing.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/tuning.h"
#include "tests/core/modules/trace/random_walk.h"
#include "tests/support/run_cli.h"

#include <numeric>
#include <set>

using namespace roam;
using namespace roam::test;

namespace {

constexpr fauna::Costs costs{.thinkUs = 7, .wakeUs = 110, .loadUs = 1300};

/// What a setting does to a walk, worked out from the rules alone, with no tree and no trace.
struct WorkedOut {
    std::int64_t popIns = 0;
    std::vector<double> awake;
    std::vector<double> framesMs;
    bool leavesSleepers = false;

    static bool isOnScreen(Point seen)
    {
        return seen.x >= -12 && seen.x < 12 && seen.y >= -8 && seen.y < 8;
    }

    WorkedOut(const RandomWalk& walk, const fauna::PagingTrial& setting)
    {
        const auto pageOf = [&](Point at) {
            return Tile::containing(at * (1 / setting.leafM) + Point{1e-9, 1e-9});
        };
        const int last = pageOf({RandomWalk::size - 0.01, 0}).x;
        Tile page = pageOf(walk.frames.front().player);
        std::set<Tile> pages;
        std::set<int> woken;
        for (Tick tick = 0; tick <= walk.frames.back().tick; ++tick) {
            const auto& [time, player, animals] = walk.frames[tick / 3];
            const Point inPage = player - Point{page.x * setting.leafM, page.y * setting.leafM};
            if (std::min(inPage.x, inPage.y) < -setting.hysteresisM ||
                std::max(inPage.x, inPage.y) >= setting.leafM + setting.hysteresisM) {
                page = pageOf(player);
            }
            std::set<Tile> ring;
            int loads = 0;
            for (const Tile cell :
                 TileRect::of(page).grown(setting.radius).intersected({0, 0, last + 1, last + 1})) {
                ring.insert(cell);
                loads += pages.contains(cell) ? 0 : 1;
            }
            std::set<int> now;
            int wakes = 0;
            for (const auto& [number, at] : animals) {
                const bool isSeen = tick > 0 && isOnScreen(at - player);
                if (!ring.contains(pageOf(at))) {
                    leavesSleepers = leavesSleepers || isSeen;
                    continue;
                }
                now.insert(number);
                wakes += woken.contains(number) ? 0 : 1;
                popIns += !woken.contains(number) && isSeen ? 1 : 0;
            }
            if (tick > 0) {
                awake.push_back(static_cast<double>(now.size()));
                framesMs.push_back((7 * awake.back() + 110 * wakes + 1300 * loads) / 1000);
            }
            pages = ring;
            woken = now;
        }
        std::ranges::sort(framesMs);
    }

    double p99() const { return framesMs[(framesMs.size() * 99 + 99) / 100 - 1]; }
};

} // namespace

class TestWhatIf : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Scenario traced(const RandomWalk& walk) const
    {
        Scenario scenario = must(withTrace(RandomWalk::map(), m_scratch.write("walk", walk.bytes)));
        fauna::SetCosts{costs}.apply(scenario.scene);
        return scenario;
    }

private Q_SLOTS:
    void everySettingEqualsABruteForceAndARun()
    {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const RandomWalk walk(seed);
            const Scenario scenario = traced(walk);
            const Tick end = walk.frames.back().tick;
            const fauna::Tuning tuning = *fauna::tunePaging(scenario.scene, {}, end, {2});
            QVERIFY(tuning.trials.size() > 30);
            QVERIFY(tuning.trials.front().isClean() && tuning.trials.back().popIns > 0);
            for (std::size_t i = 0; i < tuning.trials.size(); i += 3) {
                const fauna::PagingTrial& trial = tuning.trials[i];
                const WorkedOut expected(walk, trial);
                QCOMPARE(trial.popIns, expected.popIns);
                QCOMPARE(trial.asleepOnScreenS > 0, expected.leavesSleepers);
                QCOMPARE(1.0 * trial.awakeMax, std::ranges::max(expected.awake));
                QCOMPARE(trial.awakeMean,
                         std::reduce(expected.awake.begin(), expected.awake.end()) / end);
                QCOMPARE(trial.frameMsP99, expected.p99());
                QVERIFY(!trial.coversView || trial.isClean());
                QVERIFY(!trial.isClean() || trial.frameMsP99 >= tuning.trials.front().frameMsP99);

                Scenario tuned = scenario;
                fauna::SetPaging{trial.leafM, trial.radius, trial.hysteresisM}.apply(tuned.scene);
                Simulation run(tuned);
                run.runTo(end);
                QCOMPARE(run.system("fauna")->summary()["pop_ins"], Value(expected.popIns));
            }
        }
    }

    void pagesBeginAtTheGamesOriginWhereverThatLiesOnTheMap()
    {
        const RandomWalk walk(1);
        Scenario scenario = traced(walk);
        must(resizeWorld(scenario, {-7, -13, RandomWalk::size + 7, RandomWalk::size + 13}));
        const fauna::Tuning tuning =
            *fauna::tunePaging(scenario.scene, {}, walk.frames.back().tick, {2});
        for (const fauna::PagingTrial& trial : tuning.trials) {
            QCOMPARE(trial.popIns, WorkedOut(walk, trial).popIns);
        }
    }

    void theBudgetAndWhatIsNoAnimalAreHeeded()
    {
        const std::string play = m_scratch.write(
            "shots.trace",
            RandomWalk(3).bytes +
                QByteArray("{'t': 20, 'camera': [0, 0, 96, 64]}\n"
                           "{'t': 21, 'id': 'b', 'kind': 'bullet', 'x': 9, 'y': 9}\n")
                    .replace('\'', '"'));
        const Scenario scenario = traced(RandomWalk(3));
        const fauna::Tuning tuning = *fauna::tunePaging(scenario.scene, {}, 597, {2});
        const double budgetMs = tuning.trials.front().frameMsMax - 0.001;
        const fauna::PagingTrial* within = tuning.bestWithin(budgetMs);
        QVERIFY(within != nullptr && within->isClean());
        QVERIFY(WorkedOut(RandomWalk(3), *within).framesMs.back() <= budgetMs);
        QVERIFY(tuning.bestWithin(0.001) == nullptr);

        ROAM_CONTAINS(runCli({"tune", play}).err, "bullet");
        QVERIFY(!runCli({"tune", play, "--ignore", "Bullet"}).err.contains("bullet"));
        ROAM_CONTAINS(runCli({"tune", play, "--ignore", "bulet"}).err, "unknown kind");
    }

    void theGamesPopInsAndOursAreToldApart()
    {
        const RandomWalk walk(1);
        Scenario scenario = traced(walk);
        fauna::SetPaging{4, 1}.apply(scenario.scene);
        const std::string map = m_scratch.path("tight.roam");
        must(saveScenario(scenario, map));
        const Outcome sweep =
            runCli({"sweep", map, "--for", "597t", "--collect", "trace.pop_in.count", "--collect",
                    "fauna.would_pop_in.count", "--collect", "fauna.frame_ms.max"});
        const CsvRow row = csvRows(sweep.out).value(0);
        const WorkedOut expected(walk, {4, 1});
        QVERIFY2(expected.popIns > 0 && !row.isEmpty(), qPrintable(sweep.err));
        QCOMPARE(row["trace.pop_in.count"], "0");
        QCOMPARE(row["fauna.would_pop_in.count"].toInt(), expected.popIns);
        QCOMPARE(row["fauna.frame_ms.max"].toDouble(), expected.framesMs.back());
        QCOMPARE(runCli({"run", map, "--for", "10s", "--break", "pop_in"}).status, 0);
        QCOMPARE(runCli({"run", map, "--for", "10s", "--break", "would_pop_in of deer"}).status, 1);
    }

    void aTraceGoesOverAMapInEveryCommand()
    {
        const RandomWalk walk(2);
        const std::string map = m_scratch.path("map.roam");
        const std::string play = m_scratch.write("play.trace", walk.bytes);
        const std::string named = m_scratch.write(
            "named.trace",
            QByteArray(walk.bytes).insert(1, QByteArray("'map': 'map.roam', ").replace('\'', '"')));
        must(saveScenario(RandomWalk::map(), map));

        const Outcome over = runCli({"run", map, "--trace", play, "--for", "9s", "--json"});
        QCOMPARE(over.json()["fauna"]["animals"], Value(walk.frames[180].animals.size()));
        QVERIFY(over.json()["streaming"]["loads"].number() > 0);
        QCOMPARE(runCli({"run", named, "--for", "9s", "--json"}).out, over.out);
        QCOMPARE(runCli({"verify", map, "--trace", play, "--for", "9s"}).status, 0);
        QCOMPARE(runCli({"info", map, "--trace", play, "--json"}).json()["width"], Value(100));

        const std::vector<std::string> sweep{"sweep",     map,
                                             "--trace",   play,
                                             "--for",     "9s",
                                             "--vary",    "fauna.paging.radius=0,3",
                                             "--collect", "fauna.pop_ins"};
        const Outcome direct = runCli(sweep);
        QVERIFY2(csvRows(direct.out).value(0)["fauna.pop_ins"].toInt() > 0, qPrintable(direct.err));
        for (const auto& [option, out, file] :
             {std::tuple("--save", "a.experiment", "a.experiment"),
              std::tuple("--pack", "pack", "pack/sweep.experiment")}) {
            std::vector<std::string> keeping = sweep;
            keeping.insert(keeping.end(), {option, m_scratch.path(out)});
            QCOMPARE(runCli(keeping).err, "");
            QCOMPARE(runCli({"sweep", m_scratch.path(file)}).out, direct.out);
        }
        QCOMPARE(runCli({"run", map, "--trace", play, "--for", "1s", "--events", play}).status, 1);
        ROAM_CONTAINS(runCli({"run", "example:brest-race", "--trace", play, "--for", "1s"}).err,
                      "not a chart");
    }

    void tuneTakesTheViewInMetresOrInTheGamesUnits()
    {
        const std::string play = m_scratch.write("b.trace", RandomWalk(3).bytes);
        const auto tune = [&](const char* view) {
            return runCli({"tune", play, "--view", view, "--json"});
        };
        const Outcome recorded = runCli({"tune", play, "--json"});
        QCOMPARE(recorded.json()["settings"].as<Value::List>()->front()["pop_ins"], Value(0));
        for (const char* view : {"24x16", " 24 X 16", "96x64px", "96x64"}) {
            QCOMPARE(tune(view).out, recorded.out);
        }
        QVERIFY(tune("48x32").out != recorded.out);
        ROAM_CONTAINS(tune("640x360").err, "640x360px");
        ROAM_CONTAINS(tune("24").err, "is not WxH");
        ROAM_CONTAINS(tune("0x5").err, "--view");
        const std::string table = m_scratch.write("c.csv", "t,id,x,y,kind\n0,a,1,1,deer\n");
        ROAM_CONTAINS(runCli({"tune", table, "--view", "9x9"}).err, "no entity of kind");
        ROAM_CONTAINS(runCli({"tune", "example:island"}).err, "such as --view");
    }
};

ROAM_TEST(TestWhatIf)
#include "test_what_if.moc"
