#include "core/document/document.h"
#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/views/layout_brush.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

std::uint64_t hashAfterAWhile(const Scene& scene)
{
    Simulation simulation(Scenario{scene});
    simulation.runTo(600);
    return simulation.hash();
}

Scene drawn(Scene scene, std::string_view brush, Tile from, Tile to, int quarterTurns = 0)
{
    edit(scene, *stroke(scene, brush, from, to, quarterTurns).command);
    return scene;
}

QString loadFailure(const char* section)
{
    Scene scene = blankCity(20, 20);
    return failureOf(cityModule().load(must(parseJson(section)), scene));
}

} // namespace

class TestEdits : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoadIsEdgeConnectedAndGoesRoundObstacles()
    {
        const Scene open = blankCity(20, 20);
        QCOMPARE(stroke(open, "city.road", {0, 0}, {3, 2}).hint, "6 tiles");
        QCOMPARE(textOf(drawn(open, "city.road", {0, 0}, {3, 2}), {0, 0, 4, 3}),
                 "====\n...=\n...=\n");
        QCOMPARE(
            textOf(drawn(cityOf(".HH.\n.HH.\n...."), "city.road", {0, 0}, {3, 0}), {0, 0, 4, 3}),
            "=HH=\n=HH=\n====\n");
        QCOMPARE(
            textOf(drawn(cityOf(".~.\n.~.\n.~.\n.~."), "city.road", {0, 0}, {2, 0}), {0, 0, 3, 1}),
            "=/=\n");
    }

    void avenuesAndBoulevardsHaveStrips()
    {
        const Scene open = blankCity(20, 20);
        QCOMPARE(textOf(drawn(open, "city.avenue", {0, 1}, {2, 1}), {0, 0, 3, 3}),
                 "...\n===\n---\n");
        QCOMPARE(textOf(drawn(open, "city.avenue", {0, 1}, {2, 1}, 1), {0, 0, 3, 3}),
                 "---\n===\n...\n");
        QCOMPARE(textOf(drawn(open, "city.boulevard", {0, 1}, {3, 3}), {0, 0, 5, 4}),
                 "+++++\n====+\n+++=+\n..+=+\n");
    }

    void housesAreDraggedInBlocksRoundWhatIsThere()
    {
        const Scene streets = cityOf("======\n......\n...~..\n......\n......\n======");
        QCOMPARE(textOf(drawn(streets, "city.house", {0, 1}, {5, 4}), {0, 1, 6, 4}),
                 "HH..HH\nHH.~HH\nHHHHHH\nHHHHHH\n");
    }

    void aRefusalGivesItsReasonAndTiles()
    {
        const Scene scene = cityOf(".~&.HH=X/\n.~..HH...\nAAAAAA\nAAAAAA\n======");
        const auto refusal = [&](const char* brush, Tile at) {
            return stroke(scene, brush, at, at).command->check(scene);
        };
        QCOMPARE(refusal("city.fountain", {0, 0}).reason, "Cannot build on water");
        QVERIFY(refusal("city.fountain", {0, 0}).tiles == std::vector<Tile>({{1, 0}, {1, 1}}));
        QCOMPARE(refusal("city.fountain", {2, 0}).reason, "Cannot build in a forest");
        QCOMPARE(refusal("city.house", {4, 0}).reason, "A building is in the way");
        QCOMPARE(refusal("city.house", {6, 0}).reason, "A road is in the way");
        QCOMPARE(refusal("city.house", {127, 0}).reason, "Off the map");
        QCOMPARE(refusal("city.road", {6, 0}).reason, "There is already a road here");
        QCOMPARE(refusal("city.roadblock", {0, 0}).reason, "A roadblock goes on a road");
        ROAM_CONTAINS(refusal("city.roadblock", {8, 0}).reason, "bridge");
        ROAM_CONTAINS(refusal("city.roadblock", {1, 4}).reason, "part of the common agora");
        ROAM_CONTAINS(Command(PlaceBuildings{{{{0, 4}, "common_agora", 2}}}).check(scene).reason,
                      "A building");
    }

    void erasesAndPicks()
    {
        Scene scene = cityOf("=X=HH\n---HH");
        QCOMPARE(cityModule().brushAt(scene, {4.5, 1.5}), "city.house");
        QCOMPARE(cityModule().brushAt(scene, {1.5, 0.5}), "city.roadblock");
        const auto erase = [&](TileRect area) {
            edit(scene, *cityModule().erase(scene, std::array{area.box()}).command);
            return textOf(scene, {0, 0, 5, 2});
        };
        QCOMPARE(erase({1, 0, 1, 1}), "===HH\n---HH\n");
        QCOMPARE(erase({2, 1, 2, 1}), "===..\n--...\n");
        QVERIFY(scene.world.roof.runs().empty());
        QVERIFY(!cityModule().erase(scene, std::array{Box{{8, 8}, {9, 9}}}).command);
    }

    void layoutsTurnAndFlip()
    {
        const Scene scene = cityOf("AAAAAA~\nAAAAAA.\n======X");
        const auto pasted = [&](int turns, bool flipX, bool flipY) {
            Scene target = blankCity(10, 10);
            const Layout layout = transformed(copyLayout(scene, {0, 0, 7, 3}), turns, flipX, flipY);
            edit(target, PasteLayout{{}, layout});
            return textOf(target, {0, 0, layout.width, layout.height});
        };
        QCOMPARE(pasted(0, true, false), "~AAAAAA\n.AAAAAA\nX======\n");
        QCOMPARE(pasted(0, false, true), "======X\nAAAAAA.\nAAAAAA~\n");
        QCOMPARE(pasted(1, false, false), "=AA\n=AA\n=AA\n=AA\n=AA\n=AA\nX.~\n");
        QCOMPARE(pasted(3, true, false), "AA=\nAA=\nAA=\nAA=\nAA=\nAA=\n~.X\n");
        QCOMPARE(pasted(2, true, true), pasted(0, false, false));
    }

    void aMoveMayOverlapItselfAndKeepsSettings()
    {
        Scene scene = cityOf("FF=~HH\nFF=.HH");
        edit(scene, TuneBuilding{{}, {7}});
        const TileRect area{0, 0, 5, 2};
        const Brush move = layoutBrush(copyLayout(scene, area), area);
        QCOMPARE(move.propose(scene, {{{5.5, 0.5}}}).command->check(scene).reason,
                 "A building is in the way");
        edit(scene, *move.propose(scene, {{{2.5, 1.5}}}).command);
        QVERIFY(textOf(scene, {0, 0, 6, 3}).ends_with("}\n....HH\nFF=~HH\nFF=...\n"));
        QCOMPARE(scene.design<Design>().at({0, 1})->tuning.speedValue, 7);
    }

    /// Undo goes back to the scene before, so no later edit may reach into that.
    void anyEditsUndoneRestoreTheHashAndEachSavesWithoutLoss()
    {
        RandomStream random{4};
        Scene scene = blankCity(24, 24);
        std::vector<std::pair<Scene, std::uint64_t>> undo;
        while (undo.size() < 150) {
            const Scene before = scene;
            const std::uint64_t hash = hashAfterAWhile(before);
            const Command command = randomEdit(random, scene);
            if (!must(readCommand(scene, command.name(), command.arguments())).applyTo(scene)) {
                QCOMPARE(hashAfterAWhile(scene), hash);
                continue;
            }
            undo.emplace_back(before, hash);
            const Scene reopened = must(scenarioFromValue(scenarioToValue({scene}, ""), "")).scene;
            QCOMPARE(hashAfterAWhile(reopened), hashAfterAWhile(scene));
        }
        for (const auto& [before, hash] : undo) {
            QCOMPARE(hashAfterAWhile(before), hash);
        }
    }

    void savesBuildingsAndNotTheirMarks()
    {
        Scene scene = blankCity(20, 20);
        place(scene, "common_agora", {5, 9}, {.speedValue = 7}, 1);
        place(scene, "fountain", {12, 7}, {}, 3);
        const Value document = scenarioToValue({scene}, "");
        QCOMPARE(
            jsonLine(document["modules"]["city"]["buildings"]),
            R"([{"at": [12, 7], "type": "fountain"}, {"at": [5, 9], "type": "common_agora", "turn": 1, "speed": 7}])");
        QCOMPARE(jsonLine(document["tiles"]["building"]) + jsonLine(document["tiles"]["roof"]),
                 "[][]");
    }

    void aBadSectionNamesItsPlaceAndCause()
    {
        ROAM_CONTAINS(loadFailure(R"({"buildings": [{"at": [1, 1], "type": "fontain"}]})"),
                      "did you mean \"fountain\"");
        ROAM_CONTAINS(loadFailure(R"({"buildings": [{"at": [2147483647, 1], "type": "house"}]})"),
                      "Off the map");
        ROAM_CONTAINS(
            loadFailure(R"({"buildings": [{"at": [1, 1], "type": "house", "turn": -1}]})"),
            "turn: -1");
        ROAM_CONTAINS(loadFailure(R"({"walkers": [{"walker": "god", "speed": 19}]})"),
                      "walkers[0].speed: 19 is outside 0 to 18");
        ROAM_CONTAINS(loadFailure(R"({"types": [{"name": "well", "width": 0, "height": 1}]})"),
                      "types[0].width");
        ROAM_CONTAINS(loadFailure(R"({"types": [{"name": "a", "width": 1, "height": 1},
                                               {"name": "a", "width": 1, "height": 1}]})"),
                      "already");
        ROAM_CONTAINS(
            loadFailure(R"({"types": [{"name": "w", "width": 1, "height": 1, "id": 28}]})"),
            "types[0].id");
        ROAM_CONTAINS(
            loadFailure(
                R"({"types": [{"name": "w", "width": 2, "height": 2, "road": [1, 1, 2147483647, 1]}]})"),
            "types[0].road");
    }

    void commandsRefuseExtremeValues()
    {
        constexpr int max = std::numeric_limits<int>::max();
        const Scene scene = cityOf("FF==\nFF..");
        const TileRect huge{1, 1, max, max};
        const std::vector<Command> commands{
            BuildRoad{{huge}},
            BuildRoad{{{5, 5, 1, 1}}, RoadKind::Avenue, {huge}},
            Demolish{{huge}},
            SetRoadblock{{-max, max}},
            PlaceBuildings{},
            PlaceBuildings{{{{max, max}, "palace"}}},
            TuneBuilding{{}, {max}},
            TuneWalkers{{{"nobody"}}},
            PasteLayout{{}, {.width = 2, .height = 2, .roads = {{huge}}}},
            PasteLayout{{1, 1}, {.width = 2, .height = 2, .buildings = {{{max, 0}, "house"}}}},
            PasteLayout{{}, {}, huge}};
        for (const Command& command : commands) {
            QVERIFY2(!command.check(scene), jsonLine(command.arguments()).c_str());
        }
    }

    void aMapAddsItsOwnTypes()
    {
        Scene scene = blankCity(60, 8);
        BuildingType well{.name = "well",
                          .width = 1,
                          .height = 1,
                          .spriteName = "fountain",
                          .sends = "water_carrier"};
        edit(scene, SetOwnTypes{{well}});
        road(scene, {1, 0, 50, 1});
        scene = drawn(scene, "city.well", {}, {});
        scene = must(scenarioFromValue(scenarioToValue({scene}, ""), "")).scene;
        QCOMPARE(SteppedCity(scene).runTo(turnAround).value, 385);
        QCOMPARE(CityView(scene).overlay("city").sprites.front().spriteName, "fountain");
        QVERIFY(textOf(scene, {0, 0, 2, 1}).ends_with("# 1 = well (1 x 1)\n1=\n"));
        well.width = 2;
        ROAM_CONTAINS(Command(SetOwnTypes{{well}}).check(scene).reason, "The well at 0, 0");
        QVERIFY(!Command(SetOwnTypes{}).check(scene));
    }
};

ROAM_TEST(TestEdits)
#include "test_edits.moc"
