#include "core/modules/city/zeus/patrol_estimator.h"

#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/sending.h"

namespace roam::zeus {
namespace {

/// In one run each tile keeps its random byte, which biases the walks. Drawing new bytes after this
/// many walks evens that out.
constexpr int walksPerSetOfTileBytes = 8;

} // namespace

ZeusPatrolEstimator::ZeusPatrolEstimator(const CityGraph& graph, const Options& options)
    : m_graph(graph),
      m_options(options),
      m_roads(graph.roads()),
      m_houseOfBuilding(graph.buildings().size(), -1),
      m_visits(graph.buildings().size()),
      m_footfalls(graph.roads().size()),
      m_arrivals(graph.roads().size())
{
    for (int house = 0; house < std::ssize(graph.houses()); ++house) {
        m_houseOfBuilding[graph.houses()[house]] = house;
    }
}

std::vector<NeedCoverage> ZeusPatrolEstimator::patrols(const WalkerSpawner& spawner)
{
    forget();
    if (!spawner.canSend() || spawner.trains || !spawner.moves()) {
        return {};
    }
    const PatrolPlan& plan = PatrolPlan::of(spawner.tuning);
    m_home.spreadBeyond(m_roads, spawner.entry, spawner.exit, plan.tiles());

    // Where the next walker does not wait for this one, a walk is taken as done in an instant.
    const double framesPerTile =
        subdivisionsPerTile / speedPatterns[*spawner.tuning.speedValue].subdivisionsPerFrame();
    m_framesPerTile = waitsForWalker(spawner) ? static_cast<int>(std::lround(framesPerTile)) : 0;
    m_service = spawner.service;
    for (; m_frame < m_options.cycles * framesPerCycle; ++m_walks) {
        walk(spawner, plan);
        m_frame = (m_frame / framesPerCycle + 1 + delayCyclesOf(spawner)) * framesPerCycle;
    }

    std::vector<NeedCoverage> shares;
    for (const int building : m_visited) {
        if (m_houseOfBuilding[building] < 0) {
            continue;
        }
        // The end is joined to the start, which spares a warm-up.
        Visits& visits = m_visits[building];
        addWait(building, m_frame - visits.lastFrame + visits.firstFrame);
        const int frames = m_options.cautious && visits.walks < m_walks ? visits.framesSurelyServed
                                                                        : visits.framesServed;
        shares.push_back({NeedIndex(m_graph).of(m_houseOfBuilding[building], spawner.service),
                          static_cast<float>(frames) / static_cast<float>(m_frame)});
    }
    return shares;
}

std::vector<ZeusPatrolEstimator::Passage> ZeusPatrolEstimator::passages() const
{
    std::vector<Passage> passed;
    passed.reserve(m_trodden.size());
    for (const Node node : m_trodden) {
        passed.push_back(
            {node, static_cast<float>(m_footfalls[node].walks) / static_cast<float>(m_walks)});
    }
    return passed;
}

std::vector<ZeusPatrolEstimator::Traffic> ZeusPatrolEstimator::traffic() const
{
    std::vector<Traffic> all;
    all.reserve(m_arrivedAt.size());
    for (const Node node : m_arrivedAt) {
        const Arrivals& arrivals = m_arrivals[node];
        const int waitFrames = std::max(
            {arrivals.longestWaitFrames, arrivals.firstFrame, m_frame - arrivals.lastFrame});
        all.push_back({node, waitFrames / framesPerCycle + 1,
                       1.0 * arrivals.count * framesPerYear / m_frame});
    }
    return all;
}

void ZeusPatrolEstimator::forget()
{
    for (const Node node : std::exchange(m_arrivedAt, {})) {
        m_arrivals[node] = {};
    }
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

void ZeusPatrolEstimator::walk(const WalkerSpawner& spawner, const PatrolPlan& plan)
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
            (node == spawner.exit && traitsOf(*spawner.walker).returnsEarly &&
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

inline Heading ZeusPatrolEstimator::choose(Node node, Ways open, Heading heading, int step,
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

inline int ZeusPatrolEstimator::markFalls() const
{
    return m_frame / (cyclesPerMarkFall * framesPerCycle);
}

inline void ZeusPatrolEstimator::mark(Node node)
{
    Footfall& footfall = m_footfalls[node];
    if (footfall.walks == 0) {
        m_trodden.push_back(node);
    }
    footfall.walks += std::exchange(footfall.lastWalk, m_walks) != m_walks ? 1 : 0;
    footfall.markFall = markFalls();
}

inline void ZeusPatrolEstimator::serve(Node node)
{
    Arrivals& arrivals = m_arrivals[node];
    if (arrivals.count++ == 0) {
        m_arrivedAt.push_back(node);
        arrivals.firstFrame = arrivals.lastFrame = m_frame;
    }
    arrivals.longestWaitFrames =
        std::max(arrivals.longestWaitFrames, m_frame - std::exchange(arrivals.lastFrame, m_frame));
    for (const int building : m_graph.servedFrom(node)) {
        Visits& visits = m_visits[building];
        if (visits.walks == 0) {
            m_visited.push_back(building);
            visits.firstFrame = visits.lastFrame = m_frame;
        }
        visits.walks += std::exchange(visits.lastWalk, m_walks) != m_walks ? 1 : 0;
        addWait(building, m_frame - std::exchange(visits.lastFrame, m_frame));
    }
}

inline void ZeusPatrolEstimator::addWait(int building, int frames)
{
    const int lastsFrames = m_graph.visitCycles(m_service, building) * framesPerCycle;
    m_visits[building].framesServed += std::min(frames, lastsFrames);
    m_visits[building].framesSurelyServed += std::min(frames, lastsFrames * 2 / 3);
}

} // namespace roam::zeus
