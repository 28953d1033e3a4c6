#pragma once

#include "core/modules/fauna/page_tree.h"

namespace roam::fauna {

inline double tilesBetween(SubtilePosition a, SubtilePosition b)
{
    return (a.point() - b.point()).length();
}

/// A k-d tree, which finds the nearest of some animals however crowded they are. Pages cannot serve
/// for this, since their size is the user's choice and may be that of the whole map.
class NearestAnimals {
public:
    /// With no animal, it stands for the range of a search.
    struct Seen {
        double tiles = 0;
        AnimalIndex animal = none;

        auto operator<=>(const Seen&) const = default;
    };

    void add(AnimalIndex animal, SubtilePosition at) { m_entries.push_back({animal, at}); }

    /// Replaces `best` by the nearest animal that is nearer still and that `matters(AnimalIndex)`
    /// accepts. Of two that are equally near, the one with the lower index wins.
    void findNearer(SubtilePosition from, Seen& best, const auto& matters)
    {
        if (!std::exchange(m_isBuilt, true)) {
            build(m_entries, true);
        }
        search(m_entries, true, from, best, matters);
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

    static void search(std::span<const Entry> entries, bool byX, SubtilePosition from, Seen& best,
                       const auto& matters)
    {
        const auto consider = [&](const Entry& entry) {
            if (const Seen seen{tilesBetween(from, entry.at), entry.animal};
                seen < best && matters(entry.animal)) {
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
        search(gap < 0 ? before : after, !byX, from, best, matters);
        if (std::abs(gap) <= best.tiles * SubtilePosition::perTile) {
            consider(entries[half]);
            search(gap < 0 ? after : before, !byX, from, best, matters);
        }
    }

    std::vector<Entry> m_entries;
    bool m_isBuilt = false;
};

} // namespace roam::fauna
