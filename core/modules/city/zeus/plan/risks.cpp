#include "core/modules/city/zeus/plan/risks.h"

#include "core/modules/city/zeus/calendar.h"

#include <cmath>

namespace roam::zeus {

Upkeep Upkeep::measured(const CityGraph& graph, const Coverage& coverage, int building, int mends)
{
    const std::vector<Coverage::Record>& records =
        coverage.records[graph.catalogue().serviceOf("superintendent")];
    if (records.empty()) {
        return {};
    }
    const PlacedBuilding& placed = graph.buildings()[building];
    std::int64_t tileVisits = 0;
    for (const Node node : graph.nodesServing(placed)) {
        const TileRect near = TileRect::of(graph.roads().tileOf(node)).grown(serviceRange);
        tileVisits += coverage.upkeepVisits[node] * near.intersected(placed.footprint.tiles).area();
    }
    return {records[building].longestWaitCycles, static_cast<double>(tileVisits) * mends *
                                                     cyclesPerYear /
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
