#include "core/modules/city/zeus/plan/risks.h"

#include "core/modules/city/zeus/calendar.h"

#include <cmath>

namespace roam::zeus {

Upkeep Upkeep::measured(const CityGraph& graph, const Coverage& coverage, int building, int mends)
{
    const std::vector<Coverage::Record>& records =
        coverage.records[graph.catalogue().serviceOf("superintendent")];
    Upkeep upkeep = expected(graph, coverage, graph.buildings()[building].footprint, mends);
    upkeep.longestWaitCycles = records.empty() ? 0 : records[building].longestWaitCycles;
    return upkeep;
}

Upkeep Upkeep::expected(const CityGraph& graph, const Coverage& coverage,
                        const Footprint& footprint, int mends)
{
    std::int64_t tileVisits = 0;
    std::int64_t mostVisits = 1;
    for (const Node node : graph.nodesServing({.footprint = footprint})) {
        const TileRect near = TileRect::of(graph.roads().tileOf(node)).grown(serviceRange);
        tileVisits += coverage.upkeepVisits[node] * near.intersected(footprint.tiles).area();
        mostVisits = std::max(mostVisits, coverage.upkeepVisits[node]);
    }
    return {static_cast<int>(2 * coverage.cycles / mostVisits),
            static_cast<double>(tileVisits) * mends * cyclesPerYear /
                static_cast<double>(coverage.cycles)};
}

std::optional<Risk> riskOf(int fire, int damage, const Upkeep& upkeep)
{
    constexpr double lostAt = 1000;
    // Fire grows in one cycle out of eight, by 1 to 5 times its figure.
    constexpr double meanFireACycle = 3.0 / 8;
    const std::array<std::pair<double, Hazard>, 2> growths{
        {{damage, Hazard::Collapse}, {fire * meanFireACycle, Hazard::Fire}}};
    const auto [perCycle, hazard] =
        std::ranges::max(growths, {}, &std::pair<double, Hazard>::first);
    if (perCycle <= 0) {
        return std::nullopt;
    }
    const int lasts = static_cast<int>(std::ceil(lostAt / perCycle));
    if (upkeep.mendedAYear <= 0) {
        return Risk{hazard, Risk::Cause::Unreached, lasts};
    }
    if (2 * upkeep.longestWaitCycles > lasts) {
        return Risk{hazard, Risk::Cause::LongWait, lasts};
    }
    if (upkeep.mendedAYear < perCycle * cyclesPerYear) {
        return Risk{hazard, Risk::Cause::TooLittle, lasts};
    }
    return std::nullopt;
}

} // namespace roam::zeus
