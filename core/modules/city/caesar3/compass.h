#pragma once

/// \file
/// The game's directions, and grids of its tiles.

#include "core/base/geometry.h"

namespace roam::caesar3 {

/// One of the eight ways from a tile, clockwise from 0 for y - 1. The even ones are its sides.
using Direction = int;

inline constexpr int directionCount = 8;
inline constexpr std::array<Direction, 4> sides{0, 2, 4, 6};
inline constexpr std::array<Tile, directionCount> steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// From the corner of a building of 3 x 3 tiles to the tile outside the middle of each side.
inline constexpr std::array<Tile, 4> midSideOffsets{{{1, -1}, {3, 1}, {1, 3}, {-1, 1}}};

constexpr Direction turned(Direction direction, int eighths)
{
    return (direction + eighths) & (directionCount - 1);
}

constexpr Direction opposite(Direction direction)
{
    return turned(direction, directionCount / 2);
}

/// The direction whose step has the signs of the way from `from` to `to`; 0 if they are the same.
constexpr Direction bearing(Tile from, Tile to)
{
    constexpr std::array<std::array<Direction, 3>, 3> byRowAndColumn{
        {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}}};
    const auto index = [](int gap) { return 1 + int{gap > 0} - int{gap < 0}; };
    return byRowAndColumn[index(to.y - from.y)][index(to.x - from.x)];
}

/// A value for each tile of a map, and of a margin of one tile round it.
template <class Cell>
class Grid {
public:
    Grid() = default;
    explicit Grid(const TileRect& map, Cell fill = {})
        : m_stride(map.width + 2), m_cells(map.grown(1).area(), fill)
    {
    }

    int size() const { return static_cast<int>(m_cells.size()); }
    int indexOf(Tile tile) const { return (tile.y + 1) * m_stride + tile.x + 1; }
    /// What a step adds to an index.
    int offsetOf(Direction direction) const
    {
        return steps[direction].y * m_stride + steps[direction].x;
    }

    Cell& operator[](Tile tile) { return m_cells[indexOf(tile)]; }
    Cell operator[](Tile tile) const { return m_cells[indexOf(tile)]; }
    Cell& operator[](int index) { return m_cells[index]; }
    Cell operator[](int index) const { return m_cells[index]; }

private:
    int m_stride = 0;
    std::vector<Cell> m_cells;
};

} // namespace roam::caesar3
