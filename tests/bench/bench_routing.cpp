/// \file
/// The router against the reference times of ../shared/data/sailing/routing, and on longer races.

#include "core/base/parallel.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/files.h"
#include "core/modules/sail/fleet/route_job.h"
#include "core/modules/sail/race/edits.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/measure.h"

#include <sys/resource.h>

using namespace roam;
using namespace roam::bench;
using namespace roam::sail;

namespace {

struct Timed {
    Route route;
    double seconds = 0;
    double sailedS = 0; ///< The race time of a run with the route's orders. 0 after a penalty.
};

Timed timeRoute(Scene scene, Quality quality, int threads)
{
    RouteJob job = RouteJob::fromStart(scene, {}).value();
    job.request.race.design.edit().routing.quality = quality;
    Timed timed;
    timed.seconds = medianSecondsOf(quality == Quality::Best ? 1 : 3,
                                    [&] { timed.route = *findRoute(job.request, {threads}); });
    for (const Command& command : job.editsFor(timed.route)) {
        command.applyTo(scene);
    }
    Simulation race(Scenario{scene});
    race.runTo(timed.route.voyage.boat.updatedAt);
    const Boat& boat = static_cast<const Fleet&>(*race.system(RaceDesign::module)).boats().front();
    timed.sailedS = boat.lastCollision ? 0 : boat.finishS;
    return timed;
}

void reportTime(const Timed& timed)
{
    constexpr double twoDaysS = 2 * 86'400;
    report("  search", timed.seconds, "s", Goal::AtMost, timed.sailedS <= twoDaysS ? 2 : 10);
    report("  orders", static_cast<double>(timed.route.orders.size()), "");
}

void timeReference(const Scene& scene, double referenceS, bool isCoastal)
{
    const auto percentOver = [&](const Timed& timed) {
        return timed.sailedS > 0 ? 100 * (timed.sailedS / referenceS - 1)
                                 : std::numeric_limits<double>::infinity();
    };
    const Timed normal = timeRoute(scene, Quality::Normal, coreCount());
    report("Normal quality, sailed time over the reference", percentOver(normal), "%", Goal::AtMost,
           isCoastal ? 2 : 1);
    reportTime(normal);
    const Timed alone = timeRoute(scene, Quality::Normal, 1);
    report("  on one thread", alone.seconds,
           alone.route.orders == normal.route.orders ? "s, the same route" : "s, ANOTHER ROUTE");
    for (const Quality quality : {Quality::Fast, Quality::Best}) {
        const Timed timed = timeRoute(scene, quality, coreCount());
        report(fmt::format("At {} quality", nameOf(quality)), percentOver(timed),
               fmt::format("%, in {:.2f} s, {} orders", timed.seconds, timed.route.orders.size()));
    }
}

void timeReferences()
{
    const std::string folder = ROAMSCOPE_SOURCE_DIR "/../shared/data/sailing/routing/";
    const Result<std::string> table = readFile(folder + "expected.csv", 1 << 20);
    if (!table) {
        heading("The reference races in ../shared are absent");
        return;
    }
    for (const std::string_view line : splitAt(*table, "\n")) {
        std::vector<std::string> cells;
        for (const std::string_view cell : splitAt(line, ",")) {
            cells.emplace_back(cell);
        }
        if (const Result<double> referenceS = parseNumber(cells.size() > 2 ? cells[2] : "")) {
            heading(cells[0]);
            // Only along coasts does the VBVMG pilot fail to finish, which leaves its cell empty.
            timeReference(
                openScenario(builtInRegistry(), folder + cells[0] + ".roam").value().scene,
                *referenceS, !parseNumber(cells[3]));
        }
    }
}

/// Among the built-in lows, on the full coast.
void timeCourse(std::string_view name, Place start, std::vector<Gate> gates)
{
    Scene scene = openScenario(builtInRegistry(), "example:brest-race").value().scene;
    scene.editDesign<RaceDesign>() = {
        .rules = {.coast = Resolution::Full},
        .weather = {.kind = Weather::Kind::Lows, .speedKn = 8, .fromDeg = 250},
        .start = start,
        .gates = std::move(gates)};
    heading(name);
    const Timed timed = timeRoute(scene, Quality::Normal, coreCount());
    report("Passage", timed.sailedS / 86'400, "days");
    reportTime(timed);
}

} // namespace

int main()
{
    timeCourse("Cowes, round the Fastnet, to Plymouth", {50.77, -1.3},
               {{.kind = Gate::Kind::OneBuoy, .from = {51.389, -9.603}, .leaveDeg = 120},
                {.from = {50.33, -4.17}, .to = Place{50.33, -4.15}}});
    timeCourse("Saint-Malo to Guadeloupe", {48.66, -2.05},
               {{.from = {16.2, -61.55}, .to = Place{16.2, -61.5}}});
    timeReferences();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    heading("All of these");
    report("Peak memory, with the coast", static_cast<double>(usage.ru_maxrss) / 1024, "MiB",
           Goal::AtMost, 1024);
}
