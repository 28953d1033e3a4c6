#include "core/city/frame.h"

namespace roam::city {
namespace {

/// So few that what is fetched for them is still in the nearest cache when it is used.
constexpr std::size_t walkersAtOnce = 512;

/// Lowers every two-bit mark that is not yet 0.
constexpr std::uint32_t fallen(std::uint32_t marks)
{
    return marks - ((marks | marks >> 1) & 0x55555555);
}

/// Does the frame of a walker that only moves along between two tile centres, as step() would.
/// Any other is left as it is, and gives false.
bool walkBetweenCentres(Walker& walker)
{
    Pace& pace = walker.pace;
    const SpeedPattern& pattern = speedPatterns[pace.speedValue];
    const int steps = pattern.steps[pace.beat];
    const int spends = int{walker.phase == Phase::Patrolling} & int{!pace.isSpent()};
    const int walks =
        (spends | int{walker.followsRoute()}) & int{walker.offset + steps < subdivisionsPerTile};
    const int beat = pace.beat + walks;
    walker.frame += walks;
    walker.offset += walks * steps;
    pace.budget -= (walks & spends) * pace.speedValue;
    pace.beat = beat * int{beat < pattern.frames};
    return walks != 0;
}

void extendTrail(Walker& walker)
{
    // Only changes of speed on the way could overfill it.
    if (walker.steps < Walker::Trail::capacity) {
        walker.trail.set(walker.steps++, walker.heading);
    }
}

} // namespace

CityState::Frame::Frame(CityState& city, Tick now, Recorder& recorder, Witness* witness)
    : m_city(city),
      m_town(*city.m_town),
      m_roads(m_town.roads()),
      m_now(now),
      m_recorder(recorder),
      m_witness(witness)
{
}

void CityState::Frame::run()
{
    const std::int64_t frameOfCycle = m_city.m_frame % framesPerCycle;
    if (frameOfCycle == 0) {
        startCycle();
    } else if (frameOfCycle == sendingFrameOfCycle) {
        sendWalkers();
    }
    for (std::span rest = m_city.m_walkers; !rest.empty();) {
        const std::size_t count = std::min(walkersAtOnce, rest.size());
        walk(rest.first(count));
        rest = rest.subspan(count);
    }
}

void CityState::Frame::walk(std::span<Walker> walkers)
{
    // Sorting out the few that have more to do, without a branch, is much quicker than asking each.
    std::array<Walker*, walkersAtOnce> room;
    std::size_t count = 0;
    for (Walker& walker : walkers) {
        room[count] = &walker;
        count += walkBetweenCentres(walker) ? 0 : 1;
    }
    const std::span busy = std::span(room).first(count);
    for (const Walker* walker : busy) {
        prefetchNextTile(*walker);
    }
    for (Walker* walker : busy) {
        step(*walker);
    }
}

/// A large city outgrows the processor's cache. Asked for together, these arrive together.
[[gnu::always_inline]] inline void CityState::Frame::prefetchNextTile(const Walker& walker) const
{
    const Node next = std::max(0, m_roads.next(walker.node, walker.heading));
    __builtin_prefetch(&m_city.sourceOf(walker));
    __builtin_prefetch(m_town.servedFrom(next).data());
    __builtin_prefetch(&m_city.m_marks[next]);
    m_roads.prefetch(next);
}

void CityState::Frame::startCycle()
{
    if (m_recorder.isKeeping()) {
        for (int service = 0; service < serviceCount; ++service) {
            reportLapses(service);
        }
    }
    // In stretches of a fixed length, each of which the compiler does at one stroke.
    const std::span<std::uint8_t> cyclesLeft = m_city.m_cyclesLeft;
    for (std::size_t first = 0; first < cyclesLeft.size(); first += serviceCount) {
        for (std::uint8_t& cycles : cyclesLeft.subspan(first).first<serviceCount>()) {
            cycles -= cycles > 0 ? 1 : 0;
        }
    }
    for (Premises& premises : m_city.m_premises) {
        premises.showDays = std::max(0, premises.showDays - 1);
    }
    if (m_city.m_frame / framesPerCycle % cyclesPerMarkFall == 0) {
        std::ranges::transform(m_city.m_marks, m_city.m_marks.begin(), fallen);
    }
}

void CityState::Frame::reportLapses(int service)
{
    const std::span<const std::uint8_t> cyclesLeft = m_city.cyclesLeft(service);
    for (const int house : m_town.houses()) {
        if (cyclesLeft[house] == 1) {
            const Site& site = m_town.sites()[house];
            m_recorder.event(m_now, lapses[service], site.id(),
                             site.footprint.tiles.box().centre());
        }
    }
}

void CityState::Frame::sendWalkers()
{
    std::vector<Walker>& walkers = m_city.m_walkers;
    std::erase_if(walkers, [](const Walker& walker) { return !walker.isOut(); });
    const std::size_t alreadyOut = walkers.size();

    for (int index = 0; index < std::ssize(m_town.sources()); ++index) {
        const Source& source = m_town.sources()[index];
        Sender& sender = m_city.m_senders[index];
        if ((source.waitsForWalker && sender.walkersOut > 0) || !source.canSend() ||
            (source.needsShowDays && m_city.m_premises[source.site].showDays == 0)) {
            continue;
        }
        // A school with no venue to send to stays ready.
        sender.counter = std::min(sender.counter, source.delayCycles) + 1;
        if (sender.counter <= source.delayCycles) {
            continue;
        }
        const std::optional<int> venue = source.trains ? chooseVenue(source) : std::nullopt;
        if (venue || !source.trains) {
            sender.counter = 0;
            send(index, venue);
        }
    }
    std::vector<Walker>& merged = m_city.m_scratch.merged;
    merged.clear();
    std::ranges::merge(std::span(walkers).first(alreadyOut), std::span(walkers).subspan(alreadyOut),
                       std::back_inserter(merged), {}, &Walker::source, &Walker::source);
    walkers.swap(merged);
}

void CityState::Frame::send(int source, std::optional<int> venue)
{
    const Source& from = m_town.sources()[source];
    const Tile home = m_town.sites()[from.site].at();
    const int serial = ++m_city.m_premises[from.site].walkersSent;
    ++m_city.m_senders[source].walkersOut;
    Walker& walker = m_city.m_walkers.emplace_back(
        Walker{.pace = Pace::fresh(from.speedValue, from.patrol),
               .phase = venue ? Phase::Travelling : Phase::Patrolling,
               .node = from.exit,
               .source = source,
               .serial = serial,
               .start = from.exit,
               .venue = venue.value_or(0),
               .habit = {.luck = {noise(m_city.m_seed, home.x, home.y, serial)}}});
    report(walker, walkerSent);
    serve(walker);
    if (venue) {
        followRoute(walker);
    } else {
        mark(walker);
        chooseWayOnPatrol(walker, true);
    }
}

std::optional<int> CityState::Frame::chooseVenue(const Source& source)
{
    const auto showDays = [&](int venue) { return m_city.m_premises[venue].showDays; };
    const auto wantsTrainee = [&](int venue) { return showDays(venue) <= mostShowDaysForTrainee; };
    const std::vector<int>& venues = m_town.venuesFor(source.service);
    if (std::ranges::none_of(venues, wantsTrainee)) {
        return std::nullopt;
    }
    RoadSearch& search = m_city.m_scratch.search;
    search.spread(m_roads, source.exit, {});
    const auto cost = [&](int venue) {
        return search.distanceTo(m_town.sites()[venue].exit) + 2 * showDays(venue);
    };
    std::optional<int> best;
    for (const int venue : venues) {
        if (wantsTrainee(venue) && search.found(m_town.sites()[venue].exit) &&
            (!best || cost(venue) < cost(*best))) {
            best = venue;
        }
    }
    return best;
}

inline void CityState::Frame::step(Walker& walker)
{
    ++walker.frame;
    if (walker.phase == Phase::Patrolling) {
        patrol(walker);
    } else if (walker.followsRoute()) {
        travel(walker);
    } else if (walker.phase == Phase::Turning) {
        if (walker.pace.movesNextFrame()) {
            hopHomeward(walker);
        } else {
            walker.pace.walk();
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

inline void CityState::Frame::patrol(Walker& walker)
{
    const bool spent = walker.pace.isSpent();
    walker.offset += walker.pace.walkOnPatrol();
    if (walker.offset >= subdivisionsPerTile) {
        reachCentreOnPatrol(walker);
    }
    if (spent || walker.phase == Phase::Turning) {
        walker.phase = Phase::Turning;
        noteTurnAround(walker);
    }
}

void CityState::Frame::reachCentreOnPatrol(Walker& walker)
{
    walker.offset -= subdivisionsPerTile;
    extendTrail(walker);
    stepToNextTile(walker);
    mark(walker);
    if (walker.node == walker.start && walker.pace.isHalfSpent() &&
        m_city.sourceOf(walker).walker->returnsEarly) {
        walker.phase = Phase::Turning;
        walker.offset = 0;
    } else {
        chooseWayOnPatrol(walker, false);
    }
}

void CityState::Frame::chooseWayOnPatrol(Walker& walker, bool leaving)
{
    const WalkerType& type = *m_city.sourceOf(walker).walker;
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
                m_city.markAt(m_roads.next(walker.node, heading), type.memoryChannel);
        }
    }
    const WayChoice choice = chooseWay(crossing, walker.habit);
    walker.lastChoice = {walker.node, crossing, choice};
    walker.heading = choice.heading;
    if (choice.rule == WayRule::NoWay) {
        walker.phase = leaving ? Phase::Stranded : Phase::Turning;
        walker.offset = 0;
    }
}

/// A patrol's last frame is the one before the first that moves the walker homeward.
void CityState::Frame::noteTurnAround(Walker& walker)
{
    if (walker.phase == Phase::Stranded ? walker.frame < framesOnLoneTile(walker.pace.patrol)
                                        : !walker.pace.movesNextFrame()) {
        return;
    }
    walker.patrolFrames = walker.frame;
    report(walker, turnAround);
}

void CityState::Frame::hopHomeward(Walker& walker)
{
    walker.patrolFrames = walker.frame - 1;
    walker.hop = static_cast<std::int8_t>(walker.offset);
    walker.hopHeading = walker.heading;
    if (walker.countsAsOnNextTile()) {
        walker.hop -= subdivisionsPerTile;
        extendTrail(walker);
        stepToNextTile(walker);
    } else {
        serve(walker);
    }
    walker.offset = 0;
    walker.phase = Phase::Returning;
    followRoute(walker);
    if (walker.isOut()) {
        travel(walker);
    }
}

inline void CityState::Frame::travel(Walker& walker)
{
    walker.offset += walker.pace.walk();
    if (walker.offset >= subdivisionsPerTile) {
        walker.offset -= subdivisionsPerTile;
        stepToNextTile(walker);
        followRoute(walker);
    }
}

void CityState::Frame::followRoute(Walker& walker)
{
    if (walker.routeNext == walker.routeEnd) {
        const Node goal = m_city.goalOf(walker);
        if (walker.node == goal) {
            const bool trainee = walker.phase == Phase::Travelling;
            if (trainee) {
                m_city.m_premises[walker.venue].showDays = fullShowDays;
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

bool CityState::Frame::planRoute(Walker& walker, Node goal)
{
    if (goal == noNode) {
        return false;
    }
    RoadSearch& search = m_city.m_scratch.search;
    if (!search.spreadTo(m_roads, goal, walker.node)) {
        return false;
    }
    walker.route = {};
    walker.routeNext = walker.routeEnd = 0;
    for (Node node = walker.node; node != goal && walker.routeEnd < Walker::Route::capacity;) {
        const Heading heading = search.stepBack(m_roads, node);
        walker.route.set(walker.routeEnd++, heading);
        node = m_roads.next(node, heading);
    }
    return true;
}

void CityState::Frame::findWay(Walker& walker)
{
    if (walker.followsRoute()) {
        followRoute(walker);
    } else if (walker.phase == Phase::Patrolling) {
        chooseWayOnPatrol(walker, false);
    }
}

void CityState::Frame::stepToNextTile(Walker& walker)
{
    walker.node = m_roads.next(walker.node, walker.heading);
    serve(walker);
}

void CityState::Frame::serve(const Walker& walker)
{
    const Source& source = m_city.sourceOf(walker);
    const auto cycles = static_cast<std::uint8_t>(source.walker->serviceCycles);
    std::uint8_t* cyclesLeft =
        m_city.m_cyclesLeft.data() + source.service * m_city.m_premises.size();
    for (const int site : m_town.servedFrom(walker.node)) {
        cyclesLeft[site] = cycles;
    }
    if (m_witness != nullptr) {
        m_witness->visits(walker);
    }
}

void CityState::Frame::mark(const Walker& walker)
{
    m_city.m_marks[walker.node] |= std::uint32_t{freshMark}
                                   << 2 * m_city.sourceOf(walker).walker->memoryChannel;
}

void CityState::Frame::retire(Walker& walker, const EventKind& event)
{
    walker.offset = 0;
    report(walker, event);
    walker.phase = Phase::Gone;
    --m_city.m_senders[walker.source].walkersOut;
}

void CityState::Frame::report(const Walker& walker, const EventKind& event)
{
    if (m_recorder.isKeeping()) {
        m_recorder.event(m_now, event, m_city.idOf(walker), m_city.positionOf(walker),
                         walker.frame);
    }
}

} // namespace roam::city
