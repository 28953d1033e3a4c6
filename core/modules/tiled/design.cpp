#include "core/modules/tiled/design.h"

#include "core/base/text.h"
#include "core/modules/city/model/design.h"
#include "core/sim/player_commands.h"

namespace roam::tiled {
namespace {

TileRect moved(const TileRect& area, Tile by)
{
    return {area.x + by.x, area.y + by.y, area.width, area.height};
}

/// The role of a gid in one layer. A layer that is hidden in the file is ignored unless the layer
/// itself has a role, as a collision layer does.
Role roleIn(const Design& design, std::size_t layer, Gid gid)
{
    const Role ofLayer = design.choices.layers[layer].role;
    if (gid == 0 || (ofLayer == Role::None && !design.map->layers()[layer].visible)) {
        return Role::None;
    }
    const Role own = design.choices.roleOf(gid);
    return own != Role::None ? own : ofLayer;
}

Footing covered(Footing below, Role role, Land fill)
{
    const Land open = isBuildable(fill) ? fill : Land::Grass;
    switch (role) {
    case Role::Open: return {open};
    case Role::Road: return {isWater(below.land) ? below.land : open, true};
    case Role::Water: return {Land::Water};
    case Role::Blocked: return {Land::Rock};
    default: return below;
    }
}

/// The corners of the world's blocks that overlap a block of cells with a gid that `matters`.
std::vector<Tile> blocksWhere(const Design& design, const World& world, const auto& matters)
{
    std::set<Tile> corners;
    for (std::size_t layer = 0; layer < design.map->layers().size(); ++layer) {
        for (const auto& [corner, block] : design.map->layers()[layer].cells->blocks()) {
            const TileRect part =
                moved(block.filled(), corner - design.origin).intersected(world.bounds());
            if (!part.isEmpty() && std::ranges::any_of(block.palette(), [&](Gid gid) {
                    return matters(layer, gid);
                })) {
                for (const int y : {part.y, part.endY() - 1}) {
                    corners.insert({blockCorner({part.x, y}), blockCorner({part.endX() - 1, y})});
                }
            }
        }
    }
    return {corners.begin(), corners.end()};
}

bool isUntouched(const Scene& scene, Tile tile, Footing footing)
{
    const BuildingCell expected{footing.road ? structure::road : structure::none};
    if (scene.world.land.at(tile) != footing.land || scene.world.building.at(tile) != expected) {
        return false;
    }
    // The building layer cannot tell a city building's road from a plain one, so the city is asked.
    return !footing.road || !scene.hasModule(city::Design::module) ||
           scene.design<city::Design>().covering(tile) == nullptr;
}

} // namespace

Colour colourOf(Role role)
{
    return std::array{Colour(), colours::green, colours::yellow, colours::skyBlue,
                      colours::vermilion}[static_cast<std::size_t>(role)];
}

std::string_view iconOf(Role role)
{
    return std::array{"x-lg", "square", "signpost", "droplet-half",
                      "x-octagon"}[static_cast<std::size_t>(role)];
}

Message meaningOf(Role role)
{
    switch (role) {
    case Role::Open: return msg("Land to walk and build on, whatever lies below.");
    case Role::Road: return msg("Walkers patrol it. Above water it is a bridge.");
    case Role::Water: return msg("Boats sail on it, and animals keep off.");
    case Role::Blocked: return msg("Nothing passes, and nothing can be built.");
    default: return msg("The tiles below decide.");
    }
}

Role Choices::roleOf(Gid gid) const
{
    const auto found = tiles.find(gid & idBits);
    return found != tiles.end() ? found->second : Role::None;
}

std::vector<Footing> Design::footingIn(const TileRect& area, Land fill) const
{
    std::vector<Footing> footing(area.area(), {fill});
    for (std::size_t layer = 0; layer < map->layers().size(); ++layer) {
        const Cells& cells = *map->layers()[layer].cells;
        if (cells.bounds().intersected(moved(area, origin)).isEmpty()) {
            continue;
        }
        // An area uses few distinct gids, so their roles are cached by the gid's low byte.
        std::array<std::pair<Gid, Role>, 256> known{};
        auto place = footing.begin();
        for (const Gid gid : cells.read(moved(area, origin))) {
            auto& [knownGid, role] = known[gid % known.size()];
            if (std::exchange(knownGid, gid) != gid) {
                role = roleIn(*this, layer, gid);
            }
            *place = covered(*place, role, fill);
            ++place;
        }
    }
    return footing;
}

std::vector<Tile> Design::blocksWithRoles(const World& world) const
{
    return blocksWhere(*this, world, [&](std::size_t layer, Gid gid) {
        return roleIn(*this, layer, gid) != Role::None;
    });
}

TileRect Design::drawnArea(const World& world) const
{
    TileRect filled;
    for (const MapLayer& layer : map->layers()) {
        filled = filled.united(layer.cells->bounds());
    }
    filled = moved(filled, Tile() - origin).intersected(world.bounds());
    return showsLand || filled.isEmpty() ? world.bounds() : filled;
}

Gid Design::topTileAt(Tile tile) const
{
    for (std::size_t layer = map->layers().size(); layer-- > 0;) {
        const Gid gid = map->layers()[layer].cells->at(tile + origin);
        if (gid != 0 && choices.layers[layer].shown) {
            return gid & idBits;
        }
    }
    return 0;
}

const Design* designOf(const Scene& scene)
{
    return scene.hasModule(Design::module) ? &scene.design<Design>() : nullptr;
}

void layDesign(Scene& scene, Design design)
{
    World& world = scene.world;
    const World worldBefore = world;
    const Design before =
        designOf(scene) != nullptr
            ? *designOf(scene)
            : Design{design.map,
                     {.layers = std::vector<Choices::Layer>(design.map->layers().size())},
                     design.origin};
    const auto changes = [&](std::size_t layer, Gid gid) {
        return roleIn(before, layer, gid) != roleIn(design, layer, gid);
    };
    for (const Tile corner : blocksWhere(design, world, changes)) {
        const TileRect area = blockTiles(corner).intersected(world.bounds());
        const std::vector<Footing> old = before.footingIn(area, world.land.fill());
        const std::vector<Footing> now = design.footingIn(area, world.land.fill());
        std::size_t i = 0;
        for (const Tile tile : area) {
            if (now[i] != old[i] && isUntouched(scene, tile, old[i])) {
                world.land.set(tile, now[i].land);
                world.building.set(tile, {now[i].road ? structure::road : structure::none});
            }
            ++i;
        }
    }
    scene.setDesign(std::move(design));
    keepPlayerClear(scene, worldBefore);
}

Message SetTileRole::label() const
{
    return role == Role::None ? plural("Clear the role of %n tile(s)", tiles.size())
                              : plural("Mark %n tile(s) as %1", tiles.size(), lookUp(nameOf(role)));
}

CheckResult SetTileRole::check(const Scene& scene) const
{
    const Design* design = designOf(scene);
    if (design == nullptr) {
        return CheckResult::refuse(msg("This is not a Tiled map"));
    }
    for (const Gid gid : tiles) {
        if (gid > idBits || design->map->tileOf(gid).tileset == nullptr) {
            return CheckResult::refuse(msg("No tileset has tile %1", gid));
        }
    }
    const bool changes =
        std::ranges::any_of(tiles, [&](Gid gid) { return design->choices.roleOf(gid) != role; });
    return changes ? CheckResult() : CheckResult::refuse(msg("It has that role already"));
}

void SetTileRole::apply(Scene& scene) const
{
    Design design = scene.design<Design>();
    for (const Gid gid : tiles) {
        design.choices.tiles[gid] = role;
    }
    std::erase_if(design.choices.tiles, [](const auto& tile) { return tile.second == Role::None; });
    layDesign(scene, std::move(design));
}

Message SetTiledLayer::label() const
{
    if (role) {
        return role == Role::None ? msg("Clear a layer's role")
                                  : msg("Mark a layer as %1", lookUp(nameOf(*role)));
    }
    return shown == false ? msg("Hide a layer") : msg("Show a layer");
}

CheckResult SetTiledLayer::check(const Scene& scene) const
{
    const Design* design = designOf(scene);
    const bool exists =
        design != nullptr && layer >= 0 && layer < std::ssize(design->choices.layers);
    return exists ? CheckResult() : CheckResult::refuse(msg("There is no such layer"));
}

void SetTiledLayer::apply(Scene& scene) const
{
    Design design = scene.design<Design>();
    Choices::Layer& chosen = design.choices.layers[layer];
    chosen = {role.value_or(chosen.role), shown.value_or(chosen.shown)};
    layDesign(scene, std::move(design));
}

} // namespace roam::tiled
