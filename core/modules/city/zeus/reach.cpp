#include "core/modules/city/zeus/reach.h"

#include "core/base/sorted.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/walker_speed.h"
#include "core/modules/city/zeus/way_choice.h"

namespace roam::zeus {
namespace {

constexpr std::array noFronts{-1, -1, -1, -1};

int stepsBetween(Tile tile, const TileRect& area)
{
    return std::max({0, area.x - tile.x, tile.x - area.endX() + 1}) +
           std::max({0, area.y - tile.y, tile.y - area.endY() + 1});
}

class ZeusReachRules final : public ReachRules {
public:
    std::unique_ptr<ReachFinder> makeFinder(const CityGraph& graph) const override
    {
        return std::make_unique<ZeusReachFinder>(graph);
    }

    /// A patrol never strays farther from its exit than its length, and a way home never strays
    /// farther from the entry than its own length.
    bool dependsOn(const RoadGraph& roads, const WalkerSpawner& spawner, const Reach& reach,
                   const TileRect& changed) const override
    {
        return reach.lostAt || stepsBetween(roads.tileOf(spawner.exit), changed) <= reach.tiles ||
               stepsBetween(roads.tileOf(spawner.entry), changed) <= reach.longestWayHome;
    }

    bool choosesByChance(Ways open, bool leaving) const override
    {
        return isJunction(open, leaving);
    }
};

} // namespace

ZeusReachFinder::ZeusReachFinder(const CityGraph& graph)
    : m_graph(graph),
      m_roads(graph.roads()),
      m_nextFrontAt(m_roads.size(), noFronts),
      m_candidateAt(m_roads.size()),
      m_noted(m_roads.size()),
      m_passedGoingHome(m_roads.size())
{
}

/// There are too many possible patrols to try one by one, so those that meet are merged. A certain
/// tile lies on every walk, so only the tiles of one walk are candidates. Those are few enough to
/// track as the bits of a word.
Reach ZeusReachFinder::reachOf(const WalkerSpawner& spawner)
{
    if (spawner.exit == noNode) {
        return {};
    }
    if (spawner.trains) {
        return reachOfTrainees(spawner);
    }
    if (!spawner.moves()) {
        return {.certain = {spawner.exit},
                .possible = {spawner.exit},
                .tiles = 1,
                .bounds = TileRect::of(m_roads.tileOf(spawner.exit))};
    }
    const PatrolPlan& plan = PatrolPlan::of(spawner.tuning);
    const Rules rules{spawner, plan.tiles() - 1, plan.halfSpentCentre,
                      traitsOf(*spawner.walker).returnsEarly};
    m_search.spreadBeyond(m_roads, spawner.entry, spawner.exit, rules.steps);

    Reach reach;
    const std::vector<Node> candidates = oneWalk(rules);
    constexpr std::size_t perRound = std::numeric_limits<TileMask>::digits;
    for (std::size_t first = 0; first < candidates.size(); first += perRound) {
        const auto round =
            std::span(candidates).subspan(first, std::min(perRound, candidates.size() - first));
        for (std::size_t bit = 0; bit < round.size(); ++bit) {
            m_candidateAt[round[bit]] = TileMask{1} << bit;
        }
        const TileMask passedByAll = comeHome(explore(rules, reach), reach);
        for (const Node node : round) {
            if ((std::exchange(m_candidateAt[node], 0) & passedByAll) != 0) {
                reach.certain.push_back(node);
            }
        }
    }
    finish(reach);
    return reach;
}

Reach ZeusReachFinder::reachOfTrainees(const WalkerSpawner& spawner)
{
    Reach reach;
    const std::vector<int>& venues = m_graph.venuesFor(spawner.service);
    if (venues.empty()) {
        return reach;
    }
    m_search.spread(m_roads, spawner.exit, {});
    for (const int venue : venues) {
        const Node goal = m_graph.buildings()[venue].exit;
        if (!m_search.found(goal)) {
            continue;
        }
        std::vector<Node> way =
            spawner.moves() ? m_search.wayOut(m_roads, goal) : std::vector{spawner.exit};
        if (way.front() == goal) {
            reach.venues.push_back(venue);
        }
        // The ways form a tree, so any two share their first stretch and nothing else.
        std::ranges::reverse(way);
        reach.certain = reach.possible.empty() ? way : reach.certain;
        reach.certain.erase(std::ranges::mismatch(reach.certain, way).in1, reach.certain.end());
        reach.tiles = std::max(reach.tiles, static_cast<int>(way.size()));
        for (const Node node : way) {
            notePossible(node, reach);
        }
    }
    finish(reach);
    return reach;
}

/// The ways on from a front. There are none where the patrol ends.
inline Ways ZeusReachFinder::waysOn(const Rules& rules, const Front& front, int step) const
{
    const WalkerType& walker = *rules.spawner.walker;
    if (step == rules.steps ||
        (front.node == rules.spawner.exit && rules.returnsEarly && step >= rules.halfSpentCentre)) {
        return {};
    }
    return possibleWays(m_roads.openWays(front.node, walker.passesRoadblocks), front.heading,
                        step == 0);
}

/// The tiles of one possible walk. It turns back wherever it may, so that it covers few tiles.
std::vector<Node> ZeusReachFinder::oneWalk(const Rules& rules) const
{
    Front front{rules.spawner.exit, 0, 0};
    std::vector<Node> walk{front.node};
    for (int step = 0; waysOn(rules, front, step).count() > 0; ++step) {
        const Ways ways = waysOn(rules, front, step);
        front.heading =
            ways.has(reverseOf(front.heading)) ? reverseOf(front.heading) : ways.first();
        front.node = walk.emplace_back(m_roads.next(front.node, front.heading));
    }
    if (m_search.found(front.node)) {
        std::ranges::copy(m_search.wayBack(m_roads, front.node), std::back_inserter(walk));
    }
    sortUnique(walk);
    return walk;
}

/// Gives the fronts that patrols end on.
std::vector<ZeusReachFinder::Front> ZeusReachFinder::explore(const Rules& rules, Reach& reach)
{
    std::vector<Front> ends;
    m_fronts = {{rules.spawner.exit, 0, m_candidateAt[rules.spawner.exit]}};
    notePossible(rules.spawner.exit, reach);
    for (int step = 0; !m_fronts.empty(); ++step) {
        reach.tiles = step + 1;
        m_nextFronts.clear();
        for (const Front& front : m_fronts) {
            if (const Ways ways = waysOn(rules, front, step); ways.bits != 0) {
                advance(front, ways, reach);
            } else {
                ends.push_back(front);
            }
        }
        for (const Front& front : m_nextFronts) {
            m_nextFrontAt[front.node] = noFronts;
        }
        std::swap(m_fronts, m_nextFronts);
    }
    return ends;
}

inline void ZeusReachFinder::advance(const Front& front, Ways ways, Reach& reach)
{
    for (; ways.bits != 0; ways = ways.without(ways.first())) {
        const Heading heading = ways.first();
        const Node node = m_roads.next(front.node, heading);
        const TileMask passed = front.passedByAll | m_candidateAt[node];
        // From a junction the same ways are possible, whichever way a patrol came in.
        const bool anyHeading = isJunction(m_roads.openWays(node, false), false);
        if (int& index = m_nextFrontAt[node][anyHeading ? 0 : heading]; index >= 0) {
            m_nextFronts[index].passedByAll &= passed;
        } else {
            index = static_cast<int>(m_nextFronts.size());
            m_nextFronts.push_back({node, heading, passed});
            notePossible(node, reach);
        }
    }
}

/// Gives the candidates that every walk has passed by the time that it is over.
ZeusReachFinder::TileMask ZeusReachFinder::comeHome(std::span<const Front> ends, Reach& reach)
{
    TileMask passedByAll = ~TileMask{0};
    std::vector<Node> way;
    for (const Front& end : ends) {
        if (!std::exchange(m_noted[end.node].turn, true)) {
            reach.turns.push_back(end.node);
        }
        if (!m_search.found(end.node)) {
            reach.lostAt = end.node;
            passedByAll &= end.passedByAll;
            continue;
        }
        reach.longestWayHome = std::max(reach.longestWayHome, m_search.distanceTo(end.node));
        // Ways home join up, so each is followed only as far as an earlier one.
        Node node = end.node;
        for (; !m_passedGoingHome[node] && m_search.distanceTo(node) > 0;
             node = m_roads.next(node, m_search.stepBack(m_roads, node))) {
            way.push_back(node);
        }
        notePossible(node, reach);
        TileMask passed = m_passedGoingHome[node].value_or(m_candidateAt[node]);
        for (; !way.empty(); way.pop_back()) {
            m_passedGoingHome[way.back()] = passed |= m_candidateAt[way.back()];
            notePossible(way.back(), reach);
        }
        passedByAll &= end.passedByAll | passed;
    }
    for (const Node node : reach.possible) {
        m_passedGoingHome[node].reset();
    }
    return passedByAll;
}

inline void ZeusReachFinder::notePossible(Node node, Reach& reach)
{
    if (!std::exchange(m_noted[node].possible, true)) {
        reach.possible.push_back(node);
    }
}

void ZeusReachFinder::finish(Reach& reach)
{
    if (reach.possible.empty()) {
        return;
    }
    Tile min = m_roads.tileOf(reach.possible.front());
    Tile max = min;
    for (const Node node : reach.possible) {
        m_noted[node] = {};
        const Tile tile = m_roads.tileOf(node);
        min = {std::min(min.x, tile.x), std::min(min.y, tile.y)};
        max = {std::max(max.x, tile.x), std::max(max.y, tile.y)};
    }
    reach.bounds = TileRect::spanning(min, max);
}

const ReachRules& zeusReachRules()
{
    static const ZeusReachRules instance;
    return instance;
}

} // namespace roam::zeus
