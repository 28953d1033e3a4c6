#pragma once

/// \file
/// Where a city's walkers went, apart from the buildings that they served. It is what takes time
/// to measure, and most edits change little or none of it.

#include "core/modules/city/analysis/city_diff.h"
#include "core/modules/city/analysis/visit_log.h"

namespace roam::city {

/// The optional part of a rule set that runs each *team* of walkers by itself. A team is all the
/// walkers of some services, on which no other walker has any effect. It needs ReachRules, and a
/// game in which each visit gives its walker's service to all of CityGraph::servedFrom().
class TrafficRules {
public:
    virtual ~TrafficRules() = default;

    /// Each spawner's service is in one of them.
    virtual std::vector<Services> teamsOf(const CityGraph& graph) const = 0;
    /// A run in which one team makes the visits that it would in the whole city. It serves nobody,
    /// so it has no CityRun::cyclesLeft(), and it takes no edits.
    virtual std::unique_ptr<CityRun> startTeam(std::shared_ptr<const CityGraph> graph,
                                               std::int64_t seed, Services team) const = 0;
};

/// What one team did in some runs.
struct TeamTraffic {
    /// The visits of all the walkers that have one service and one load.
    struct Track {
        int service = 0;
        Goods load = 0;
        std::vector<VisitLog> logs; ///< By run.
    };
    /// See the same members of Coverage.
    struct Member {
        int farthestTiles = 0;
        NodeList observed;
        bool showsAlways = true;
    };

    std::vector<Track> tracks;
    std::vector<Member> members; ///< One for each of its spawners, in order.
};

struct Traffic {
    struct Team {
        std::vector<int> spawners;
        std::shared_ptr<const TeamTraffic> traffic;
    };
    /// The traffic of CityDiff::old().
    struct Earlier {
        const Traffic& traffic;
        const CityDiff& diff;
    };

    /// The rule set must have TrafficRules, and `options` a load for each spawner. A team that
    /// would do just what it did in `earlier` is not run again. Nothing once `stop` is requested.
    static std::optional<Traffic> measure(const std::shared_ptr<const CityGraph>& graph,
                                          const CoverageOptions& options,
                                          const std::optional<Earlier>& earlier,
                                          const std::stop_token& stop);

    /// What Coverage::measure() gives with the same graph and options.
    Coverage coverageOf(const CityGraph& graph) const;

    CoverageOptions options;
    std::vector<Team> teams;
};

} // namespace roam::city
