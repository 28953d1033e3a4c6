#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace roam::city {

/// A list of buildings for each of some places, packed into one array.
class BuildingLists {
public:
    BuildingLists() = default;

    /// A building that is listed at the places from `first` up to, and without, `end`.
    struct Entry {
        int first = 0;
        int end = 0;
        int building = 0;
    };

    BuildingLists(std::span<const Entry> entries, int places) : m_starts(places + 1)
    {
        for (const Entry& entry : entries) {
            for (int place = entry.first; place < entry.end; ++place) {
                ++m_starts[place];
            }
        }
        // Each count becomes the end of its list, and falls to the start as the list is filled.
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_buildings.resize(m_starts.back());
        for (const Entry& entry : entries) {
            for (int place = entry.first; place < entry.end; ++place) {
                m_buildings[--m_starts[place]] = entry.building;
            }
        }
    }

    std::span<const int> operator[](int place) const
    {
        return {m_buildings.data() + m_starts[place], m_buildings.data() + m_starts[place + 1]};
    }

    [[gnu::always_inline]] void prefetch(int place) const { __builtin_prefetch(&m_starts[place]); }

private:
    std::vector<int> m_starts;
    std::vector<int> m_buildings;
};

} // namespace roam::city
