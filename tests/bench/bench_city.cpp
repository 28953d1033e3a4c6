#include "core/engine/simulation.h"
#include "core/modules/city/city_module.h"
#include "core/modules/city/city_system.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/calendar.h"
#include "tests/bench/city_edits.h"
#include "tests/bench/large_city.h"
#include "tests/bench/measure.h"

#include <ctime>

using namespace roam;
using namespace roam::bench;
using namespace roam::city;
using zeus::framesPerYear;
using zeus::ticksPerFrame;

namespace {

constexpr Tick ticksPerYear = ticksPerFrame * framesPerYear;

const CityRun& cityIn(const Simulation& simulation)
{
    return static_cast<const CitySystem*>(simulation.system("city"))->run();
}

struct Year {
    double walkers = 0; ///< Out, on average.
    double seconds = 0;

    double secondsPerWalker() const { return seconds / walkers; }
};

/// The second year, in processor time, which other programs disturb less than the wall clock.
Year timeAYear(int tilesAcross)
{
    Simulation warm(largeCity(tilesAcross));
    warm.runTo(ticksPerYear);
    std::vector<double> times(3);
    std::ranges::generate(times, [&] {
        const std::clock_t start = std::clock();
        Simulation(warm).runTo(2 * ticksPerYear);
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    });
    Year year{.seconds = percentile(times, 0.5)};
    for (int frame = 0; frame < framesPerYear; ++frame) {
        warm.runTo(warm.tick() + ticksPerFrame);
        year.walkers += 1.0 * cityIn(warm).walkersOutNow() / framesPerYear;
    }
    return year;
}

void timeWalkers(int tilesAcross, int tenthTilesAcross)
{
    const Year large = timeAYear(tilesAcross);
    report("Walkers out", large.walkers, "");
    report("A year", large.seconds, "s");
    report("Walker-frames, service included", framesPerYear / large.secondsPerWalker() / 1e6,
           "million/s", Goal::AtLeast, 50);
    report("Cost against a tenth of the walkers",
           10 * large.secondsPerWalker() / timeAYear(tenthTilesAcross).secondsPerWalker(), "times",
           Goal::AtMost, 11);
}

void timeSnapshots(const Scenario& scenario)
{
    Simulation simulation(scenario);
    simulation.runTo(ticksPerYear / 4);
    const System& system = *simulation.system("city");
    report("A snapshot", 1e3 * medianSecondsOf(21, [&] { system.snapshot(); }), "ms");
    report("Its size", static_cast<double>(system.bytes()) / 1024, "KiB");
}

void timeEditing(Scene scene, double analysisTargetSeconds)
{
    const Tile middle{111, 111};
    Demolish{{TileRect::of(middle)}}.apply(scene);
    std::shared_ptr<const Analysis> analysis;
    report("First analysis", secondsOf([&] { analysis = cityModule().analyse(scene, {}); }), "s");
    const std::vector<Command> edits{
        PlaceBuildings{{{middle, "house"}}}, PlaceBuildings{{{middle, "fountain"}}},
        SetRoadblock{{112, 110}}, BuildRoad{{{middle.x, middle.y, 2, 1}}}};
    for (const Command& edit : edits) {
        const double seconds = secondsToPreview(scene, *analysis, edit, 9);
        report("Hover preview, " + edit.label().english(), 1e3 * seconds, "ms", Goal::AtMost, 50);
    }
    for (const Command& edit : edits) {
        report("Analysis after an edit, " + edit.label().english(),
               secondsToReanalyse(scene, *analysis, edit, 1), "s", Goal::AtMost,
               analysisTargetSeconds);
    }
}

} // namespace

int main()
{
    for (const auto& [tiles, tenth] :
         {std::pair(fullCityTiles, 72), {tenfoldCityTiles, fullCityTiles}}) {
        heading(fmt::format("A fully built city, {} tiles across", tiles));
        timeWalkers(tiles, tenth);
        const Scenario city = largeCity(tiles);
        timeSnapshots(city);
        timeEditing(city.scene, tiles == fullCityTiles ? 0.3 : 1);
    }
}
