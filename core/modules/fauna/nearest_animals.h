#pragma once

#include "core/modules/fauna/page_tree.h"

namespace roam::fauna {

inline double tilesBetween(SubtilePosition a, SubtilePosition b)
{
    return (a.point() - b.point()).length();
}

/// A k-d tree, that finds the nearest animal quickly, however crowded the animals are. The page
/// tree cannot do this, since the user chooses the page size and one page may cover the whole map.
class NearestAnimals {
public:
    /// An animal and its distance. If `animal` is `none`, `tiles` is the range of the search.
    struct Match {
        double tiles = 0;
        AnimalIndex animal = none;

        auto operator<=>(const Match&) const = default;
    };

    void add(AnimalIndex animal, SubtilePosition at) { m_entries.push_back({animal, at}); }

    /// Updates `best` if there is a nearer animal for which `accepts(AnimalIndex)` is true. Of two
    /// that are equally near, the one with the lower index wins.
    void findNearer(SubtilePosition from, Match& best, const auto& accepts)
    {
        if (!std::exchange(m_isBuilt, true)) {
            build(m_entries, true);
        }
        search(m_entries, true, from, best, accepts);
    }

private:
    struct Entry {
        AnimalIndex animal;
        SubtilePosition at;
    };

    static constexpr std::size_t leafSize = 8;

    static void build(std::span<Entry> entries, bool byX)
    {
        if (const std::size_t half = entries.size() / 2; entries.size() > leafSize) {
            std::ranges::nth_element(
                entries, entries.subspan(half).begin(), {},
                [byX](const Entry& entry) { return byX ? entry.at.x : entry.at.y; });
            build(entries.first(half), !byX);
            build(entries.subspan(half + 1), !byX);
        }
    }

    static void search(std::span<const Entry> entries, bool byX, SubtilePosition from, Match& best,
                       const auto& accepts)
    {
        const auto consider = [&](const Entry& entry) {
            if (const Match seen{tilesBetween(from, entry.at), entry.animal};
                seen < best && accepts(entry.animal)) {
                best = seen;
            }
        };
        if (entries.size() <= leafSize) {
            std::ranges::for_each(entries, consider);
            return;
        }
        const std::size_t half = entries.size() / 2;
        const int gap = byX ? from.x - entries[half].at.x : from.y - entries[half].at.y;
        const std::span before = entries.first(half);
        const std::span after = entries.subspan(half + 1);
        search(gap < 0 ? before : after, !byX, from, best, accepts);
        if (std::abs(gap) <= best.tiles * SubtilePosition::perTile) {
            consider(entries[half]);
            search(gap < 0 ? after : before, !byX, from, best, accepts);
        }
    }

    std::vector<Entry> m_entries;
    bool m_isBuilt = false;
};

} // namespace roam::fauna
