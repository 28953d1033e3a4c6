#include "core/modules/city/zeus/patrol_estimator.h"

#include "core/base/time.h"
#include "core/modules/city/zeus/calendar.h"

namespace roam::city {
namespace {

/// A run keeps each tile's random byte, and with it a bias. Several runs' worth even that out.
constexpr int walksPerSetOfTileBytes = 8;

} // namespace

int PatrolEstimator::affordableCycles(std::size_t estimators)
{
    constexpr std::size_t cyclesInAll = 6'000'000;
    return static_cast<int>(std::clamp<std::size_t>(cyclesInAll / (estimators + 1), 400, 3200));
}

PatrolEstimator::PatrolEstimator(const CityGraph& graph, const Options& options)
    : m_graph(graph),
      m_options(options),
      m_roads(graph.roads()),
      m_houseOfBuilding(graph.buildings().size(), -1),
      m_visits(graph.buildings().size()),
      m_footfalls(graph.roads().size())
{
    for (int house = 0; house < std::ssize(graph.houses()); ++house) {
        m_houseOfBuilding[graph.houses()[house]] = house;
    }
}

std::vector<NeedCoverage> PatrolEstimator::patrols(const WalkerSpawner& spawner)
{
    forget();
    if (!spawner.canSend() || spawner.trains || spawner.speedValue == 0) {
        return {};
    }
    const PatrolPlan& plan = PatrolPlan::of(spawner.speedValue, spawner.patrol);
    m_home.spreadBeyond(m_roads, spawner.entry, spawner.exit, plan.tiles());

    // Where the next walker does not wait for this one, a walk is taken as done in an instant.
    const double framesPerTile =
        subdivisionsPerTile / speedPatterns[spawner.speedValue].subdivisionsPerFrame();
    m_framesPerTile = spawner.waitsForWalker ? static_cast<int>(std::lround(framesPerTile)) : 0;
    m_serviceFrames = spawner.walker->serviceCycles * framesPerCycle;
    for (; m_frame < m_options.cycles * framesPerCycle; ++m_walks) {
        walk(spawner, plan);
        m_frame = (m_frame / framesPerCycle + 1 + spawner.delayCycles) * framesPerCycle;
    }

    std::vector<NeedCoverage> shares;
    for (const int building : m_visited) {
        if (m_houseOfBuilding[building] < 0) {
            continue;
        }
        // The end is joined to the start, which spares a warm-up.
        Visits& visits = m_visits[building];
        addWait(visits, m_frame - visits.lastFrame + visits.firstFrame);
        const int frames = m_options.cautious && visits.walks < m_walks ? visits.framesSurelyServed
                                                                        : visits.framesServed;
        shares.push_back({NeedIndex(m_graph).of(m_houseOfBuilding[building], spawner.service),
                          static_cast<float>(frames) / static_cast<float>(m_frame)});
    }
    return shares;
}

std::vector<PatrolEstimator::Passage> PatrolEstimator::passages() const
{
    std::vector<Passage> passed;
    passed.reserve(m_trodden.size());
    for (const Node node : m_trodden) {
        passed.push_back(
            {node, static_cast<float>(m_footfalls[node].walks) / static_cast<float>(m_walks)});
    }
    return passed;
}

void PatrolEstimator::addWay(std::span<const Node> way, int service,
                             std::vector<NeedCoverage>& shares) const
{
    for (const Node node : way) {
        for (const int building : m_graph.servedFrom(node)) {
            if (m_houseOfBuilding[building] >= 0) {
                shares.push_back({NeedIndex(m_graph).of(m_houseOfBuilding[building], service), 1});
            }
        }
    }
    std::ranges::sort(shares, {},
                      [](const NeedCoverage& share) { return std::pair(share.need, -share.time); });
    shares.erase(std::ranges::unique(shares, {}, &NeedCoverage::need).begin(), shares.end());
}

void PatrolEstimator::forget()
{
    for (const int building : m_visited) {
        m_visits[building] = {};
    }
    for (const Node node : m_trodden) {
        m_footfalls[node] = {};
    }
    m_visited.clear();
    m_trodden.clear();
    m_walks = m_frame = 0;
}

void PatrolEstimator::walk(const WalkerSpawner& spawner, const PatrolPlan& plan)
{
    TurnState turnState{.random = {noise(0, m_walks)}};
    Node node = spawner.exit;
    Heading heading = 0;
    const int steps = plan.tiles() - 1;
    for (int step = 0;; ++step) {
        serve(node);
        mark(node);
        const Ways open = m_roads.openWays(node, spawner.walker->passesRoadblocks);
        if (step == steps || open.count() == 0 ||
            (node == spawner.exit && spawner.walker->returnsEarly &&
             step >= plan.halfSpentCentre)) {
            break;
        }
        heading = choose(node, open, heading, step, turnState);
        node = m_roads.next(node, heading);
        m_frame += m_framesPerTile;
    }
    while (m_home.found(node) && node != spawner.entry) {
        node = m_roads.next(node, m_home.stepBack(m_roads, node));
        m_frame += m_framesPerTile;
        serve(node);
    }
}

inline Heading PatrolEstimator::choose(Node node, Ways open, Heading heading, int step,
                                       TurnState& turnState) const
{
    if (step > 0 && !isJunction(open, false)) {
        return forcedWay(open, heading);
    }
    const auto tileByte = static_cast<std::uint8_t>(noise(m_walks / walksPerSetOfTileBytes, node));
    Crossing crossing{.open = open,
                      .leaving = step == 0,
                      .heading = heading,
                      .tried = triedHeading(tileByte, step)};
    for (const Heading side : headings) {
        if (open.has(side)) {
            const int fallen = markFalls() - m_footfalls[m_roads.next(node, side)].markFall;
            crossing.marks[side] = std::max(0, freshMark - fallen);
        }
    }
    return chooseWay(crossing, turnState).heading;
}

inline int PatrolEstimator::markFalls() const
{
    return m_frame / (cyclesPerMarkFall * framesPerCycle);
}

inline void PatrolEstimator::mark(Node node)
{
    Footfall& footfall = m_footfalls[node];
    if (footfall.walks == 0) {
        m_trodden.push_back(node);
    }
    footfall.walks += std::exchange(footfall.lastWalk, m_walks) != m_walks ? 1 : 0;
    footfall.markFall = markFalls();
}

inline void PatrolEstimator::serve(Node node)
{
    for (const int building : m_graph.servedFrom(node)) {
        Visits& visits = m_visits[building];
        if (visits.walks == 0) {
            m_visited.push_back(building);
            visits.firstFrame = visits.lastFrame = m_frame;
        }
        visits.walks += std::exchange(visits.lastWalk, m_walks) != m_walks ? 1 : 0;
        addWait(visits, m_frame - std::exchange(visits.lastFrame, m_frame));
    }
}

inline void PatrolEstimator::addWait(Visits& visits, int frames) const
{
    visits.framesServed += std::min(frames, m_serviceFrames);
    visits.framesSurelyServed += std::min(frames, m_serviceFrames * 2 / 3);
}

} // namespace roam::city
