#include "core/base/random.h"
#include "core/io/json.h"
#include "core/modules/city/model/vendors.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/core/modules/city/game_files/opened_file.h"
#include "tests/support/zeus_file.h"

using namespace roam;
using namespace roam::test;

namespace {

constexpr std::uint32_t roadBit = 0x40;
constexpr std::uint32_t sanctuaryBit = 0x1000'0000;

int expectedCount(const QString& file, const QString& quantity)
{
    for (const CsvRow& row : csvFileRows(dataFile("zeus/made_up_expected.csv"))) {
        if (row["file"] == file && row["quantity"] == quantity) {
            return row["value"].toInt();
        }
    }
    abortTest("no such quantity: " + quantity);
}

int countTiles(const World& world, const std::function<bool(Tile)>& holds)
{
    int count = 0;
    for (const Tile tile : world.bounds()) {
        count += holds(tile) ? 1 : 0;
    }
    return count;
}

QStringList overlayIdsOf(const Scene& scene)
{
    QStringList ids;
    for (const Overlay& overlay : city::cityModule().overlays(scene)) {
        ids << asQString(overlay.id);
    }
    return ids;
}

/// A fountain at 10, 10, with its appeal of 4, 4, 2, 2.
ZeusFile saveWithFountain()
{
    ZeusFile file;
    const TileRect fountain{10, 10, 2, 2};
    file.addRecord(74, fountain);
    file.setAppeal(fountain.grown(4), 2);
    file.setAppeal(fountain.grown(2), 4);
    file.setAppeal(fountain, 0);
    return file;
}

} // namespace

/// What a map or a save of Zeus becomes, and how that is checked against the save.
class TestZeusImport : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    OpenedFile opened(const ZeusFile& file) const
    {
        return OpenedFile(m_scratch.write("city.sav", QByteArray::fromStdString(file.bytes())));
    }

