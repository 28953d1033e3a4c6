#include "core/fauna/pager.h"

namespace roam::fauna {

std::optional<Tile> Pager::playerCell() const
{
    if (m_playerPage == none) {
        return std::nullopt;
    }
    return grid().keyOf(m_tree[m_playerPage].edges).cell;
}

Lookup Pager::update(Spot player)
{
    const FoundBy foundBy = findPlayer(player);
    return {foundBy, foundBy == FoundBy::Same ? RingChange{m_ring, m_ring} : spreadRing()};
}

RingChange Pager::setRadius(int radius)
{
    m_radius = radius;
    return m_playerPage != none ? spreadRing() : RingChange();
}

void Pager::addAnimal(Spot at)
{
    if (const AnimalIndex animal = m_tree.addAnimal(at); isAwake(at)) {
        m_awake.push_back(animal);
    }
}

void Pager::moveAnimal(AnimalIndex animal, Spot from, Spot to)
{
    m_tree.moveAnimal(animal, from, to);
    if (!isAwake(to)) {
        m_awake.erase(std::ranges::lower_bound(m_awake, animal));
    }
}

FoundBy Pager::findPlayer(Spot player)
{
    if (m_playerPage != none) {
        const Tile step = Comparisons::of(player, m_tree[m_playerPage].edges).step();
        if (step == Tile()) {
            return FoundBy::Same;
        }
        const PageIndex next = m_tree.neighbour(m_playerPage, step);
        if (m_tree[next].edges.contains(player)) {
            m_playerPage = next;
            return FoundBy::Neighbour;
        }
        if (m_radius == 0) {
            m_tree.release(next); // It was made for this test alone.
        }
    }
    m_playerPage = m_tree.descend(player);
    return FoundBy::Descent;
}

RingChange Pager::spreadRing()
{
    const Tile centre = *playerCell();
    const RingChange change{m_ring,
                            TileRect::of(centre).grown(m_radius).intersected(grid().leaves())};
    m_ring = change.after;
    const std::vector<PageIndex> before =
        std::exchange(m_active, std::vector<PageIndex>(m_ring.area()));
    followLinks(centre);
    linkNewcomers(change.before);
    gatherAwake();

    auto page = before.begin();
    for (const Tile cell : change.before) {
        if (!m_ring.contains(cell)) {
            m_tree.release(*page);
        }
        ++page;
    }
    return change;
}

/// Up and down the player's column, then both ways along each row, so that no leaf is met twice.
void Pager::followLinks(Tile centre)
{
    const auto followFrom = [&](Tile start, Tile step) {
        PageIndex page = activeAt(start);
        for (Tile cell = start + step; m_ring.contains(cell); cell = cell + step) {
            page = m_tree.neighbour(page, step);
            activeAt(cell) = page;
        }
    };
    activeAt(centre) = m_playerPage;
    followFrom(centre, {0, -1});
    followFrom(centre, {0, 1});
    for (int y = m_ring.y; y < m_ring.endY(); ++y) {
        followFrom({centre.x, y}, {-1, 0});
        followFrom({centre.x, y}, {1, 0});
    }
}

void Pager::linkNewcomers(const TileRect& before)
{
    for (const Tile cell : m_ring) {
        if (before.contains(cell)) {
            continue;
        }
        for (const Tile step : linkSteps) {
            if (m_ring.contains(cell + step)) {
                m_tree.link(activeAt(cell), step, activeAt(cell + step));
            }
        }
    }
}

void Pager::gatherAwake()
{
    m_awake.clear();
    for (const PageIndex page : m_active) {
        m_tree.forEachAnimal(m_tree[page], [&](AnimalIndex animal) { m_awake.push_back(animal); });
    }
    std::ranges::sort(m_awake);
}

PageIndex& Pager::activeAt(Tile cell)
{
    return m_active[(cell.y - m_ring.y) * m_ring.width + cell.x - m_ring.x];
}

} // namespace roam::fauna
