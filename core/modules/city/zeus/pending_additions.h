#pragma once

#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

class ZeusRun;

/// Roads and buildings that Live edits have added to the scene, and that the run's graph does not
/// hold yet. Making a graph costs as much as the whole city, so it is put off for as long as no
/// walker could tell the difference.
class PendingAdditions {
public:
    /// `city` holds all that has been built so far.
    explicit PendingAdditions(const ZeusRun& city);

    /// False if the edit may change where walkers go, and so cannot wait.
    bool add(const Command& edit, const Design& design, const CityGraph& graph);
    /// Whether a walker is about to serve one of the buildings.
    bool isAboutToBeServed(const ZeusRun& city) const;
    int houses() const { return m_houses; }

private:
    struct RoadUse {
        bool isWalked = false; ///< Its network has a walker, or a building that sends some.
        bool isExit = false;
        bool nearsPending = false;
    };

    bool addRoad(const TileRect& area, const Design& design, const CityGraph& graph) const;
    bool addBuilding(const Building& building, const Design& design, const CityGraph& graph);

    std::vector<RoadUse> m_roads; ///< By node.
    int m_houses = 0;
};

} // namespace roam::zeus
