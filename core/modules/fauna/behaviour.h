#pragma once

#include "core/modules/fauna/pager.h"
#include "core/modules/fauna/population.h"
#include "core/sim/record.h"

namespace roam::fauna {

/// Animals look round for hunters, prey and the player this often, and move at every tick.
inline constexpr Tick ticksPerLook = 6;
/// How long a caught animal is gone before it respawns.
inline constexpr int respawnTicks = 20 * ticksPerSecond;

/// In tiles a second; 0 for what is done standing.
double speedOf(Activity activity, const Species& species);

/// How near a hunter may come: one that has not broken into a run is seen at half the distance.
double alarmTiles(const Species& prey, bool charging);

/// One tick in the life of the animals that are awake.
struct Turn {
    const Scene& scene;
    Tick now;
    SubtilePosition player;
    Population& population;
    Pager& pager;
    Recorder& recorder;

    void play() const;
};

} // namespace roam::fauna
