#pragma once

#include "core/modules/fauna/shared_pool.h"
#include "core/sim/player.h"

namespace roam::fauna {

using PageIndex = int;
using AnimalIndex = int;
inline constexpr int none = -1;

/// The steps that a leaf's eight links take, row by row. Link 7 - `i` is the opposite of link `i`.
inline constexpr std::array<Tile, 8> linkSteps{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A leaf's neighbours, in the order of linkSteps.
using Links = std::array<PageIndex, linkSteps.size()>;
inline constexpr Links noLinks{none, none, none, none, none, none, none, none};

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
    bool operator==(const PageKey&) const = default;
};

/// How a map is cut into pages. The root's size is the leaf size times a power of two, so it may
/// reach beyond the map.
class PageGrid {
public:
    /// All three sizes are in 256ths of a tile, from 1 to 2^28.
    PageGrid(int width, int height, int leafSize);

    int leafSize() const { return m_leafSize; }
    /// The root's level, which is also the number of steps in a descent.
    int levels() const { return m_levels; }
    /// The columns and rows of the leaves that are at least partly on the map.
    const TileRect& leaves() const { return m_leaves; }

    bool isOnMap(PageKey key) const;
    Tile cellOf(SubtilePosition position) const
    {
        return {position.x / m_leafSize, position.y / m_leafSize};
    }
    PageKey keyOf(const Edges& edges) const;
    Edges edgesOf(PageKey key) const;
    /// What a rectangle of leaves covers, in tiles.
    Box boxOf(const TileRect& cells) const;

    bool operator==(const PageGrid&) const = default;

private:
    int m_leafSize;
    TileRect m_leaves;
    int m_levels;
};

/// A node of the quadtree. A branch has children, and a leaf has animals and neighbour links.
struct Page {
    Edges edges;
    PageIndex parent = none;
    std::array<PageIndex, 4> children{none, none, none, none};
    Links links = noLinks;
    AnimalIndex firstAnimal = none;
};

/// The linked quadtree. Pages are created on demand, and a link is created when it is first
/// followed. The tree is a value, and copies share what they do not change.
class PageTree {
public:
    static constexpr PageIndex root = 0;

    explicit PageTree(const PageGrid& grid);

    const PageGrid& grid() const { return m_grid; }
    const Page& operator[](PageIndex page) const { return m_pages[page]; }
    bool isLeaf(const Page& page) const { return page.edges.size() == m_grid.leafSize(); }
    int pageCount() const { return m_pageCount; }

    /// `none` when the page is not in the tree.
    PageIndex find(PageKey key) const;
    /// The leaf that holds `position`, found from the root and made if need be.
    PageIndex descend(SubtilePosition position) { return reach(root, position); }
    /// The leaf one step from `leaf`, which must be on the map. Each part of `step` is -1, 0 or 1.
    PageIndex neighbour(PageIndex leaf, Tile step);
    /// Links a leaf both ways with those of its neighbours that are given.
    void link(PageIndex leaf, const Links& neighbours);
    /// Removes a leaf unless it holds animals, and then any ancestors that are left empty.
    void release(PageIndex leaf);

    /// Animals are numbered from 0, in the order in which they are added.
    AnimalIndex addAnimal(SubtilePosition at);
    void moveAnimal(AnimalIndex animal, SubtilePosition from, SubtilePosition to);

    void forEachAnimal(const Page& leaf, auto&& visit) const
    {
        for (AnimalIndex animal = leaf.firstAnimal; animal != none; animal = m_nextAnimal[animal]) {
            visit(animal);
        }
    }

    /// Visits `page` and its descendants depth first. If `visit` returns false, that page's
    /// children are skipped.
    void walk(auto&& visit, PageIndex page = root) const
    {
        if (!visit(m_pages[page])) {
            return;
        }
        for (const PageIndex child : m_pages[page].children) {
            if (child != none) {
                walk(visit, child);
            }
        }
    }

private:
    PageIndex reach(PageIndex from, SubtilePosition position);
    void putFirst(AnimalIndex animal, PageIndex leaf);
    PageIndex addChild(PageIndex parent, std::size_t quarter);

    PageGrid m_grid;
    SharedPool<Page> m_pages;
    SharedPool<AnimalIndex> m_nextAnimal; ///< The one after each animal in its leaf's list.
    SharedPool<AnimalIndex> m_previousAnimal;
    PageIndex m_firstFree = none; ///< Released pages are chained through `parent`.
    int m_pageCount = 1;
};

} // namespace roam::fauna
