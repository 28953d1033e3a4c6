#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/experiments/spread_plot.h"
#include "core/experiments/sweep_runner.h"
#include "core/io/json.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/random_edits.h"
#include "tests/support/test.h"

#include <numeric>

using namespace roam;
using namespace roam::test;

namespace {

Result<Sweep> planned(const Experiment& experiment)
{
    return Sweep::plan(experiment, must(openScenario(experiment.map)));
}

std::vector<RunRow> rowsOfSweep(const Sweep& sweep, SweepOptions options = {})
{
    std::vector<RunRow> rows;
    options.onRow = [&](RunRow row) {
        rows.push_back(std::move(row));
        return Status();
    };
    must(runSweep(sweep, options));
    return rows;
}

/// The first measure of each run.
QString resultsOf(const Experiment& experiment)
{
    const Sweep sweep = must(planned(experiment));
    Value::List results;
    for (const RunRow& row : rowsOfSweep(sweep)) {
        results.push_back(row[sweep.columnOfMeasure(0)]);
    }
    return asQString(Value(results).text());
}

} // namespace

class TestSweep : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void givesTheReferenceTableOfPatrols()
    {
        const std::string map = m_scratch.write(
            "road.txt", ".FF\n.FF\n" + QByteArray(90, '=').replace(0, 1, ".") + '\n');
        const Sweep sweep = must(
            planned({.map = map,
                     .duration = "5000f",
                     .vary = {{"speed_value", "1..18"}, {"patrol_class", "short, medium, long"}},
                     .collect = {"turn_around.max"}}));
        const std::vector<RunRow> rows = rowsOfSweep(sweep);
        const QList<CsvRow> routes = csvFileRows(dataFile("walkers/routes.csv"));
        QCOMPARE(rows.size(), 54U);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const CsvRow& route = routes.at(static_cast<qsizetype>(i / 3));
            QCOMPARE(asQString(rows[i][1].text()), route["value"]);
            QCOMPARE(asQString(rows[i][3].text()), route["frames_" + asQString(rows[i][2].text())]);
        }
    }

    void eachSortOfSettingTakesEffect()
    {
        const auto results = [](const Factor& factor, const char* measure) {
            return resultsOf({"example:island", "5s", {}, {factor}, {measure}});
        };
        QCOMPARE(results({"radius", "0..3"}, "pages_awake"), "1, 9, 25, 49");
        QCOMPARE(results({"budget_kib", Value::List{64, 512}}, "budget_kib"), "64, 512");
        QCOMPARE(results({"staffing", 0}, "walkers_sent"), "0");
        QCOMPARE(results({"herd.count", "1, 5"}, "animals"), "9, 45"); // There are nine herds.
        QCOMPARE(results({"mode", "ortho, TWA"}, "boat:4.mode"), "ortho, twa");
        QCOMPARE(results({"mode of boat:1", "ortho"}, "boat:1.mode"), "ortho");
        QCOMPARE(results({"mode of boat:1", "ortho"}, "boat:2.mode"), "vbvmg");

        const Sweep sweep = must(planned({"example:island",
                                          "0t",
                                          {},
                                          {{"leaf_m", "20, 40"},
                                           {"start", "1970-01-02..1970-01-03 step 12h"},
                                           {"seed", "7, 8"}}}));
        const Scene scene = must(sweep.scenarioOf(9)).scene;
        QCOMPARE(sweep.runCount(), 12);
        QCOMPARE(must(findModule(builtInRegistry(), "fauna"))->contents(scene)["leaf_m"].number(),
                 40.0);
        QCOMPARE(scene.startUtc, 36 * 3600);
        QCOMPARE(scene.seed, 7);
    }

    void aStartTimePicksTheWindOfThatTime()
    {
        // The reference look-up 10,800 s into the forecast.
        const QString knots =
            resultsOf({"example:ocean-race",
                       "0t",
                       {},
                       {{"weather.file", Value::List{dataFile("sailing/wind_smooth.grb2")}},
                        {"boat.at of boat:1", Value::List{"46.88412,-18.48324"}},
                        {"start", "2026-01-01T03:00"}},
                       {"boat:1.tws_kn"}});
        ROAM_NEAR(knots.toDouble(), 13.7435345, 1e-5);
    }

    void aFactorMayUseASettingThatAnEarlierOneBringsAbout()
    {
        QCOMPARE(resultsOf({"example:brest-race",
                            "2min",
                            {},
                            {{"mode", "heading"}, {"angle_deg", "200, 250"}},
                            {"boat:1.heading_deg"}}),
                 "200, 250");
    }

    void everyListedNameOfEveryExampleCanBeUsed()
    {
        for (const std::string& name : exampleNames()) {
            const Scenario map = must(openScenario("example:" + name));
            const Simulation start(map);
            Experiment experiment{.duration = "1s"};
            for (const Variable& variable : variablesOf(start)) {
                // One entity's name or place would not do for all.
                const Setting& setting = variable.setting;
                if (setting.value.number() || setting.kind == Setting::Kind::Flag) {
                    experiment.vary.push_back({variable.name, setting.value});
                }
            }
            for (const Measure& measure : measuresOf(start)) {
                experiment.collect.push_back(measure.name);
            }
            const Sweep sweep = must(Sweep::plan(experiment, map));
            const RunRow row = must(sweep.run(1));
            QCOMPARE(row.size(), experiment.vary.size() + experiment.collect.size() + 2);

            Simulation plain(must(sweep.scenarioOf(1)));
            plain.runTo(ticksPerSecond);
            QCOMPARE(row.back().text(), hashText(plain.hash()));
        }
    }

    void statisticsAreThoseOfEveryTickAfterTheWarmUp()
    {
        constexpr Tick warmUp = 400;
        constexpr Tick end = 3000;
        const Scenario map = must(openScenario("example:island"));
        Recorder reports;
        Simulation(map, modulesOf(map.scene), reports).runTo(end, reports);

        std::vector<double> byTick;
        for (Tick tick = warmUp; tick <= end; ++tick) {
            byTick.emplace_back();
            for (const Sample& sample : reports.samples) {
                if (sample.metric->name == "walkers_out" && sample.tick <= tick) {
                    byTick.back() = sample.value;
                }
            }
        }
        std::erase_if(reports.events, [](const Event& event) {
            return event.kind->name != "turn_around" || event.tick < warmUp;
        });
        const EntityId first = reports.events.front().entity;
        const auto isFromThere = [&](const Event& event) {
            return event.entity.tile() == first.tile();
        };

        const RunRow row = must(
            must(Sweep::plan({.duration = "3000t",
                              .warmUp = "400t",
                              .collect = {"walkers_out.mean", "walkers_out.min", "walkers_out.max",
                                          "walkers_out.last", "turn_around.count",
                                          "turn_around.first_s", "turn_around.min",
                                          "turn_around.count of walker:" + first.tile().text(),
                                          "grounding.count", "grounding.first_s"}},
                             map))
                .run(1));
        QCOMPARE(row[1].number(), std::accumulate(byTick.begin(), byTick.end(), 0.0) / 2601);
        QCOMPARE(row[2].number(), std::ranges::min(byTick));
        QCOMPARE(row[3].number(), std::ranges::max(byTick));
        QCOMPARE(row[4].number(), byTick.back());
        QVERIFY(row[5] == Value(reports.events.size()));
        QCOMPARE(row[6].number(), static_cast<double>(reports.events.front().tick) / 60);
        QCOMPARE(row[7].number(), std::ranges::min(reports.events, {}, &Event::value).value);
        QVERIFY(row[8] == Value(std::ranges::count_if(reports.events, isFromThere)));
        QVERIFY(row[8] != row[5] && row[9] == Value(0) && row[10].isNull());
    }

    void refusesBeforeAnyRun_data()
    {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* members, const char* cause) {
            QTest::newRow(members) << cause;
        };
        row(R"("vary": [{"setting": "city.sped_value", "values": 1}])",
            R"(vary: unknown setting "city.sped_value"; did you mean "city.speed_value"?)");
        row(R"("vary": [{"setting": "stafing", "values": 1}])", "\"city.building.staffing\"?");
        row(R"("vary": [{"setting": "seed", "values": []}])",
            "map.seed: the list of values is empty");
        row(R"("vary": [{"setting": "seed", "values": [[1]]}])", "found a list");
        row(R"("vary": [{"setting": "seed", "values": 1}, {"setting": "map.seed", "values": 2}])",
            "map.seed is varied twice");
        row(R"("vary": [{"setting": "seed", "values": "1..9000"}, {"setting": "radius", "values": "1..12"}])",
            "9000 × 12 values make 108000 runs, over the limit of 100000");
        row(R"("vary": [{"setting": "mode of boat:77", "values": "vmg"}])", "no boat:77");
        row(R"("vary": [{"setting": "start", "values": "2026-01-01, soon"}])",
            "map.start = soon: \"soon\" is not an ISO 8601 time");
        row(R"("vary": [{"setting": "race.polar_file", "values": "absent.pol"}])", "no such file");
        row(R"("vary": [{"setting": "mode", "values": "heading, vmg"}, {"setting": "angle_deg", "values": 9}])",
            "with sail.pilot.mode = vmg, sail.pilot.angle_deg = 9: ");
        row(R"("collect": ["water_carier.mean"])", "did you mean \"city.water_carrier.mean\"?");
        row(R"("collect": ["boats_under_way"])", "did you mean \"sail.boats_under_way.mean\"?");
        row(R"("collect": ["boat:1.loch_mn"])", "did you mean \"loch_nm\"?");
        row(R"("collect": ["boat:77.loch_nm"])", "this map has no boat:77");
        row(R"("collect": ["finish.min of boat:77"])", "this map has no boat:77");
        row(R"("collect": ["loads of boat:1"])", "takes no \"of\"");
        row(R"("collect": ["loads", "streaming.loads"])", "streaming.loads is collected twice");
        row(R"("warm_up": "11y")", "warm_up: 11y is longer than the whole run of 10y");
    }

    void refusesBeforeAnyRun()
    {
        QFETCH(QString, cause);
        const std::string json = std::string(R"({"map": "example:island", "for": "10y", )") +
                                 QTest::currentDataTag() + "}";
        ROAM_CONTAINS(failureOf(planned(must(fromValue<Experiment>(must(parseJson(json)))))),
                      cause);
    }

    void rowsAreTheSameForAnyShareThreadsOrStart()
    {
        const Sweep sweep = must(
            planned({"example:island", "3s", {}, {{"speed_value", "5..7"}, {"seed", "1..4"}}}));
        const std::vector<RunRow> all = rowsOfSweep(sweep);
        RandomStream random{3};
        for (int trial = 0; trial < 12; ++trial) {
            const int count = random.between(1, 14);
            const SweepOptions options{.share = {random.between(1, count), count},
                                       .alreadyDone = trial % 2,
                                       .threads = random.between(1, 5)};
            std::vector<RunRow> expected;
            for (auto run = options.share.number + options.alreadyDone * count; run <= 12;
                 run += count) {
                expected.push_back(all[run - 1]);
            }
            QVERIFY(rowsOfSweep(sweep, options) == expected);
        }
    }

    void aStopOrAFailureEndsTheSweepAtThatRow()
    {
        const Sweep sweep = must(planned({"example:polis", "1d", {}, {{"seed", "1..50"}}}));
        std::stop_source stop;
        int rows = 0;
        const auto stopAtThree = [&](const RunRow&) {
            std::ignore = ++rows == 3 && stop.request_stop();
            return Status();
        };
        QVERIFY(runSweep(sweep, {.threads = 3, .onRow = stopAtThree, .stop = stop.get_token()}));
        QCOMPARE(rows, 3);
        const auto failAtFive = [&](const RunRow&) {
            return ++rows == 5 ? fail(verbatim("full")) : Status();
        };
        QCOMPARE(failureOf(runSweep(sweep, {.threads = 3, .onRow = failAtFive})), "full");
        QCOMPARE(rows, 5);
    }

    void theFingerprintFollowsWhatDecidesTheResults()
    {
        const Experiment base{"example:island", "1s", {}, {{"seed", "1..3"}}, {"loads"}};
        const std::uint64_t usual = must(planned(base)).fingerprint();
        const auto differs = [&](const std::function<void(Experiment&, Scenario&)>& change) {
            Experiment experiment = base;
            Scenario map = must(openScenario(base.map));
            change(experiment, map);
            return must(Sweep::plan(experiment, map)).fingerprint() != usual;
        };
        QVERIFY(!differs([](Experiment& e, Scenario&) { e.duration = "60t"; }));
        QVERIFY(!differs(
            [](Experiment& e, Scenario&) { e.vary = {{"Map.Seed", Value::List{1, 2, 3}}}; }));
        QVERIFY(differs([](Experiment& e, Scenario&) { e.duration = "61t"; }));
        QVERIFY(differs([](Experiment& e, Scenario&) { e.warmUp = "1t"; }));
        QVERIFY(differs([](Experiment& e, Scenario&) { e.vary[0].values = "2..4"; }));
        QVERIFY(differs([](Experiment& e, Scenario&) { e.collect = {"evictions"}; }));
        QVERIFY(differs([](Experiment&, Scenario& map) { ++map.scene.startUtc; }));
        QVERIFY(differs([](Experiment&, Scenario& map) {
            RandomStream random{1};
            map.addInput(30, randomEdit(map.scene, random));
        }));
    }

    void thePlotGivesEachGroupsMeanAndSpread()
    {
        const Sweep sweep = must(
            planned({"example:polis",
                     "0t",
                     {},
                     {{"seed", "1..3"}, {"speed_value", "8, 4"}, {"patrol_class", "short, long"}},
                     {"walkers_sent"}}));
        std::vector<RunRow> rows = rowsOfSweep(sweep);
        for (RunRow& row : rows) {
            row[4] = *row[1].number() * *row[2].number() + (row[3] == Value("long") ? 100 : 0);
        }
        rows.back()[4] = {}; // Seed 3, speed 4, long.

        const Plot plot = spreadPlot(sweep, rows, usualAxes(sweep));
        std::vector<Value::List> cells;
        for (const Table::Row& row : plot.table->rows) {
            std::ranges::transform(row, std::back_inserter(cells.emplace_back()),
                                   &Table::Cell::value);
        }
        QCOMPARE(jsonLine(toValue(cells)),
                 R"([["short", 4, 3, 8, 4, 4, 12], ["short", 8, 3, 16, 8, 8, 24], )"
                 R"(["long", 4, 2, 106, 2.8284271247461903, 104, 108], )"
                 R"(["long", 8, 3, 116, 8, 108, 124]])");
        ROAM_CONTAINS(plot.title, "1 of 12 runs gave no figure");
        QVERIFY(plot.series[0].points == (std::vector<Point>{{4, 12}, {8, 24}, {8, 8}, {4, 4}}));
        QVERIFY(plot.series[1].points == (std::vector<Point>{{4, 8}, {8, 16}}));
        QCOMPARE(spreadPlot(sweep, rows, {.along = 2}).x.categories,
                 (std::vector{verbatim("short"), verbatim("long")}));
    }
};

ROAM_TEST(TestSweep)
#include "test_sweep.moc"
