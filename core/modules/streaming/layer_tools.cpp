#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/streaming/paints.h"
#include "core/modules/streaming/views.h"
#include "core/sim/terrain.h"

#include <fmt/core.h>

namespace roam::streaming {
namespace {

constexpr std::uint32_t paintedAmount = 100;

std::string brushIdOf(const Paint& paint)
{
    return fmt::format("streaming.{}", paint.name);
}

/// A structure that a brush can paint, with its initial cell and roof.
struct Scenery {
    std::string_view name;
    BuildingCell cell;
    RoofId roof;
    std::string_view tip;
};

constexpr std::array<Scenery, 3> sceneries{{
    {translatable("wall"),
     {structure::wall, 100},
     0,
     translatable("Stops the player and animals. It has hit points.")},
    {translatable("cottage"),
     {structure::cottage, 100},
     2,
     translatable("Scenery, as in generated towns. It sends no walker.")},
    {translatable("lane"),
     {structure::lane},
     0,
     translatable("A street of a generated town, which no walker takes.")},
}};

const Scenery* sceneryAt(const World& world, Tile tile)
{
    const auto* found = std::ranges::find(sceneries, world.building.at(tile).id,
                                          [](const Scenery& each) { return each.cell.id; });
    return found != sceneries.end() ? found : nullptr;
}

/// The footprint of structure `id` at `tile`: an aligned 2 x 2 square for a cottage, and otherwise
/// the tile itself.
TileRect footprintOf(Tile tile, std::uint32_t id, const World& world)
{
    return id == structure::cottage
               ? TileRect{tile.x & ~1, tile.y & ~1, 2, 2}.intersected(world.bounds())
               : TileRect::of(tile);
}

void addFootprint(std::vector<Tile>& tiles, Tile tile, std::uint32_t id, const World& world)
{
    for (const Tile part : footprintOf(tile, id, world)) {
        tiles.push_back(part);
    }
}

/// Like idAt(), but gives 0 for a roof that belongs to a city building.
int paintedIdAt(const World& world, LayerId layer, Tile tile)
{
    return layer == LayerId::Roof && hasOwnRoof(world, tile) ? 0 : idAt(world, layer, tile);
}

/// The inspector's field for the name of the paint in one of `paintedLayers`.
std::string_view nameFieldOf(LayerId layer)
{
    switch (layer) {
    case LayerId::Resource: return translatable("resource_name");
    case LayerId::Roof: return translatable("roof_name");
    default: return translatable("effect_name");
    }
}

PaintLayers painting(LayerId layer, std::uint16_t id, std::vector<TileRect> area,
                     std::uint32_t amount = paintedAmount)
{
    PaintLayers paint{.area = std::move(area)};
    if (layer == LayerId::Resource) {
        paint.resource = {id, amount};
    } else {
        (layer == LayerId::Roof ? paint.roof : paint.effect) = id;
    }
    return paint;
}

Proposal proposePaint(PaintLayers paint, Colour colour, const std::vector<Tile>& tiles)
{
    paint.area = rowsOf(tiles);
    Proposal proposal{.command = paint,
                      .hint =
                          tiles.size() > 1 ? plural("%n tile(s)", std::ssize(tiles)) : Message()};
    ShapeBatch& fill = proposal.ghost.shapes({.fill = colour.withAlpha(0.5)});
    for (const TileRect& row : paint.area) {
        fill.box(row.box());
    }
    proposal.ghost.shapes({.stroke = colours::white}).outline(tiles);
    return proposal;
}

Proposal proposeScenery(const Scenery& scenery, const World& world, const Stroke& stroke)
{
    std::vector<Tile> tiles;
    for (const Tile tile : stroke.paintedTiles(world.bounds())) {
        addFootprint(tiles, tile, scenery.cell.id, world);
    }
    sortUnique(tiles);
    return proposePaint({.roof = scenery.roof, .building = scenery.cell}, colours::white, tiles);
}

} // namespace

std::vector<Brush> layerBrushes()
{
    std::vector<Brush> brushes;
    brushes.reserve(sceneries.size() + paints.size());
    for (const Scenery& scenery : sceneries) {
        brushes.push_back({.id = fmt::format("streaming.{}", scenery.name),
                           .label = labelFor(scenery.name),
                           .group = msg("Layers"),
                           .tip = lookUp(scenery.tip),
                           .thumbnail = GroundPatch{.structure = scenery.cell.id},
                           .gesture = Gesture::Paint,
                           .sized = true,
                           .propose = [scenery](const Scene& scene, const Stroke& stroke) {
                               return proposeScenery(scenery, scene.world, stroke);
                           }});
    }
    for (const Paint& paint : paints) {
        brushes.push_back(
            {.id = brushIdOf(paint),
             .label = labelFor(paint.name),
             .group = msg("Layers"),
             .tip = msg("Id %1 of the %2 layer.", paint.id, lookUp(nameOf(paint.layer))),
             .thumbnail = Icon{std::string(paint.icon)},
             .gesture = Gesture::Paint,
             .sized = true,
             .propose = [paint](const Scene& scene, const Stroke& stroke) {
                 return proposePaint(painting(paint.layer, paint.id, {}), paint.colour,
                                     stroke.paintedTiles(scene.world.bounds()));
             }});
    }
    return brushes;
}

std::string layerBrushAt(const World& world, Tile tile)
{
    if (!world.contains(tile)) {
        return {};
    }
    if (const Scenery* scenery = sceneryAt(world, tile)) {
        return fmt::format("streaming.{}", scenery->name);
    }
    for (const LayerId layer : paintedLayers) {
        if (const Paint* paint = findPaint(layer, paintedIdAt(world, layer, tile))) {
            return brushIdOf(*paint);
        }
    }
    return {};
}

Proposal eraseLayers(const World& world, std::span<const Box> area)
{
    std::vector<Tile> tiles;
    long long searched = 0;
    for (const Box& box : area) {
        const TileRect part = TileRect::covering(box).intersected(world.bounds());
        if (searched += part.area(); searched > maxTilesPerEdit) {
            return {.hint = msg("Layers are erased %1 tiles at a time", maxTilesPerEdit)};
        }
        for (const Tile tile : part) {
            const auto isPainted = [&](LayerId layer) {
                return paintedIdAt(world, layer, tile) != 0;
            };
            if (box.contains(tile.centre()) && (sceneryAt(world, tile) != nullptr ||
                                                std::ranges::any_of(paintedLayers, isPainted))) {
                addFootprint(tiles, tile, world.building.at(tile).id, world);
            }
        }
    }
    if (tiles.empty()) {
        return {};
    }
    sortUnique(tiles);
    Proposal proposal{.command = PaintLayers{ResourceCell(), 0, 0, rowsOf(tiles), BuildingCell()},
                      .hint = plural("%n painted tile(s)", std::ssize(tiles))};
    proposal.ghost.shapes({.stroke = colours::vermilion}).outline(tiles);
    return proposal;
}

Form cellForm(const World& world, Tile tile)
{
    constexpr int maxId = std::numeric_limits<std::uint16_t>::max();
    constexpr int maxAmount = std::numeric_limits<int>::max();
    const ResourceCell resource = world.resource.at(tile);
    const BuildingCell built = world.building.at(tile);
    const std::vector area{footprintOf(tile, built.id, world)};
    const auto idSetting = [&](LayerId layer) {
        const std::uint32_t amount = resource.id != 0 ? resource.amount : paintedAmount;
        return Setting::integer(std::string(nameOf(layer)), msg("%1 id", labelFor(nameOf(layer))),
                                idAt(world, layer, tile), 0, maxId,
                                [=](int id) { return painting(layer, id, area, amount); });
    };
    Form form{"streaming.cell", msg("Layers"), {idSetting(LayerId::Resource)}};
    if (resource.id != 0) {
        form.settings.push_back(Setting::integer(
            "amount", msg("Amount"),
            static_cast<int>(std::min<std::uint32_t>(resource.amount, maxAmount)), 0, maxAmount,
            [=](int amount) { return painting(LayerId::Resource, resource.id, area, amount); }));
    }
    if (structure::isScenery(built.id)) {
        form.settings.push_back(Setting::integer(
            "hit_points", msg("Hit points"), static_cast<int>(built.hitPoints), 0,
            BuildingCell::maxHitPoints, [=](int points) {
                return PaintLayers{.area = area,
                                   .building =
                                       BuildingCell{built.id, static_cast<std::uint32_t>(points)}};
            }));
    }
    if (!hasOwnRoof(world, tile)) {
        form.settings.push_back(idSetting(LayerId::Roof));
    }
    form.settings.push_back(idSetting(LayerId::Effect));
    return form;
}

Description describeCell(const World& world, const LayerTable& layers, Tile tile)
{
    Description about{msg("Tile %1", tile.text()), TileRect::of(tile).box()};
    about.answer = {world.isWalkable(tile) ? msg("%1, which can be walked on.",
                                                 labelFor(landName(world.land.at(tile))))
                                           : msg("The player and animals cannot stand here.")};
    const auto addName = [&](std::string_view field, std::string_view name) {
        about.facts.push_back(Field::ofText(std::string(field), lookUp(name)));
    };
    addName(translatable("land_name"), landName(world.land.at(tile)));
    if (const Scenery* scenery = sceneryAt(world, tile)) {
        addName(translatable("building_name"), scenery->name);
    }
    for (const LayerId layer : paintedLayers) {
        if (const Paint* paint = findPaint(layer, idAt(world, layer, tile))) {
            addName(nameFieldOf(layer), paint->name);
        }
    }
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        const ChunkKey key{layer, layers[layer].chunksOver(TileRect::of(tile), world).corner()};
        about.links.push_back(
            {msg("%1 chunk %2", layers[layer].label(), key.cell.text()), key.id()});
    }
    return about;
}

} // namespace roam::streaming
