#include "core/modules/city/analysis/analysis.h"
#include "core/modules/city/analysis/visit_log.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;

namespace {

/// The first part in which two analyses of one scene differ, or nothing.
QString differenceOf(const CityAnalysis& one, const CityAnalysis& other)
{
    const auto reachOf = [](const SharedReach& reach) -> const Reach& { return *reach; };
    const auto wordsOf = [](const Problem& problem) { return problem.text.english(); };
    const std::array<std::pair<const char*, bool>, 5> parts{
        {{"reaches", std::ranges::equal(one.reaches, other.reaches, {}, reachOf, reachOf)},
         {"access", one.access == other.access},
         {"coverage", one.coverage == other.coverage},
         {"figures", one.plan->figures() == other.plan->figures()},
         {"problems", std::ranges::equal(one.problems, other.problems, {}, wordsOf, wordsOf)}}};
    const auto* differing = std::ranges::find(parts, false, &std::pair<const char*, bool>::second);
    return differing != parts.end() ? differing->first : "";
}

int teamsSharedBy(const CityAnalysis& one, const CityAnalysis& other)
{
    return static_cast<int>(std::ranges::count_if(one.traffic.teams, [&](const auto& team) {
        return std::ranges::count(other.traffic.teams, team.traffic, &Traffic::Team::traffic) > 0;
    }));
}

/// Two districts with roads of their own, too far apart for a patrol of one to reach the other.
Scene twoDistricts()
{
    Scene scene = blankCity(110, 20);
    for (const int x : {0, 85}) {
        edit(scene, BuildRoad{{{x, 4, 24, 1}, {x, 12, 24, 1}, {x + 6, 0, 1, 20}}});
        edit(scene, BuildRoad{{{x + 18, 0, 1, 20}}});
        place(scene, "house", {x + 8, 5});
    }
    place(scene, "fountain", {10, 5});
    place(scene, "watchpost", {12, 5});
    place(scene, "maintenance_office", {96, 5});
    return scene;
}

} // namespace

class TestReanalysis : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsWhatCountingEachCycleWould()
    {
        RandomStream random{1};
        for (int trial = 0; trial < 2000; ++trial) {
            const int cycles = trial % 4 == 0 ? 128 : random.between(2, 200);
            const int warmUp = random.below(cycles);
            const int lasts = random.between(1, 40);
            const int rarity = random.between(1, 60);
            std::vector<std::uint64_t> words(CycleSet::wordsFor(cycles));
            Coverage::Record counted;
            for (int cycle = 1, left = 0, lastVisit = 0; cycle <= cycles; ++cycle) {
                const bool isVisited = random.below(rarity) == 0;
                left = isVisited ? lasts : left - 1;
                if (cycle > warmUp) {
                    counted = counted + Coverage::Record{left > 0 ? 1 : 0, cycle - lastVisit};
                }
                lastVisit = isVisited ? cycle : lastVisit;
                words[(cycle - 1) / 64] |= std::uint64_t{isVisited} << (cycle - 1) % 64;
            }
            CycleSet visited(cycles);
            visited.add(words);
            QVERIFY(visited.record(warmUp, lasts) == counted);
        }
    }

    void teamsGiveTheCoverageOfTheWholeCity()
    {
        RandomStream random{2};
        std::vector scenes{exampleWithout("polis", {}), exampleWithout("speed-lab", {})};
        for (int city = 0; city < 6; ++city) {
            scenes.push_back(randomCity(random, {"gymnasium", "college", "podium", "fountain",
                                                 "maintenance_office", "heros_hall", "watchpost",
                                                 "bibliotheke", "university"}));
            for (int edits = 0; edits < 30; ++edits) {
                randomEdit(random, scenes.back()).applyTo(scenes.back());
            }
        }
        for (const Scene& scene : scenes) {
            CityAnalysis analysis = CityAnalysis::started(scene);
            for (std::size_t spawner = 0; spawner < analysis.loads.size(); ++spawner) {
                const WalkerSpawner& sender = analysis.graph->spawners()[spawner];
                analysis.loads[spawner] = sender.walker->name == "peddler" ? random.below(16) : 0;
            }
            const CoverageOptions options{.firstSeed = 5,
                                          .runs = 2,
                                          .cycles = random.between(1, 200),
                                          .loads = analysis.loads};
            QVERIFY(analysis.measure(options, {}));
            QVERIFY(analysis.coverage == *Coverage::measure(analysis.graph, options));
        }
    }

    void runsOnlyTheTeamsThatAnEditChanges()
    {
        const Scene scene = twoDistricts();
        const std::shared_ptr<const CityAnalysis> before = analyseCity(scene, {});
        const auto teamsKeptAfter = [&](const Command& command) {
            Scene edited = scene;
            edit(edited, command);
            return teamsSharedBy(*reanalyseCity(edited, *before, {}), *before);
        };
        QCOMPARE(teamsKeptAfter(PlaceBuildings{{{{14, 5}, "house"}}}), 3);
        QCOMPARE(teamsKeptAfter(PlaceBuildings{{{{14, 5}, "watchpost"}}}), 2);
        QCOMPARE(teamsKeptAfter(SetRoadblock{{100, 12}}), 2);
        QCOMPARE(teamsKeptAfter(SetRoadblock{{15, 12}}), 1);
    }

    void givesWhatAFreshAnalysisDoes()
    {
        RandomStream random{3};
        const Scene other = randomCity(random, {"college", "podium", "fountain"});
        std::vector<std::pair<Scene, std::shared_ptr<const CityAnalysis>>> history{
            {other, analyseCity(other, {})}, {twoDistricts(), analyseCity(twoDistricts(), {})}};
        while (history.size() < 70) {
            // Mostly an edit of the last scene, but at times an undo, or a stale analysis.
            const auto pick = [&] {
                return random.below(6) == 0 ? history[1 + random.below(history.size() - 1)]
                                            : history.back();
            };
            Scene scene = pick().first;
            if (!randomEdit(random, scene).applyTo(scene)) {
                continue;
            }
            scene.seed += random.below(20) == 0 ? 1 : 0;
            const auto earlier = history.size() % 16 == 0 ? history.front().second : pick().second;
            history.emplace_back(scene, reanalyseCity(scene, *earlier, {}));
            QCOMPARE(differenceOf(*history.back().second, *analyseCity(scene, {})), "");
        }
    }

    void givesNothingOnceStopped()
    {
        const Scene scene = twoDistricts();
        std::stop_source source;
        source.request_stop();
        QVERIFY(!cityModule().reanalyse(scene, *analyseCity(scene, {}), source.get_token()));
    }
};

ROAM_TEST(TestReanalysis)
#include "test_reanalysis.moc"
