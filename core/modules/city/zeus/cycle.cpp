/// \file
/// The rules of a frame that apply only once in a cycle: decay, and the sending of walkers.

#include "core/modules/city/zeus/frame.h"

namespace roam::city {
namespace {

/// Lowers every two-bit mark that is not yet 0.
constexpr std::uint32_t fallen(std::uint32_t marks)
{
    return marks - ((marks | marks >> 1) & 0x55555555);
}

} // namespace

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
        const std::optional<int> venue = source.trains ? chooseVenue(index) : std::nullopt;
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
               .service = static_cast<std::uint8_t>(from.service),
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

int CityState::Frame::fewestShowDays(int service)
{
    std::optional<int>& fewest = m_fewestShowDays[service];
    if (!fewest) {
        fewest = fullShowDays;
        for (const int venue : m_town.venuesFor(service)) {
            fewest = std::min(*fewest, m_city.m_premises[venue].showDays);
        }
    }
    return *fewest;
}

CityState::NearVenues CityState::Frame::findVenues(const Source& school, int tiles)
{
    RoadSearch& search = m_city.m_scratch.search;
    search.spread(m_roads, school.exit, {.tiles = tiles});
    NearVenues near{tiles,
                    tiles == longestWayTiles || search.distanceTo(search.reached().back()) < tiles};
    for (const Node node : search.reached()) {
        for (const int venue : m_town.venuesAt(node)) {
            if (std::ranges::binary_search(m_town.venuesFor(school.service), venue)) {
                near.found.emplace_back(search.distanceTo(node), venue);
            }
        }
    }
    return near;
}

std::optional<int> CityState::Frame::chooseVenue(int school)
{
    const Source& source = m_town.sources()[school];
    const int fewestDays = fewestShowDays(source.service);
    if (fewestDays > mostShowDaysForTrainee) {
        return std::nullopt;
    }
    Scratch& scratch = m_city.m_scratch;
    if (scratch.townOfVenues != m_city.m_town) {
        scratch.townOfVenues = m_city.m_town;
        scratch.nearVenues.clear();
    }
    // Each school keeps what it has found, and looks further only while a better venue could lie
    // there.
    constexpr int firstTiles = 16;
    for (NearVenues& near = scratch.nearVenues[school];;) {
        std::optional<std::pair<int, int>> best; // Its cost, and the venue.
        for (const auto& [distance, venue] : near.found) {
            const int days = m_city.m_premises[venue].showDays;
            if (const std::pair offer(distance + 2 * days, venue);
                days <= mostShowDaysForTrainee && (!best || offer < *best)) {
                best = offer;
            }
        }
        if (near.isAll || (best && best->first <= near.tiles + 2 * fewestDays)) {
            return best ? std::optional(best->second) : std::nullopt;
        }
        near = findVenues(source, std::clamp(2 * near.tiles, firstTiles, longestWayTiles));
    }
}

} // namespace roam::city
