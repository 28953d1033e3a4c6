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

/// What is built by painting, with the cell and the roof that it starts with.
struct Scenery {
    std::string_view name;
    BuildingCell cell;
    RoofId roof;
    std::string_view tip;
};

constexpr std::array<Scenery, 3> sceneries{{
    {"wall", {structure::wall, 100}, 0, "Stops the player and animals. It has hit points."},
    {"cottage",
     {structure::cottage, 100},
     2,
     "Scenery, as in generated towns. It sends no walker."},
    {"lane", {structure::lane}, 0, "A street of a generated town, which no walker takes."},
}};

const Scenery* sceneryAt(const World& world, Tile tile)
{
    const auto* found = std::ranges::find(sceneries, world.building.at(tile).id,
                                          [](const Scenery& each) { return each.cell.id; });
    return found != sceneries.end() ? found : nullptr;
}

/// The tiles that go together with `tile`, if it holds that id.
TileRect lotOf(Tile tile, std::uint32_t id, const World& world)
{
    return id == structure::cottage
               ? TileRect{tile.x & ~1, tile.y & ~1, 2, 2}.intersected(world.bounds())
               : TileRect::of(tile);
}

void addLot(std::vector<Tile>& tiles, Tile tile, std::uint32_t id, const World& world)
{
    for (const Tile part : lotOf(tile, id, world)) {
        tiles.push_back(part);
    }
}

/// Without what belongs to a city's building.
int paintedIdAt(const World& world, LayerId layer, Tile tile)
{
    return layer == LayerId::Roof && hasOwnRoof(world, tile) ? 0 : idAt(world, layer, tile);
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
                      .hint = tiles.size() > 1 ? counted(std::ssize(tiles), "tile") : ""};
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
        addLot(tiles, tile, scenery.cell.id, world);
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
                           .group = "Layers",
                           .tip = std::string(scenery.tip),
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
             .group = "Layers",
             .tip = fmt::format("Id {} of the {} layer.", paint.id, nameOf(paint.layer)),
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
            return {.hint = fmt::format("Layers are erased {} tiles at a time", maxTilesPerEdit)};
        }
        for (const Tile tile : part) {
            const auto isPainted = [&](LayerId layer) {
                return paintedIdAt(world, layer, tile) != 0;
            };
            if (box.contains(tile.centre()) && (sceneryAt(world, tile) != nullptr ||
                                                std::ranges::any_of(paintedLayers, isPainted))) {
                addLot(tiles, tile, world.building.at(tile).id, world);
            }
        }
    }
    if (tiles.empty()) {
        return {};
    }
    sortUnique(tiles);
    Proposal proposal{.command = PaintLayers{ResourceCell(), 0, 0, rowsOf(tiles), BuildingCell()},
                      .hint = counted(std::ssize(tiles), "painted tile")};
    proposal.ghost.shapes({.stroke = colours::vermilion}).outline(tiles);
    return proposal;
}

Form cellForm(const World& world, Tile tile)
{
    constexpr int maxId = std::numeric_limits<std::uint16_t>::max();
    constexpr int maxAmount = std::numeric_limits<int>::max();
    const ResourceCell resource = world.resource.at(tile);
    const BuildingCell built = world.building.at(tile);
    const std::vector area{lotOf(tile, built.id, world)};
    const auto idSetting = [&](LayerId layer) {
        const std::uint32_t amount = resource.id != 0 ? resource.amount : paintedAmount;
        return Setting::integer(std::string(nameOf(layer)), labelFor(nameOf(layer)) + " id",
                                idAt(world, layer, tile), 0, maxId,
                                [=](int id) { return painting(layer, id, area, amount); });
    };
    Form form{"streaming.cell", "Layers", {idSetting(LayerId::Resource)}};
    if (resource.id != 0) {
        form.settings.push_back(Setting::integer(
            "amount", "Amount",
            static_cast<int>(std::min<std::uint32_t>(resource.amount, maxAmount)), 0, maxAmount,
            [=](int amount) { return painting(LayerId::Resource, resource.id, area, amount); }));
    }
    if (structure::isScenery(built.id)) {
        form.settings.push_back(Setting::integer(
            "hit_points", "Hit points", static_cast<int>(built.hitPoints), 0,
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

Description describeCell(const World& world, Tile tile)
{
    Description about{"Tile " + tile.text(), TileRect::of(tile).box()};
    about.facts.push_back({"land_name", {}, landName(world.land.at(tile))});
    if (const Scenery* scenery = sceneryAt(world, tile)) {
        about.facts.push_back({"building_name", {}, scenery->name});
    }
    for (const LayerId layer : paintedLayers) {
        if (const Paint* paint = findPaint(layer, idAt(world, layer, tile))) {
            about.facts.push_back({fmt::format("{}_name", nameOf(layer)), {}, paint->name});
        }
    }
    for (const LayerId layer : allLayers) {
        const ChunkKey key{layer, chunksOver(layer, TileRect::of(tile), world).corner()};
        about.links.push_back(
            {fmt::format("{} chunk {}", labelFor(nameOf(layer)), key.cell.text()), key.id()});
    }
    return about;
}

} // namespace roam::streaming
