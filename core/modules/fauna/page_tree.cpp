#include "core/modules/fauna/page_tree.h"

#include <bit>

namespace roam::fauna {
namespace {

constexpr int blockLeaves = 8;

/// Which child of the page at `level` holds the leaf.
int quarterOf(Tile leaf, int level)
{
    return (leaf.x >> (level - 1) & 1) + 2 * (leaf.y >> (level - 1) & 1);
}

int slotOf(Tile leaf)
{
    return leaf.y % blockLeaves * blockLeaves + leaf.x % blockLeaves;
}

Tile leafAt(int slot)
{
    return {slot % blockLeaves, slot / blockLeaves};
}

std::uint64_t bitOf(Tile leaf)
{
    return std::uint64_t{1} << slotOf(leaf);
}

/// The bits of those `leaves` that lie in the block whose first leaf is `corner`.
std::uint64_t bitsOf(const TileRect& leaves, Tile corner)
{
    const auto below = [](int end, int bitsEach) {
        // Two shifts, because one of 64 bits is undefined.
        const int bits = std::clamp(end, 0, blockLeaves) * bitsEach;
        return (std::uint64_t{1} << bits / 2 << (bits - bits / 2)) - 1;
    };
    const std::uint64_t row = below(leaves.endX() - corner.x, 1) & ~below(leaves.x - corner.x, 1);
    return row * 0x0101'0101'0101'0101 & below(leaves.endY() - corner.y, blockLeaves) &
           ~below(leaves.y - corner.y, blockLeaves);
}

Tile blockCornerOf(Tile leaf)
{
    return {leaf.x / blockLeaves * blockLeaves, leaf.y / blockLeaves * blockLeaves};
}

std::uint64_t bitsOf(PageKey page)
{
    return bitsOf(page.leaves(), blockCornerOf(page.leaves().corner()));
}

/// A freed item is empty again, so it is reused as it is.
template <class T>
int takeFree(SharedPool<T>& pool, std::vector<int>& free)
{
    if (free.empty()) {
        return pool.add({});
    }
    const int index = free.back();
    free.pop_back();
    return index;
}

} // namespace

PageTree::PageTree(const PageGrid& grid)
    : m_grid(grid), m_topLevel(std::max(grid.levels(), blockLevel))
{
}

AnimalIndex PageTree::addAnimal(Tile leaf)
{
    const AnimalIndex animal = m_nextAnimal.add(none);
    m_previousAnimal.add(none);
    put(animal, leaf);
    return animal;
}

void PageTree::moveAnimal(AnimalIndex animal, Tile from, Tile to)
{
    take(animal, from);
    put(animal, to);
}

void PageTree::gather(const TileRect& leaves, const TileRect& known,
                      std::vector<Resident>& found) const
{
    const Tile first = blockCornerOf(leaves.corner());
    for (Tile corner = first; corner.y < leaves.endY(); corner.y += blockLeaves) {
        for (corner.x = first.x; corner.x < leaves.endX(); corner.x += blockLeaves) {
            const std::uint64_t wanted = bitsOf(leaves, corner) & ~bitsOf(known, corner);
            const int index = wanted != 0 ? findBlock(corner) : none;
            if (index == none) {
                continue;
            }
            const Block& block = m_blocks[index];
            for (std::uint64_t bits = wanted & block.occupied; bits != 0; bits &= bits - 1) {
                const int slot = std::countr_zero(bits);
                found.push_back({block.firstAnimal[slot], corner + leafAt(slot)});
            }
            for (std::uint64_t bits = wanted & block.crowded; bits != 0; bits &= bits - 1) {
                const int slot = std::countr_zero(bits);
                for (AnimalIndex animal = m_nextAnimal[block.firstAnimal[slot]]; animal != none;
                     animal = m_nextAnimal[animal]) {
                    found.push_back({animal, corner + leafAt(slot)});
                }
            }
        }
    }
}

std::vector<AnimalIndex> PageTree::animalsIn(Tile leaf) const
{
    std::vector<AnimalIndex> animals;
    if (const int block = findBlock(leaf);
        block != none && (m_blocks[block].occupied & bitOf(leaf)) != 0) {
        for (AnimalIndex animal = m_blocks[block].firstAnimal[slotOf(leaf)]; animal != none;
             animal = m_nextAnimal[animal]) {
            animals.push_back(animal);
        }
    }
    return animals;
}

void PageTree::walk(PageKey top, const TileRect& leaves,
                    const std::function<bool(PageKey)>& visit) const
{
    walk(find(top), leaves, visit);
}

void PageTree::walk(const Place& place, const TileRect& leaves,
                    const std::function<bool(PageKey)>& visit) const
{
    if ((place.node != none || !place.page.leaves().intersected(leaves).isEmpty()) &&
        visit(place.page) && place.page.level > 0) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            walk(childOf(place, quarter), leaves, visit);
        }
    }
}

