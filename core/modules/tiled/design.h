#pragma once

/// \file
/// A scene's Tiled map, and the terrain that its tiles stand for. The terrain is written to the
/// world's own layers, so the simulations know nothing of Tiled.

#include "core/modules/tiled/object_plan.h"
#include "core/sim/command.h"

namespace roam::tiled {

/// How walkers, boats and animals treat a tile. If a tile has no role, the tiles below it decide.
enum class Role : std::uint8_t { None, Open, Road, Water, Blocked };

constexpr std::array<std::string_view, 5> namesOf(Role /*role*/)
{
    return {translatable("none"), translatable("open"), translatable("road"), translatable("water"),
            translatable("blocked")};
}

inline constexpr std::array allRoles{Role::Road, Role::Water, Role::Blocked, Role::Open,
                                     Role::None};

Colour colourOf(Role role);
std::string_view iconOf(Role role);
/// A sentence that explains the role.
Message meaningOf(Role role);

/// The roles and layer visibility that the user has chosen for a map.
struct Choices {
    struct Layer {
        Role role = Role::None; ///< Applies to those of its tiles that have no role.
        bool shown = true;

        bool operator==(const Layer&) const = default;
    };

    std::map<Gid, Role> tiles; ///< The gids have no flip bits, and no role is None.
    std::vector<Layer> layers; ///< One for each layer of the map.

    Role roleOf(Gid gid) const;
    bool operator==(const Choices&) const = default;
};

/// The terrain of one world tile: its land, and whether it has a road.
struct Footing {
    Land land = Land::Grass;
    bool road = false;

    bool operator==(const Footing&) const = default;
};

/// In a layer's paint, a cell that the user has emptied.
inline constexpr Gid erasedCell = idBits;

/// A tile layer's cells, with what the user has painted over them.
struct LayerCells {
    const Cells& own;
    const Cells& paint;

    static Gid covered(Gid below, Gid painted)
    {
        return painted == 0 ? below : (painted == erasedCell ? 0 : painted);
    }

    Gid at(Tile cell) const { return covered(own.at(cell), paint.at(cell)); }
    std::vector<Gid> read(const TileRect& area) const;
    TileRect bounds() const { return own.bounds().united(paint.bounds()); }
};

struct Design {
    static constexpr std::string_view module = "tiled";

    std::shared_ptr<const Map> map;
    Choices choices;
    Tile origin;            ///< The map's cell that is the world's tile 0, 0.
    bool showsLand = false; ///< The world's own ground is drawn under the map's layers.
    /// Never null.
    std::shared_ptr<const ObjectPlan> objects = std::make_shared<const ObjectPlan>();
    /// By the index of the layer. It is kept apart from the map, so that it outlasts a new version.
    std::map<std::size_t, SharedCells> paint;
    std::string link; ///< The absolute path of the file that the map follows; may be empty.

    LayerCells cellsOf(std::size_t layer) const;
    /// The gids in the tile layers and the paint, without their flips, sorted.
    std::vector<Gid> usedTiles() const;
    /// The parts of the map, in its own cells, in which `other` has different paint.
    std::vector<TileRect> repaintedIn(const Design& other) const;

    /// The terrain that the roles give to `area` of the world, row by row. The topmost role
    /// decides, a road above water is a bridge, and wall objects lie above all.
    std::vector<Footing> footingIn(const TileRect& area, Land fill) const;
    /// The corners of the world's blocks in which some tile has a role, row by row.
    std::vector<Tile> blocksWithRoles(const World& world) const;
    /// The part of the world in which something is drawn.
    TileRect drawnArea(const World& world) const;
    /// The uppermost tile that is shown at a tile of the world, without its flips; 0 if none is.
    Gid topTileAt(Tile tile) const;
};

/// Null when the scene has no Tiled map.
const Design* designOf(const Scene& scene);
/// Refuses a scene that has none.
CheckResult checkHasMap(const Scene& scene);

/// Sets the scene's design, and updates the terrain wherever a role has changed. Tiles that have
/// been painted or built on are left as they are.
void layDesign(Scene& scene, Design design);
/// The same for a world that has grown, in which only `laid` has the terrain of the old design.
void layDesign(Scene& scene, Design design, const TileRect& laid);

/// Whether a tile of the world has just this terrain, and nothing that the user has put there.
bool isUntouched(const Scene& scene, Tile tile, Footing footing);

/// Gives tiles a role, wherever they are used.
struct SetTileRole {
    static constexpr std::string_view name = "set_tile_role";

    std::vector<Gid> tiles;
    Role role = Role::None;

    Message label() const;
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

    int layer = 0; ///< The index from the bottom, not counting groups.
    std::optional<Role> role;
    std::optional<bool> shown;

    Message label() const;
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
