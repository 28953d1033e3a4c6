/// \file
/// The rules of a frame that apply only once in a cycle: decay, and the sending of walkers.

#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/frame.h"

namespace roam::zeus {
namespace {

/// Lowers every two-bit mark that is not yet 0.
constexpr std::uint32_t fallen(std::uint32_t marks)
{
    return marks - ((marks | marks >> 1) & 0x55555555);
}

/// Lowers every count that is not yet 0.
void countDown(std::span<std::uint8_t> counts)
{
    const auto lower = [](auto some) {
        for (std::uint8_t& count : some) {
            count -= count > 0 ? 1 : 0;
        }
    };
    // The compiler turns a block of a fixed length into one vector instruction.
    constexpr std::size_t block = 16;
    for (; counts.size() >= block; counts = counts.subspan(block)) {
        lower(counts.first<block>());
    }
    lower(counts);
}

} // namespace

void ZeusRun::Frame::startCycle()
{
    if (m_recorder.isKeeping()) {
        for (int service = 0; service < std::ssize(m_services); ++service) {
            reportLapses(service);
        }
    }
    countDown(m_city.m_cyclesLeft);
    for (const int venue : m_city.m_venuesWithShows) {
        --m_city.m_buildingStates[venue].showDays;
    }
    std::erase_if(m_city.m_venuesWithShows,
                  [&](int venue) { return m_city.m_buildingStates[venue].showDays == 0; });
    if (m_city.m_frame / framesPerCycle % cyclesPerMarkFall == 0) {
        std::ranges::transform(m_city.m_marks, m_city.m_marks.begin(), fallen);
    }
}

void ZeusRun::Frame::reportLapses(int service)
{
    const std::span<const std::uint8_t> cyclesLeft = m_city.cyclesLeft(service);
    for (const int house : m_graph.houses()) {
        if (cyclesLeft[house] == 1) {
            const PlacedBuilding& building = m_graph.buildings()[house];
            m_recorder.event(m_now, *m_services[service].lapsed, building.id(),
                             building.footprint.tiles.box().centre());
        }
    }
}

void ZeusRun::Frame::sendWalkers()
{
    std::vector<Walker>& walkers = m_city.m_walkers;
    std::erase_if(walkers, [](const Walker& walker) { return !walker.isOut(); });
    const auto alreadyOut = std::ssize(walkers);
    m_fewestShowDays.clear();

    for (const Sender& sender : *m_city.m_senders) {
        SpawnerState& spawnerState = m_city.m_spawnerStates[sender.spawner];
        if ((spawnerState.walkersOut > 0 && sender.waitsForWalker) ||
            (sender.needsTrainees && m_city.m_buildingStates[sender.building].showDays == 0)) {
            continue;
        }
        // A school with no venue to send to stays ready.
        spawnerState.counter = std::min(spawnerState.counter, sender.delayCycles) + 1;
        if (spawnerState.counter <= sender.delayCycles) {
            continue;
        }
        const std::optional<int> venue = sender.trains ? chooseVenue(sender.spawner) : std::nullopt;
        if (venue || !sender.trains) {
            spawnerState.counter = 0;
            send(sender.spawner, venue);
        }
    }
    std::ranges::inplace_merge(walkers, walkers.begin() + alreadyOut, {}, &Walker::spawner);
    m_city.m_schedule.reset(walkers);
}

void ZeusRun::Frame::send(int spawner, std::optional<int> venue)
{
    const WalkerSpawner& from = m_graph.spawners()[spawner];
    const Tile home = m_graph.buildings()[from.building].at();
    const int serial = ++m_city.m_buildingStates[from.building].walkersSent;
    ++m_city.m_spawnerStates[spawner].walkersOut;
    Walker& walker = m_city.m_walkers.emplace_back(
        Walker{.progress = WalkProgress::fresh(*from.tuning.speedValue, *from.tuning.patrol),
               .phase = venue ? Phase::Travelling : Phase::Patrolling,
               .updatedAt = static_cast<std::uint8_t>(m_city.m_frame - 1),
               .dueAt = static_cast<std::uint8_t>(m_city.m_frame),
               .node = from.exit,
               .spawner = spawner,
               .serial = serial,
               .start = from.exit,
               .venue = venue.value_or(0),
               .type = static_cast<std::uint8_t>(from.walkerIndex),
               .service = static_cast<std::uint8_t>(from.service),
               .turnState = {.random = {noise(m_city.m_seed, home.x, home.y, serial)}}});
    report(walker, walkerSent);
    visit(walker);
    if (venue) {
        followRoute(walker);
    } else {
        mark(walker);
        chooseWayOnPatrol(walker, true);
    }
}

int ZeusRun::Frame::fewestShowDays(int service)
{
    m_fewestShowDays.resize(m_services.size());
    std::optional<int>& fewest = m_fewestShowDays[service];
    if (!fewest) {
        fewest = fullShowDays;
        for (const int venue : m_graph.venuesFor(service)) {
            fewest = std::min(*fewest, m_city.m_buildingStates[venue].showDays);
        }
    }
    return *fewest;
}

ZeusRun::NearVenues ZeusRun::Frame::findVenues(const WalkerSpawner& school, int tiles)
{
    RoadSearch& search = m_city.m_scratch.search;
    search.spread(m_roads, school.exit, {.tiles = tiles});
    NearVenues near{tiles,
                    tiles == longestWayTiles || search.distanceTo(search.reached().back()) < tiles};
    for (const Node node : search.reached()) {
        for (const int venue : m_graph.venuesAt(node)) {
            if (std::ranges::binary_search(m_graph.venuesFor(school.service), venue)) {
                near.found.emplace_back(search.distanceTo(node), venue);
            }
        }
    }
    return near;
}

std::optional<int> ZeusRun::Frame::chooseVenue(int school)
{
    const WalkerSpawner& spawner = m_graph.spawners()[school];
    const int fewestDays = fewestShowDays(spawner.service);
    if (fewestDays > maxShowDaysForTrainee) {
        return std::nullopt;
    }
    Scratch& scratch = m_city.m_scratch;
    if (scratch.graphOfVenues != m_city.m_graph) {
        scratch.graphOfVenues = m_city.m_graph;
        scratch.nearVenues.clear();
    }
    // Each school keeps what it has found, and looks further only while a better venue could lie
    // there.
    constexpr int firstTiles = 16;
    for (NearVenues& near = scratch.nearVenues[school];;) {
        std::optional<std::pair<int, int>> best; // Its cost, and the venue.
        for (const auto& [distance, venue] : near.found) {
            const int days = m_city.m_buildingStates[venue].showDays;
            if (const std::pair candidate(distance + 2 * days, venue);
                days <= maxShowDaysForTrainee && (!best || candidate < *best)) {
                best = candidate;
            }
        }
        if (near.isAll || (best && best->first <= near.tiles + 2 * fewestDays)) {
            return best ? std::optional(best->second) : std::nullopt;
        }
        near = findVenues(spawner, std::clamp(2 * near.tiles, firstTiles, longestWayTiles));
    }
}

} // namespace roam::zeus
