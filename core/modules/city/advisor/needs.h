#pragma once

#include "core/modules/city/model/city_graph.h"

namespace roam::city {

/// One house's want of one service, as an index. Houses count as in CityGraph::houses(), which the
/// advisor's works never change.
using NeedId = int;

class NeedIndex {
public:
    explicit NeedIndex(const CityGraph& graph) : m_houses(static_cast<int>(graph.houses().size()))
    {
    }

    int count() const { return m_houses * serviceCount; }
    NeedId of(int house, int service) const { return service * m_houses + house; }
    int houseOf(NeedId need) const { return need % m_houses; }
    int serviceOf(NeedId need) const { return need / m_houses; }

private:
    int m_houses;
};

/// The part of the time for which a want is met.
struct NeedCoverage {
    NeedId need = 0;
    float time = 0;
};

} // namespace roam::city
