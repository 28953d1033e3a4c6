#pragma once

/// \file
/// How often a building sends its walkers.

#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/walker_speed.h"

namespace roam::zeus {

inline constexpr int fullStaffing = 100;
inline constexpr int schoolDelayCycles = 8;

/// The cycles that a spawner lets pass before it sends its next walker.
inline int delayCyclesOf(const WalkerSpawner& spawner)
{
    if (spawner.trains) {
        return schoolDelayCycles;
    }
    constexpr int percentPerStep = 25;
    const auto& delays = traitsOf(*spawner.walker).delays;
    return delays[delays.size() - 1 - *spawner.tuning.staffingPercent / percentPerStep];
}

/// Whether a spawner only starts counting its delay once its last walker has gone.
inline bool waitsForWalker(const WalkerSpawner& spawner)
{
    // Walkers with a speed value of 0 never come home, so they would pile up without end.
    return spawner.trains || !spawner.home->steady || spawner.tuning.speedValue == 0;
}

/// What the sending of walkers reads of a spawner in every cycle, packed so that it is quick.
struct Sender {
    int spawner = 0;
    int building = 0;
    int delayCycles = 0;
    bool waitsForWalker = false;
    bool needsTrainees = false;
    bool trains = false;
};

/// The spawners of these services that can send.
inline std::vector<Sender> sendersOf(const CityGraph& graph, Services services)
{
    std::vector<Sender> senders;
    for (int index = 0; index < std::ssize(graph.spawners()); ++index) {
        if (const WalkerSpawner& spawner = graph.spawners()[index];
            spawner.canSend() && services[spawner.service]) {
            senders.push_back({index, spawner.building, delayCyclesOf(spawner),
                               waitsForWalker(spawner), spawner.needsTrainees, spawner.trains});
        }
    }
    return senders;
}

} // namespace roam::zeus
