#include "core/city/roads.h"

namespace roam::city {

RoadGraph::RoadGraph(const World& world, std::span<const TileRect> gates)
{
    for (const Run<BuildingCell>& run : world.building.runs()) {
        if (structure::isRoad(run.cell.id)) {
            for (const Tile tile : run.tiles()) {
                m_tiles.push_back(tile);
                m_sides.push_back({.barred = run.cell.id == structure::roadblock});
            }
        }
    }
    for (const TileRect& gate : gates) {
        for (const Tile tile : gate) {
            m_sides[nodeAt(tile)].barred = true;
        }
    }
    link();
    measureNetworks();
}

std::vector<Tile> RoadGraph::tilesOf(std::span<const Node> nodes) const
{
    std::vector<Tile> tiles(nodes.size());
    std::ranges::transform(nodes, tiles.begin(), [&](Node node) { return m_tiles[node]; });
    return tiles;
}

Node RoadGraph::nodeAt(Tile tile) const
{
    const auto found = std::ranges::lower_bound(m_tiles, tile);
    return found != m_tiles.end() && *found == tile ? static_cast<Node>(found - m_tiles.begin())
                                                    : noNode;
}

std::pair<Node, Node> RoadGraph::nodesIn(const TileRect& row) const
{
    const auto first = std::ranges::lower_bound(m_tiles, row.corner());
    const auto last = std::find_if(
        first, m_tiles.end(), [&](Tile tile) { return tile.y != row.y || tile.x >= row.endX(); });
    return {first - m_tiles.begin(), last - m_tiles.begin()};
}

std::vector<Node> RoadGraph::nodesIn(const RoadGraph& other) const
{
    std::vector<Node> nodes(m_tiles.size(), noNode);
    Node there = 0;
    for (Node node = 0; node < size(); ++node) {
        while (there < other.size() && other.m_tiles[there] < m_tiles[node]) {
            ++there;
        }
        if (there < other.size() && other.m_tiles[there] == m_tiles[node]) {
            nodes[node] = there;
        }
    }
    return nodes;
}

void RoadGraph::setBarred(Node node, bool barred)
{
    m_sides[node].barred = barred;
    for (const Heading heading : headings) {
        if (const Node other = m_next[node][heading]; other != noNode) {
            Ways& ways = m_sides[other].unbarred;
            ways = ways.without(reverseOf(heading));
            if (!barred) {
                ways.add(reverseOf(heading));
            }
        }
    }
}

void RoadGraph::link()
{
    m_next.assign(m_tiles.size(), {noNode, noNode, noNode, noNode});
    for (const Heading heading : headings) {
        // The neighbours on one side are in the same order as the tiles.
        Node other = 0;
        for (Node node = 0; node < size(); ++node) {
            const Tile wanted = m_tiles[node] + edgeSteps[heading];
            while (other + 1 < size() && m_tiles[other] < wanted) {
                ++other;
            }
            if (m_tiles[other] != wanted) {
                continue;
            }
            m_next[node][heading] = other;
            m_sides[node].road.add(heading);
            if (!isBarred(other)) {
                m_sides[node].unbarred.add(heading);
            }
        }
    }
}

void RoadGraph::measureNetworks()
{
    m_networkSizes.assign(m_tiles.size(), 0);
    RoadSearch search;
    for (Node node = 0; node < size(); ++node) {
        if (m_networkSizes[node] == 0) {
            search.spread(*this, node, {.tiles = size()});
            for (const Node member : search.reached()) {
                m_networkSizes[member] = static_cast<int>(search.reached().size());
            }
        }
    }
}

void RoadSearch::spread(const RoadGraph& roads, std::span<const Node> from, const Limits& limits)
{
    for (const Node node : reached()) {
        m_distances[node] = -1;
    }
    m_distances.resize(roads.size(), -1);
    m_arrivals.resize(roads.size());
    m_queue.resize(roads.size());

    const auto stepsLeft = [&](Node node) {
        const Tile gap = roads.tileOf(node) - roads.tileOf(limits.until);
        return std::abs(gap.x) + std::abs(gap.y);
    };
    const int longest = limits.detour ? stepsLeft(from.front()) + *limits.detour : 0;

    std::size_t end = 0;
    for (const Node node : from) {
        m_distances[node] = 0;
        m_queue[end++] = node;
    }
    for (std::size_t i = 0; i < end && !found(limits.until); ++i) {
        const Node node = m_queue[i];
        const int distance = m_distances[node] + 1;
        if (distance > limits.tiles) {
            break;
        }
        if (limits.detour && m_distances[node] + stepsLeft(node) > longest) {
            continue;
        }
        for (Ways left = roads.openWays(node, limits.passesRoadblocks); left.bits != 0;) {
            const Heading heading = left.first();
            left = left.without(heading);
            if (const Node next = roads.next(node, heading); m_distances[next] < 0) {
                m_distances[next] = distance;
                m_arrivals[next] = heading;
                m_queue[end++] = next;
            }
        }
    }
    m_reached = end;
}

bool RoadSearch::spreadTo(const RoadGraph& roads, Node from, Node until)
{
    // Among streets the way is nearly always about straight, and then few tiles need a look.
    constexpr int usualDetour = 6;
    spread(roads, from, {.until = until, .detour = usualDetour});
    if (!found(until)) {
        spread(roads, from, {.until = until});
    }
    return found(until);
}

void RoadSearch::spreadBeyond(const RoadGraph& roads, Node from, Node beyond, int tiles)
{
    spread(roads, from, {.until = beyond});
    if (found(beyond)) {
        spread(roads, from, {std::min(longestWayTiles, distanceTo(beyond) + tiles)});
    }
}

Heading RoadSearch::stepBack(const RoadGraph& roads, Node node) const
{
    return *std::ranges::find_if(headings, [&](Heading heading) {
        const Node next = roads.next(node, heading);
        return found(next) && m_distances[next] < m_distances[node];
    });
}

std::vector<Node> RoadSearch::wayBack(const RoadGraph& roads, Node node) const
{
    std::vector<Node> way{node};
    while (m_distances[way.back()] > 0) {
        way.push_back(roads.next(way.back(), stepBack(roads, way.back())));
    }
    return way;
}

std::vector<Node> RoadSearch::wayOut(const RoadGraph& roads, Node node) const
{
    std::vector<Node> way{node};
    while (m_distances[way.back()] > 0) {
        way.push_back(roads.next(way.back(), reverseOf(m_arrivals[way.back()])));
    }
    return way;
}

} // namespace roam::city
