#include "core/modules/sail/fleet/route_cache.h"

#include "core/base/parallel.h"
#include "core/modules/sail/routing/router.h"
#include "core/sim/assets.h"

namespace roam::sail {

RouteCache RouteCache::of(const Scene& scene)
{
    RouteCache cache = **scene.assets->load<RouteCache>({});
    cache.m_world = scene.isChart() ? cache.m_world : scene.world;
    return cache;
}

bool RouteCache::give(const Race& race, std::size_t index, Boat& boat,
                      const std::stop_token& stop) const
{
    const std::shared_ptr<Entry> entry = entryFor(race, index, boat);
    const std::scoped_lock lock(entry->searching);
    if (!entry->isKnown) {
        RouteRequest request{race, index, boat};
        const int lastLap = std::min(race.rules().laps, boat.lapsDone + lapsAhead(race));
        request.race.design.edit().rules.laps = lastLap;
        std::optional<Route> route = findRoute(request, {coreCount(), stop});
        if (!route) {
            return false;
        }
        // The last lap is not sailed, since it heads for a finish that is none.
        if (lastLap < race.rules().laps && !route->failure) {
            route->renewedAfterLaps = lastLap - 1;
        }
        entry->route = std::make_shared<const Route>(std::move(*route));
        entry->isKnown = true;
    }
    boat.follow(entry->route);
    return true;
}

bool RouteCache::giveIfKnown(const Race& race, std::size_t index, Boat& boat) const
{
    const std::shared_ptr<Entry> entry = entryFor(race, index, boat);
    const bool isKnown = entry->isKnown;
    if (isKnown) {
        boat.follow(entry->route);
    }
    return isKnown;
}

void RouteCache::routeAndUpdate(const Race& race, std::size_t index, Boat& boat, Tick now,
                                const std::stop_token& stop) const
{
    if (needsRoute(race, index, boat, now)) {
        give(race, index, boat, stop);
    }
    Recorder noRecording(Recorder::Mode::Discard);
    update(race, index, boat, now, noRecording);
}

int RouteCache::lapsAhead(const Race& race)
{
    constexpr int gatesAhead = 8;
    return std::max(2, gatesAhead / std::max(1, static_cast<int>(race.gates.size())));
}

std::shared_ptr<RouteCache::Entry> RouteCache::entryFor(const Race& race, std::size_t index,
                                                        const Boat& boat) const
{
    Hasher hasher;
    const auto add = [&](const auto&... parts) { (hashInto(hasher, parts), ...); };
    add(race.digestFor(index), boat.status, boat.at, boat.updatedAt, boat.lockedUntil, boat.twaDeg,
        boat.owedS, boat.gatesPassed(race), boat.crossedWrongWay, boat.lochNm,
        boat.sailedInHeldWind);
    const std::uint64_t key = hasher.digest();

    const std::scoped_lock lock(m_memory->mutex);
    std::deque<std::shared_ptr<Entry>>& entries = m_memory->entries;
    const auto found = std::ranges::find_if(entries, [&](const std::shared_ptr<Entry>& entry) {
        return entry->key == key && entry->world.land.isSame(m_world.land);
    });
    if (found != entries.end()) {
        std::rotate(found, found + 1, entries.end());
        return entries.back();
    }
    if (entries.size() == 2 * RaceDesign::maxRoutedPilots) {
        entries.pop_front();
    }
    return entries.emplace_back(new Entry{key, m_world});
}

} // namespace roam::sail
