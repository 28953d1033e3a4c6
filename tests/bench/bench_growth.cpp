/// \file
/// Ten times the job should cost about ten times as much.

#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/engine/new_map.h"
#include "core/engine/simulation.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/fauna/commands.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/measure.h"

namespace {

using namespace roam;
using namespace roam::bench;

constexpr int mapTiles = 512;

Scenario withLiveEdits(const std::string& module, int count,
                       const std::function<Command(int)>& edit)
{
    Scenario scenario = newTileWorld(builtInRegistry(), mapTiles, mapTiles, {module}).value();
    scenario.scene.player = Player{.route = {SubtilePosition::centreOf({256, 256})}};
    for (int i = 0; i < count; ++i) {
        scenario.inputs.push_back({1 + i, edit(i)});
    }
    return scenario;
}

Scenario liveHouses(int count)
{
    return withLiveEdits("city", count, [](int i) {
        return city::PlaceBuildings{{{{2 * (i % 250), 2 * (i / 250)}, "house"}}};
    });
}

Scenario liveRoads(int count)
{
    return withLiveEdits("city", count, [](int i) {
        return city::BuildRoad{.area = {{i % 500, 2 * (i / 500), 1, 1}}};
    });
}

Scenario liveHerds(int count)
{
    return withLiveEdits("fauna", count, [](int i) {
        return fauna::PlaceHerds{{{{i % 500, i / 500}, "sheep", 4}}};
    });
}

/// Each with a podium and a house, all on one road network.
Scenario schools(int count)
{
    constexpr int blocksAcross = 10;
    std::string text;
    for (int row = 0; row < count / blocksAcross; ++row) {
        for (const char* line : {"CCC......=", "CCC.PP.HH=", "CCC.PP.HH=", "=========="}) {
            for (int block = 0; block < blocksAcross; ++block) {
                text += line;
            }
            text += '\n';
        }
    }
    Scenario scenario = newTileWorld(builtInRegistry(), mapTiles, mapTiles, {"city"}).value();
    Command(city::PasteLayout{{}, parseLayoutText(text, scenario.scene).value()})
        .applyTo(scenario.scene);
    return scenario;
}

/// Hunters and their prey, all awake round the player.
Scenario crowdedAnimals(int count)
{
    constexpr int herdSize = 50;
    Scenario scenario = withLiveEdits("fauna", 0, {});
    fauna::PlaceHerds place;
    for (int i = 0; i < count / herdSize; ++i) {
        place.herds.push_back(
            {{246 + i * 7 % 20, 246 + i / 20 % 20}, i % 5 == 0 ? "wolf" : "sheep", herdSize});
    }
    Command(place).applyTo(scenario.scene);
    return scenario;
}

void timeGrowth(std::string_view what, Scenario (*make)(int), int count, Tick end)
{
    const Scenario small = make(count);
    const Scenario large = make(10 * count);
    const auto compare = [&](std::string_view how,
                             const std::function<void(const Scenario&)>& work) {
        const double seconds = medianSecondsOf(5, [&] { work(large); });
        report(fmt::format("{} {}, {}", 10 * count, what, how), 1000 * seconds, "ms");
        report(fmt::format("  against {}", count),
               seconds / medianSecondsOf(5, [&] { work(small); }), "times", Goal::AtMost, 12);
    };
    compare("as run does", [&](const Scenario& scenario) {
        problemsOf(scenario.scene, modulesOf(scenario.scene));
        Simulation(scenario).runTo(end);
    });
    compare("simulating only", [&](const Scenario& scenario) { Simulation(scenario).runTo(end); });
}

} // namespace

int main()
{
    timeGrowth("Live houses", liveHouses, 1000, 10'001);
    timeGrowth("Live roads", liveRoads, 1000, 10'001);
    timeGrowth("Live herds", liveHerds, 1000, 10'001);
    timeGrowth("schools", schools, 100, parseDuration("6mo", zeus::calendar().units).value());
    timeGrowth("crowded animals", crowdedAnimals, 2000, 10 * ticksPerSecond);
}
