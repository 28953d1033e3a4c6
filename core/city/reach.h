#pragma once

/// \file
/// Where a building's walkers can get to, worked out from the rules without running the city.

#include "core/city/town.h"

namespace roam::city {

/// For one walk out and home. The lists of nodes are in no particular order.
struct Reach {
    std::vector<Node> certain;  ///< Reached under every choice at junctions.
    std::vector<Node> possible; ///< Reached under some.
    std::vector<Node> turns;    ///< Where a patrol may end.
    std::optional<Node> lostAt; ///< One of those that has no way home.
    std::vector<int> venues;    ///< The sites that a trainee may be sent to.
    int tiles = 0;              ///< Of the longest patrol or trainee's walk, the start included.
    int longestWayHome = 0;
};

/// Works out the reach of a town's sources one after another, in the same memory.
class ReachFinder {
public:
    explicit ReachFinder(const Town& town);

    Reach reachOf(const Source& source);

private:
    /// One bit for each of the tiles that are being tested for certainty.
    using Suspects = std::uint64_t;

    /// All the patrols that are on one tile, heading one way, after the same number of steps.
    struct Front {
        Node node;
        Heading heading;
        Suspects passedByAll;
    };
    struct Rules {
        const Source& source;
        int steps;
        int halfSpentCentre;
    };

    Reach reachOfTrainees(const Source& source);
    Rules rulesFor(const Source& source);
    Ways waysOn(const Rules& rules, const Front& front, int step) const;
    std::vector<Node> oneWalk(const Rules& rules) const;
    std::vector<Front> explore(const Rules& rules, Reach& reach);
    void advance(const Front& front, Ways ways, Reach& reach);
    Suspects comeHome(std::span<const Front> ends, Reach& reach);
    void notePossible(Node node, Reach& reach);

    const Town& m_town;
    const RoadGraph& m_roads;
    std::map<std::pair<int, PatrolClass>, PatrolPlan> m_plans;
    RoadSearch m_search;
    std::vector<Front> m_fronts;
    std::vector<Front> m_nextFronts;
    // By node, and wiped after each use.
    std::vector<std::array<int, 4>> m_nextFrontAt;
    std::vector<Suspects> m_suspectAt;
    std::vector<std::uint8_t> m_isPossible;
    std::vector<std::optional<Suspects>> m_passedGoingHome;
};

/// Which services get to a road tile or a building.
struct Access {
    Services possible;
    Services certain;

    void operator|=(const Access& other)
    {
        possible |= other.possible;
        certain |= other.certain;
    }
};

struct AccessMap {
    /// By source: whether it ever sends. It needs an exit, staff and, as a venue, trainees.
    std::vector<bool> active;
    std::vector<Access> nodes;
    std::vector<Access> sites;

    /// `reaches` has one for each source.
    static AccessMap of(const Town& town, std::span<const Reach> reaches);
    /// For reaches that were found on the roads of another town: `renumbered` gives each of that
    /// town's nodes in this one, and is used for the sources that are `foreign`.
    static AccessMap of(const Town& town, std::span<const Reach* const> reaches,
                        std::span<const Node> renumbered, const std::vector<bool>& foreign);
};

} // namespace roam::city
