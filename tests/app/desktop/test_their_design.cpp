#include "app/desktop/main_window.h"
#include "app/editor/time/playback.h"
#include "core/modules/fauna/design.h"
#include "core/modules/streaming/design.h"
#include "tests/app/desktop/driver.h"

#include <QScrollArea>

using namespace roam;
using namespace roam::test;

/// A programmer makes the map's paging like that of their own game.
class TestTheirDesign : public QObject {
    Q_OBJECT

    static void scrollTo(Driver& user, const QString& name)
    {
        QWidget* field = user.widget(name);
        user.widget("dock.settings")->findChild<QScrollArea*>()->ensureWidgetVisible(field, 0, 200);
    }

private Q_SLOTS:
    void aFishIsMadeAndPlaced()
    {
        Driver user("example:island", desktop::Workspace::Design);
        user.showTab("Settings");
        user.enter("fauna.new_species.name", "Red carp");
        user.enter("fauna.species.red_carp.lives_in", "in water");
        const World& world = user.snapshot().scene().world;
        Tile sea = user.snapshot().scene().player->positionAt(0).tile();
        while (!isWater(world.land.at(sea - Tile{0, 2}))) {
            ++sea.y;
        }
        user.chooseBrush("fauna.red_carp", "carp");
        user.clickMap(sea.centre());
        QCOMPARE(user.snapshot().scene().design<fauna::Design>().herdAt(sea)->species, "red_carp");
        user.showTab("Settings");
        scrollTo(user, "fauna.species.red_carp.lives_in");
        user.takeScreenshot("design-species");
        user.click("fauna.species.red_carp.Remove species");
        ROAM_CONTAINS(user.text("notice"), "A herd of them lives at");
    }

    void theLayersTheSpeedAndTheTickRateAreSet()
    {
        Driver user("example:island");
        user.showTab("Settings");
        user.enter("player.speed_tiles_s", "7.5");
        QCOMPARE(user.snapshot().scene().player->speed, 32);
        user.enter("streaming.budget.fastest_tick_rate", "30");
        QCOMPARE(user.session().playback().meter().limiter().ticksPerSecond(), 30);

        user.enter("streaming.budget.roof_name", " ");
        user.click("streaming.budget.Add a layer");
        user.enter("streaming.budget.layer_name", "Fog of war");
        user.enter("streaming.budget.fog_of_war_chunk_tiles", "32");
        user.enter("streaming.budget.fog_of_war_tile_bytes", "1");
        const streaming::LayerTable layers =
            user.snapshot().scene().design<streaming::Design>().layers;
        QCOMPARE(layers.size(), 5U);
        QVERIFY(layers.back() == streaming::StreamedLayer("fog_of_war", 32, 1));
        scrollTo(user, "streaming.budget.fog_of_war_tile_bytes");
        user.takeScreenshot("design-layers");
    }
};

ROAM_TEST(TestTheirDesign)
#include "test_their_design.moc"
