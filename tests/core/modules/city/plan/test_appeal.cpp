#include "core/io/json.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

namespace {

/// In the order that the case lists them, which a document does not keep.
std::vector<AppealSource> sourcesOfCase(const Value& map)
{
    if (const Value& rubble = map["tiles"]["rubble"]; !rubble.isNull()) {
        return {{must(fromValue<std::vector<TileRect>>(rubble)).front(),
                 AppealRings::of({-2, 1, 1, 2})}};
    }
    const Scene scene = referenceMap(map);
    std::vector<AppealSource> sources = appealSourcesOf(scene.world, scene.design<Design>());
    const Value::List& listed = *map["buildings"].as<Value::List>();
    std::ranges::stable_sort(sources, {}, [&](const AppealSource& source) {
        return std::ranges::find(listed, toValue(source.tiles),
                                 [](const Value& each) { return each["rect"]; });
    });
    return sources;
}

/// Follows the rules tile by tile, from the table's own column of rings.
int bruteForceAppeal(const Scene& scene, const QMap<QString, QStringList>& rings, Tile tile)
{
    const auto& design = scene.design<Design>();
    int sum = 0;
    for (const bool parks : {false, true}) {
        for (const Building& building : design.buildings) {
            int ring = 99;
            for (const Tile own : design.footprintOf(building).tiles) {
                ring = std::min(ring, std::max(std::abs(own.x - tile.x), std::abs(own.y - tile.y)));
            }
            if ((building.type == "park") == parks) {
                sum = std::clamp(sum + rings[asQString(building.type)].value(ring - 1).toInt(),
                                 -100, 100);
            }
        }
    }
    return sum;
}

int appealAt(const Scene& scene, Tile tile)
{
    return givenPlan(scene, {}).appeal().at(tile);
}

} // namespace

class TestAppeal : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyReferenceMapHasItsAppeal()
    {
        const Value cases = must(readJsonFile(dataFile("zeus/appeal_cases.json")));
        QCOMPARE(cases.as<Value::List>()->size(), 12U);
        for (const Value& map : *cases.as<Value::List>()) {
            const auto expected = must(fromValue<std::vector<std::vector<int>>>(map["appeal"]));
            const TileRect bounds{0, 0, static_cast<int>(expected[0].size()),
                                  static_cast<int>(expected.size())};
            const AppealMap appeal(bounds, sourcesOfCase(map));
            for (const Tile tile : bounds) {
                QVERIFY2(appeal.at(tile) == expected[tile.y][tile.x],
                         (map["name"].text() + " at " + tile.text()).c_str());
            }
            std::vector<int> reads;
            for (const Value& building : *map["buildings"].as<Value::List>()) {
                if (building["type"].text() == "house") {
                    reads.push_back(appeal.readBy(referenceMap(map).world,
                                                  must(fromValue<TileRect>(building["rect"]))));
                }
            }
            QCOMPARE(reads, must(fromValue<std::vector<int>>(map["houses_read"])));
        }
    }

    void randomCitiesMatchABruteForce()
    {
        QMap<QString, QStringList> rings;
        for (const CsvRow& row : csvFileRows(dataFile("zeus/buildings.csv"))) {
            rings[row["name"]] = row["appeal_rings"].split(' ');
        }
        RandomStream random{16};
        for (int round = 0; round < 6; ++round) {
            Scene scene = blankCity(70, 40);
            const std::vector<BuildingType>& types = scene.design<Design>().catalogue->types();
            for (int i = 0; i < 120; ++i) {
                const BuildingType& type = types[random.below(static_cast<int>(types.size()))];
                Command(PlaceBuildings{{Building::of(type, {random.below(70), random.below(40)},
                                                     random.below(4))}})
                    .applyTo(scene);
            }
            const auto& design = scene.design<Design>();
            const AppealMap whole(scene.world.bounds(), appealSourcesOf(scene.world, design));
            for (int i = 0; i < 150; ++i) {
                const Tile tile{random.below(70), random.below(40)};
                const TileRect one = TileRect::of(tile);
                QCOMPARE(whole.at(tile), bruteForceAppeal(scene, rings, tile));
                QCOMPARE(AppealMap(one, appealSourcesOf(scene.world, design, one)).at(tile),
                         whole.at(tile));
            }
        }
    }

    void anAvenueGivesTheSameOnBothSidesWhereARoadCrossesIt()
    {
        for (const bool isCrossed : {false, true}) {
            Scene scene = blankCity(40, 30);
            if (isCrossed) {
                road(scene, {20, 0, 1, 30});
            }
            edit(scene, BuildRoad{{{0, 10, 40, 1}}, RoadKind::Avenue, {{0, 11, 40, 1}}});
            for (int x = 18; x <= 22; ++x) {
                QCOMPARE((std::array{appealAt(scene, {x, 9}), appealAt(scene, {x, 8}),
                                     appealAt(scene, {x, 7})}),
                         (std::array{27, 19, 7}));
                QCOMPARE((std::array{appealAt(scene, {x, 12}), appealAt(scene, {x, 13}),
                                     appealAt(scene, {x, 14})}),
                         (std::array{27, 19, 7}));
            }
        }
    }

    void aHouseByAnAvenueNeedsOneParkToBecomeATownhouse()
    {
        const QStringList everything{"water_carrier", "athlete", "actor", "food", "fleece", "oil"};
        Scene scene = blankCity(40, 30);
        edit(scene, BuildRoad{{{0, 10, 40, 1}}, RoadKind::Avenue, {{0, 11, 40, 1}}});
        place(scene, "house", {20, 8});
        QCOMPARE(givenPlan(scene, everything).houses()[0].reached, Level::Apartment);
        QCOMPARE(givenPlan(scene, everything).houses()[0].held, Level::Townhouse);
        place(scene, "park", {19, 9});
        QCOMPARE(givenPlan(scene, everything).houses()[0].state.appeal, 30);
        QCOMPARE(givenPlan(scene, everything).houses()[0].reached, Level::Townhouse);
    }

    void aHouseByAGranaryStaysAShackUnlessItHasWaterAlongAnEdge()
    {
        const QStringList everything{"water_carrier", "athlete", "actor", "food", "fleece", "oil"};
        Scene scene = cityOf("NNNN..\nNNNN..\nNNNNHH\nNNNNHH\n======");
        QCOMPARE(givenPlan(scene, everything).houses()[0].state.appeal, -10);
        QCOMPARE(givenPlan(scene, everything).houses()[0].reached, Level::Shack);
        edit(scene, PaintLand{Land::Water, {{6, 2, 1, 1}}});
        QCOMPARE(givenPlan(scene, everything).houses()[0].reached, Level::Hovel);
    }

    void aCityFarAcrossTheMapCostsNoMemoryBetween()
    {
        Scene scene = blankCity(500'000, 500'000);
        place(scene, "gazebo", {10, 10});
        place(scene, "gazebo", {499'000, 499'000});
        QCOMPARE(givenPlan(scene, {}).appeal().tilesIn(scene.world.bounds()).size(),
                 2 * (14 * 14 - 4));
    }
};

ROAM_TEST(TestAppeal)
#include "test_appeal.moc"
