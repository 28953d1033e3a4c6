#include "core/document/convert.h"
#include "core/engine/map_settings.h"
#include "core/engine/modules.h"
#include "core/engine/revision.h"
#include "core/engine/simulation.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/fauna/commands.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

class TestMapSettings : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QStringList settingsOf(const Scene& scene)
    {
        const Form form = mapSettingsForms(scene).front();
        QStringList ids;
        for (const Setting& setting : form.settings) {
            ids << asQString(setting.id);
        }
        return ids;
    }

    static Command resize(const Scene& scene, std::string_view side, int tiles)
    {
        const Form form = mapSettingsForms(scene).front();
        return must(std::ranges::find(form.settings, side, &Setting::id)->change(tiles));
    }

    static Command button(const Scene& scene, const std::string& label)
    {
        const Form form = mapSettingsForms(scene).back();
        const auto found = std::ranges::find(
            form.buttons, label, [](const Button& each) { return each.label.english(); });
        if (found == form.buttons.end()) {
            abortTest("No button " + asQString(label));
        }
        return found->command;
    }

    Scenario reopened(const Scenario& scenario, const QString& name)
    {
        must(saveScenario(scenario, m_scratch.path(name), ignoreWarning));
        return must(openScenario(m_scratch.path(name)));
    }

    static Scenario town(int width)
    {
        Scenario scenario = must(newTileWorld(width, 40, {"city", "fauna"}));
        for (const Command& edit : std::vector<Command>{
                 city::BuildRoad{{{0, 5, width, 1}}}, city::PlaceBuildings{{{{10, 3}, "fountain"}}},
                 fauna::PlaceHerds{{{{20, 20}, "deer", 3}}}, TeleportPlayer{{25, 25}}}) {
            if (!edit.applyTo(scenario.scene)) {
                abortTest("The town cannot be built");
            }
        }
        return scenario;
    }

private Q_SLOTS:
    void aMapOffersOnlyTheSettingsThatItUses()
    {
        QCOMPARE(settingsOf(must(newTileWorld(9, 9, {"city"})).scene).join(' '),
                 "name seed width height");
        QCOMPARE(settingsOf(must(openScenario("example:island")).scene).join(' '),
                 "name seed start tile_m width height");
        QCOMPARE(settingsOf(must(openScenario("example:open-world")).scene).join(' '),
                 "name seed tile_m");
    }

    void aShrunkMapIsOneThatWasMadeAtThatSize()
    {
        for (const char* name : {"town.roam", "town.roamdb"}) {
            Scenario scenario = reopened(town(100), name);
            QVERIFY(resize(scenario.scene, "width", 30).applyTo(scenario.scene));
            QCOMPARE(Simulation(reopened(scenario, name)).hash(), Simulation(town(30)).hash());

            // What was cut off does not come back.
            QVERIFY(resize(scenario.scene, "width", 200).applyTo(scenario.scene));
            const World world = reopened(scenario, name).scene.world;
            QCOMPARE(world.width, 200);
            QCOMPARE(world.building.at({29, 5}).id, structure::road);
            QCOMPARE(world.building.at({30, 5}).id, structure::none);
        }
    }

    void nothingButGroundIsCutOff()
    {
        const Scene scene = town(100).scene;
        ROAM_CONTAINS(resize(scene, "width", 25).check(scene).reason,
                      "The player would be cut off");
        ROAM_CONTAINS(resize(scene, "height", 20).check(scene).reason,
                      "Something would be cut off");
        ROAM_CONTAINS(resize(scene, "width", 11).check(scene).reason, "at 10, 3");
    }

    void aRemovedModuleTakesItsMarksAndItsLiveEdits()
    {
        const Revision before = Revision(town(40))
                                    .withLiveEdit(10, city::PlaceBuildings{{{{14, 3}, "house"}}})
                                    .withLiveEdit(20, TeleportPlayer{{2, 2}});
        const Revision after = before.withDesignEdit(button(before.scene(), "Remove city")).value();
        const Scenario saved = reopened(after.scenario(), "removed.roam");
        QCOMPARE(modulesOf(saved.scene).size(), 1U);
        QCOMPARE(saved.scene.world.building.at({10, 3}).id, structure::none);
        QCOMPARE(saved.scene.world.building.at({10, 5}).id, structure::road);
        QCOMPARE(saved.inputs.size(), 1U);
        QCOMPARE(saved.inputs.front().tick, 20);
        QVERIFY(after.withDesignEdit(button(after.scene(), "Add city")).has_value());
    }

    void problemsOfOneCauseBecomeOne()
    {
        Scene scene = town(40).scene;
        QVERIFY(Command(fauna::PlaceHerds{
                            {{{30, 30}, "deer", 1}, {{31, 30}, "deer", 1}, {{32, 30}, "deer", 1}}})
                    .applyTo(scene));
        for (const Tile home : TileRect{30, 30, 3, 1}) {
            scene.world.land.set(home, Land::Water);
        }
        const std::vector<Problem> groups =
            groupedByCause(problemsOf(scene, {must(findModule(*scene.registry, "fauna"))}));
        QCOMPARE(groups.size(), 1U);
        QCOMPARE(groups[0].text,
                 "The deer herd cannot stand on its home at 30, 30 (and 2 more like it)");
        QCOMPARE(groups[0].otherEntities.size(), 2U);
    }
};

ROAM_TEST(TestMapSettings)
#include "test_map_settings.moc"