PageTree::Place PageTree::find(PageKey page) const
{
    if (!m_grid.isOnMap(page)) {
        return {page};
    }
    Place place{{{}, m_topLevel}, m_top};
    while (place.page.level > page.level) {
        place = childOf(place, quarterOf(page.leaves().corner(), place.page.level));
    }
    return place;
}

int PageTree::findBlock(Tile leaf) const
{
    int node = m_top;
    for (int level = m_topLevel; level > blockLevel && node != none; --level) {
        node = m_branches[node].children[quarterOf(leaf, level)];
    }
    return node;
}

PageTree::Place PageTree::childOf(const Place& place, int quarter) const
{
    const PageKey child = place.page.child(quarter);
    if (place.node == none) {
        return {child};
    }
    if (child.level >= blockLevel) {
        return {child, m_branches[place.node].children[quarter]};
    }
    return {child, (m_blocks[place.node].occupied & bitsOf(child)) != 0 ? place.node : none};
}

void PageTree::put(AnimalIndex animal, Tile leaf)
{
    int index = findBlock(leaf);
    if (index == none) {
        m_top = withBlock(m_top, m_topLevel, leaf);
        index = findBlock(leaf);
    }
    Block& block = m_blocks.edit(index);
    AnimalIndex next = std::exchange(block.firstAnimal[slotOf(leaf)], animal);
    if ((block.occupied & bitOf(leaf)) == 0) {
        next = none;
        m_pageCount += pagesOnlyFor(block, leaf);
        block.occupied |= bitOf(leaf);
    } else {
        block.crowded |= bitOf(leaf);
        m_previousAnimal.edit(next) = animal;
    }
    m_nextAnimal.edit(animal) = next;
    m_previousAnimal.edit(animal) = none;
}

void PageTree::take(AnimalIndex animal, Tile leaf)
{
    const AnimalIndex next = m_nextAnimal[animal];
    const AnimalIndex previous = m_previousAnimal[animal];
    if (next != none) {
        m_previousAnimal.edit(next) = previous;
    }
    if (previous != none) {
        m_nextAnimal.edit(previous) = next;
        return;
    }
    Block& block = m_blocks.edit(findBlock(leaf));
    block.firstAnimal[slotOf(leaf)] = next;
    if (next == none) {
        block.occupied &= ~bitOf(leaf);
        block.crowded &= ~bitOf(leaf);
        m_pageCount -= pagesOnlyFor(block, leaf);
        m_top = block.occupied == 0 ? withoutBlock(m_top, m_topLevel, leaf) : m_top;
    }
}

/// Gives `node`, made if need be, with all that lies between it and the leaf's block.
int PageTree::withBlock(int node, int level, Tile leaf)
{
    if (level == blockLevel) {
        return takeFree(m_blocks, m_freeBlocks);
    }
    if (node == none) {
        node = takeFree(m_branches, m_freeBranches);
        ++m_pageCount;
    }
    const int quarter = quarterOf(leaf, level);
    const int child = withBlock(m_branches[node].children[quarter], level - 1, leaf);
    m_branches.edit(node).children[quarter] = child;
    return node;
}

/// Frees the leaf's block, and the branches that this empties. Gives `node` if it is left.
int PageTree::withoutBlock(int node, int level, Tile leaf)
{
    if (level == blockLevel) {
        m_freeBlocks.push_back(node);
        return none;
    }
    const int quarter = quarterOf(leaf, level);
    const int child = withoutBlock(m_branches[node].children[quarter], level - 1, leaf);
    m_branches.edit(node).children[quarter] = child;
    if (m_branches[node].children != Branch().children) {
        return node;
    }
    m_freeBranches.push_back(node);
    --m_pageCount;
    return none;
}

/// How many of the block's pages hold the leaf, which has no animals, and no leaf that has.
int PageTree::pagesOnlyFor(const Block& block, Tile leaf) const
{
    int pages = 0;
    for (PageKey page{leaf}; page.level <= std::min(blockLevel, m_grid.levels()) &&
                             (block.occupied & bitsOf(page)) == 0;
         page = page.parent()) {
        ++pages;
    }
    return pages;
}

} // namespace roam::fauna
