#pragma once

/// \file
/// A Tiled map under a scene, and the ground that its tiles stand for. That ground is laid in the
/// world's own layers, so the simulations know nothing of Tiled.

#include "core/modules/tiled/map.h"
#include "core/sim/command.h"

namespace roam::tiled {

/// What a tile is to walkers, boats and animals. One with no role leaves it to the tiles below.
enum class Role : std::uint8_t { None, Open, Road, Water, Blocked };

constexpr std::array<std::string_view, 5> namesOf(Role /*role*/)
{
    return {"none", "open", "road", "water", "blocked"};
}

inline constexpr std::array allRoles{Role::Road, Role::Water, Role::Blocked, Role::Open,
                                     Role::None};

Colour colourOf(Role role);
std::string_view iconOf(Role role);
/// A sentence on what it does.
std::string_view meaningOf(Role role);

/// What the user has said of a map.
struct Choices {
    struct Layer {
        Role role = Role::None; ///< That of its tiles which have none of their own.
        bool shown = true;

        bool operator==(const Layer&) const = default;
    };

    std::map<Gid, Role> tiles; ///< Without flips, and never None.
    std::vector<Layer> layers; ///< One for each of the map's.

    Role roleOf(Gid gid) const;
    bool operator==(const Choices&) const = default;
};

/// What a tile of the world holds of the ground.
struct Footing {
    Land land = Land::Grass;
    bool road = false;

    bool operator==(const Footing&) const = default;
};

struct Design {
    static constexpr std::string_view module = "tiled";

    std::shared_ptr<const Map> map;
    Choices choices;
    Tile origin;            ///< The map's cell that is the world's tile 0, 0.
    bool showsLand = false; ///< The world's own ground is drawn under the map's layers.

    /// What the roles make of `area` of the world, row by row. The topmost role decides, and a road
    /// above water is a bridge.
    std::vector<Footing> footingIn(const TileRect& area, Land fill) const;
    /// The corners of the world's blocks in which some tile has a role, row by row.
    std::vector<Tile> blocksWithRoles(const World& world) const;
    /// The part of the world that has something to see.
    TileRect drawnArea(const World& world) const;
    /// The uppermost tile that is shown at a tile of the world, without its flips; 0 if none is.
    Gid topTileAt(Tile tile) const;
};

/// Null when the scene has no Tiled map.
const Design* designOf(const Scene& scene);

/// Gives the scene this design, and changes the ground wherever that changes a role. Tiles that
/// have been painted or built on are spared.
void layDesign(Scene& scene, Design design);

/// Gives tiles a role, wherever they are used.
struct SetTileRole {
    static constexpr std::string_view name = "set_tile_role";

    std::vector<Gid> tiles;
    Role role = Role::None;

    std::string label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"tiles"}, self.tiles);
        visit({"role"}, self.role);
    }
};

struct SetTiledLayer {
    static constexpr std::string_view name = "set_tiled_layer";

    int layer = 0; ///< From the bottom, not counting groups.
    std::optional<Role> role;
    std::optional<bool> shown;

    std::string label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"layer"}, self.layer);
        visit({"role"}, self.role);
        visit({"shown"}, self.shown);
    }
};

} // namespace roam::tiled
