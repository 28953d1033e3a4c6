#pragma once

#include "core/fauna/page_tree.h"
#include "core/fauna/setting_limits.h"

namespace roam::fauna {

inline double tilesBetween(Spot a, Spot b)
{
    return (a.point() - b.point()).length();
}

/// Finds the nearest of some animals without reading them all. Pages cannot serve for this, since
/// their size is the user's choice and may be that of the whole map.
class Sightings {
public:
    struct Seen {
        AnimalIndex animal = none;
        double tiles = 0;
    };

    void add(AnimalIndex animal, Spot at) { m_entries.push_back({cellOf(at), animal, at}); }
    void sort()
    {
        std::ranges::sort(m_entries, {},
                          [](const Entry& entry) { return std::pair(entry.cell, entry.animal); });
    }

    /// The nearest within `rangeTiles` that `matters(Seen)` accepts.
    std::optional<Seen> nearest(Spot from, double rangeTiles, const auto& matters) const
    {
        std::optional<Seen> best;
        for (const int row : {-1, 0, 1}) {
            const Tile first = cellOf(from) + Tile{-1, row};
            for (auto entry = std::ranges::lower_bound(m_entries, first, {}, &Entry::cell);
                 entry != m_entries.end() && entry->cell <= first + Tile{2, 0}; ++entry) {
                const Seen seen{entry->animal, tilesBetween(from, entry->at)};
                if (seen.tiles < (best ? best->tiles : rangeTiles) && matters(seen)) {
                    best = seen;
                }
            }
        }
        return best;
    }

private:
    struct Entry {
        Tile cell;
        AnimalIndex animal;
        Spot at;
    };

    static Tile cellOf(Spot spot)
    {
        constexpr int size = static_cast<int>(limits::sightTiles.most) * Spot::perTile;
        return {spot.x / size, spot.y / size};
    }

    std::vector<Entry> m_entries;
};

} // namespace roam::fauna
