#pragma once

#include "core/world/world.h"

#include <bit>

namespace roam::city {

/// A road tile's index in its graph.
using Node = std::int32_t;
inline constexpr Node noNode = -1;

/// An index into edgeSteps: north-east, south-east, south-west, north-west.
using Heading = std::uint8_t;
inline constexpr std::array<Heading, 4> headings{0, 1, 2, 3};
inline constexpr std::array<std::string_view, 4> headingNames{"north-east", "south-east",
                                                              "south-west", "north-west"};

constexpr Heading reverseOf(Heading heading)
{
    return heading ^ 2;
}

/// A set of headings.
struct Ways {
    std::uint8_t bits = 0;

    static constexpr Ways only(Heading heading)
    {
        return {static_cast<std::uint8_t>(1 << heading)};
    }

    constexpr bool has(Heading heading) const { return (bits >> heading & 1) != 0; }
    constexpr int count() const { return static_cast<int>(0x4332322132212110 >> (4 * bits) & 7); }
    constexpr Heading first() const { return static_cast<Heading>(std::countr_zero(bits)); }
    constexpr void add(Heading heading) { bits |= only(heading).bits; }
    constexpr Ways without(Heading heading) const
    {
        return {static_cast<std::uint8_t>(bits & ~only(heading).bits)};
    }
};

/// Every road tile of a map, numbered row by row, with its neighbours.
class RoadGraph {
public:
    /// `gates` are the road tiles of gatehouses.
    RoadGraph(const World& world, std::span<const TileRect> gates);

    Node size() const { return static_cast<Node>(m_tiles.size()); }
    Tile tileOf(Node node) const { return m_tiles[node]; }
    std::vector<Tile> tilesOf(std::span<const Node> nodes) const;
    Node nodeAt(Tile tile) const;
    /// The nodes in the first row of `row`: from the first up to, and without, the second.
    std::pair<Node, Node> nodesIn(const TileRect& row) const;

    Node next(Node node, Heading heading) const { return m_next[node][heading]; }
    /// A roadblock or a gatehouse stands there.
    bool isBarred(Node node) const { return m_sides[node].barred; }
    Ways openWays(Node node, bool passesRoadblocks) const
    {
        return passesRoadblocks ? m_sides[node].road : m_sides[node].unbarred;
    }
    /// How many road tiles are joined to this one, through roadblocks too.
    int networkSize(Node node) const { return m_networkSizes[node]; }

    /// Puts up or takes down a roadblock, to try it without making the graph again.
    void setBarred(Node node, bool barred);

    /// Asks the processor for what a walker that arrives there will read. GCC drops a call to
    /// a function that only prefetches, unless it has been inlined first.
    [[gnu::always_inline]] void prefetch(Node node) const
    {
        __builtin_prefetch(&m_sides[node]);
        __builtin_prefetch(&m_next[node]);
        __builtin_prefetch(&m_tiles[node]);
    }

    /// For each node here, the node of `other` on the same tile.
    std::vector<Node> nodesIn(const RoadGraph& other) const;

private:
    struct Sides {
        Ways road;
        Ways unbarred;
        bool barred = false;
    };

    void link();
    void measureNetworks();

    std::vector<Tile> m_tiles;
    std::vector<std::array<Node, 4>> m_next;
    std::vector<Sides> m_sides;
    std::vector<int> m_networkSizes;
};

/// A walker finds no way that is longer than this.
inline constexpr int longestWayTiles = 499;

/// Distances by road from some tiles. It is kept between searches for its memory's sake, so that a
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

    /// Far enough for stepBack() and wayBack() from `until`; false if there is no way from there.
    bool spreadTo(const RoadGraph& roads, Node from, Node until);

    /// Far enough for stepBack() from anywhere within so many tiles of `beyond`.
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
    std::vector<int> m_distances;
    std::vector<Heading> m_arrivals;
    std::vector<Node> m_queue;
    std::size_t m_reached = 0;
};

} // namespace roam::city
