#pragma once

/// \file
/// The map as a game's level: its spawns, its player, and the edits that change those.

#include "core/modules/tiled/design.h"

namespace roam::tiled {

GameLevel gameLevelOf(const Design& design);

/// At the map's player object or, if it has none, near the middle of what is drawn, if there is
/// room to stand.
std::optional<Player> startingPlayer(const Design& design, const World& world);

/// Like layDesign(), but the player and the other modules follow the objects too. `before` is the
/// level as those modules last knew it.
void layLevel(Scene& scene, Design design, const TileRect& laid, const GameLevel& before);

/// Gives a role to the objects of a class, a layer, a property or a name.
struct SetObjectRole {
    static constexpr std::string_view name = "set_object_role";

    std::vector<ObjectRule> rules;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"roles"}, self.rules); }
};

/// Says whether the groups that the user has given no role take one from their names.
struct GuessObjectRoles {
    static constexpr std::string_view name = "guess_object_roles";

    bool guesses = true;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"guess"}, self.guesses); }
};

} // namespace roam::tiled
