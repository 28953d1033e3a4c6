#pragma once

#include "core/modules/fauna/page_grid.h"
#include "core/modules/fauna/shared_pool.h"

#include <functional>

namespace roam::fauna {

using AnimalIndex = int;
inline constexpr int none = -1;

/// An animal and its leaf.
struct Resident {
    AnimalIndex animal = none;
    Tile leaf;
};

/// The quadtree of the pages that hold animals. It is a value, and copies share what they do not
/// change.
///
/// The three lowest levels are packed into blocks of 8 x 8 leaves, with a bit for each leaf. A link
/// is then a step in an array, and the ring moves without making or freeing anything.
class PageTree {
public:
    explicit PageTree(const PageGrid& grid);

    const PageGrid& grid() const { return m_grid; }
    bool hasAnimals(PageKey page) const { return find(page).node != none; }
    /// The number of pages, of every level, that have animals.
    int pageCount() const { return m_pageCount; }

    /// Animals are numbered from 0, in the order in which they are added.
    AnimalIndex addAnimal(Tile leaf);
    void moveAnimal(AnimalIndex animal, Tile from, Tile to);

    /// Appends the animals of those `leaves` that are not `known`. It costs as much as the blocks
    /// of `leaves`, which must be on the map.
    void gather(const TileRect& leaves, const TileRect& known, std::vector<Resident>& found) const;
    std::vector<AnimalIndex> animalsIn(Tile leaf) const;

    /// Visits, depth first, the pages from `top` down that have animals or one of `leaves`. If
    /// `visit` returns false, that page's children are skipped.
    void walk(PageKey top, const TileRect& leaves, const std::function<bool(PageKey)>& visit) const;

private:
    static constexpr int blockLevel = 3;

    /// Its children are branches or, at the lowest level, blocks.
    struct Branch {
        std::array<int, 4> children{none, none, none, none};
    };
    struct Block {
        std::uint64_t occupied = 0; ///< A bit for each leaf with animals, row by row.
        std::uint64_t crowded = 0;  ///< Those that have had more than one since they were empty.
        std::array<AnimalIndex, 64> firstAnimal{};
    };
    /// A page, and the branch or block that holds it; `none` if it has no animals.
    struct Place {
        PageKey page;
        int node = none;
    };

    Place find(PageKey page) const;
    int findBlock(Tile leaf) const;
    Place childOf(const Place& place, int quarter) const;
    void walk(const Place& place, const TileRect& leaves,
              const std::function<bool(PageKey)>& visit) const;
    void put(AnimalIndex animal, Tile leaf);
    void take(AnimalIndex animal, Tile leaf);
    int withBlock(int node, int level, Tile leaf);
    int withoutBlock(int node, int level, Tile leaf);
    int pagesOnlyFor(const Block& block, Tile leaf) const;

    PageGrid m_grid;
    int m_topLevel; ///< The root's level, or that of a block if the map is smaller than one.
    int m_top = none;
    SharedPool<Branch> m_branches;
    SharedPool<Block> m_blocks;
    std::vector<int> m_freeBranches;
    std::vector<int> m_freeBlocks;
    SharedPool<AnimalIndex> m_nextAnimal; ///< The one after each animal in its leaf's list.
    SharedPool<AnimalIndex> m_previousAnimal;
    int m_pageCount = 0;
};

} // namespace roam::fauna
