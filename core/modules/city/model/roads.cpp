#include "core/modules/city/model/roads.h"

#include "core/modules/city/model/road_search.h"

namespace roam::city {

RoadGraph::RoadGraph(const World& world, std::span<const TileRect> gates)
{
    for (const Run<BuildingCell>& run : world.building.runs()) {
        if (structure::isRoad(run.cell.id)) {
            for (const Tile tile : run.tiles()) {
                m_roads.push_back({tile, run.cell.id == structure::roadblock});
            }
        }
    }
    indexRows();
    for (const TileRect& gate : gates) {
        for (const Tile tile : gate) {
            m_roads[nodeAt(tile)].barred = true;
        }
    }
    link();
    measureNetworks();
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
    const auto end = m_roads.begin() + m_rowStarts[index + 1];
    const auto xOf = [](const Road& road) { return road.tile.x; };
    const auto first =
        std::ranges::lower_bound(m_roads.begin() + m_rowStarts[index], end, row.x, {}, xOf);
    const auto last = std::ranges::find_if(first, end, [&](int x) { return x >= row.endX(); }, xOf);
    return {first - m_roads.begin(), last - m_roads.begin()};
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
        m_rowStarts.resize(tileOf(node).y - tileOf(0).y + 1, node);
    }
    m_rowStarts.push_back(size());
}

void RoadGraph::link()
{
    for (const Heading heading : headings) {
        // The neighbours on one side are in the same order as the tiles.
        Node other = 0;
        for (Node node = 0; node < size(); ++node) {
            const Tile wanted = tileOf(node) + edgeSteps[heading];
            while (other + 1 < size() && tileOf(other) < wanted) {
                ++other;
            }
            if (tileOf(other) != wanted) {
                continue;
            }
            m_roads[node].next[heading] = other;
            m_roads[node].ways.add(heading);
            if (!isBarred(other)) {
                m_roads[node].unbarredWays.add(heading);
            }
        }
    }
}

void RoadGraph::measureNetworks()
{
    RoadSearch search;
    for (Node node = 0; node < size(); ++node) {
        if (m_roads[node].networkSize == 0) {
            search.spread(*this, node, {.tiles = size()});
            for (const Node member : search.reached()) {
                m_roads[member].networkSize = static_cast<int>(search.reached().size());
            }
        }
    }
}

} // namespace roam::city
