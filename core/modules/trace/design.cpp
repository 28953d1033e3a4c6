#include "core/modules/trace/design.h"

#include "core/world/world.h"

namespace roam::trace {

Box groundFor(const Trace& trace)
{
    constexpr double marginTiles = 4;
    constexpr double leastTiles = 16;
    constexpr double mostTiles = World::maxTilesAcross;
    const auto along = [&](double min, double max) {
        const double first = std::floor(min / trace.unitsPerTile);
        const double end = std::ceil(max / trace.unitsPerTile) + marginTiles;
        const double start = first >= 0 && end <= mostTiles ? 0 : first - marginTiles;
        return std::pair(start, start + std::clamp(end - start, leastTiles, mostTiles));
    };
    const Box bounds = trace.bounds.value_or(Box());
    const auto [left, right] = along(bounds.min.x, bounds.max.x);
    const auto [top, bottom] = along(bounds.min.y, bounds.max.y);
    return {{left, top}, {right, bottom}};
}

} // namespace roam::trace
