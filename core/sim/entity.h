#pragma once

#include "core/base/geometry.h"

#include <array>
#include <string>
#include <string_view>

namespace roam {

/// A sort of thing that can be selected, inspected and broken on. Kinds are compared by
/// address, so each must last as long as the process.
struct EntityKind {
    std::string_view module; ///< The name of the module that it belongs to; empty for the player.
    std::string_view name;   ///< As typed in conditions: "walker".
    int keyLength = 1;       ///< How many of the key's numbers it uses.
    bool isNamedByTile = false; ///< Its key starts with a tile of the map.
};

/// Names an entity by what it is, such as its home and its serial there, and never by a global
/// counter: the same entity then has the same id after an unrelated edit.
struct EntityId {
    const EntityKind* kind = nullptr;
    std::array<int, 3> key{};

    explicit operator bool() const { return kind != nullptr; }
    bool is(const EntityKind& other) const { return kind == &other; }
    /// The first two numbers of the key, for entities that are named by a tile.
    Tile tile() const { return {key[0], key[1]}; }
    std::string text() const; ///< "walker:12,7,3"

    bool operator==(const EntityId&) const = default;
};

} // namespace roam
