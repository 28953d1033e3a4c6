#include "core/modules/city/model/road_search.h"

namespace roam::city {
namespace {

int straightSteps(Tile from, Tile to)
{
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

Ways waysNearer(Tile gap)
{
    Ways ways;
    for (const Heading heading : headings) {
        const Tile step = edgeSteps[heading];
        ways.bits |= int{step.x * gap.x + step.y * gap.y > 0} << heading;
    }
    return ways;
}

} // namespace

void RoadSearch::spread(const RoadGraph& roads, std::span<const Node> from, const Limits& limits)
{
    forget(roads);
    const auto stepsLeft = [&](Node node) {
        return straightSteps(roads.tileOf(node), roads.tileOf(limits.until));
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

std::span<const Heading> RoadSearch::stepsTo(const RoadGraph& roads, Node from, Node goal)
{
    m_steps.clear();
    if (findStraightSteps(roads, from, goal)) {
        return m_steps;
    }
    // Among streets the way is nearly always about straight, and then few tiles need a look.
    constexpr int usualDetour = 6;
    spread(roads, goal, {.until = from, .detour = usualDetour});
    if (!found(from)) {
        spread(roads, goal, {.until = from});
    }
    for (Node node = from; found(from) && node != goal; node = roads.next(node, m_steps.back())) {
        m_steps.push_back(stepBack(roads, node));
    }
    return m_steps;
}

/// No way is shorter than one whose every step comes nearer. Trying such steps in the order of
/// headings, depth first, finds the first of those ways and looks at little else. Such steps never
/// lead back, so only the dead ends need to be marked as found.
bool RoadSearch::findStraightSteps(const RoadGraph& roads, Node from, Node goal)
{
    const Tile target = roads.tileOf(goal);
    if (straightSteps(roads.tileOf(from), target) > longestWayTiles) {
        return false;
    }
    forget(roads);
    for (Node node = from; node != goal;) {
        Ways ways{static_cast<std::uint8_t>(roads.openWays(node, true).bits &
                                            waysNearer(target - roads.tileOf(node)).bits)};
        while (m_reached > 0 && ways.bits != 0 && found(roads.next(node, ways.first()))) {
            ways = ways.without(ways.first());
        }
        if (ways.bits != 0) {
            node = roads.next(node, m_steps.emplace_back(ways.first()));
        } else if (m_steps.empty()) {
            return false;
        } else {
            m_distances[node] = 0;
            m_queue[m_reached++] = node;
            node = roads.next(node, reverseOf(m_steps.back()));
            m_steps.pop_back();
        }
    }
    return true;
}

void RoadSearch::forget(const RoadGraph& roads)
{
    for (const Node node : reached()) {
        m_distances[node] = -1;
    }
    m_distances.resize(roads.size(), -1);
    m_arrivals.resize(roads.size());
    m_queue.resize(roads.size());
    m_reached = 0;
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