private Q_SLOTS:
    void theMadeUpLandIsAllThere()
    {
        for (const QString name : {"made_up.map", "made_up.sav"}) {
            const OpenedFile file(dataFile("zeus/" + name.toStdString()));
            const World& world = file.world();
            const auto expected = [&](const char* quantity) {
                return expectedCount(name, quantity);
            };
            const auto tilesOf = [&](Land land) {
                return countTiles(world, [&](Tile tile) { return world.land.at(tile) == land; });
            };
            QCOMPARE(world.width, expected("map_size"));
            QCOMPARE(world.height, expected("map_size"));
            QCOMPARE(world.width * world.height - tilesOf(Land::OffMap), expected("tiles_on_map"));
            QCOMPARE(tilesOf(Land::Forest), expected("bit_tree"));
            QCOMPARE(tilesOf(Land::Rock) + tilesOf(Land::Ore),
                     expected("bit_rock") + expected("bit_marble"));
            QCOMPARE(tilesOf(Land::Water) + tilesOf(Land::DeepWater), expected("bit_water"));
            QCOMPARE(tilesOf(Land::DeepWater), expected("bit_deep_water"));
            QCOMPARE(tilesOf(Land::Meadow), expected("bit_meadow"));
            QCOMPARE(tilesOf(Land::Sand), expected("bit_beach"));
            QCOMPARE(countTiles(
                         world,
                         [&](Tile tile) { return structure::isRoad(world.building.at(tile).id); }),
                     expected("bit_road"));
            QCOMPARE(std::ranges::count(file.design().buildings, "park", &city::Building::type),
                     expected("bit_park"));
        }
    }

    void theMadeUpSaveHoldsTheReferenceTown()
    {
        constexpr Tile shift{29, 36};
        const OpenedFile file(dataFile("zeus/made_up.sav"));
        const city::Design& design = file.design();
        std::set<std::pair<std::string, Tile>> corners;
        for (const city::Building& building : design.buildings) {
            const city::BuildingType& type = design.typeOf(building);
            const std::vector<TileRect> plots = plotsOf(type, design.footprintOf(building));
            for (std::size_t plot = 0; plot < plots.size(); ++plot) {
                corners.emplace(vendorsOf(type, building)[plot], plots[plot].corner() - shift);
            }
            if (building.type != "park") {
                corners.emplace(building.type, building.at - shift);
            }
        }
        const Value town = must(readJsonFile(dataFile("zeus/town.json")));
        std::set<std::pair<std::string, Tile>> expected;
        for (const Value& each : *town["buildings"].as<Value::List>()) {
            expected.emplace(each["type"].text(), must(fromValue<TileRect>(each["rect"])).corner());
        }
        QVERIFY(corners == expected);
        QCOMPARE(file.buildingAt(Tile{4, 3} + shift), "common_agora turned 2");
        const auto tilesOf = [&](std::uint32_t id) {
            return countTiles(file.world(),
                              [&](Tile tile) { return file.world().building.at(tile).id == id; });
        };
        QCOMPARE(tilesOf(structure::roadblock), expectedCount("made_up.sav", "type_123"));
        QCOMPARE(tilesOf(structure::boulevardStrip), 2 * 16);
        QVERIFY(zeus::settingsOf(design).choices().difficulty == zeus::Difficulty::Hero);
        QCOMPARE(file.warnings.size(), 2); // The check, and what is never read.
    }

    void theMadeUpSaveMatchesTheRules()
    {
        const OpenedFile file(dataFile("zeus/made_up.sav"));
        QVERIFY(file.check().differences.empty());
        QCOMPARE(file.check().matchingHouses(), 25);
        ROAM_CONTAINS(file.said(), "Appeal matches the save on 100 %");
        ROAM_CONTAINS(file.said(), "100 % of the houses: 25 of 25");

        const CityView view(file.scenario.scene);
        const zeus::ZeusPlan plan(view.scene,
                                  static_cast<const city::CityAnalysis&>(*view.analysis),
                                  zeus::ZeusPlan::Serving::Assumed);
        const std::vector<std::pair<Tile, int>> tiles =
            plan.appeal().tilesIn(file.world().bounds());
        int sum = 0;
        for (const auto& [tile, appeal] : tiles) {
            sum += appeal;
        }
        QCOMPARE(sum, expectedCount("made_up.sav", "appeal_sum"));
        QCOMPARE(file.check().comparedTiles, std::ssize(tiles));
        QCOMPARE(plan.totalsOf(std::nullopt).balance.people(),
                 expectedCount("made_up.sav", "population"));
    }

    void eachRowOfTheTerrainTable()
    {
        const std::vector<std::pair<std::uint32_t, Land>> rows{
            {0x80005, Land::OffMap}, {0x4000004, Land::DeepWater}, {0x40004, Land::Water},
            {0x600, Land::Ramp},     {0x202, Land::Cliff},         {0x3, Land::Rock},
            {0x300002, Land::Rock},  {0x100002, Land::Ore},        {0x200002, Land::Ore},
            {0x20000, Land::Ore},    {0x120000, Land::Ore},        {0x300000, Land::Ore},
            {0x40001, Land::Marsh},  {0x10801, Land::Forest},      {0x10800, Land::Sand},
            {0x880, Land::Meadow},   {0x80, Land::Grass},          {0x400, Land::Grass}};
        ZeusFile file(ZeusFile::Kind::Map);
        for (int x = 0; x < std::ssize(rows); ++x) {
            file.setTerrain({x, 5, 1, 3}, rows[x].first);
        }
        putNumber(file.scenario(), 0x38C, 30 | 1 << 16);
        putNumber(file.scenario(), 0x29C + 2, 2, 2);
        putNumber(file.scenario(), 0x29C + 18, 7, 2);
        const OpenedFile map = opened(file);
        for (int x = 0; x < std::ssize(rows); ++x) {
            QCOMPARE(landName(map.world().land.at({x, 5})), landName(rows[x].second));
        }
        ROAM_CONTAINS(map.said(), "heights are left out");
        QStringList landmarks;
        for (const auto& [at, kind] : zeus::savedCityOf(map.design())->contents().landmarks) {
            landmarks << asQString(nameOf(kind)) + ' ' + asQString(at.text());
        }
        QCOMPARE(landmarks.join("; "), "land_entry 30, 1; fish 2, 7; copper 7, 6; silver 8, 6; "
                                       "marble 9, 6; black_marble 10, 6; orichalc 11, 6");
    }

    void aFootprintGivesTheTypeAndItsTurn()
    {
        ZeusFile file;
        file.addRecord(80, {5, 10, 5, 5}, file.addRecord(80, {5, 5, 5, 5}));
        file.addRecord(119, {12, 5, 4, 4});
        file.addRecord(119, {17, 5, 3, 3});
        file.addRecord(131, {22, 5, 2, 5});
        file.setTerrain({20, 7, 6, 1}, roadBit);
        file.setTerrain({22, 10, 2, 3}, 0x4000);
        file.addRecord(132, {22, 11, 2, 2});
        for (int side = 0; side < 4; ++side) {
            file.setField(file.addRecord(44, {30 + 3 * side, 5, 2, 2}), 0xAC, side);
        }
        const int pier = file.addRecord(60, {30, 21, 2, 2});
        file.addRecord(61, {32, 20, 4, 4}, pier);
        file.setField(pier, 0xAC, 3);
        file.setField(file.addRecord(74, {45, 5, 2, 2}), 0, 3);

        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({5, 5}), "stadium turned 1");
        QCOMPARE(save.buildingAt({12, 5}), "large_statue");
        QCOMPARE(save.buildingAt({17, 5}), "monument");
        QCOMPARE(save.buildingAt({22, 5}), "gatehouse turned 1");
        QCOMPARE(save.buildingAt({22, 10}), "wall");
        QCOMPARE(save.buildingAt({22, 11}), "tower");
        QCOMPARE(save.buildingAt({30, 5}), "fishery");
        QCOMPARE(save.buildingAt({33, 5}), "fishery turned 1");
        QCOMPARE(save.buildingAt({39, 5}), "fishery turned 3");
        QCOMPARE(save.buildingAt({30, 20}), "pier turned 3");
        QCOMPARE(save.buildingAt({45, 5}), "fountain");
        QCOMPARE(save.warnings.size(), 2);
    }

    void anAgoraTakesItsChildrenAsVendors()
    {
        ZeusFile file;
        file.setTerrain({12, 5, 1, 20}, roadBit);
        const int agora = file.addRecord(64, {12, 10, 1, 6});
        const std::array types{71, 66, 215, 68, 68, 66};
        for (int plot = 0; plot < 6; ++plot) {
            file.addRecord(types[plot], {10 + plot % 2 * 3, 10 + plot / 2 * 2, 2, 2}, agora);
            if (types[plot] != 66) {
                file.addRecord(types[plot], {});
            }
        }
        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({10, 10}), "grand_agora turned 1");
        QCOMPARE(save.design().buildings.size(), 1U);
        QCOMPARE(
            *save.design().buildings[0].vendors,
            std::vector<std::string>({"wine_vendor", "", "chariot_vendor", "food_vendor", "", ""}));
        ROAM_CONTAINS(save.said(), "1 plot of an agora is left empty");
        QCOMPARE(save.warnings.size(), 3);
    }

    void anAvenuesTilesAreRoadOrStrip()
    {
        ZeusFile file;
        file.setTerrain({5, 5, 8, 1}, roadBit);
        file.pointTo(file.addRecord(118, {5, 5, 4, 2}), {20, 20, 1, 1});
        file.addRecord(123, {10, 5, 1, 1});
        file.addRecord(126, {});
        const OpenedFile save = opened(file);
        QCOMPARE(textOf(save.scenario.scene, {5, 5, 8, 2}), "=====X==\n----....\n");
        QCOMPARE(save.world().building.at({20, 20}).id, structure::avenueStrip);
        QCOMPARE(save.warnings.size(), 2);
    }

    void aSanctuaryGrowsOverItsStepsButNotItsNeighbours()
    {
        ZeusFile file;
        for (const auto& [type, tiles] :
             {std::pair(94, TileRect{5, 5, 10, 6}), {91, {15, 5, 6, 12}}}) {
            file.setTerrain(tiles, sanctuaryBit);
            file.addRecord(type, tiles.grown(-1));
        }
        file.addRecord(90, {30, 30, 4, 9});
        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({5, 5}), "sanctuary_dionysus turned 1");
        QCOMPARE(save.buildingAt({15, 5}), "sanctuary_hermes");
        QVERIFY(save.design().footprintOf(*save.design().at({30, 30})).tiles ==
                TileRect({30, 30, 4, 9}));
        ROAM_CONTAINS(save.said(), "Sanctuary of Aphrodite: 1 has the unknown size 4 × 9");
    }

    void anUnfinishedSanctuaryGaveNoAppeal()
    {
        ZeusFile file = saveWithFountain();
        file.setField(file.addRecord(94, {20, 10, 6, 10}), 0xDA, 1);
        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({20, 10}), "sanctuary_dionysus");
        QVERIFY(save.check().differences.empty());
        ROAM_CONTAINS(save.said(), "1 unfinished sanctuary or pyramid is planned as finished");
    }

    void whatIsNotUnderstoodIsListed()
    {
        ZeusFile file;
        file.addRecord(250, {5, 5, 3, 2});
        file.addRecord(250, {10, 5, 3, 2});
        file.addRecord(251, {5, 50, 40, 1});
        const int loop = file.addRecord(58, {5, 10, 1, 1});
        file.setField(loop, 0x38, file.addRecord(59, {6, 10, 1, 1}, loop), 2);
        file.addRecord(59, {7, 10, 1, 1}, 4000);
        file.pointTo(60'000, {8, 10, 1, 1});
        file.setField(file.addRecord(74, {5, 15, 2, 2}), 0, 2);
        file.addRecord(74, {});
        const int bench = file.addRecord(127, {});
        file.addRecord(57, {20, 20, 4, 4});
        file.pointTo(bench, {21, 21, 1, 1});
        file.setTerrain({23, 23, 2, 1}, roadBit);
        putNumber(file.block(12), 0, 9);

        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({10, 5}), "type_250_3x2");
        QCOMPARE(save.buildingAt({20, 20}), "granary");
        for (const char* warning :
             {"2 buildings of the unknown type 250", "1 building of no possible size",
              "8 tiles point to no standing building", "1 building record is on no tile",
              "1 building overlaps another", "1 tile of road, park, wall or rubble",
              "the difficulty 9 is unknown"}) {
            ROAM_CONTAINS(save.said(), warning);
        }
    }

    void rubbleIsKeptAndCountsInTheCheck()
    {
        ZeusFile file;
        const TileRect rubble{10, 10, 1, 1};
        file.setTerrain(rubble, 0x1000);
        file.addRecord(169, rubble);
        file.setAppeal(rubble.grown(2), -1);
        file.setAppeal(rubble.grown(1), -2);
        file.setAppeal(rubble, 0);
        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({10, 10}), "rubble");
        QCOMPARE(save.check().matchingTiles(), 24);
        ROAM_CONTAINS(save.said(), "1 tile of rubble");
    }

    void animalsGoOnMeadowNearTheirKeepers()
    {
        ZeusFile file;
        file.addRecord(41, {10, 10, 2, 2});
        file.setTerrain({13, 10, 2, 1}, 0x800);
        file.setTerrain({40, 40, 5, 5}, 0x800);
        for (std::size_t figure = 1;
             const auto& [type, state] : {std::pair(49, 1), {49, 1}, {49, 0}, {50, 1}}) {
            putNumber(file.block(28), 388 * figure + 0x0A, type, 1);
            putNumber(file.block(28), 388 * figure++ + 0x0E, state, 1);
        }
        const OpenedFile save = opened(file);
        QCOMPARE(save.buildingAt({13, 10}), "sheep");
        QCOMPARE(save.buildingAt({14, 10}), "sheep");
        QCOMPARE(save.design().buildings.size(), 3U);
        ROAM_CONTAINS(save.said(), "2 farm animals are put on the meadow");
        ROAM_CONTAINS(save.said(), "1 farm animal is left out");
    }

    void theDifficultyAndThePeopleAreRead()
    {
        ZeusFile file;
        putNumber(file.block(12), 0, 4);
        putNumber(file.scenario(), 0x288, 1);
        const zeus::CityChoices choices = zeus::settingsOf(opened(file).design()).choices();
        QVERIFY(choices.difficulty == zeus::Difficulty::Olympian);
        QVERIFY(choices.people == zeus::People::Atlantean);
        QVERIFY(choices.keepsBorder);

        file.addRecord(81, {10, 10, 2, 2});
        const OpenedFile withPodium = opened(file);
        QVERIFY(zeus::peopleOf(withPodium.design()) == zeus::People::Greek);
        ROAM_CONTAINS(withPodium.said(), "its buildings are Greek");
    }

    /// Monuments put more than 112 on a tile, and a granary -12.
    void appealIsAddedInTheOrderOfTheRecords()
    {
        const auto appealWithGranary = [&](bool isFirst) {
            ZeusFile file;
            const TileRect granary{17, 21, 4, 4};
            if (isFirst) {
                file.addRecord(57, granary);
            }
            for (const Tile corner : {Tile{17, 18}, {20, 17}, {21, 20}, {21, 14}, {22, 23}}) {
                file.addRecord(119, {corner.x, corner.y, 3, 3});
            }
            if (!isFirst) {
                file.addRecord(57, granary);
            }
            const OpenedFile save = opened(file);
            return zeus::AppealMap(save.world().bounds(),
                                   zeus::appealSourcesOf(save.world(), save.design()))
                .at({20, 20});
        };
        QCOMPARE(appealWithGranary(true), 100);
        QCOMPARE(appealWithGranary(false), 88);
    }

    void differencesAreCountedDrawnAndKept()
    {
        ZeusFile file = saveWithFountain();
        file.setAppeal({9, 9, 1, 1}, 7);
        file.setAppeal({40, 40, 3, 1}, -5);
        file.setTerrain({0, 0, 2, 2}, 0x80005);
        file.setAppeal({0, 0, 2, 2}, 3);
        // Each reads 4, with which a house at Hero reaches a hovel and holds a homestead.
        file.addRecord(4, {12, 10, 2, 2});
        file.addRecord(5, {10, 12, 2, 2});
        file.addRecord(3, {8, 10, 2, 2});
        file.addRecord(6, {10, 8, 2, 2});
        OpenedFile save = opened(file);
        ROAM_CONTAINS(save.said(), "on 95.9 % of the tiles that have any: 95 of 99.");
        ROAM_CONTAINS(save.said(), "50 % of the houses: 2 of 4. 1 is lower");
        ROAM_CONTAINS(save.said(), "1 is higher");

        edit(save.scenario.scene, city::Demolish{{{10, 10, 2, 2}}});
        for (const char* name : {"edited.roam", "edited.roamdb"}) {
            must(saveScenario(save.scenario, m_scratch.path(name)));
            const OpenedFile again(m_scratch.path(name));
            QCOMPARE(again.said(), "");
            QCOMPARE(again.design().savedGame->save(), save.design().savedGame->save());
            const CityView view(again.scenario.scene);
            const DrawList drawn = view.overlay("save_check");
            QCOMPARE(drawn.batches.at(0).shapes.size(), 1U);
            QCOMPARE(drawn.batches.at(1).shapes.size(), 3U);
            QCOMPARE(drawn.markers.size(), 2U);
            ROAM_CONTAINS(view.why(houseAt(10, 8)),
                          "The save had a tenement here, with the appeal for a homestead.");
            ROAM_CONTAINS(view.why({&city::tileKind, {9, 9}}),
                          "The save had 7 here, where the rules then gave 4.");
            ROAM_CONTAINS(join(city::cityModule().summarise(view.context()).lines()),
                          "95.9 % match");
        }
    }

    void onlyASaveOffersTheCheck()
    {
        QVERIFY(overlayIdsOf(opened(ZeusFile()).scenario.scene).contains("save_check"));
        const QStringList ofMap =
            overlayIdsOf(opened(ZeusFile(ZeusFile::Kind::Map)).scenario.scene);
        QVERIFY(ofMap.contains("landmarks") && !ofMap.contains("save_check"));
        const QStringList ofOwnCity = overlayIdsOf(blankCity(9, 9));
        QVERIFY(!ofOwnCity.contains("landmarks") && !ofOwnCity.contains("save_check"));
    }

    void aDocumentsCheckMustAddUp()
    {
        const auto refusalOf = [](const char* json) {
            return failureOf(zeus::SavedCity::read(must(parseJson(json))));
        };
        ROAM_CONTAINS(
            refusalOf(
                R"({"check": {"compared_tiles": 0, "differences": [{"at": [1, 1], "saved": 1, "expected": 2}]}})"),
            "check.compared_tiles");
        ROAM_CONTAINS(refusalOf(R"({"landmarks": [{"at": [-1, 1], "kind": "fish"}]})"),
                      "Off the map");
    }

    void anyRecordsGiveACityThatSavesAndOpens()
    {
        RandomStream random{21};
        for (int trial = 0; trial < 25; ++trial) {
            ZeusFile file;
            const auto anyArea = [&] {
                const int side = random.between(1, 6);
                return TileRect{random.below(54), random.below(54), side,
                                random.below(3) == 0 ? random.between(1, 6) : side};
            };
            for (int record = 0; record < 150; ++record) {
                file.setTerrain(anyArea(), 1U << random.below(32));
                const int number =
                    file.addRecord(random.between(-2, 225), anyArea(),
                                   random.below(8) == 0 ? random.between(-1, 150) : 0);
                file.setField(number, 0xAC, random.below(6));
                file.setField(number, 0xDA, random.below(2));
            }
            const OpenedFile save = opened(file);
            must(saveScenario(save.scenario, m_scratch.path("any.roam")));
            const OpenedFile again(m_scratch.path("any.roam"));
            QVERIFY(!save.design().buildings.empty() && save.design().displaced.empty());
            QVERIFY(again.design().buildings == save.design().buildings);
            QVERIFY(again.world().building.differences(save.world().building).empty());
        }
    }
};

ROAM_TEST(TestZeusImport)
#include "test_zeus_import.moc"
