#pragma once

/// \file
/// The names that all rule sets share in the log, in breakpoints and in plots. The names of
/// services come from the catalogue.

#include "core/sim/record.h"

namespace roam::city {

/// A walker's key is the x and y of its home, and its serial number there.
inline constexpr EntityKind walkerKind{"city", "walker", 3};
inline constexpr EntityKind buildingKind{"city", "building", 2};
inline constexpr EntityKind houseKind{"city", "house", 2};

inline constexpr EventKind walkerSent{"walker_sent", "comes out", "", true};
inline constexpr EventKind turnAround{"turn_around", "turns round", "frame", true};
inline constexpr EventKind walkerHome{"walker_home", "is home", "frame", true};
inline constexpr EventKind traineeArrived{"trainee_arrived", "reaches its venue", "frame", true};
inline constexpr EventKind walkerLost{"walker_lost", "has no way to go, and vanishes", "frame"};
/// Each service logs this event under a label of its own: see ServiceType::lapsed.
inline constexpr EventKind serviceLapsed{"service_lapsed", "loses a service", ""};

inline constexpr Metric walkersOut{"walkers_out", "Walkers out", "walkers"};

} // namespace roam::city
