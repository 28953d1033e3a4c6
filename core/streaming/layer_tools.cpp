#include "core/base/text.h"
#include "core/sim/terrain.h"
#include "core/streaming/layer_edits.h"
#include "core/streaming/views.h"

#include <fmt/core.h>

namespace roam::streaming {
namespace {

constexpr std::uint32_t paintedAmount = 100;
constexpr std::array paintedLayers{LayerId::Effect, LayerId::Roof, LayerId::Resource}; // Top first.

/// An id that has a name and a brush. Any other may be stored too.
struct Paint {
    LayerId layer;
    std::uint16_t id;
    std::string_view name;
    std::string_view icon;
    Colour colour;
};

constexpr std::array<Paint, 10> paints{{
    {LayerId::Resource, 1, "timber", "tree", colours::green},
    {LayerId::Resource, 2, "stone", "hexagon", colours::white},
    {LayerId::Resource, 3, "iron", "nut", colours::blue},
    {LayerId::Resource, 4, "gold", "gem", colours::yellow},
    {LayerId::Roof, 1, "thatch_roof", "house", colours::orange},
    {LayerId::Roof, 2, "tile_roof", "house-fill", colours::vermilion},
    {LayerId::Roof, 3, "slate_roof", "house-door-fill", colours::blue},
    {LayerId::Effect, 1, "fire", "fire", colours::vermilion},
    {LayerId::Effect, 2, "fog", "cloud-fog2", colours::white},
    {LayerId::Effect, 3, "mud", "droplet-half", colours::ink},
}};

const Paint* findPaint(LayerId layer, int id)
{
    const auto* found = std::ranges::find_if(
        paints, [&](const Paint& paint) { return paint.layer == layer && paint.id == id; });
    return found != paints.end() ? found : nullptr;
}

std::string brushIdOf(const Paint& paint)
{
    return fmt::format("streaming.{}", paint.name);
}

int idAt(const World& world, LayerId layer, Tile tile)
{
    return layer == LayerId::Resource ? world.resource.at(tile).id
           : layer == LayerId::Roof   ? world.roof.at(tile)
                                      : world.effect.at(tile);
}

/// The same, without what belongs to a building.
int paintedIdAt(const World& world, LayerId layer, Tile tile)
{
    return layer == LayerId::Roof && hasOwnRoof(world, tile) ? 0 : idAt(world, layer, tile);
}

bool isUntouched(const World& world, LayerId layer)
{
    return (layer == LayerId::Resource ? world.resource.touchedChunks()
            : layer == LayerId::Roof   ? world.roof.touchedChunks()
                                       : world.effect.touchedChunks()) == 0;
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

/// The three layers can be told apart where they overlap: deposits, outlined slabs and stripes.
Style styleOf(LayerId layer, Colour colour)
{
    return {.fill = colour.withAlpha(layer == LayerId::Roof ? 0.55 : 0.85),
            .stroke = layer == LayerId::Roof ? colour : Colour(),
            .hatched = layer == LayerId::Effect};
}

void drawLayer(LayerId layer, const World& world, const Viewport& viewport, DrawList& out)
{
    constexpr double mostSamples = 20'000;
    if (isUntouched(world, layer)) {
        return;
    }
    // From far off, one tile stands for a square of them.
    const TileRect tiles = TileRect::covering(viewport.visible).intersected(world.bounds());
    const int stride = static_cast<int>(std::sqrt(tiles.area() / mostSamples)) + 1;
    const double inset = layer == LayerId::Resource && stride == 1 ? 0.2 : 0;
    std::map<const Paint*, ShapeBatch*> batches;
    for (int y = tiles.y / stride * stride; y < tiles.endY(); y += stride) {
        for (int x = tiles.x / stride * stride; x < tiles.endX(); x += stride) {
            const int id = idAt(world, layer, {x, y});
            if (id == 0) {
                continue;
            }
            const Paint* paint = findPaint(layer, id);
            ShapeBatch*& batch = batches[paint];
            if (batch == nullptr) {
                batch =
                    &out.shapes(styleOf(layer, paint != nullptr ? paint->colour : colours::purple));
            }
            batch->box(TileRect{x, y, stride, stride}.box().grown(-inset), {&cellKind, {x, y}});
        }
    }
}

Proposal proposePaint(const Paint& paint, const World& world, const Stroke& stroke)
{
    const std::vector<Tile> tiles = stroke.paintedTiles(world.bounds());
    const std::vector<TileRect> rows = rowsOf(tiles);
    Proposal proposal{.command = painting(paint.layer, paint.id, rows),
                      .hint = tiles.size() > 1 ? counted(std::ssize(tiles), "tile") : ""};
    ShapeBatch& fill = proposal.ghost.shapes({.fill = paint.colour.withAlpha(0.5)});
    for (const TileRect& row : rows) {
        fill.box(row.box());
    }
    proposal.ghost.shapes({.stroke = colours::white}).outline(tiles);
    return proposal;
}

} // namespace

std::vector<Overlay> layerOverlays(const World& world)
{
    std::vector<Overlay> overlays;
    for (const LayerId layer : {LayerId::Resource, LayerId::Roof, LayerId::Effect}) {
        const std::string id = fmt::format("{}s", nameOf(layer));
        Overlay overlay{
            .id = id,
            .label = labelFor(id),
            .tip = fmt::format("The {} layer. Select a tile to see all it holds.", nameOf(layer)),
            .shown = layer == LayerId::Roof || isUntouched(world, layer)
                         ? Overlay::Shown::OnRequest
                         : Overlay::Shown::ByDefault,
            .draw = [layer](const Moment& moment, const Viewport& viewport, DrawList& out) {
                drawLayer(layer, moment.scene.world, viewport, out);
            }};
        for (const Paint& paint : paints) {
            if (paint.layer == layer) {
                overlay.legend.push_back({labelFor(paint.name), styleOf(layer, paint.colour)});
            }
        }
        overlay.legend.push_back({"Another id", styleOf(layer, colours::purple)});
        overlays.push_back(std::move(overlay));
    }
    return overlays;
}

std::vector<Brush> layerBrushes()
{
    std::vector<Brush> brushes;
    brushes.reserve(paints.size());
    for (const Paint& paint : paints) {
        brushes.push_back(
            {.id = brushIdOf(paint),
             .label = labelFor(paint.name),
             .group = "Layers",
             .tip = fmt::format("Id {} of the {} layer.", paint.id, nameOf(paint.layer)),
             .picture = Icon{std::string(paint.icon)},
             .gesture = Gesture::Paint,
             .sized = true,
             .propose = [paint](const Scene& scene, const Stroke& stroke) {
                 return proposePaint(paint, scene.world, stroke);
             }});
    }
    return brushes;
}

std::string layerBrushAt(const World& world, Tile tile)
{
    for (const LayerId layer : paintedLayers) {
        if (const Paint* paint = findPaint(layer, paintedIdAt(world, layer, tile))) {
            return brushIdOf(*paint);
        }
    }
    return {};
}

Proposal eraseLayers(const World& world, std::span<const Box> area)
{
    if (std::ranges::all_of(paintedLayers,
                            [&](LayerId layer) { return isUntouched(world, layer); })) {
        return {};
    }
    std::vector<Tile> tiles;
    long long searched = 0;
    for (const Box& box : area) {
        const TileRect part = TileRect::covering(box).intersected(world.bounds());
        if (searched += part.area(); searched > mostTilesPerEdit) {
            return {.hint = fmt::format("Layers are erased {} tiles at a time", mostTilesPerEdit)};
        }
        for (const Tile tile : part) {
            const auto isPainted = [&](LayerId layer) {
                return paintedIdAt(world, layer, tile) != 0;
            };
            if (box.contains(tile.centre()) && std::ranges::any_of(paintedLayers, isPainted)) {
                tiles.push_back(tile);
            }
        }
    }
    if (tiles.empty()) {
        return {};
    }
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
    Proposal proposal{.command = PaintLayers{ResourceCell(), 0, 0, rowsOf(tiles)},
                      .hint = counted(std::ssize(tiles), "painted tile")};
    proposal.ghost.shapes({.stroke = colours::vermilion}).outline(tiles);
    return proposal;
}

Form cellForm(const World& world, Tile tile)
{
    constexpr int mostId = std::numeric_limits<std::uint16_t>::max();
    constexpr int mostAmount = std::numeric_limits<int>::max();
    const ResourceCell resource = world.resource.at(tile);
    const std::vector area{TileRect::of(tile)};
    const auto idSetting = [&](LayerId layer) {
        const std::uint32_t amount = resource.id != 0 ? resource.amount : paintedAmount;
        return Setting::integer(std::string(nameOf(layer)), labelFor(nameOf(layer)) + " id",
                                idAt(world, layer, tile), 0, mostId,
                                [=](int id) { return painting(layer, id, area, amount); });
    };
    Form form{"streaming.cell", "Layers", {idSetting(LayerId::Resource)}};
    if (resource.id != 0) {
        form.settings.push_back(Setting::integer(
            "amount", "Amount",
            static_cast<int>(std::min<std::uint32_t>(resource.amount, mostAmount)), 0, mostAmount,
            [=](int amount) { return painting(LayerId::Resource, resource.id, area, amount); }));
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
