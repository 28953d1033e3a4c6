#include "core/engine/map_edits.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/sim/terrain.h"
#include "core/world/overview.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/core/modules/city/game_files/opened_file.h"

using namespace roam;
using namespace roam::test;

/// The lands that the games' own maps bring.
class TestGameLands : public QObject {
    Q_OBJECT

    static constexpr std::array lands{Land::Marsh, Land::Cliff, Land::Ramp,
                                      Land::Ore,   Land::Scrub, Land::OffMap};

    Scratch m_scratch;

    static QString refusalOf(const Scene& scene, const Command& command)
    {
        return asQString(checkNewEdit(scene, command).reason);
    }

    static QString refusalOf(const Scene& scene, const std::string& type, Tile at)
    {
        return refusalOf(scene, city::PlaceBuildings{{{at, type}}});
    }

private Q_SLOTS:
    void eachHasItsOwnRules_data()
    {
        QTest::addColumn<int>("id");
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<bool>("isWalkable");
        QTest::newRow("marsh") << 65'001 << "Cannot build in a marsh" << false;
        QTest::newRow("cliff") << 65'002 << "Cannot build on a cliff" << false;
        QTest::newRow("ramp") << 65'003 << "Only a road can be built on a ramp" << true;
        QTest::newRow("ore") << 65'004 << "Cannot build on ore" << false;
        QTest::newRow("scrub") << 65'005 << "Cannot build on scrub" << true;
        QTest::newRow("off_the_map") << 65'006 << "Off the map" << false;
        QTest::newRow("grass") << 7 << "" << true;
    }
    void eachHasItsOwnRules()
    {
        QFETCH(const int, id);
        QFETCH(const QString, refusal);
        QFETCH(const bool, isWalkable);
        const auto land = static_cast<Land>(id);
        Scene scene = blankCity(20, 20);
        edit(scene, PaintLand{land, {{5, 5, 1, 1}}});
        QCOMPARE(asQString(landName(land)), QTest::currentDataTag());
        QCOMPARE(scene.world.isWalkable({5, 5}), isWalkable);
        QCOMPARE(refusalOf(scene, "fountain", {5, 5}), refusal);
        QCOMPARE(refusalOf(scene, city::BuildRoad{{{3, 5, 5, 1}}}),
                 land == Land::Ramp ? "" : refusal);
        QCOMPARE(std::ranges::count(terrainBrushes(), terrainBrushId(land), &Brush::id), 1);
    }

    void aRampTakesARoadButNoRoadblock()
    {
        Scene scene = blankCity(20, 20);
        road(scene, {3, 5, 5, 1});
        edit(scene, PaintLand{Land::Ramp, {{5, 5, 1, 1}}});
        QVERIFY(scene.world.land.at({5, 5}) == Land::Ramp);
        QCOMPARE(scene.world.building.at({5, 5}).id, structure::road);
        ROAM_CONTAINS(refusalOf(scene, city::SetRoadblock{{5, 5}, true}), "on a ramp");
        ROAM_CONTAINS(refusalOf(scene, PaintLand{Land::Cliff, {{4, 5, 1, 1}}}), "erase it first");
    }

    void theBorderAndTheSeaFollowTheMapsShape()
    {
        Scene scene = blankCity(40, 40);
        edit(scene, city::ChangeSettings::of("border", true));
        edit(scene, PaintLand{Land::Water, {{10, 10, 20, 6}}});
        ROAM_CONTAINS(refusalOf(scene, "trireme_wharf", {20, 15}), "Ships cannot get here");
        edit(scene, PaintLand{Land::OffMap, {{0, 0, 10, 40}}});
        QCOMPARE(refusalOf(scene, "trireme_wharf", {20, 15}), "");
        ROAM_CONTAINS(refusalOf(scene, "fountain", {12, 25}), "within 3 tiles of the edge");
        QCOMPARE(refusalOf(scene, "fountain", {13, 25}), "");
    }

    void movingAPartKeepsTheMapsShape()
    {
        Scene scene = blankCity(8, 1);
        edit(scene, PaintLand{Land::OffMap, {{0, 0, 1, 1}, {7, 0, 1, 1}}});
        edit(scene, PaintLand{Land::Marsh, {{1, 0, 2, 1}}});
        constexpr TileRect part{0, 0, 3, 1};
        edit(scene, city::PasteLayout{
                        .at = {5, 0}, .layout = city::copyLayout(scene, part), .movedFrom = part});
        QStringList names;
        for (const Tile tile : scene.world.bounds()) {
            names << asQString(landName(scene.world.land.at(tile)));
        }
        QCOMPARE(names.join(' '), "off_the_map grass grass grass grass grass marsh off_the_map");
    }

    void theySurviveEachFormatAndShowFromAfar()
    {
        Scenario scenario{blankCity(6 * blockSize, blockSize)};
        for (int i = 0; i < std::ssize(lands); ++i) {
            edit(scenario.scene, PaintLand{lands[i], {{i * blockSize, 0, 9, 9}}});
        }
        for (const char* name : {"lands.roam", "lands.roamdb", "lands.tmx"}) {
            must(saveScenario(scenario, m_scratch.path(name)));
            const OpenedFile again(m_scratch.path(name));
            Overview overview(again.world(), again.world().bounds(), blockSize);
            for (int i = 0; i < std::ssize(lands); ++i) {
                QCOMPARE(landName(overview.at({i * blockSize, 0}).land), landName(lands[i]));
                QVERIFY(again.world().land.at({i * blockSize + 8, 8}) == lands[i]);
            }
        }
    }

    void layoutTextWritesTheirLikesAndSaysSo()
    {
        Scene scene = blankCity(6, 2);
        for (int x = 0; x < std::ssize(lands); ++x) {
            edit(scene, PaintLand{lands[x], {{x, 0, 1, 2}}});
        }
        const LayoutText written = layoutText(city::copyLayout(scene, scene.world.bounds()));
        QCOMPARE(written.text, "^^.^&^\n^^.^&^\n");
        QCOMPARE(written.losses.size(), lands.size());
        QCOMPARE(written.losses.front(), R"(the land "marsh", so 2 tiles are written as rock)");
    }
};

ROAM_TEST(TestGameLands)
#include "test_game_lands.moc"
