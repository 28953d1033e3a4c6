#include "core/modules/fauna/pager.h"

namespace roam::fauna {
namespace {

/// Unlike std::erase_if it has no branch, which would be mispredicted for each one that leaves.
void keepInside(const TileRect ring, std::vector<Resident>& residents)
{
    auto kept = residents.begin();
    for (const Resident resident : residents) {
        *kept = resident;
        kept += int{static_cast<unsigned>(resident.leaf.x - ring.x) <
                    static_cast<unsigned>(ring.width)} &
                int{static_cast<unsigned>(resident.leaf.y - ring.y) <
                    static_cast<unsigned>(ring.height)};
    }
    residents.erase(kept, residents.end());
}

/// Both are sorted by animal. It works from the back, so it needs no other room.
void mergeInto(std::vector<Resident>& residents, const std::vector<Resident>& more)
{
    std::size_t old = residents.size();
    residents.resize(old + more.size());
    for (std::size_t left = more.size(); left > 0; --left) {
        for (; old > 0 && residents[old - 1].animal > more[left - 1].animal; --old) {
            residents[old + left - 1] = residents[old - 1];
        }
        residents[old + left - 1] = more[left - 1];
    }
}

} // namespace

bool Pager::isStored(PageKey page) const
{
    return m_tree.hasAnimals(page) ||
           (grid().isOnMap(page) && !page.leaves().intersected(m_ring).isEmpty());
}

int Pager::storedPages() const
{
    int pages = m_tree.pageCount();
    walk([&](PageKey page) {
        const bool isInRing = !page.leaves().intersected(m_ring).isEmpty();
        pages += isInRing && !m_tree.hasAnimals(page) ? 1 : 0;
        return isInRing;
    });
    return std::max(pages, 1); // There is always a root.
}

Lookup Pager::update(SubtilePosition player)
{
    const FoundBy foundBy = findPlayer(player);
    return {foundBy, foundBy == FoundBy::Same ? RingChange{m_ring, m_ring} : updateRing()};
}

RingChange Pager::setRadius(int radius)
{
    m_radius = radius;
    return m_playerCell ? updateRing() : RingChange();
}

void Pager::addAnimal(SubtilePosition at)
{
    if (const AnimalIndex animal = m_tree.addAnimal(grid().cellOf(at)); isAwake(at)) {
        m_awake.push_back(animal);
        m_residents.push_back({animal, grid().cellOf(at)});
    }
}

void Pager::moveAnimal(AnimalIndex animal, SubtilePosition from, SubtilePosition to)
{
    m_tree.moveAnimal(animal, grid().cellOf(from), grid().cellOf(to));
    const auto place = std::ranges::lower_bound(m_awake, animal) - m_awake.begin();
    m_residents[place].leaf = grid().cellOf(to);
    if (!isAwake(to)) {
        m_awake.erase(m_awake.begin() + place);
        m_residents.erase(m_residents.begin() + place);
    }
}

FoundBy Pager::findPlayer(SubtilePosition player)
{
    if (m_playerCell) {
        const Edges edges = grid().edgesOf({*m_playerCell});
        if (edges.grown(m_hysteresis).contains(player)) {
            return FoundBy::Same;
        }
        m_playerCell = *m_playerCell + Comparisons::of(player, edges).step();
        if (grid().edgesOf({*m_playerCell}).contains(player)) {
            return FoundBy::Neighbour;
        }
    }
    m_playerCell = grid().cellOf(player);
    return FoundBy::Descent;
}

RingChange Pager::updateRing()
{
    const RingChange change{
        m_ring, TileRect::of(*m_playerCell).grown(m_radius).intersected(grid().leaves())};
    m_ring = change.after;
    m_tree.gather(m_ring, change.before, m_woken);
    std::ranges::sort(m_woken, {}, &Resident::animal);
    keepInside(m_ring, m_residents);
    mergeInto(m_residents, m_woken);
    m_woken.clear();
    m_awake.resize(m_residents.size());
    std::ranges::transform(m_residents, m_awake.begin(), &Resident::animal);
    return change;
}

} // namespace roam::fauna
