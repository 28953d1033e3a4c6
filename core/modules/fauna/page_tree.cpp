#include "core/modules/fauna/page_tree.h"

#include <bit>

namespace roam::fauna {
namespace {

constexpr std::size_t linkOf(Tile step)
{
    const int place = (step.y + 1) * 3 + step.x + 1;
    return place > 4 ? place - 1 : place;
}

constexpr std::size_t opposite(std::size_t link)
{
    return linkSteps.size() - 1 - link;
}

std::size_t quarterOf(const Edges& edges, SubtilePosition position)
{
    const int half = edges.size() / 2;
    return (position.x >= edges.left + half ? 1 : 0) + (position.y >= edges.top + half ? 2 : 0);
}

bool isEmpty(const Page& page)
{
    return page.firstAnimal == none &&
           std::ranges::all_of(page.children, [](PageIndex child) { return child == none; });
}

} // namespace

PageGrid::PageGrid(int width, int height, int leafSize)
    : m_leafSize(leafSize),
      m_leaves{0, 0, (width - 1) / leafSize + 1, (height - 1) / leafSize + 1},
      m_levels(std::bit_width(static_cast<unsigned>(std::max(m_leaves.width, m_leaves.height) - 1)))
{
}

bool PageGrid::isOnMap(PageKey key) const
{
    return key.level >= 0 && key.level <= m_levels && key.cell.x >= 0 && key.cell.y >= 0 &&
           key.cell.x <= (m_leaves.width - 1) >> key.level &&
           key.cell.y <= (m_leaves.height - 1) >> key.level;
}

PageKey PageGrid::keyOf(const Edges& edges) const
{
    return {{edges.left / edges.size(), edges.top / edges.size()},
            std::countr_zero(static_cast<unsigned>(edges.size() / m_leafSize))};
}

Edges PageGrid::edgesOf(PageKey key) const
{
    const int size = m_leafSize << key.level;
    return {key.cell.x * size, key.cell.y * size, (key.cell.x + 1) * size, (key.cell.y + 1) * size};
}

Box PageGrid::boxOf(const TileRect& cells) const
{
    const double leafTiles = 1.0 * m_leafSize / SubtilePosition::perTile;
    return {cells.box().min * leafTiles, cells.box().max * leafTiles};
}

PageTree::PageTree(const PageGrid& grid) : m_grid(grid)
{
    m_pages.add({grid.edgesOf({{}, grid.levels()})});
}

PageIndex PageTree::find(PageKey key) const
{
    if (!m_grid.isOnMap(key)) {
        return none;
    }
    const Edges wanted = m_grid.edgesOf(key);
    PageIndex index = root;
    while (index != none && m_pages[index].edges != wanted) {
        const Page& page = m_pages[index];
        index = page.children[quarterOf(page.edges, {wanted.left, wanted.top})];
    }
    return index;
}

PageIndex PageTree::neighbour(PageIndex leaf, Tile step)
{
    const Page& page = m_pages[leaf];
    if (const PageIndex linked = page.links[linkOf(step)]; linked != none) {
        return linked;
    }
    const int size = m_grid.leafSize();
    const PageIndex found =
        reach(leaf, {page.edges.left + step.x * size, page.edges.top + step.y * size});
    m_pages.edit(leaf).links[linkOf(step)] = found;
    m_pages.edit(found).links[opposite(linkOf(step))] = leaf;
    return found;
}

void PageTree::link(PageIndex leaf, const Links& neighbours)
{
    Links& links = m_pages.edit(leaf).links;
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (neighbours[i] != none && std::exchange(links[i], neighbours[i]) == none) {
            m_pages.edit(neighbours[i]).links[opposite(i)] = leaf;
        }
    }
}

void PageTree::release(PageIndex leaf)
{
    for (PageIndex index = leaf; index != root && isEmpty(m_pages[index]);) {
        const Page page = m_pages[index];
        for (std::size_t i = 0; i < page.links.size(); ++i) {
            if (page.links[i] != none) {
                m_pages.edit(page.links[i]).links[opposite(i)] = none;
            }
        }
        std::ranges::replace(m_pages.edit(page.parent).children, index, none);
        m_pages.edit(index) = {.parent = std::exchange(m_firstFree, index)};
        --m_pageCount;
        index = page.parent;
    }
}

AnimalIndex PageTree::addAnimal(SubtilePosition at)
{
    const AnimalIndex animal = m_nextAnimal.add(none);
    m_previousAnimal.add(none);
    putFirst(animal, descend(at));
    return animal;
}

void PageTree::putFirst(AnimalIndex animal, PageIndex leaf)
{
    const AnimalIndex next = std::exchange(m_pages.edit(leaf).firstAnimal, animal);
    m_nextAnimal.edit(animal) = next;
    m_previousAnimal.edit(animal) = none;
    if (next != none) {
        m_previousAnimal.edit(next) = animal;
    }
}

void PageTree::moveAnimal(AnimalIndex animal, SubtilePosition from, SubtilePosition to)
{
    const PageIndex oldLeaf = descend(from);
    const AnimalIndex next = m_nextAnimal[animal];
    const AnimalIndex previous = m_previousAnimal[animal];
    (previous == none ? m_pages.edit(oldLeaf).firstAnimal : m_nextAnimal.edit(previous)) = next;
    if (next != none) {
        m_previousAnimal.edit(next) = previous;
    }
    putFirst(animal, reach(oldLeaf, to));
}

/// Climbs to the first page that holds `position`, then goes down to its leaf.
PageIndex PageTree::reach(PageIndex from, SubtilePosition position)
{
    PageIndex index = from;
    while (!m_pages[index].edges.contains(position)) {
        index = m_pages[index].parent;
    }
    for (const Page* page = &m_pages[index]; !isLeaf(*page); page = &m_pages[index]) {
        const std::size_t quarter = quarterOf(page->edges, position);
        const PageIndex child = page->children[quarter];
        index = child != none ? child : addChild(index, quarter);
    }
    return index;
}

PageIndex PageTree::addChild(PageIndex parent, std::size_t quarter)
{
    const Edges whole = m_pages[parent].edges;
    const int half = whole.size() / 2;
    const int left = whole.left + (quarter % 2 == 1 ? half : 0);
    const int top = whole.top + (quarter >= 2 ? half : 0);
    const Page child{{left, top, left + half, top + half}, parent};

    PageIndex index = m_firstFree;
    if (index == none) {
        index = m_pages.add(child);
    } else {
        m_firstFree = std::exchange(m_pages.edit(index), child).parent;
    }
    m_pages.edit(parent).children[quarter] = index;
    ++m_pageCount;
    return index;
}

} // namespace roam::fauna
