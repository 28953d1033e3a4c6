#pragma once

#include "core/sim/record.h"

namespace roam::trace {

inline constexpr std::string_view moduleName = translatable("trace");

inline const EventKind popIn{translatable("pop_in"), msg("pops in on screen"), {}, false, true};
inline const EventKind popOut{translatable("pop_out"), msg("pops out on screen"), {}, false, true};

inline const Metric entitiesAwake{"entities_awake", msg("Awake"), msg("count")};
inline const Metric entitiesAsleep{"entities_asleep", msg("Asleep"), msg("count")};

/// The fields that every entity has, and their names.
enum class CommonField { Id, X, Y, Awake, OnScreen, PlayerDistance };
inline constexpr std::array<std::string_view, 6> commonFields{
    translatable("id"),    translatable("x"),         translatable("y"),
    translatable("awake"), translatable("on_screen"), translatable("player_distance")};

/// A game's name for something, as a condition can hold it: in lower case, with "_" for each space
/// or operator. One that is among `taken` gets "game_" in front.
std::string typedName(std::string_view name, std::span<const std::string_view> taken = {});

/// The kind with this typedName(). It lasts as long as the process.
const EntityKind& internEntityKind(const std::string& name);

} // namespace roam::trace
