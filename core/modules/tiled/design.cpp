#include "core/modules/tiled/design.h"

#include "core/base/text.h"
#include "core/modules/city/model/design.h"
#include "core/sim/player_commands.h"
#include "core/world/load_queue.h"

namespace roam::tiled {
namespace {

/// The role of a gid in one layer. A layer that is hidden in the file is ignored unless the layer
/// itself has a role, as a collision layer does.
Role roleIn(const Design& design, std::size_t layer, Gid gid)
{
    const Role ofLayer = design.choices.layers[layer].role;
    if (gid == 0 || gid == erasedCell ||
        (ofLayer == Role::None && !design.map->layers()[layer].visible)) {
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

/// Gathers the corners of the world's blocks that hold certain cells of the map.
class WorldBlocks {
public:
    WorldBlocks(const Design& design, const World& world) : m_design(design), m_world(world) {}

    void add(const TileRect& cells)
    {
        const TileRect area = moved(cells, Tile() - m_design.origin).intersected(m_world.bounds());
        if (!area.isEmpty()) {
            std::ranges::copy(blocksOver(area), std::inserter(m_corners, m_corners.end()));
        }
    }

    /// Adds the blocks of cells that have a gid that `matters` in its layer.
    void addWhere(const auto& matters)
    {
        for (std::size_t layer = 0; layer < m_design.map->layers().size(); ++layer) {
            const LayerCells both = m_design.cellsOf(layer);
            for (const Cells* cells : {&both.own, &both.paint}) {
                for (const auto& [corner, block] : cells->blocks()) {
                    if (std::ranges::any_of(block.palette(),
                                            [&](Gid gid) { return matters(layer, gid); })) {
                        add(moved(block.filled(), corner));
                    }
                }
            }
        }
    }

    std::vector<Tile> corners() const { return {m_corners.begin(), m_corners.end()}; }

private:
    const Design& m_design;
    const World& m_world;
    std::set<Tile> m_corners;
};

/// The corners of the world's blocks to which the two designs may give different terrain.
std::vector<Tile> blocksToLay(const Design* before, const Design& after, const World& world)
{
    if (before == nullptr) {
        return after.blocksWithRoles(world);
    }
    if (before->map != after.map) {
        std::vector<Tile> corners;
        std::ranges::set_union(before->blocksWithRoles(world), after.blocksWithRoles(world),
                               std::back_inserter(corners));
        return corners;
    }
    WorldBlocks blocks(after, world);
    if (before->choices != after.choices) {
        blocks.addWhere([&](std::size_t layer, Gid gid) {
            return roleIn(*before, layer, gid) != roleIn(after, layer, gid);
        });
    }
    for (const TileRect& cells : before->repaintedIn(after)) {
        blocks.add(cells);
    }
    for (const Tile corner : differingBlocks(before->objects->walls(), after.objects->walls())) {
        blocks.add(blockTiles(corner));
    }
    return blocks.corners();
}

} // namespace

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

std::vector<Gid> LayerCells::read(const TileRect& area) const
{
    std::vector<Gid> cells = own.read(area);
    if (!paint.bounds().intersected(area).isEmpty()) {
        std::ranges::transform(cells, paint.read(area), cells.begin(), covered);
    }
    return cells;
}

LayerCells Design::cellsOf(std::size_t layer) const
{
    const auto painted = paint.find(layer);
    return {*map->layers()[layer].cells, painted != paint.end() ? *painted->second : *noCells()};
}

std::vector<Gid> Design::usedTiles() const
{
    std::set<Gid> used(map->usedTiles().begin(), map->usedTiles().end());
    for (const auto& [layer, cells] : paint) {
        for (const auto& [corner, block] : cells->blocks()) {
            for (const Gid gid : block.palette()) {
                used.insert(LayerCells::covered(0, gid) & idBits);
            }
        }
    }
    used.erase(0);
    return {used.begin(), used.end()};
}

std::vector<TileRect> Design::repaintedIn(const Design& other) const
{
    std::vector<TileRect> areas;
    for (std::size_t layer = 0; layer < map->layers().size(); ++layer) {
        std::ranges::transform(differingBlocks(cellsOf(layer).paint, other.cellsOf(layer).paint),
                               std::back_inserter(areas), blockTiles);
    }
    return areas;
}

std::vector<Footing> Design::footingIn(const TileRect& area, Land fill) const
{
    std::vector<Footing> footing(area.area(), {fill});
    const TileRect wanted = moved(area, origin);
    for (const TileRect& member : map->members()) {
        for (const Tile cell : member.intersected(wanted)) {
            footing[std::int64_t{cell.y - wanted.y} * area.width + (cell.x - wanted.x)] =
                covered({}, Role::Open, fill);
        }
    }
    for (std::size_t layer = 0; layer < map->layers().size(); ++layer) {
        const LayerCells cells = cellsOf(layer);
        if (cells.bounds().intersected(wanted).isEmpty()) {
            continue;
        }
        // An area uses few distinct gids, so their roles are cached by the gid's low byte.
        std::array<std::pair<Gid, Role>, 256> known{};
        auto place = footing.begin();
        for (const Gid gid : cells.read(wanted)) {
            auto& [knownGid, role] = known[gid % known.size()];
            if (std::exchange(knownGid, gid) != gid) {
                role = roleIn(*this, layer, gid);
            }
            *place = covered(*place, role, fill);
            ++place;
        }
    }
    if (!objects->walls().bounds().intersected(wanted).isEmpty()) {
        std::ranges::transform(footing, objects->walls().read(wanted), footing.begin(),
                               [&](Footing below, Gid wall) {
                                   return wall != 0 ? covered(below, Role::Blocked, fill) : below;
                               });
    }
    return footing;
}

std::vector<Tile> Design::blocksWithRoles(const World& world) const
{
    WorldBlocks blocks(*this, world);
    blocks.addWhere(
        [&](std::size_t layer, Gid gid) { return roleIn(*this, layer, gid) != Role::None; });
    for (const auto& [corner, block] : objects->walls().blocks()) {
        blocks.add(moved(block.filled(), corner));
    }
    for (const TileRect& member : map->members()) {
        blocks.add(member);
    }
    return blocks.corners();
}

TileRect Design::drawnArea(const World& world) const
{
    TileRect filled;
    for (std::size_t layer = 0; layer < map->layers().size(); ++layer) {
        filled = filled.united(cellsOf(layer).bounds());
    }
    for (const TileRect& member : map->members()) {
        filled = filled.united(member);
    }
    filled = moved(filled, Tile() - origin).intersected(world.bounds());
    return showsLand || filled.isEmpty() ? world.bounds() : filled;
}

Gid Design::topTileAt(Tile tile) const
{
    for (std::size_t layer = map->layers().size(); layer-- > 0;) {
        const Gid gid = cellsOf(layer).at(tile + origin);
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

CheckResult checkHasMap(const Scene& scene)
{
    return designOf(scene) != nullptr ? CheckResult()
                                      : CheckResult::refuse(msg("This is not a Tiled map"));
}

void layDesign(Scene& scene, Design design)
{
    layDesign(scene, std::move(design), scene.world.bounds());
}

void layDesign(Scene& scene, Design design, const TileRect& laid)
{
    World& world = scene.world;
    const World worldBefore = world;
    const Design* before = designOf(scene);
    const Footing bare{world.land.fill()};
    for (const Tile corner : blocksToLay(before, design, world)) {
        const TileRect area = blockTiles(corner).intersected(world.bounds());
        const std::vector<Footing> old =
            before != nullptr ? before->footingIn(area, bare.land) : std::vector(area.area(), bare);
        const std::vector<Footing> now = design.footingIn(area, bare.land);
        std::size_t i = 0;
        for (const Tile tile : area) {
            if (const Footing was = laid.contains(tile) ? old[i] : bare;
                now[i] != was && isUntouched(scene, tile, was)) {
                world.land.set(tile, now[i].land);
                if (now[i].road != was.road) {
                    world.building.set(tile, {now[i].road ? structure::road : structure::none});
                }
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
        return checkHasMap(scene);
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
