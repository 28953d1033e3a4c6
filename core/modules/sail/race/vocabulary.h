#pragma once

/// \file
/// The names that sailing brings to the log, to breakpoints and to plots.

#include "core/sim/record.h"

namespace roam::sail {

inline constexpr EntityKind boatKind{"sail", translatable("boat")};
inline constexpr EntityKind gateKind{"sail", translatable("gate")};
inline constexpr EntityKind zoneKind{"sail", translatable("zone")};
inline constexpr EntityKind startKind{"sail", translatable("start"), 0};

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
inline const EventKind order{translatable("order"), msg("takes an order"), msg("order")};
inline const EventKind superseded{translatable("order_superseded"),
                                  msg("drops an order for a later one"), msg("order")};
inline const EventKind waypoint{translatable("waypoint"), msg("reaches a waypoint"),
                                msg("waypoint"), true};
inline const EventKind gate{translatable("gate"), msg("passes a gate"), msg("gate")};
inline const EventKind wrongWay{translatable("wrong_way"), msg("crosses a gate the wrong way"),
                                msg("gate")};
inline const EventKind gateLost{translatable("gate_lost"),
                                msg("crosses a gate again, and loses it"), msg("gate")};
inline const EventKind finish{translatable("finish"), msg("finishes"), msg("race time in s")};
inline const EventKind grounding{translatable("grounding"), msg("runs aground"),
                                 msg("penalty in s")};
inline const EventKind zoneEntered{translatable("zone_entered"), msg("enters an exclusion zone"),
                                   msg("zone")};
inline const EventKind shoreMissed{translatable("shore_missed"),
                                   msg("crosses a shore that the sampled rule misses")};
inline const EventKind disqualified{translatable("disqualified"),
                                    msg("is disqualified for lying head to wind")};
inline const EventKind noForecast{translatable("no_forecast"),
                                  msg("is outside the forecast's time or area")};
} // namespace events

namespace metrics {
inline const Metric underWay{"boats_under_way", msg("Under way"), msg("boats")};
inline const Metric stopped{"boats_stopped", msg("Stopped"), msg("boats")};
inline const Metric finished{"boats_finished", msg("Finished"), msg("boats")};
} // namespace metrics

} // namespace roam::sail
