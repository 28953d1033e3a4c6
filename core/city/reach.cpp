#include "core/city/reach.h"

#include "core/city/way_choice.h"

namespace roam::city {
namespace {

constexpr std::array noFronts{-1, -1, -1, -1};

void sortUnique(std::vector<Node>& nodes)
{
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
}

std::vector<bool> activeSources(const Town& town, std::span<const Reach* const> reaches)
{
    const std::vector<Source>& sources = town.sources();
    std::vector<bool> getsTrainees(town.sites().size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (const int venue : reaches[i]->venues) {
            getsTrainees[venue] = getsTrainees[venue] || sources[i].canSend();
        }
    }
    std::vector<bool> active(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        active[i] =
            sources[i].canSend() && (!sources[i].needsShowDays || getsTrainees[sources[i].site]);
    }
    return active;
}

} // namespace

ReachFinder::ReachFinder(const Town& town)
    : m_town(town),
      m_roads(town.roads()),
      m_nextFrontAt(m_roads.size(), noFronts),
      m_suspectAt(m_roads.size()),
      m_isPossible(m_roads.size()),
      m_passedGoingHome(m_roads.size())
{
}

/// There are too many patrols to try one by one, so those that meet are merged. A certain tile
/// must lie on any one walk, which leaves few enough suspects to carry along as the bits of a word.
Reach ReachFinder::reachOf(const Source& source)
{
    if (source.exit == noNode) {
        return {};
    }
    if (source.trains) {
        return reachOfTrainees(source);
    }
    if (source.speedValue == 0) {
        return {.certain = {source.exit}, .possible = {source.exit}, .tiles = 1};
    }
    const Rules rules = rulesFor(source);
    m_search.spreadBeyond(m_roads, source.entry, source.exit, rules.steps);

    Reach reach;
    const std::vector<Node> suspects = oneWalk(rules);
    constexpr std::size_t perRound = std::numeric_limits<Suspects>::digits;
    for (std::size_t first = 0; first < suspects.size(); first += perRound) {
        const auto round =
            std::span(suspects).subspan(first, std::min(perRound, suspects.size() - first));
        for (std::size_t bit = 0; bit < round.size(); ++bit) {
            m_suspectAt[round[bit]] = Suspects{1} << bit;
        }
        const Suspects passedByAll = comeHome(explore(rules, reach), reach);
        for (const Node node : round) {
            if ((std::exchange(m_suspectAt[node], 0) & passedByAll) != 0) {
                reach.certain.push_back(node);
            }
        }
    }
    for (const Node node : reach.possible) {
        m_isPossible[node] = 0;
    }
    sortUnique(reach.turns);
    return reach;
}

Reach ReachFinder::reachOfTrainees(const Source& source)
{
    Reach reach;
    const std::vector<int>& venues = m_town.venuesFor(source.service);
    if (venues.empty()) {
        return reach;
    }
    m_search.spread(m_roads, source.exit, {});
    for (const int venue : venues) {
        const Node goal = m_town.sites()[venue].exit;
        if (!m_search.found(goal)) {
            continue;
        }
        std::vector<Node> way =
            source.speedValue > 0 ? m_search.wayOut(m_roads, goal) : std::vector{source.exit};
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
    for (const Node node : reach.possible) {
        m_isPossible[node] = 0;
    }
    return reach;
}

ReachFinder::Rules ReachFinder::rulesFor(const Source& source)
{
    const auto [plan, isNew] = m_plans.try_emplace({source.speedValue, source.patrol});
    if (isNew) {
        plan->second = PatrolPlan::of(source.speedValue, source.patrol);
    }
    return {source, plan->second.tiles() - 1, plan->second.halfSpentCentre};
}

/// None where the patrol ends.
inline Ways ReachFinder::waysOn(const Rules& rules, const Front& front, int step) const
{
    const WalkerType& walker = *rules.source.walker;
    if (step == rules.steps ||
        (front.node == rules.source.exit && walker.returnsEarly && step >= rules.halfSpentCentre)) {
        return {};
    }
    return possibleWays(m_roads.openWays(front.node, walker.passesRoadblocks), front.heading,
                        step == 0);
}

/// It turns back wherever it may, so as to cover few tiles.
std::vector<Node> ReachFinder::oneWalk(const Rules& rules) const
{
    Front front{rules.source.exit, 0, 0};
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
std::vector<ReachFinder::Front> ReachFinder::explore(const Rules& rules, Reach& reach)
{
    std::vector<Front> ends;
    m_fronts = {{rules.source.exit, 0, m_suspectAt[rules.source.exit]}};
    notePossible(rules.source.exit, reach);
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

inline void ReachFinder::advance(const Front& front, Ways ways, Reach& reach)
{
    for (; ways.bits != 0; ways = ways.without(ways.first())) {
        const Heading heading = ways.first();
        const Node node = m_roads.next(front.node, heading);
        const Suspects passed = front.passedByAll | m_suspectAt[node];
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

/// Gives the suspects that every walk has passed by the time that it is over.
ReachFinder::Suspects ReachFinder::comeHome(std::span<const Front> ends, Reach& reach)
{
    Suspects passedByAll = ~Suspects{0};
    std::vector<Node> way;
    for (const Front& end : ends) {
        reach.turns.push_back(end.node);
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
        Suspects passed = m_passedGoingHome[node].value_or(m_suspectAt[node]);
        for (; !way.empty(); way.pop_back()) {
            m_passedGoingHome[way.back()] = passed |= m_suspectAt[way.back()];
            notePossible(way.back(), reach);
        }
        passedByAll &= end.passedByAll | passed;
    }
    for (const Node node : reach.possible) {
        m_passedGoingHome[node].reset();
    }
    return passedByAll;
}

inline void ReachFinder::notePossible(Node node, Reach& reach)
{
    if (std::exchange(m_isPossible[node], 1) == 0) {
        reach.possible.push_back(node);
    }
}

AccessMap AccessMap::of(const Town& town, std::span<const Reach> reaches)
{
    std::vector<const Reach*> each;
    std::ranges::transform(reaches, std::back_inserter(each),
                           [](const Reach& reach) { return &reach; });
    return of(town, each, {}, std::vector<bool>(reaches.size()));
}

AccessMap AccessMap::of(const Town& town, std::span<const Reach* const> reaches,
                        std::span<const Node> renumbered, const std::vector<bool>& foreign)
{
    AccessMap map{activeSources(town, reaches), std::vector<Access>(town.roads().size()),
                  std::vector<Access>(town.sites().size())};
    for (std::size_t i = 0; i < reaches.size(); ++i) {
        const Services service(map.active[i] ? 1U << town.sources()[i].service : 0);
        const bool isForeign = foreign[i];
        for (const Node node : reaches[i]->possible) {
            map.nodes[isForeign ? renumbered[node] : node].possible |= service;
        }
        for (const Node node : reaches[i]->certain) {
            map.nodes[isForeign ? renumbered[node] : node].certain |= service;
        }
    }
    for (Node node = 0; node < town.roads().size(); ++node) {
        for (const int site : town.servedFrom(node)) {
            map.sites[site] |= map.nodes[node];
        }
    }
    return map;
}

} // namespace roam::city
