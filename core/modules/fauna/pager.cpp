#include "core/modules/fauna/pager.h"

namespace roam::fauna {

std::optional<Tile> Pager::playerCell() const
{
    if (m_playerPage == none) {
        return std::nullopt;
    }
    return grid().keyOf(m_tree[m_playerPage].edges).cell;
}

Lookup Pager::update(SubtilePosition player)
{
    const FoundBy foundBy = findPlayer(player);
    return {foundBy, foundBy == FoundBy::Same ? RingChange{m_ring, m_ring} : updateRing()};
}

RingChange Pager::setRadius(int radius)
{
    m_radius = radius;
    return m_playerPage != none ? updateRing() : RingChange();
}

void Pager::addAnimal(SubtilePosition at)
{
    if (const AnimalIndex animal = m_tree.addAnimal(at); isAwake(at)) {
        m_awake.push_back(animal);
    }
}

void Pager::moveAnimal(AnimalIndex animal, SubtilePosition from, SubtilePosition to)
{
    m_tree.moveAnimal(animal, from, to);
    if (!isAwake(to)) {
        m_awake.erase(std::ranges::lower_bound(m_awake, animal));
    }
}

FoundBy Pager::findPlayer(SubtilePosition player)
{
    if (m_playerPage != none) {
        const Edges edges = m_tree[m_playerPage].edges;
        if (edges.grown(m_hysteresis).contains(player)) {
            return FoundBy::Same;
        }
        const Tile step = Comparisons::of(player, edges).step();
        const PageIndex next = m_tree.neighbour(m_playerPage, step);
        if (m_tree[next].edges.contains(player)) {
            m_playerPage = next;
            return FoundBy::Neighbour;
        }
        if (m_radius == 0) {
            m_tree.release(next); // The leaf was created only for this check.
        }
    }
    m_playerPage = m_tree.descend(player);
    return FoundBy::Descent;
}

RingChange Pager::updateRing()
{
    const Tile centre = *playerCell();
    const RingChange change{m_ring,
                            TileRect::of(centre).grown(m_radius).intersected(grid().leaves())};
    m_ring = change.after;
    std::vector<PageIndex> before = std::exchange(m_active, std::vector(m_ring.area(), none));

    // Pages that stay active move to their new slots, and `before` keeps only those that leave.
    auto page = before.begin();
    auto gone = before.begin();
    for (const Tile cell : change.before) {
        (m_ring.contains(cell) ? activeAt(cell) : *gone++) = *page++;
    }
    before.erase(gone, before.end());

    followLinks(centre);
    std::vector<PageIndex> newcomers;
    newcomers.reserve(change.entered());
    for (const Tile cell : m_ring) {
        if (!change.before.contains(cell)) {
            linkUp(cell);
            newcomers.push_back(activeAt(cell));
        }
    }
    exchangeAwake(before, newcomers);
    for (const PageIndex leaf : before) {
        m_tree.release(leaf);
    }
    return change;
}

/// Fills the ring by following links up and down the player's column, then both ways along each
/// row, so that no leaf is visited twice.
void Pager::followLinks(Tile centre)
{
    const auto followFrom = [&](Tile start, Tile step) {
        for (Tile cell = start + step; m_ring.contains(cell); cell = cell + step) {
            if (activeAt(cell) == none) {
                activeAt(cell) = m_tree.neighbour(activeAt(cell - step), step);
            }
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

void Pager::linkUp(Tile cell)
{
    Links neighbours = noLinks;
    for (std::size_t i = 0; i < linkSteps.size(); ++i) {
        if (m_ring.contains(cell + linkSteps[i])) {
            neighbours[i] = activeAt(cell + linkSteps[i]);
        }
    }
    m_tree.link(activeAt(cell), neighbours);
}

void Pager::exchangeAwake(std::span<const PageIndex> asleep, std::span<const PageIndex> woken)
{
    // The symmetric difference adds the animals that wake and removes those that fall asleep.
    std::vector<AnimalIndex> changed;
    changed.reserve(m_awake.size());
    for (const std::span leaves : {asleep, woken}) {
        for (const PageIndex leaf : leaves) {
            m_tree.forEachAnimal(m_tree[leaf], [&](AnimalIndex each) { changed.push_back(each); });
        }
    }
    std::ranges::sort(changed);
    std::vector<AnimalIndex> awake(m_awake.size() + changed.size());
    awake.erase(std::ranges::set_symmetric_difference(m_awake, changed, awake.begin()).out,
                awake.end());
    m_awake = std::move(awake);
}

PageIndex& Pager::activeAt(Tile cell)
{
    return m_active[(cell.y - m_ring.y) * m_ring.width + cell.x - m_ring.x];
}

} // namespace roam::fauna
