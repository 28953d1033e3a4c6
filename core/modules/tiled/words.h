#pragma once

/// \file
/// The words in the names of classes, layers and properties, from which roles are guessed. A list
/// of words has a space before and after each.

#include "core/base/value.h"

namespace roam::tiled {

inline constexpr std::string_view collisionWords =
    " blocked blocking blocker collision collide collider collidable solid obstacle impassable "
    "unwalkable bloqué ";
inline constexpr std::string_view passageWords = " walkable passable traversable ";
inline constexpr std::string_view denyingWords = " no non not ";

/// "isDeep_water2" gives "is", "deep" and "water".
std::vector<std::string> wordsIn(std::string_view name);
/// A plural in "s" counts too.
bool isAmong(const std::string& word, std::string_view list);
bool mentions(std::string_view name, std::string_view list);

/// Reads a property's value as true, yes or 1, or as false, no or 0. Nothing if it is neither.
std::optional<bool> truthOf(const Value& value);

} // namespace roam::tiled
