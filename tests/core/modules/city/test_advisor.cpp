#include "core/modules/city/advisor/advice_overlay.h"
#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/zeus/patrol_estimator.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/test.h"

#include <numeric>
#include <set>

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

double totalOf(const Shares& shares)
{
    double total = 0;
    for (const auto& [walker, houses] : shares) {
        total = std::accumulate(houses.begin(), houses.end(), total);
    }
    return total;
}

/// Every place that the editor's own check allows, found by trying each tile of the map. Buildings
/// with no exit tile send nobody, and are left out.
std::vector<BuildPlan> everyPlace(const Scene& scene, const std::string& type)
{
    std::vector<BuildPlan> places;
    for (const Tile tile : scene.world.bounds()) {
        const BuildPlan plan =
            type == roadblockType ? BuildPlan{.roadblocks = {tile}} : BuildPlan{{{tile, type}}};
        if (Scene built = scene; plan.commands().front().applyTo(built)) {
            const CityGraph graph(built.world, built.design<Design>());
            if (type == roadblockType ||
                graph.buildings()[*graph.buildingAt(tile)].exit != noNode) {
                places.push_back(plan);
            }
        }
    }
    return places;
}

Advice placesFor(const Scene& scene, const std::string& type, int threads = 2)
{
    return findPlaces(scene, {type}, {threads}).value();
}

} // namespace

