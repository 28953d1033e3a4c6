#include "core/base/text.h"
#include "core/modules/streaming/paints.h"
#include "core/modules/streaming/views.h"
#include "core/world/load_queue.h"

namespace roam::streaming {
namespace {

/// Whether to draw only the painted cells that the ground does not show, or every cell of a layer.
enum class Cells { Painted, All };

/// Resources are solid, roofs are outlined and effects are hatched, so that they can be told apart
/// where they overlap.
Style styleOf(LayerId layer, Colour colour)
{
    return {.fill = colour.withAlpha(layer == LayerId::Roof ? 0.55 : 0.85),
            .stroke = layer == LayerId::Roof ? colour : Colour(),
            .hatched = layer == LayerId::Effect};
}

int idOf(ResourceCell cell)
{
    return cell.id;
}

int idOf(std::uint16_t id)
{
    return id;
}

/// When zoomed out, this samples one tile in each square, and farther out it skips generated tiles.
template <LayerId Id>
void drawLayer(const Layer<Id>& layer, Cells cells, const World& world, const Viewport& viewport,
               DrawList& out)
{
    constexpr double maxSamples = 20'000;
    constexpr int widestGeneratedStride = 6;
    const TileRect seen = TileRect::covering(viewport.visible).intersected(world.bounds());
    const int stride = static_cast<int>(std::sqrt(seen.area() / maxSamples)) + 1;
    const double inset = Id == LayerId::Resource && stride == 1 ? 0.2 : 0;
    const bool generated =
        cells == Cells::All && world.generator() != nullptr && stride <= widestGeneratedStride;

    std::map<const Paint*, ShapeBatch*> batches;
    const auto draw = [&](Tile tile, int id) {
        const Paint* paint = findPaint(Id, id);
        ShapeBatch*& batch = batches[paint];
        if (batch == nullptr) {
            batch = &out.shapes(styleOf(Id, paint != nullptr ? paint->colour : colours::purple));
        }
        batch->box(TileRect{tile.x, tile.y, stride, stride}.box().grown(-inset),
                   {&cellKind, {tile.x, tile.y}});
    };
    for (const Tile corner : generated ? blocksOver(seen) : layer.touchedBlocks(seen)) {
        const TileRect tiles = blockTiles(corner).intersected(seen);
        const auto squares = [&](int end) { return (end + stride - 1) / stride; };
        const TileRect samples{squares(tiles.x), squares(tiles.y),
                               squares(tiles.endX()) - squares(tiles.x),
                               squares(tiles.endY()) - squares(tiles.y)};
        if (samples.isEmpty()) {
            continue;
        }
        const auto now = layer.view(corner);
        const auto before = layer.untouchedView(corner);
        const auto built =
            Id == LayerId::Roof ? world.building.view(corner) : Layer<LayerId::Building>::View();
        for (const Tile sample : samples) {
            const Tile tile{sample.x * stride, sample.y * stride};
            if (const int id = idOf(now.at(tile));
                id != 0 && (cells == Cells::All ||
                            (now.at(tile) != before.at(tile) && built.at(tile).collision() == 0))) {
                draw(tile, id);
            }
        }
    }
}

void drawPainted(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const World& world = context.scene.world;
    drawLayer(world.resource, Cells::Painted, world, viewport, out);
    drawLayer(world.roof, Cells::Painted, world, viewport, out);
    drawLayer(world.effect, Cells::Painted, world, viewport, out);
}

template <LayerId Id>
Overlay wholeLayerOverlay(Layer<Id> World::* layer, std::string_view id)
{
    Overlay overlay{
        .id = std::string(id),
        .label = labelFor(id),
        .tip = msg("All of the %1 layer. Select a tile to see all it holds.", lookUp(nameOf(Id))),
        .draw = [layer](const ViewContext& context, const Viewport& viewport, DrawList& out) {
            drawLayer(context.scene.world.*layer, Cells::All, context.scene.world, viewport, out);
        }};
    for (const Paint& paint : paints) {
        if (paint.layer == Id) {
            overlay.legend.push_back({labelFor(paint.name), styleOf(Id, paint.colour)});
        }
    }
    overlay.legend.push_back({msg("Another id"), styleOf(Id, colours::purple)});
    return overlay;
}

constexpr Style editedStyle{.fill = colours::yellow.withAlpha(0.15), .stroke = colours::yellow};
constexpr Marker editedMarker{.glyph = Glyph::Square, .colour = colours::yellow, .sizePx = 7};

void drawEdits(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const double blockPx = blockSize * viewport.pixelsPerUnit;
    const int patchTiles = blockSize * static_cast<int>(std::ceil(editedMarker.sizePx / blockPx));
    // When zoomed out, only the first edited block in each patch of the map is marked.
    std::map<Tile, Tile> patches;
    World::forEachLayer(context.scene.world, [&](std::string_view, const auto& layer) {
        for (const Tile corner : layer.touchedBlocks(
                 TileRect::covering(viewport.visible).intersected(context.scene.world.bounds()))) {
            patches.try_emplace({corner.x / patchTiles, corner.y / patchTiles}, corner);
        }
    });
    ShapeBatch& blocks = out.shapes(editedStyle);
    for (const auto& [patch, corner] : patches) {
        if (patchTiles == blockSize) {
            blocks.box(blockTiles(corner).box());
        } else {
            out.markers.emplace_back(editedMarker).at = blockTiles(corner).box().centre();
        }
    }
}

} // namespace

std::vector<Overlay> layerOverlays()
{
    return {
        {.id = "painted", .shown = Overlay::Shown::Always, .draw = drawPainted},
        wholeLayerOverlay(&World::resource, translatable("resources")),
        wholeLayerOverlay(&World::roof, translatable("roofs")),
        wholeLayerOverlay(&World::effect, translatable("effects")),
        {.id = "edits",
         .label = msg("Edited blocks"),
         .tip = msg("The blocks of 64 × 64 tiles that an edit has touched, in any layer."),
         .legend = {{msg("Edited"), editedStyle}, {msg("The same, from far off"), editedMarker}},
         .draw = drawEdits}};
}

} // namespace roam::streaming
