#pragma once

#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace roam::city {

/// A list of buildings for each of some places, packed into one array.
class BuildingLists {
public:
    BuildingLists() = default;

    /// Each pair is a place, from 0 and below `places`, and a building.
    BuildingLists(std::span<const std::pair<int, int>> pairs, int places)
        : m_starts(places + 1), m_buildings(pairs.size())
    {
        for (const auto& [place, building] : pairs) {
            ++m_starts[place];
        }
        // Each count becomes the end of its list, and falls to the start as the list is filled.
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const auto& [place, building] : pairs) {
            m_buildings[--m_starts[place]] = building;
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
