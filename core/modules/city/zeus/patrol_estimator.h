#pragma once

#include "core/modules/city/advisor/needs.h"
#include "core/modules/city/zeus/way_choice.h"

namespace roam::city {

/// Walks one building's patrols a tile at a time, by the simulation's own choice of way, length of
/// patrol and way home. It leaves out the frames between tile centres and the marks of other
/// buildings' walkers, which makes it an estimate, and quick enough to try on every place.
class PatrolEstimator {
public:
    struct Options {
        int cycles = 0;
        /// Allows for bad luck: service counts for less at a house that some walks miss.
        bool cautious = false;
    };

    /// A road tile, and the part of the patrols that passed it.
    struct Passage {
        Node node;
        float walks;
    };

    /// Cycles for each of so many rehearsals, so that all of them take about a second.
    static int affordableCycles(std::size_t estimators);

    PatrolEstimator(const CityGraph& graph, const Options& options);

    /// A copy of the town's, on which to try roadblocks.
    RoadGraph& roads() { return m_roads; }

    /// For a venue, as if trainees kept it going.
    std::vector<NeedCoverage> patrols(const WalkerSpawner& spawner);
    /// Those of the last patrols, without their ways home.
    std::vector<Passage> passages() const;

    /// Adds the houses that trainees pass on a way that they keep walking.
    void addWay(std::span<const Node> way, int service, std::vector<NeedCoverage>& shares) const;

private:
    struct Visits {
        int walks = 0;
        int lastWalk = -1;
        int firstFrame = 0;
        int lastFrame = 0;
        int framesServed = 0;
        int framesSurelyServed = 0;
    };
    struct Footfall {
        int walks = 0;
        int lastWalk = -1;
        int markFall = -freshMark; ///< How often marks had fallen when it was last marked.
    };

    void forget();
    void walk(const WalkerSpawner& spawner, const PatrolPlan& plan);
    Heading choose(Node node, Ways open, Heading heading, int step, TurnState& turnState) const;
    int markFalls() const;
    void mark(Node node);
    void serve(Node node);
    void addWait(Visits& visits, int frames) const;

    const CityGraph& m_graph;
    Options m_options;
    RoadGraph m_roads;
    RoadSearch m_home;
    std::vector<int> m_houseOfBuilding; ///< -1 for other buildings.

    int m_walks = 0;
    int m_frame = 0;
    int m_framesPerTile = 0;
    int m_serviceFrames = 0;
    std::vector<Visits> m_visits; ///< By site.
    std::vector<int> m_visited;
    std::vector<Footfall> m_footfalls; ///< By node.
    std::vector<Node> m_trodden;
};

} // namespace roam::city
