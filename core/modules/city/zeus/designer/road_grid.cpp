#include "core/modules/city/zeus/designer/road_grid.h"

#include <utility>

namespace roam::zeus {

RoadGrid::RoadGrid(const Site& site, std::span<const Tile> tiles)
    : m_site(&site), m_isRoad(site.cellCount())
{
    for (const Tile tile : tiles) {
        set(tile);
    }
}

void RoadGrid::set(Tile tile, bool isRoad)
{
    if (m_site->area().contains(tile)) {
        m_isRoad[m_site->cellOf(tile)] = isRoad;
    } else {
        m_leavesArea = m_leavesArea || isRoad;
    }
}

int RoadGrid::waysAt(Cell cell) const
{
    return static_cast<int>(
        std::ranges::count_if(m_site->steps(), [&](Cell step) { return has(cell + step); }));
}

std::vector<Tile> RoadGrid::tiles() const
{
    std::vector<Tile> all;
    for (const Tile tile : m_site->area()) {
        if (has(tile)) {
            all.push_back(tile);
        }
    }
    return all;
}

std::vector<std::vector<Cell>> RoadGrid::networks() const
{
    std::vector<std::vector<Cell>> all;
    std::vector<bool> isLeft = m_isRoad;
    for (Cell first = 0; first < std::ssize(isLeft); ++first) {
        if (!isLeft[first]) {
            continue;
        }
        isLeft[first] = false;
        std::vector<Cell>& network = all.emplace_back(1, first);
        for (std::size_t i = 0; i < network.size(); ++i) {
            for (const Cell step : m_site->steps()) {
                if (const Cell next = network[i] + step; isLeft[next]) {
                    isLeft[next] = false;
                    network.push_back(next);
                }
            }
        }
    }
    return all;
}

void RoadGrid::pruneDeadEnds(std::span<const Tile> spared)
{
    for (bool shrinks = true; std::exchange(shrinks, false);) {
        for (const Tile tile : tiles()) {
            if (waysAt(m_site->cellOf(tile)) < 2 && std::ranges::count(spared, tile) == 0) {
                set(tile, false);
                shrinks = true;
            }
        }
    }
}

bool RoadGrid::isSound() const
{
    return !m_leavesArea && std::ranges::all_of(tiles(), [&](Tile tile) {
        const bool isWide =
            has(tile + Tile{1, 0}) && has(tile + Tile{0, 1}) && has(tile + Tile{1, 1});
        return !isWide && takesOpenRoad(*m_site, m_site->cellOf(tile));
    });
}

bool takesOpenRoad(const Site& site, Cell cell)
{
    return site.at(cell).takesRoad && std::ranges::none_of(site.steps(), [&](Cell step) {
               return site.at(cell + step).isForeign;
           });
}

} // namespace roam::zeus
