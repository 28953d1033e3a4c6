#pragma once

/// \file
/// The names that all rule sets share in the log, in breakpoints and in plots. The names of
/// services come from the catalogue.

#include "core/sim/record.h"

namespace roam::city {

/// A walker's key is the x and y of its home, and its serial number there.
inline constexpr EntityKind walkerKind{"city", translatable("walker"), 3, true};
inline constexpr EntityKind buildingKind{"city", translatable("building"), 2, true};
inline constexpr EntityKind houseKind{"city", translatable("house"), 2, true};
/// A tile of the ground, which an overlay can offer for inspection.
inline constexpr EntityKind tileKind{"city", translatable("tile"), 2, true};

inline const EventKind walkerSent{translatable("walker_sent"), msg("comes out"), {}, true};
inline const EventKind turnAround{translatable("turn_around"), msg("turns round"), msg("frame"),
                                  true};
inline const EventKind walkerHome{translatable("walker_home"), msg("is home"), msg("frame"), true};
inline const EventKind traineeArrived{translatable("trainee_arrived"), msg("reaches its venue"),
                                      msg("frame"), true};
inline const EventKind walkerLost{translatable("walker_lost"),
                                  msg("has no way to go, and vanishes"), msg("frame")};
/// Each service logs this event under a label of its own: see ServiceType::lapsed.
inline const EventKind serviceLapsed{translatable("service_lapsed"), msg("loses a service"), {}};

inline const Metric walkersOut{"walkers_out", msg("Walkers out"), msg("walkers")};

} // namespace roam::city
