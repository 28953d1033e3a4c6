#pragma once

#include "core/world/world.h"

#include <bit>

namespace roam::city {

/// A road tile's index in its graph.
using Node = std::int32_t;
inline constexpr Node noNode = -1;

/// An index into edgeSteps.
using Heading = std::uint8_t;
inline constexpr std::array<Heading, 4> headings{0, 1, 2, 3};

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

    Node size() const { return static_cast<Node>(m_roads.size()); }
    Tile tileOf(Node node) const { return m_roads[node].tile; }
    std::vector<Tile> tilesOf(std::span<const Node> nodes) const;
    Node nodeAt(Tile tile) const;
    /// The nodes in the first row of `row`: from the first up to, and without, the second.
    std::pair<Node, Node> nodesIn(const TileRect& row) const;

    Node next(Node node, Heading heading) const { return m_roads[node].next[heading]; }
    /// A roadblock or a gatehouse stands there.
    bool isBarred(Node node) const { return m_roads[node].barred; }
    Ways openWays(Node node, bool passesRoadblocks) const
    {
        return passesRoadblocks ? m_roads[node].ways : m_roads[node].unbarredWays;
    }
    /// A network is all the road tiles that are joined, through roadblocks too. They count from 0.
    int networkOf(Node node) const { return m_roads[node].network; }
    int networkCount() const { return static_cast<int>(m_networkSizes.size()); }
    int networkSize(Node node) const { return m_networkSizes[networkOf(node)]; }

    /// Puts up or takes down a roadblock, to try it without making the graph again.
    void setBarred(Node node, bool barred);

    /// Asks the processor for what a walker that arrives there will read. GCC drops a call to
    /// a function that only prefetches, unless it has been inlined first.
    [[gnu::always_inline]] void prefetch(Node node) const { __builtin_prefetch(&m_roads[node]); }

    /// For each node here, the node of `other` on the same tile.
    std::vector<Node> nodesIn(const RoadGraph& other) const;

private:
    /// All that is known of a tile, within one cache line.
    struct alignas(32) Road {
        Tile tile;
        bool barred = false;
        Ways ways;
        Ways unbarredWays;
        int network = 0;
        std::array<Node, 4> next{noNode, noNode, noNode, noNode};
    };

    /// The roads among 64 tiles of a row, so that a tile's node is found by counting bits.
    struct Stretch {
        static constexpr int tiles = 64;

        int x = 0; ///< A multiple of `tiles`.
        Node first = 0;
        std::uint64_t roads = 0;
    };

    void indexRows();
    void link();
    void findNetworks();

    std::vector<Road> m_roads;
    /// Those that have a road, row by row, and then one that only has the `first` after them all.
    std::vector<Stretch> m_stretches;
    /// The first stretch of each row, from the first road's row to one past the last road's.
    std::vector<int> m_rowStarts;
    std::vector<int> m_networkSizes;
};

} // namespace roam::city
