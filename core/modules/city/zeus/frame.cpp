#include "core/modules/city/zeus/frame.h"

#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/catalogue.h"

namespace roam::zeus {
namespace {

void extendTrail(Walker& walker)
{
    // Only changes of speed on the way could overfill it.
    if (walker.steps < Walker::Trail::capacity) {
        walker.trail.set(walker.steps++, walker.heading);
    }
}

} // namespace

ZeusRun::Frame::Frame(ZeusRun& city, Tick now, Recorder& recorder, VisitObserver* observer)
    : m_city(city),
      m_graph(*city.m_graph),
      m_roads(m_graph.roads()),
      m_types(m_graph.catalogue().walkers()),
      m_services(m_graph.catalogue().services()),
      m_now(now),
      m_recorder(recorder),
      m_observer(observer)
{
}

void ZeusRun::Frame::run()
{
    const std::int64_t frameOfCycle = m_city.m_frame % framesPerCycle;
    if (frameOfCycle == 0) {
        startCycle();
    } else if (frameOfCycle == sendingFrameOfCycle) {
        sendWalkers();
    }
    m_city.m_schedule.takeDue(m_city.m_frame, [&](auto due) { walk(due); });
}

void ZeusRun::Frame::walk(std::span<const std::uint32_t> due)
{
    prefetch(due);
    const std::int64_t frame = m_city.m_frame;
    for (const std::uint32_t index : due) {
        Walker& walker = m_city.m_walkers[index];
        catchUp(walker, frame - 1);
        step(walker);
        ++walker.updatedAt;
        if (walker.isOut()) {
            walker.dueAt = walker.updatedAt + quietFramesOf(walker) + 1;
            m_city.m_schedule.add(index, walker.dueAt);
        }
    }
}

/// A large city does not fit in the processor's cache. Prefetching for a whole batch overlaps the
/// cache misses. Each loop prefetches what the next loop reads.
[[gnu::always_inline]] inline void
ZeusRun::Frame::prefetch(std::span<const std::uint32_t> due) const
{
    const std::span<const Walker> walkers = m_city.m_walkers;
    const auto nextOf = [&](std::uint32_t index) {
        return std::max(0, m_roads.next(walkers[index].node, walkers[index].heading));
    };
    for (const std::uint32_t index : due) {
        m_roads.prefetch(walkers[index].node);
        __builtin_prefetch(&walkers[index].lastChoice);
    }
    for (const std::uint32_t index : due) {
        m_roads.prefetch(nextOf(index));
        __builtin_prefetch(&m_city.m_marks[nextOf(index)]);
        if (isServing()) {
            m_graph.prefetch(nextOf(index));
        }
    }
    for (const std::uint32_t index : isServing() ? due : due.first(0)) {
        __builtin_prefetch(m_graph.servedFrom(nextOf(index)).data());
    }
}

inline void ZeusRun::Frame::step(Walker& walker)
{
    ++walker.frame;
    if (walker.phase == Phase::Patrolling) {
        patrol(walker);
    } else if (walker.followsRoute()) {
        travel(walker);
    } else if (walker.phase == Phase::Turning) {
        if (walker.progress.movesNextFrame()) {
            hopHomeward(walker);
        } else {
            walker.progress.walk();
            noteTurnAround(walker);
        }
    } else if (walker.phase == Phase::Stranded) {
        if (walker.patrolFrames > 0) {
            hopHomeward(walker);
        } else {
            noteTurnAround(walker);
        }
    }
}

inline void ZeusRun::Frame::patrol(Walker& walker)
{
    const bool spent = walker.progress.isSpent();
    walker.offset += walker.progress.walkOnPatrol();
    if (walker.offset >= subdivisionsPerTile) {
        reachCentreOnPatrol(walker);
    }
    if (spent || walker.phase == Phase::Turning) {
        walker.phase = Phase::Turning;
        noteTurnAround(walker);
    }
}

void ZeusRun::Frame::reachCentreOnPatrol(Walker& walker)
{
    walker.offset -= subdivisionsPerTile;
    extendTrail(walker);
    stepToNextTile(walker);
    mark(walker);
    if (walker.node == walker.start && walker.progress.isHalfSpent() &&
        traitsOf(typeOf(walker)).returnsEarly) {
        walker.phase = Phase::Turning;
        walker.offset = 0;
    } else {
        chooseWayOnPatrol(walker, false);
    }
}

void ZeusRun::Frame::chooseWayOnPatrol(Walker& walker, bool leaving)
{
    const WalkerType& type = typeOf(walker);
    const Ways open = m_roads.openWays(walker.node, type.passesRoadblocks);
    if (!leaving && open.count() == 2 && open.has(reverseOf(walker.heading))) {
        walker.heading = forcedWay(open, walker.heading);
        return;
    }

    const Tile tile = m_roads.tileOf(walker.node);
    const auto tileByte = static_cast<std::uint8_t>(noise(m_city.m_seed, tile.x, tile.y));
    Crossing crossing{.open = open,
                      .leaving = leaving,
                      .heading = walker.heading,
                      .tried = triedHeading(tileByte, walker.steps)};
    for (const Heading heading : headings) {
        if (open.has(heading)) {
            crossing.marks[heading] =
                m_city.markAt(m_roads.next(walker.node, heading), traitsOf(type).memoryChannel);
        }
    }
    const WayChoice choice = chooseWay(crossing, walker.turnState);
    walker.lastChoice = {walker.node, crossing, choice};
    walker.heading = choice.heading;
    if (choice.rule == WayRule::NoWay) {
        walker.phase = leaving ? Phase::Stranded : Phase::Turning;
        walker.offset = 0;
    }
}

/// A patrol's last frame is the one before the first that moves the walker homeward.
void ZeusRun::Frame::noteTurnAround(Walker& walker)
{
    if (walker.phase == Phase::Stranded ? walker.frame < framesOnLoneTile(walker.progress.patrol)
                                        : !walker.progress.movesNextFrame()) {
        return;
    }
    walker.patrolFrames = walker.frame;
    report(walker, turnAround);
}

void ZeusRun::Frame::hopHomeward(Walker& walker)
{
    walker.patrolFrames = walker.frame - 1;
    walker.hop = static_cast<std::int8_t>(walker.offset);
    walker.hopHeading = walker.heading;
    if (walker.countsAsOnNextTile()) {
        walker.hop -= subdivisionsPerTile;
        extendTrail(walker);
        stepToNextTile(walker);
    } else {
        visit(walker);
    }
    walker.offset = 0;
    walker.phase = Phase::Returning;
    followRoute(walker);
    if (walker.isOut()) {
        travel(walker);
    }
}

inline void ZeusRun::Frame::travel(Walker& walker)
{
    walker.offset += walker.progress.walk();
    if (walker.offset >= subdivisionsPerTile) {
        walker.offset -= subdivisionsPerTile;
        stepToNextTile(walker);
        followRoute(walker);
    }
}

void ZeusRun::Frame::followRoute(Walker& walker)
{
    if (walker.routeNext == walker.routeEnd) {
        const Node goal = m_city.goalOf(walker);
        if (walker.node == goal) {
            const bool trainee = walker.phase == Phase::Travelling;
            if (trainee) {
                m_city.setShowDays(walker.venue, fullShowDays);
            }
            retire(walker, trainee ? traineeArrived : walkerHome);
            return;
        }
        if (!planRoute(walker, goal)) {
            retire(walker, walkerLost);
            return;
        }
    }
    walker.heading = walker.route.at(walker.routeNext++);
}

bool ZeusRun::Frame::planRoute(Walker& walker, Node goal)
{
    if (goal == noNode) {
        return false;
    }
    const std::span steps = m_city.m_scratch.search.stepsTo(m_roads, walker.node, goal);
    walker.route = {};
    walker.routeNext = walker.routeEnd = 0;
    for (const Heading heading : steps | std::views::take(Walker::Route::capacity)) {
        walker.route.set(walker.routeEnd++, heading);
    }
    return !steps.empty();
}

void ZeusRun::Frame::findWay(Walker& walker)
{
    if (walker.followsRoute()) {
        followRoute(walker);
    } else if (walker.phase == Phase::Patrolling) {
        chooseWayOnPatrol(walker, false);
    }
}

void ZeusRun::Frame::stepToNextTile(Walker& walker)
{
    walker.node = m_roads.next(walker.node, walker.heading);
    visit(walker);
}

void ZeusRun::Frame::serve(const Walker& walker)
{
    const ServiceType& service = m_services[walker.service];
    const std::array cycles{static_cast<std::uint8_t>(service.cyclesAt(false)),
                            static_cast<std::uint8_t>(service.cyclesAt(true))};
    std::uint8_t* cyclesLeft =
        m_city.m_cyclesLeft.data() + walker.service * m_city.m_buildingStates.size();
    if (cycles[0] == cycles[1]) {
        for (const int building : m_graph.servedFrom(walker.node)) {
            cyclesLeft[building] = cycles[0];
        }
    } else {
        for (const int building : m_graph.servedFrom(walker.node)) {
            cyclesLeft[building] = cycles[m_graph.eliteFlags()[building]];
        }
    }
}

void ZeusRun::Frame::mark(const Walker& walker)
{
    m_city.m_marks[walker.node] |= std::uint32_t{freshMark}
                                   << 2 * traitsOf(typeOf(walker)).memoryChannel;
}

void ZeusRun::Frame::retire(Walker& walker, const EventKind& event)
{
    walker.offset = 0;
    report(walker, event);
    walker.phase = Phase::Gone;
    --m_city.m_spawnerStates[walker.spawner].walkersOut;
}

void ZeusRun::Frame::report(const Walker& walker, const EventKind& event)
{
    if (m_recorder.isKeeping()) {
        m_recorder.event(m_now, event, m_city.idOf(walker), m_city.positionOf(walker),
                         walker.frame);
    }
}

} // namespace roam::zeus
