#pragma once

/// \file
/// The names that sailing brings to the log, to breakpoints and to plots.

#include "core/sim/record.h"

namespace roam::sail {

inline constexpr EntityKind boatKind{"sail", "boat"};
inline constexpr EntityKind gateKind{"sail", "gate"};
inline constexpr EntityKind zoneKind{"sail", "zone"};
inline constexpr EntityKind startKind{"sail", "start", 0};

constexpr EntityId boatId(int number)
{
    return {&boatKind, {number}};
}

/// Users count gates and zones from 1.
constexpr EntityId gateId(std::size_t index)
{
    return {&gateKind, {static_cast<int>(index) + 1}};
}

constexpr EntityId zoneId(std::size_t index)
{
    return {&zoneKind, {static_cast<int>(index) + 1}};
}

inline constexpr EntityId startId{&startKind};

/// The index of a gate or zone among `count`, if `entity` is one of that kind.
inline std::optional<std::size_t> indexOf(EntityId entity, const EntityKind& kind,
                                          std::size_t count)
{
    const auto index = static_cast<std::size_t>(entity.key[0]) - 1;
    return entity.is(kind) && index < count ? std::optional(index) : std::nullopt;
}

namespace events {
inline constexpr EventKind order{"order", "takes an order", "order"};
inline constexpr EventKind superseded{"order_superseded", "drops an order for a later one",
                                      "order"};
inline constexpr EventKind waypoint{"waypoint", "reaches a waypoint", "waypoint", true};
inline constexpr EventKind gate{"gate", "passes a gate", "gate"};
inline constexpr EventKind wrongWay{"wrong_way", "crosses a gate the wrong way", "gate"};
inline constexpr EventKind gateLost{"gate_lost", "crosses a gate again, and loses it", "gate"};
inline constexpr EventKind finish{"finish", "finishes", "race time in s"};
inline constexpr EventKind grounding{"grounding", "runs aground", "penalty in s"};
inline constexpr EventKind zoneEntered{"zone_entered", "enters an exclusion zone", "zone"};
inline constexpr EventKind shoreMissed{"shore_missed",
                                       "crosses a shore that the sampled rule misses"};
inline constexpr EventKind disqualified{"disqualified", "is disqualified for lying head to wind"};
inline constexpr EventKind noForecast{"no_forecast", "is outside the forecast's time or area"};
} // namespace events

namespace metrics {
inline constexpr Metric underWay{"boats_under_way", "Under way", "boats"};
inline constexpr Metric stopped{"boats_stopped", "Stopped", "boats"};
inline constexpr Metric finished{"boats_finished", "Finished", "boats"};
} // namespace metrics

} // namespace roam::sail
