#include "core/modules/city/model/roads.h"

#include "core/modules/city/model/structure_tiles.h"

#include <numeric>

namespace roam::city {
namespace {

/// Those that lead to a lower node.
constexpr std::array<Heading, 2> backwardHeadings{0, 3};
static_assert(edgeSteps[0] < Tile() && edgeSteps[3] < Tile());

} // namespace

RoadGraph::RoadGraph(const World& world, std::span<const TileRect> gates)
{
    forEachStructureTile(
        world, [](std::uint32_t id) { return structure::isRoad(id); },
        [&](Tile tile, std::uint32_t id) {
            m_roads.push_back({tile, id == structure::roadblock});
        });
    indexRows();
    for (const TileRect& gate : gates) {
        for (const Tile tile : gate) {
            m_roads[nodeAt(tile)].barred = true;
        }
    }
    link();
    findNetworks();
}

std::vector<Tile> RoadGraph::tilesOf(std::span<const Node> nodes) const
{
    std::vector<Tile> tiles(nodes.size());
    std::ranges::transform(nodes, tiles.begin(), [&](Node node) { return tileOf(node); });
    return tiles;
}

Node RoadGraph::nodeAt(Tile tile) const
{
    const auto [node, end] = nodesIn(TileRect::of(tile));
    return node < end ? node : noNode;
}

std::pair<Node, Node> RoadGraph::nodesIn(const TileRect& row) const
{
    const int index = m_roads.empty() ? -1 : row.y - m_roads.front().tile.y;
    if (index < 0 || index + 1 >= std::ssize(m_rowStarts)) {
        return {};
    }
    const auto end = m_stretches.begin() + m_rowStarts[index + 1];
    auto stretch =
        std::partition_point(m_stretches.begin() + m_rowStarts[index], end,
                             [&](const Stretch& each) { return each.x + Stretch::tiles <= row.x; });
    const auto firstFrom = [&](int x) {
        while (stretch != end && stretch->x + Stretch::tiles <= x) {
            ++stretch;
        }
        const int before = stretch != end ? std::max(0, x - stretch->x) : 0;
        return stretch->first + std::popcount(stretch->roads & ((std::uint64_t{1} << before) - 1));
    };
    const Node first = firstFrom(row.x);
    return {first, firstFrom(row.endX())};
}

std::vector<Node> RoadGraph::nodesIn(const RoadGraph& other) const
{
    std::vector<Node> nodes(m_roads.size(), noNode);
    Node there = 0;
    for (Node node = 0; node < size(); ++node) {
        while (there < other.size() && other.tileOf(there) < tileOf(node)) {
            ++there;
        }
        if (there < other.size() && other.tileOf(there) == tileOf(node)) {
            nodes[node] = there;
        }
    }
    return nodes;
}

void RoadGraph::setBarred(Node node, bool barred)
{
    m_roads[node].barred = barred;
    for (const Heading heading : headings) {
        if (const Node other = m_roads[node].next[heading]; other != noNode) {
            Ways& ways = m_roads[other].unbarredWays;
            ways = ways.without(reverseOf(heading));
            if (!barred) {
                ways.add(reverseOf(heading));
            }
        }
    }
}

void RoadGraph::indexRows()
{
    for (Node node = 0; node < size(); ++node) {
        const Tile tile = tileOf(node);
        const int x = tile.x & -Stretch::tiles;
        if (node == 0 || tileOf(node - 1).y != tile.y || m_stretches.back().x != x) {
            m_rowStarts.resize(tile.y - tileOf(0).y + 1, static_cast<int>(m_stretches.size()));
            m_stretches.push_back({x, node});
        }
        m_stretches.back().roads |= std::uint64_t{1} << (tile.x - x);
    }
    m_rowStarts.push_back(static_cast<int>(m_stretches.size()));
    m_stretches.push_back({.first = size()});
}

void RoadGraph::link()
{
    const auto linkTo = [&](Node node, Heading heading, Node other) {
        m_roads[node].next[heading] = other;
        m_roads[node].ways.add(heading);
        if (!isBarred(other)) {
            m_roads[node].unbarredWays.add(heading);
        }
    };
    // The neighbours on one side are in the same order as the tiles.
    std::array<Node, 4> others{};
    for (Node node = 0; node < size(); ++node) {
        for (const Heading heading : backwardHeadings) {
            const Tile wanted = tileOf(node) + edgeSteps[heading];
            Node& other = others[heading];
            while (tileOf(other) < wanted) {
                ++other;
            }
            if (tileOf(other) == wanted) {
                linkTo(node, heading, other);
                linkTo(other, reverseOf(heading), node);
            }
        }
    }
}

/// This is a union-find in which each network is known by its first node.
void RoadGraph::findNetworks()
{
    std::vector<Node> parents(m_roads.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](Node node) {
        while (parents[node] != node) {
            node = parents[node] = parents[parents[node]];
        }
        return node;
    };
    for (Node node = 0; node < size(); ++node) {
        for (const Heading heading : backwardHeadings) {
            if (const Node other = next(node, heading); other != noNode) {
                const auto [first, second] = std::minmax({rootOf(node), rootOf(other)});
                parents[second] = first;
            }
        }
    }
    for (Node node = 0; node < size(); ++node) {
        if (parents[node] == node) {
            m_roads[node].network = networkCount();
            m_networkSizes.push_back(0);
        } else {
            m_roads[node].network = networkOf(parents[node]);
        }
        ++m_networkSizes[networkOf(node)];
    }
}

} // namespace roam::city
