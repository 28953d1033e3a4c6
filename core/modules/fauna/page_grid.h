#pragma once

#include "core/sim/player.h"

namespace roam::fauna {

/// The steps that a leaf's eight links take, row by row.
inline constexpr std::array<Tile, 8> linkSteps{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A page's square, in 256ths of a tile. The right and bottom edges belong to the next pages.
struct Edges {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr int size() const { return right - left; }
    constexpr bool contains(SubtilePosition position) const
    {
        return position.x >= left && position.x < right && position.y >= top && position.y < bottom;
    }
    constexpr Edges grown(int margin) const
    {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    constexpr Box box() const
    {
        return {SubtilePosition{left, top}.point(), SubtilePosition{right, bottom}.point()};
    }
    bool operator==(const Edges&) const = default;
};

/// Identifies a page, whether or not it is in the tree.
struct PageKey {
    Tile cell;     ///< Its column and row among the pages of its size.
    int level = 0; ///< 0 for a leaf; each level up is twice as wide.

    constexpr PageKey parent() const { return {{cell.x / 2, cell.y / 2}, level + 1}; }
    /// The quarters are numbered row by row.
    constexpr PageKey child(int quarter) const
    {
        return {{2 * cell.x + quarter % 2, 2 * cell.y + quarter / 2}, level - 1};
    }
    /// The columns and rows of its leaves.
    constexpr TileRect leaves() const
    {
        return {cell.x << level, cell.y << level, 1 << level, 1 << level};
    }
    bool operator==(const PageKey&) const = default;
};

/// How a map is cut into pages. The root's size is the leaf size times a power of two, so it may
/// reach beyond the map.
class PageGrid {
public:
    /// All three sizes are in 256ths of a tile, from 1 to 2^28. The first leaf begins at `corner`,
    /// which is less than a leaf before the map's.
    PageGrid(int width, int height, int leafSize, SubtilePosition corner = {});

    int leafSize() const { return m_leafSize; }
    /// The root's level, which is also the number of steps in a descent.
    int levels() const { return m_levels; }
    /// The columns and rows of the leaves that are at least partly on the map.
    const TileRect& leaves() const { return m_leaves; }

    PageKey root() const { return {{}, m_levels}; }
    bool isOnMap(PageKey key) const;
    Tile cellOf(SubtilePosition position) const
    {
        return {(position.x - m_corner.x) / m_leafSize, (position.y - m_corner.y) / m_leafSize};
    }
    Edges edgesOf(PageKey key) const
    {
        const int size = m_leafSize << key.level;
        const int left = m_corner.x + key.cell.x * size;
        const int top = m_corner.y + key.cell.y * size;
        return {left, top, left + size, top + size};
    }
    /// What a rectangle of leaves covers, in tiles.
    Box boxOf(const TileRect& cells) const;
    /// The reverse.
    TileRect cellsOver(const Box& area) const;

    bool operator==(const PageGrid&) const = default;

private:
    int m_leafSize;
    SubtilePosition m_corner;
    TileRect m_leaves;
    int m_levels;
};

} // namespace roam::fauna
