#pragma once

#include "core/modules/city/model/roads.h"

namespace roam::city {

/// A walker finds no way that is longer than this.
inline constexpr int longestWayTiles = 499;

/// Finds distances by road from some tiles. Reuse one for many searches: it keeps its memory, so a
/// search costs only what it visits.
class RoadSearch {
public:
    struct Limits {
        int tiles = longestWayTiles;
        Node until = noNode; ///< Stop once this has been found.
        bool passesRoadblocks = true;
        /// Leave out tiles that lie on no way to `until` within so many tiles of the straightest.
        std::optional<int> detour;
    };

    void spread(const RoadGraph& roads, std::span<const Node> from, const Limits& limits);
    void spread(const RoadGraph& roads, Node from, const Limits& limits)
    {
        spread(roads, std::span(&from, 1), limits);
    }

    /// The steps from `from` to `goal`. They are those that stepBack() would give, but are found
    /// far sooner. The list is empty if the two are the same or are not joined, and is valid until
    /// the next search.
    std::span<const Heading> stepsTo(const RoadGraph& roads, Node from, Node goal);

    /// Spreads far enough that stepBack() works from anywhere within `tiles` of `beyond`.
    void spreadBeyond(const RoadGraph& roads, Node from, Node beyond, int tiles);

    bool found(Node node) const { return node != noNode && m_distances[node] >= 0; }
    int distanceTo(Node node) const { return m_distances[node]; }
    /// Every node that was found, nearest first.
    std::span<const Node> reached() const { return {m_queue.data(), m_reached}; }

    /// The first step of a walker at `node` that makes for where the search began: of the shortest
    /// ways, the first in the order of headings.
    Heading stepBack(const RoadGraph& roads, Node node) const;
    /// All of that walk, both ends included.
    std::vector<Node> wayBack(const RoadGraph& roads, Node node) const;
    /// The walk in the other direction, by the same rule, but listed from `node`.
    std::vector<Node> wayOut(const RoadGraph& roads, Node node) const;

private:
    void forget(const RoadGraph& roads);
    bool findStraightSteps(const RoadGraph& roads, Node from, Node goal);

    std::vector<int> m_distances;
    std::vector<Heading> m_arrivals;
    std::vector<Node> m_queue;
    std::size_t m_reached = 0;
    std::vector<Heading> m_steps;
};

} // namespace roam::city
