#include "core/document/open.h"
#include "core/engine/map_edits.h"
#include "core/modules/city/model/layout.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

namespace {

QString refusalOf(const Scene& scene, const Command& command)
{
    return asQString(checkNewEdit(scene, command).reason);
}

QString refusalOf(const Scene& scene, const std::string& type, Tile at, int turn = 0)
{
    return refusalOf(scene, PlaceBuildings{{{at, type, turn}}});
}

Scene withLand(Land land, TileRect area)
{
    Scene scene = blankCity(60, 60);
    edit(scene, PaintLand{land, {area}});
    return scene;
}

} // namespace

class TestPlacement : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGroundMustSuitTheBuilding()
    {
        const Scene meadow = withLand(Land::Meadow, {10, 10, 1, 1});
        QCOMPARE(refusalOf(meadow, "wheat_farm", {8, 8}), "");
        ROAM_CONTAINS(refusalOf(meadow, "wheat_farm", {7, 8}), "needs meadow");
        QCOMPARE(refusalOf(meadow, "olive_tree", {10, 10}), "");
        ROAM_CONTAINS(refusalOf(meadow, "olive_tree", {11, 10}), "on meadow");

        Scene beach = withLand(Land::Sand, {10, 10, 1, 1});
        ROAM_CONTAINS(refusalOf(beach, "fountain", {9, 9}), "beach");
        QCOMPARE(refusalOf(beach, BuildRoad{{{5, 10, 10, 1}}}), "");
        QCOMPARE(refusalOf(beach, "fountain", {2, 20}), "");
        choose(beach, "border", true);
        ROAM_CONTAINS(refusalOf(beach, "fountain", {2, 20}), "within 3 tiles of the edge");
        QCOMPARE(refusalOf(beach, "fountain", {3, 20}), "");
        ROAM_CONTAINS(refusalOf(beach, "fountain", {56, 20}), "edge");
    }

    void aHouseNeedsARoadAndAnEliteOneAppeal()
    {
        Scene scene = blankCity(60, 60);
        road(scene, {10, 10, 20, 1});
        QCOMPARE(refusalOf(scene, "house", {9, 8}), "");
        ROAM_CONTAINS(refusalOf(scene, "house", {8, 8}), "needs a road");
        QCOMPARE(stroke(scene, "city.house", {10, 11}, {15, 20})
                     .command->as<PlaceBuildings>()
                     ->buildings.size(),
                 3U);
        ROAM_CONTAINS(refusalOf(scene, "elite_house", {15, 11}),
                      "needs 50 appeal, and this place has 0");
        place(scene, "monument", {12, 11});
        place(scene, "monument", {15, 15});
        QCOMPARE(refusalOf(scene, "elite_house", {15, 11}), "");
    }

    void aShoreBuildingTurnsItselfToTheWater()
    {
        const std::array<TileRect, 4> seas{
            {{0, 0, 60, 30}, {30, 0, 30, 60}, {0, 30, 60, 30}, {0, 0, 30, 60}}};
        for (int side = 0; side < 4; ++side) {
            const Scene scene = withLand(Land::Water, seas[side]);
            for (const auto* type : {"fishery", "trireme_wharf", "pier"}) {
                int allowed = 0;
                for (const Tile pointer : TileRect{26, 26, 8, 8}) {
                    const Command command =
                        *stroke(scene, std::string("city.") + type, pointer, pointer).command;
                    if (refusalOf(scene, command).isEmpty()) {
                        ++allowed;
                        QCOMPARE(command.as<PlaceBuildings>()->buildings[0].turn.value_or(0), side);
                    }
                }
                QVERIFY2(allowed >= 16, type);
            }
        }
        ROAM_CONTAINS(refusalOf(blankCity(60, 60), "fishery", {20, 20}), "straight shore");
        ROAM_CONTAINS(refusalOf(withLand(Land::Water, {0, 20, 60, 1}), "fishery", {20, 20}),
                      "straight shore");
    }

    void aPierNeedsTheSea()
    {
        Scene scene = withLand(Land::Water, {10, 10, 30, 10});
        QCOMPARE(refusalOf(scene, "fishery", {20, 19}), "");
        ROAM_CONTAINS(refusalOf(scene, "pier", {20, 19}), "Ships cannot get here");
        edit(scene, PaintLand{Land::Water, {{0, 12, 10, 3}}});
        QCOMPARE(refusalOf(scene, "pier", {20, 19}), "");
        road(scene, {5, 11, 1, 5});
        ROAM_CONTAINS(refusalOf(scene, "pier", {20, 19}), "Ships cannot get here");
    }

    void aBridgeIsStraightAndGoesFromShoreToShore()
    {
        Scene scene = withLand(Land::Water, {10, 10, 16, 17});
        QCOMPARE(refusalOf(scene, BuildRoad{{{9, 15, 18, 1}}}), "");
        ROAM_CONTAINS(refusalOf(scene, BuildRoad{{{15, 9, 1, 19}}}), "at most 16 tiles");
        ROAM_CONTAINS(refusalOf(scene, BuildRoad{{{9, 15, 10, 1}}}), "from shore to shore");
        ROAM_CONTAINS(refusalOf(scene, BuildRoad{{{9, 10, 18, 1}}}), "along a bank");
        ROAM_CONTAINS(refusalOf(scene, BuildRoad{{{9, 15, 5, 1}, {13, 9, 1, 7}}}), "is straight");
        edit(scene, PaintLand{Land::Sand, {{26, 15, 1, 1}}});
        ROAM_CONTAINS(refusalOf(scene, BuildRoad{{{9, 15, 18, 1}}}), "beach");
    }

    void aTowerTakesThePlaceOfFourWalls()
    {
        Scene scene = blankCity(60, 60);
        edit(scene, *stroke(scene, "city.wall", {10, 10}, {14, 11}).command);
        ROAM_CONTAINS(refusalOf(scene, "tower", {10, 11}), "wall under all");
        QCOMPARE(refusalOf(scene, "tower", {11, 10}), "");
        place(scene, "tower", {11, 10});
        QCOMPARE(scene.design<Design>().buildings.size(), 7U);
        QCOMPARE(givenPlan(scene, {}).totalsOf({}).cost, 10 * 5 + 100);
    }

    void aCityHasItsLimitsAndOnePeople()
    {
        Scene scene = withLand(Land::Meadow, {0, 40, 60, 20});
        QCOMPARE(refusalOf(scene, "museum", {30, 20}), "");
        place(scene, "stadium", {10, 10});
        ROAM_CONTAINS(refusalOf(scene, "stadium", {10, 20}), "can have only 1");
        ROAM_CONTAINS(refusalOf(scene, "museum", {30, 20}), "Only an Atlantean city");
        const Handle handle = cityModule().handles(scene, buildingAt(10, 10)).front();
        QCOMPARE(refusalOf(scene, *proposeDrag(handle, scene, {{{10, 10}, {12, 14}}}).command), "");

        ROAM_CONTAINS(refusalOf(scene, "sheep", {5, 45}), "Each carding shed keeps 8");
        place(scene, "carding_shed", {5, 30});
        QCOMPARE(stroke(scene, "city.sheep", {5, 45}, {15, 50})
                     .command->as<PlaceBuildings>()
                     ->buildings.size(),
                 8U);

        choose(scene, "people", "atlantean");
        const std::vector<Brush> brushes = cityModule().brushes(scene);
        QCOMPARE(std::ranges::count(brushes, "city.podium", &Brush::id), 0);
        QCOMPARE(std::ranges::count(brushes, "city.museum", &Brush::id), 1);
    }

    void whatADocumentHoldsIsOnlyWarnedOf()
    {
        Scene scene = withLand(Land::Sand, {10, 10, 5, 5});
        place(scene, "park", {10, 10});
        place(scene, "palace", {20, 20});
        place(scene, "palace", {20, 30});
        place(scene, "house", {40, 40});
        const QString problems = problemLines(scene).join('\n');
        ROAM_CONTAINS(
            problems,
            "The park at 10, 10 breaks a rule. Nothing but roads can be built on a beach");
        ROAM_CONTAINS(problems, "Palace: a city can have only 1 (and 1 more like it)");
        ROAM_CONTAINS(problems, "The house at 40, 40 vanishes");
        QCOMPARE(measuredPlan(scene).totalsOf({}).balance.people(), 0);
        QCOMPARE(refusalOf(scene, "park", {5, 5}), "");
        const TileRect palaces{20, 20, 10, 20};
        QCOMPARE(refusalOf(scene, PasteLayout{{22, 18}, copyLayout(scene, palaces), palaces}), "");
        ROAM_CONTAINS(refusalOf(scene, PasteLayout{{45, 18}, copyLayout(scene, palaces)}),
                      "can have only 1");
    }

    void aMapsOwnTypeHidesABuiltInOneOfItsName()
    {
        const Scratch scratch;
        const std::string path = scratch.write("own.roam", R"({"format": "roamscope", "version": 1,
            "map": "tiles", "tiles": {"width": 20, "height": 20}, "modules": {"city": {
            "types": [{"name": "wheat_farm", "width": 2, "height": 2}],
            "buildings": [{"at": [0, 0], "type": "wheat_farm"}, {"at": [2, 0], "type": "wheat_farm"},
                {"at": [0, 5], "type": "common_agora"}, {"at": [2, 5], "type": "wine_vendor"}]}}})");
        const Scene scene = must(openScenario(builtInRegistry(), path, ignoreWarning)).scene;
        const auto& design = scene.design<Design>();
        QCOMPARE(design.buildings.size(), 3U);
        QVERIFY(design.displaced.empty());
        QCOMPARE(*design.buildings[2].vendors, (std::vector<std::string>{"", "wine_vendor", ""}));
        QCOMPARE(std::ranges::count(cityModule().brushes(scene), "city.wheat_farm", &Brush::id), 1);
        QCOMPARE(measuredPlan(scene).report({})["has"]["farms"], Value(0));
    }
};

ROAM_TEST(TestPlacement)
#include "test_placement.moc"
