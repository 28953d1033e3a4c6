#include "core/modules/city/zeus/designer/gates.h"

#include "core/modules/city/zeus/designer/road_grid.h"

#include <queue>

#include <utility>

namespace roam::zeus {
namespace {

/// A tile of the area is worth this many outside it, since a house could have stood there.
constexpr int areaTileCost = 12;
constexpr Cell leadsOut = -1;

/// The cheapest way to the city from each cell, which touches no open road after its first tile.
class WaysOut {
public:
    WaysOut(const Site& site, const RoadGrid& open, const RoadGrid& approaches)
        : m_costs(site.cellCount(), Site::noWayOut), m_next(site.cellCount(), leadsOut)
    {
        using Entry = std::pair<int, Cell>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        const auto offer = [&](Cell cell, int cost, Cell next) {
            if (site.at(cell).takesRoad && !open.has(cell) && !approaches.has(cell) &&
                cost + areaTileCost < m_costs[cell]) {
                m_costs[cell] = cost + areaTileCost;
                m_next[cell] = next;
                queue.emplace(m_costs[cell], cell);
            }
        };
        for (const Tile tile : site.area()) {
            const Cell cell = site.cellOf(tile);
            offer(cell, approaches.waysAt(cell) > 0 ? 0 : site.at(cell).tilesToCity, leadsOut);
        }
        for (; !queue.empty(); queue.pop()) {
            const auto [cost, cell] = queue.top();
            for (const Cell step : site.steps()) {
                if (open.waysAt(cell) == 0) {
                    offer(cell + step, cost, cell);
                }
            }
        }
    }

    int costFrom(Cell cell) const { return m_costs[cell]; }
    Cell nextFrom(Cell cell) const { return m_next[cell]; }

private:
    std::vector<int> m_costs;
    std::vector<Cell> m_next;
};

int distanceTo(std::span<const Tile> places, Tile tile)
{
    int least = Site::noWayOut;
    for (const Tile place : places) {
        least = std::min(least, std::abs(place.x - tile.x) + std::abs(place.y - tile.y));
    }
    return least;
}

} // namespace

bool addGates(const Site& site, Streets& streets, RandomStream& random)
{
    const RoadGrid open(site, streets.roads);
    const std::vector<Tile> earlier = std::exchange(streets.roadblocks, {});
    streets.approaches.clear();
    for (const std::vector<Cell>& network : open.networks()) {
        const RoadGrid approaches(site, streets.approaches);
        const WaysOut ways(site, open, approaches);
        std::pair<int, Cell> best{Site::noWayOut, leadsOut};
        for (const Cell road : network) {
            for (const Cell step : site.steps()) {
                const Cell gate = road + step;
                const int liking = earlier.empty() ? random.below(2 * areaTileCost)
                                                   : 4 * distanceTo(earlier, site.tileOf(gate));
                if (open.waysAt(gate) == 1 && ways.costFrom(gate) < Site::noWayOut) {
                    best = std::min(best, {ways.costFrom(gate) + liking, gate});
                }
            }
        }
        Cell cell = best.second;
        if (cell == leadsOut) {
            return false;
        }
        streets.roadblocks.push_back(site.tileOf(cell));
        while (ways.nextFrom(cell) != leadsOut) {
            cell = ways.nextFrom(cell);
            streets.approaches.push_back(site.tileOf(cell));
        }
        if (approaches.waysAt(cell) == 0) {
            std::ranges::copy(site.wayOutFrom(site.tileOf(cell)),
                              std::back_inserter(streets.approaches));
        }
    }
    return std::ranges::none_of(streets.approaches, [&](Tile tile) {
        return std::ranges::any_of(edgeSteps, [&](Tile step) { return open.has(tile + step); });
    });
}

} // namespace roam::zeus
