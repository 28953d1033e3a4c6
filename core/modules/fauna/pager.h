#pragma once

#include "core/modules/fauna/page_tree.h"

namespace roam::fauna {

enum class FoundBy { Same, Neighbour, Descent };

constexpr std::array<std::string_view, 3> namesOf(FoundBy /*foundBy*/)
{
    return {"same", "neighbour", "descent"};
}

/// The four comparisons of a position with a page's edges. All are true if it is inside.
struct Comparisons {
    bool left;   ///< x >= left
    bool right;  ///< x < right
    bool top;    ///< y >= top
    bool bottom; ///< y < bottom

    static constexpr Comparisons of(SubtilePosition position, const Edges& edges)
    {
        return {position.x >= edges.left, position.x < edges.right, position.y >= edges.top,
                position.y < edges.bottom};
    }

    /// The direction in which the position has left the page, or (0, 0) if it is inside.
    constexpr Tile step() const { return {int{left} - int{right}, int{top} - int{bottom}}; }
};

/// The active leaves before and after a change, as columns and rows.
struct RingChange {
    TileRect before;
    TileRect after;

    int kept() const { return static_cast<int>(before.intersected(after).area()); }
    int entered() const { return static_cast<int>(after.area()) - kept(); }
    int left() const { return static_cast<int>(before.area()) - kept(); }
};

struct Lookup {
    FoundBy foundBy = FoundBy::Same;
    RingChange ring;
};

/// Follows the player from leaf to leaf, and keeps the leaves round them active. The *stored* pages
/// are the active leaves, the leaves with animals, and the pages above those.
class Pager {
public:
    /// Nothing is active until the first update.
    Pager(const PageGrid& grid, int radius, int hysteresis = 0)
        : m_tree(grid), m_radius(radius), m_hysteresis(hysteresis)
    {
    }

    const PageTree& tree() const { return m_tree; }
    const PageGrid& grid() const { return m_tree.grid(); }
    int radius() const { return m_radius; }
    /// How far beyond a leaf the player goes before they have left it, in 256ths of a tile.
    int hysteresis() const { return m_hysteresis; }
    /// The edges that the player's position is compared with while they are in this leaf.
    Edges holdOf(Tile cell) const { return grid().edgesOf({cell}).grown(m_hysteresis); }
    /// The player's leaf, if they have been found.
    const std::optional<Tile>& playerCell() const { return m_playerCell; }
    /// The columns and rows of the active leaves.
    const TileRect& ring() const { return m_ring; }
    /// The animals of the active leaves. They are sorted, so that the order within a leaf's list
    /// cannot affect the simulation.
    const std::vector<AnimalIndex>& awake() const { return m_awake; }
    bool isAwake(SubtilePosition position) const
    {
        return m_ring.contains(grid().cellOf(position));
    }

    bool isStored(PageKey page) const;
    int storedPages() const;
    /// Visits the stored pages depth first. If `visit` returns false, it skips that page's
    /// children.
    void walk(const std::function<bool(PageKey)>& visit) const
    {
        m_tree.walk(grid().root(), m_ring, visit);
    }

    /// `player` must be on the map.
    Lookup update(SubtilePosition player);
    RingChange setRadius(int radius);
    void setHysteresis(int hysteresis) { m_hysteresis = hysteresis; }

    void addAnimal(SubtilePosition at);
    /// `from` must be in an active leaf.
    void moveAnimal(AnimalIndex animal, SubtilePosition from, SubtilePosition to);

private:
    FoundBy findPlayer(SubtilePosition player);
    RingChange updateRing();

    PageTree m_tree;
    int m_radius;
    int m_hysteresis;
    std::optional<Tile> m_playerCell;
    TileRect m_ring;
    std::vector<AnimalIndex> m_awake;
    std::vector<Resident> m_residents; ///< The same animals, with their leaves.
    std::vector<Resident> m_woken;     ///< Kept, empty, so that a crossing allocates nothing.
};

} // namespace roam::fauna
