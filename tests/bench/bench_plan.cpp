#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/modules/city/city_module.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/city_edits.h"
#include "tests/bench/large_city.h"
#include "tests/bench/measure.h"

using namespace roam;
using namespace roam::bench;
using namespace roam::city;

namespace {

/// A full map as players build it: copies of the blocks of `polis`, on one network of roads.
Scene cityOfBlocks()
{
    const Scene polis = openScenario(builtInRegistry(), "example:polis")->scene;
    const Layout quarter = copyLayout(polis, {36, 12, 75, 30});
    Scene scene = newTileWorld(builtInRegistry(), fullCityTiles, fullCityTiles, {"city"})->scene;
    ChangeSettings::of("supplied", true).apply(scene);
    for (int y = 0; y + quarter.height <= fullCityTiles; y += quarter.height) {
        for (int x = 0; x + quarter.width <= fullCityTiles; x += quarter.width) {
            PasteLayout{{x, y}, quarter}.apply(scene);
        }
    }
    return scene;
}

void timePlanning(std::string_view name, Scene scene)
{
    const Tile middle =
        std::ranges::find_if(scene.design<Design>().buildings, [](const auto& each) {
            return each.type == "house" && each.at.x > 110 && each.at.y > 110;
        })->at;
    Demolish{{TileRect::of(middle)}}.apply(scene);
    const auto& design = scene.design<Design>();
    heading(fmt::format("{}: {} buildings", name, design.buildings.size()));
    const double appealSeconds = medianSecondsOf(21, [&] {
        const zeus::AppealMap map(scene.world.bounds(), zeus::appealSourcesOf(scene.world, design));
    });
    report("Appeal", 1e3 * appealSeconds, "ms", Goal::AtMost, 5);

    std::shared_ptr<const Analysis> analysis;
    report("The first summary",
           medianSecondsOf(3, [&] { analysis = cityModule().analyse(scene, {}); }), "s",
           Goal::AtMost, 1);
    for (const Command& edit : std::vector<Command>{PlaceBuildings{{{middle, "gazebo"}}},
                                                    PlaceBuildings{{{middle, "fountain"}}},
                                                    BuildRoad{{{middle.x, middle.y, 2, 2}}}}) {
        const double seconds = secondsToPreview(scene, *analysis, edit, 21);
        report("Hover with levels, " + edit.label().english(), 1e3 * seconds, "ms", Goal::AtMost,
               30);
        report("The summary after it", secondsToReanalyse(scene, *analysis, edit, 3), "s",
               Goal::AtMost, 0.3);
    }
}

} // namespace

int main()
{
    timePlanning("228 x 228 in blocks", cityOfBlocks());
    timePlanning("228 x 228 in open streets", largeCity(fullCityTiles).scene);
    heading("The polis example");
    const Scene polis = openScenario(builtInRegistry(), "example:polis")->scene;
    report("The first summary", medianSecondsOf(3, [&] { cityModule().analyse(polis, {}); }), "s",
           Goal::AtMost, 1);
}
