#pragma once

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/zeus/walker_speed.h"
#include "core/modules/city/zeus/way_choice.h"

namespace roam::zeus {

/// Walks one building's patrols a tile at a time, by the simulation's own choice of way, length of
/// patrol and way home. It leaves out the frames between tile centres and the marks of other
/// buildings' walkers, which makes it an estimate, and quick enough to try on every place.
class ZeusPatrolEstimator final : public PatrolEstimator {
public:
    struct Options {
        int cycles = 0;        ///< For how long a building's patrols are walked.
        bool cautious = false; ///< See AdvisorRules::makeEstimator().
    };

    /// How often walkers come to one road tile, on patrol or on their way home.
    struct Traffic {
        Node node = noNode;
        int longestWaitCycles = 0;
        double visitsAYear = 0;
    };

    ZeusPatrolEstimator(const CityGraph& graph, const Options& options);

    RoadGraph& roads() override { return m_roads; }
    std::vector<NeedCoverage> patrols(const WalkerSpawner& spawner) override;
    std::vector<Passage> passages() const override;
    /// Of the last call of patrols().
    std::vector<Traffic> traffic() const;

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
    struct Arrivals {
        int count = 0;
        int firstFrame = 0;
        int lastFrame = 0;
        int longestWaitFrames = 0;
    };

    void forget();
    void walk(const WalkerSpawner& spawner, const PatrolPlan& plan);
    Heading choose(Node node, Ways open, Heading heading, int step, TurnState& turnState) const;
    int markFalls() const;
    void mark(Node node);
    void serve(Node node);
    void addWait(int building, int frames);

    const CityGraph& m_graph;
    Options m_options;
    RoadGraph m_roads;
    RoadSearch m_home;
    std::vector<int> m_houseOfBuilding; ///< -1 for other buildings.

    int m_walks = 0;
    int m_frame = 0;
    int m_framesPerTile = 0;
    int m_service = 0;
    std::vector<Visits> m_visits; ///< By building.
    std::vector<int> m_visited;
    std::vector<Footfall> m_footfalls; ///< By node.
    std::vector<Node> m_trodden;
    std::vector<Arrivals> m_arrivals; ///< By node.
    std::vector<Node> m_arrivedAt;
};

} // namespace roam::zeus
