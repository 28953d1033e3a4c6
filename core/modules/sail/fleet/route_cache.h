#pragma once

#include "core/modules/sail/race/voyage.h"

#include <deque>
#include <mutex>
#include <stop_token>

namespace roam::sail {

/// Finds the routes of routed boats, and remembers the latest. A route depends only on the race and
/// the boat's state, so what is remembered changes no result. Copies share their memory, and may be
/// used from any thread.
class RouteCache {
public:
    /// The one that a document's scenes share, through their assets.
    static RouteCache of(const Scene& scene);

    /// Gives the boat its route from where it is. Returns false if that is stopped.
    bool give(const Race& race, std::size_t index, Boat& boat,
              const std::stop_token& stop = {}) const;
    /// The same, but it returns false in place of searching.
    bool giveIfKnown(const Race& race, std::size_t index, Boat& boat) const;
    /// The engine's update, unrecorded, after giving the boat a route if it needs one.
    void routeAndUpdate(const Race& race, std::size_t index, Boat& boat, Tick now,
                        const std::stop_token& stop) const;

    /// A race of more laps than this is routed a part at a time.
    static int lapsAhead(const Race& race);

private:
    struct Entry {
        std::uint64_t key = 0;
        World world;
        std::mutex searching;
        std::atomic<bool> isKnown = false;
        std::shared_ptr<const Route> route;
    };

    struct Memory {
        std::mutex mutex;
        std::deque<std::shared_ptr<Entry>> entries; ///< The latest to be used is last.
    };

    std::shared_ptr<Entry> entryFor(const Race& race, std::size_t index, const Boat& boat) const;

    std::shared_ptr<Memory> m_memory = std::make_shared<Memory>();
    World m_world;
};

} // namespace roam::sail