class TestAdvisor : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstChoiceIsAsGoodAsTheBestOfEveryPlace_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QStringList>("existing");
        QTest::newRow("first fountain") << 1 << "fountain" << QStringList();
        QTest::newRow("second fountain") << 2 << "fountain" << QStringList{"fountain"};
        QTest::newRow("infirmary") << 3 << "infirmary" << QStringList();
        QTest::newRow("tax office") << 4 << "tax_office" << QStringList{"tax_office"};
        QTest::newRow("podium") << 5 << "podium" << QStringList{"college"};
        QTest::newRow("college") << 6 << "college" << QStringList{"podium"};
        QTest::newRow("roadblock") << 7 << "roadblock" << QStringList{"fountain", "tax_office"};
        QTest::newRow("another roadblock") << 8 << "roadblock" << QStringList{"infirmary"};
    }

    /// Brute force picks its winner from every place on 8 seeds and from its ten best on 64 more.
    /// If the two choices differ, they are compared on 2,000 seeds that neither has seen.
    void theFirstChoiceIsAsGoodAsTheBestOfEveryPlace()
    {
        QFETCH(int, seed);
        QFETCH(QString, type);
        QFETCH(QStringList, existing);
        RandomStream random{static_cast<std::uint64_t>(seed)};
        std::vector<std::string> types;
        std::ranges::transform(existing, std::back_inserter(types), &QString::toStdString);
        const Scene scene = randomCity(random, types);
        const auto totalWith = [&](const BuildPlan& plan, int firstSeed, int runs) {
            return totalOf(sharesIn(plan.builtOn(scene), firstSeed, runs));
        };

        const std::vector<BuildPlan> places = everyPlace(scene, type.toStdString());
        QVERIFY(!places.empty());
        std::multimap<double, BuildPlan, std::greater<>> ranked;
        for (const BuildPlan& place : places) {
            ranked.emplace(totalWith(place, 5000, 8), place);
        }
        std::multimap<double, BuildPlan, std::greater<>> finalists;
        for (const auto& [total, place] : ranked | std::views::take(10)) {
            finalists.emplace(totalWith(place, 6000, 64), place);
        }

        const Advice advice = placesFor(scene, type.toStdString());
        QVERIFY(std::ranges::equal(
            advice.heat, places, {}, [](const Place& place) { return place.tiles.corner(); },
            &BuildPlan::firstCorner));
        const BuildPlan& best = finalists.begin()->second;
        QVERIFY(finalists.begin()->first > totalWith({}, 6000, 64) + 0.5);
        if (const BuildPlan& advised = advice.suggestions.at(0).plan; advised != best) {
            // In houses, of 24. One run's total varies by up to 1.5, so no finite search is exact.
            // errors.
            constexpr double noise = 0.15;
            QCOMPARE_GE(totalWith(advised, 7000, 2000), totalWith(best, 7000, 2000) - noise);
        }
    }

    void aRehearsalIsExactWhereThereIsNoChoice()
    {
        for (const char* type : {"fountain", "tax_office", "watchpost", "gymnasium"}) {
            for (const int speed : {1, 6, 11}) {
                for (const int staffing : {100, 1}) {
                    Scene scene = straightRoad(type, 90, {speed, {}, staffing});
                    for (int x = 4; x < 90; x += 2) {
                        place(scene, "house", {x, 2});
                    }
                    const CityGraph graph(scene.world, scene.design<Design>());
                    std::vector<bool> reached(graph.houses().size());
                    for (const NeedCoverage& share :
                         ZeusPatrolEstimator(graph, {800}).patrols(graph.spawners()[0])) {
                        reached[NeedIndex(graph).houseOf(share.need)] = true;
                    }
                    const std::vector<double> real = sharesIn(scene, 1, 1).begin()->second;
                    QVERIFY(std::ranges::equal(reached, real, {}, {},
                                               [](double share) { return share > 0; }));
                }
            }
        }
    }

    void aRehearsalComesCloseToTheSimulation()
    {
        RandomStream random{11};
        for (const char* type : {"fountain", "infirmary", "tax_office", "maintenance_office"}) {
            for (int trial = 0; trial < 3; ++trial) {
                const Scene scene = randomCity(random, {type});
                const CityGraph graph(scene.world, scene.design<Design>());
                std::vector<double> estimated(graph.houses().size());
                for (const NeedCoverage& share :
                     ZeusPatrolEstimator(graph, {40'000}).patrols(graph.spawners()[0])) {
                    estimated[NeedIndex(graph).houseOf(share.need)] = share.time;
                }
                const std::vector<double> real = sharesIn(scene, 1, 100).begin()->second;
                // One house can be well out: marks fall in step with a walker's exact period.
                double error = 0;
                for (std::size_t house = 0; house < real.size(); ++house) {
                    error += std::abs(estimated[house] - real[house]);
                }
                ROAM_NEAR(error / static_cast<double>(real.size()), 0, 0.08);
            }
        }
    }

    void whatIsPromisedIsWhatCoverageThenMeasures()
    {
        RandomStream random{21};
        // Athletes share their marks with inventors, and competitors theirs with scholars.
        Scene scene = randomCity(random, {"fountain", "bibliotheke", "gymnasium"});
        edit(scene, ChangeSettings::of("people", "atlantean"));
        for (const char* type : {"fountain", "bibliotheke", "roadblock"}) {
            const Advice advice = placesFor(scene, type);
            const auto [firstSeed, runs] = advice.confirmed;
            QVERIFY(firstSeed == scene.seed && runs >= 8);
            QVERIFY(advice.searched.count > 0 && advice.searched.first >= firstSeed + runs);
            const Shares before = sharesIn(scene, firstSeed, runs);
            QVERIFY(!advice.suggestions.empty());
            double lastGain = 1e9;
            for (const auto& [plan, expected, effect, reasons, obstacles] : advice.suggestions) {
                const Shares after = sharesIn(plan.builtOn(scene), firstSeed, runs);
                ROAM_NEAR(effect->gain, totalOf(after) - totalOf(before), 1e-9);
                QVERIFY(effect->gain <= std::exchange(lastGain, effect->gain));
                std::set<std::size_t> gained;
                std::set<std::size_t> lost;
                for (const auto& [walker, houses] : after) {
                    for (std::size_t house = 0; house < houses.size(); ++house) {
                        const double change = houses[house] - before.at(walker)[house];
                        if (std::abs(change) >= 0.1) {
                            (change > 0 ? gained : lost).insert(house);
                        }
                    }
                }
                QCOMPARE(effect->gained.size(), gained.size());
                QCOMPARE(effect->lost.size(), lost.size());
            }
        }
    }

    void theLongWayHomeIsFound()
    {
        const Advice advice = placesFor(exampleWithout("linear-city", {"fountain"}), "fountain");
        const Effect& effect = *advice.suggestions.at(0).effect;
        QCOMPARE(effect.gain, 126);
        QCOMPARE(effect.longWaysHome.size(), 1U);
        QVERIFY(effect.unserved.empty());
    }

    void aServedCityGetsNoSuggestion()
    {
        const Advice advice = placesFor(exampleWithout("linear-city", {}), "fountain");
        QVERIFY(advice.suggestions.empty());
        QCOMPARE(std::ranges::max(advice.heat, {}, &Place::gain).gain, 0);
        QVERIFY(placesFor(blankCity(10, 10), "fountain").heat.empty());
        QVERIFY(placesFor(blankCity(10, 10), "roadblock").heat.empty());
    }

    void largeAndTurnedTypesArePlacedLegally()
    {
        Scene scene = blankCity(60, 40);
        road(scene, {0, 20, 60, 1});
        road(scene, {30, 0, 1, 20});
        for (int x = 0; x < 20; x += 2) {
            place(scene, "house", {x, 21});
        }
        for (const char* type : {"common_agora", "sanctuary_hermes", "heros_hall"}) {
            const Advice advice = placesFor(scene, type);
            for (const Place& spot : advice.heat) {
                QVERIFY((PlaceBuildings{{{spot.tiles.corner(), type, spot.turn}}}.check(scene)));
            }
            QVERIFY(advice.suggestions.at(0).effect->gain > 9);
        }
    }

    void theThreadCountChangesNothing()
    {
        RandomStream random{31};
        const Scene scene = randomCity(random, {"fountain"});
        for (const char* type : {"fountain", "roadblock"}) {
            QVERIFY(placesFor(scene, type, 1) == placesFor(scene, type, 3));
        }
    }

    void theBestSoFarComesFirstAndTheSearchCanBeStopped()
    {
        RandomStream random{41};
        const Scene scene = randomCity(random);
        std::stop_source stop;
        std::vector<double> progress;
        std::vector<Advice> told;
        const Search search{2, stop.get_token(), [&](double done) { progress.push_back(done); }};
        QVERIFY(!findPlaces(scene, {"fountain"}, search, [&](const Advice& advice) {
            told.push_back(advice);
            stop.request_stop();
        }));
        QCOMPARE(told.size(), 1U);
        QVERIFY(!told[0].heat.empty() && !told[0].suggestions.at(0).effect);
        QVERIFY(!progress.empty() && std::ranges::is_sorted(progress) && progress.back() < 1);
        QVERIFY(!findPlaces(scene, {"roadblock"}, search));
    }

    void theHeatMapColoursEachTileByItsBestPlace()
    {
        const CityView view(blankCity(20, 20));
        const Advice advice{
            .heat = {{{0, 0, 2, 2}, 0, 27}, {{1, 0, 2, 2}, 0, 3}, {{9, 9, 1, 1}, 0, -2}},
            .suggestions = {{{{{{0, 0}, "fountain"}}}}}};
        const Overlay overlay = adviceOverlay(advice, {});
        DrawList list;
        overlay.draw(view.context(), {view.scene.world.bounds().box(), 20}, list);

        QStringList legend;
        for (const LegendEntry& entry : overlay.legend) {
            const auto batch =
                std::ranges::find(list.batches, std::get<Style>(entry.swatch).fill,
                                  [](const ShapeBatch& each) { return each.style.fill; });
            legend << QString("%1: %2").arg(asQString(entry.label)).arg(batch->shapes.size());
        }
        QCOMPARE(legend, (QStringList{"Gain of 25 to 30 houses: 4", "Gain of 0 to 5 houses: 2",
                                      "A loss: 1"}));
        QCOMPARE(list.labels.at(0).text, "#1");
    }
};

ROAM_TEST(TestAdvisor)
#include "test_advisor.moc"
