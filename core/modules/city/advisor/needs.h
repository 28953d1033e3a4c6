#pragma once

#include "core/modules/city/model/city_graph.h"

namespace roam::city {

/// One house's need for one service, as an index. Houses are numbered as in CityGraph::houses(),
/// which the advisor's plans never change.
using NeedId = int;

class NeedIndex {
public:
    explicit NeedIndex(const CityGraph& graph)
        : m_houses(static_cast<int>(graph.houses().size())),
          m_services(graph.catalogue().serviceCount())
    {
    }

    int count() const { return m_houses * m_services; }
    NeedId of(int house, int service) const { return service * m_houses + house; }
    int houseOf(NeedId need) const { return need % m_houses; }
    int serviceOf(NeedId need) const { return need / m_houses; }

private:
    int m_houses;
    int m_services;
};

/// The fraction of the time for which a need is met.
struct NeedCoverage {
    NeedId need = 0;
    float time = 0;
};

} // namespace roam::city
