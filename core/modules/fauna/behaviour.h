#pragma once

#include "core/modules/fauna/pager.h"
#include "core/modules/fauna/population.h"
#include "core/sim/record.h"

namespace roam::fauna {

/// Animals scan for hunters, prey and the player at this interval. They move at every tick.
inline constexpr Tick ticksPerScan = 6;
/// How long a caught animal is gone before it respawns.
inline constexpr int respawnTicks = 20 * ticksPerSecond;

/// The speed in tiles a second, which is 0 for an activity that is done standing still.
double speedOf(Activity activity, const Species& species);

/// The distance at which prey flees from a hunter. It is halved if the hunter is not charging.
double alarmTiles(const Species& prey, bool charging);

/// Runs one tick of behaviour for every animal that is awake.
struct BehaviourTick {
    const Scene& scene;
    Tick now;
    SubtilePosition player;
    Population& population;
    Pager& pager;
    Recorder& recorder;

    void run() const;
};

} // namespace roam::fauna
