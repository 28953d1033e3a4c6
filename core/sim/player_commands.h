#pragma once

#include "core/sim/brush.h"
#include "core/sim/form.h"

namespace roam {

/// Sends the player through `waypoints`, round what is in the way. With none, they stop.
struct WalkPlayer {
    static constexpr std::string_view name = "walk_player";

    std::vector<Tile> waypoints;
    bool loops = false; ///< Come back to where they are now, and go round again.

    Message label() const { return waypoints.empty() ? msg("Stop player") : msg("Walk player"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"waypoints"}, self.waypoints);
        visit(defaulted("loops"), self.loops);
    }
};

/// Sends the player straight along `step` (each part -1, 0 or 1) until something is in the way,
/// as a held key does.
struct SteerPlayer {
    static constexpr std::string_view name = "steer_player";

    Tile step;

    Message label() const { return msg("Steer player"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"step"}, self.step); }
};

/// Puts the player on a tile at once, bringing them onto the map if it had none.
struct TeleportPlayer {
    static constexpr std::string_view name = "teleport_player";

    Tile to;

    Message label() const { return msg("Teleport player"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"to"}, self.to); }
};

/// The player keeps their place and their way.
struct SetPlayerSpeed {
    static constexpr std::string_view name = "set_player_speed";
    int speed = Player().speed;

    Message label() const { return msg("Set the player's speed"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;
    static void fields(auto& self, auto& visit)
    {
        visit({"speed", "1/256 tile a tick"}, self.speed);
    }
};

/// After an edit of the map: ends the player's route before the first thing that the edit has put
/// in its way. A saved route may cross what was there `before`.
void keepPlayerClear(Scene& scene, const World& before);

/// Fails if a saved player is not valid on this map.
Status checkPlayer(const Player& player, const World& world);

std::vector<Brush> playerBrushes();
/// Empty if the scene has no player of its own.
std::vector<Form> playerForms(const Scene& scene);

} // namespace roam
