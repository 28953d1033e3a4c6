#include "core/sim/terrain.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <set>

namespace roam {
namespace {

/// A fill is worked out at each move of the pointer, so it stops here.
constexpr std::size_t maxTilesPerFill = 1 << 16;

bool canSupportBuilding(const World& world, Tile tile, Land land)
{
    const std::uint32_t id = world.building.at(tile).id;
    return id == structure::none || isBuildable(land) || (id == structure::road && isWater(land)) ||
           (land == Land::Ramp && (id == structure::road || id == structure::plaza));
}

/// The tiles joined to `start` that have its land and are not built on; empty if too many.
std::vector<Tile> floodedTiles(const World& world, Tile start)
{
    const Land land = world.land.at(start);
    std::set<Tile> reached{start};
    for (std::vector<Tile> open{start}; !open.empty();) {
        const Tile tile = open.back();
        open.pop_back();
        for (const Tile step : edgeSteps) {
            const Tile next = tile + step;
            if (world.contains(next) && world.land.at(next) == land &&
                world.building.at(next).id == structure::none && reached.insert(next).second) {
                open.push_back(next);
            }
        }
        if (reached.size() > maxTilesPerFill) {
            return {};
        }
    }
    return {reached.begin(), reached.end()};
}

Proposal proposePaint(const World& world, const Stroke& stroke, Land land, PaintShape shape)
{
    PaintLand paint{land};
    Proposal proposal;
    ShapeBatch& fill = proposal.ghost.shapes({.fill = colours::white.withAlpha(0.3)});
    ShapeBatch& border = proposal.ghost.shapes({.stroke = colours::white});
    if (shape == PaintShape::Rectangle) {
        const TileRect rectangle =
            TileRect::spanning(stroke.firstTile(), stroke.lastTile()).intersected(world.bounds());
        paint.area = {rectangle};
        border.box(rectangle.box());
        proposal.hint = verbatim(fmt::format("{} × {}", rectangle.width, rectangle.height));
    } else {
        const std::vector<Tile> tiles = shape == PaintShape::Fill
                                            ? floodedTiles(world, stroke.lastTile())
                                            : stroke.paintedTiles(world.bounds());
        if (shape == PaintShape::Fill && tiles.empty()) {
            return {.hint = msg("A fill covers at most %1 tiles", maxTilesPerFill)};
        }
        paint.area = rowsOf(tiles);
        border.outline(tiles);
        proposal.hint = tiles.size() > 1 ? plural("%n tile(s)", tiles.size()) : Message();
    }
    for (const TileRect& part : paint.area) {
        fill.box(part.box());
    }
    proposal.command = std::move(paint);
    return proposal;
}

} // namespace

CheckResult checkArea(const World& world, std::span<const TileRect> area)
{
    long long tiles = 0;
    for (const TileRect& part : area) {
        if (!world.contains(part.corner()) || part.width > world.width - part.x ||
            part.height > world.height - part.y) {
            return CheckResult::refuse(msg("Off the map"));
        }
        tiles += part.area();
    }
    if (tiles > maxTilesPerEdit) {
        return CheckResult::refuse(msg("One edit covers at most %1 tiles", maxTilesPerEdit));
    }
    return tiles > 0 ? CheckResult() : CheckResult::refuse(msg("Off the map"));
}

Message PaintLand::label() const
{
    return msg("Paint %1", nounFor(landName(land)));
}

CheckResult PaintLand::check(const Scene& scene) const
{
    if (CheckResult checkResult = checkArea(scene.world, area); !checkResult) {
        return checkResult;
    }
    std::vector<Tile> blocked;
    for (const TileRect& part : area) {
        for (const Tile tile : part) {
            if (canSupportBuilding(scene.world, tile, land)) {
                return {};
            }
            blocked.push_back(tile);
        }
    }
    return CheckResult::refuse(msg("Something is built here: erase it first"), std::move(blocked));
}

void PaintLand::apply(Scene& scene) const
{
    for (const TileRect& part : area) {
        for (const Tile tile : part) {
            if (canSupportBuilding(scene.world, tile, land)) {
                scene.world.land.set(tile, land);
            }
        }
    }
}

std::string terrainBrushId(Land land)
{
    return fmt::format("land.{}", landName(land));
}

std::vector<Brush> terrainBrushes(PaintShape shape)
{
    const std::array<Message, landNames.size()> tips{
        msg("Open land to build on."),
        msg("Flowering open land to build on."),
        msg("Beach and dunes, which can be built on."),
        msg("Animals and the player pass; nothing can be built."),
        msg("Nothing passes and nothing can be built."),
        msg("Boats sail here, and roads cross it as bridges."),
        msg("Open sea. It behaves as water does."),
        msg("Wet ground. Nothing passes and nothing can be built."),
        msg("The edge of higher ground. Nothing passes and nothing can be built."),
        msg("A way up a cliff. Only a road can be built on it."),
        msg("Rock that holds a metal or marble. It behaves as rock does."),
        msg("Low bushes. Animals and the player pass; nothing can be built."),
        msg("Takes tiles out of the map, to give it another shape.")};
    const std::array<Message, landNames.size()> synonyms{msg("ground plain"),
                                                         msg("field pasture"),
                                                         msg("beach desert"),
                                                         msg("trees woods"),
                                                         msg("stone mountain cliff"),
                                                         msg("lake river sea"),
                                                         msg("ocean sea"),
                                                         msg("swamp bog reeds"),
                                                         msg("elevation plateau crag"),
                                                         msg("slope stairs"),
                                                         msg("copper silver marble mine"),
                                                         msg("bushes shrubs"),
                                                         msg("void outside edge")};
    constexpr std::array gestures{Gesture::Paint, Gesture::Drag, Gesture::Click};

    std::vector<Brush> brushes;
    for (std::size_t id = 0; id < landNames.size(); ++id) {
        const Land land = namedLands[id];
        brushes.push_back({.id = terrainBrushId(land),
                           .label = labelFor(landName(land)),
                           .group = msg("Terrain"),
                           .tip = tips[id],
                           .synonyms = synonyms[id],
                           .thumbnail = GroundPatch{land},
                           .gesture = gestures[static_cast<std::size_t>(shape)],
                           .sized = shape == PaintShape::Freehand,
                           .propose = [land, shape](const Scene& scene, const Stroke& stroke) {
                               return proposePaint(scene.world, stroke, land, shape);
                           }});
    }
    return brushes;
}

} // namespace roam
