#include "core/base/text.h"
#include "core/modules/streaming/streaming_system.h"
#include "core/modules/streaming/views.h"

namespace roam::streaming {
namespace {

constexpr double smallestChunkPx = 8;
constexpr double smallestLabelledChunkPx = 60;

constexpr Style radiusStyle{.stroke = colours::white, .dashed = true};

/// For each size of chunk, the smallest first, going round.
constexpr std::array<Style, 4> gridStyles{
    {{.stroke = colours::white.withAlpha(0.6), .dashed = true},
     {.stroke = colours::skyBlue},
     {.stroke = colours::yellow, .dashed = true},
     {.stroke = colours::vermilion, .width = 2}}};

constexpr std::array<std::pair<ChunkState, Style>, 4> stateStyles{
    {{ChunkState::Resident, {.fill = colours::blue.withAlpha(0.25), .stroke = colours::skyBlue}},
     {ChunkState::Spare, {.fill = colours::grey.withAlpha(0.3), .stroke = colours::grey}},
     {ChunkState::Queued,
      {.fill = colours::yellow.withAlpha(0.3), .stroke = colours::yellow, .dashed = true}},
     {ChunkState::Refused,
      {.fill = colours::vermilion.withAlpha(0.6), .stroke = colours::vermilion, .hatched = true}}}};

Message kibText(std::int64_t bytes)
{
    return msg("%1 KiB", decimal(inKib(bytes), 1));
}

struct ChunkGrid {
    StreamedLayer layer; ///< The first that has chunks of this size.
    Style style;
    std::vector<Message> names;
};

std::vector<ChunkGrid> gridsOf(LayerTable layers)
{
    std::ranges::stable_sort(layers, {}, &StreamedLayer::chunkTiles);
    std::vector<ChunkGrid> grids;
    for (const StreamedLayer& layer : layers) {
        if (grids.empty() || grids.back().layer.chunkTiles != layer.chunkTiles) {
            grids.push_back({layer, gridStyles[grids.size() % gridStyles.size()]});
        }
        grids.back().names.push_back(layer.noun());
    }
    return grids;
}

LegendEntry legendOf(const ChunkGrid& grid)
{
    constexpr std::size_t maxNames = 3;
    return {msg("%1: %2", grid.layer.chunkTiles,
                grid.names.size() <= maxNames ? join(grid.names)
                                              : plural("%n layer(s)", std::ssize(grid.names))),
            grid.style};
}

void drawGrids(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const World& world = context.scene.world;
    for (const auto& [layer, style, names] : gridsOf(context.scene.design<Design>().layers)) {
        const int size = layer.chunkTiles;
        const TileRect cells = layer.chunksOver(TileRect::covering(viewport.visible), world);
        if (size * viewport.pixelsPerUnit < smallestChunkPx || cells.isEmpty()) {
            continue;
        }
        const Box box =
            TileRect{cells.x * size, cells.y * size, cells.width * size, cells.height * size}
                .intersected(world.bounds())
                .box();
        ShapeBatch& lines = out.shapes(style);
        for (int x = cells.x * size; x <= box.max.x; x += size) {
            lines.line({1.0 * x, box.min.y}, {1.0 * x, box.max.y});
        }
        for (int y = cells.y * size; y <= box.max.y; y += size) {
            lines.line({box.min.x, 1.0 * y}, {box.max.x, 1.0 * y});
        }
    }
}

void drawStates(int layer, const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const LayerTable& layers = context.scene.design<Design>().layers;
    if (layer >= std::ssize(layers)) {
        return; // A Live edit has removed it.
    }
    const bool labelled =
        layers[layer].chunkTiles * viewport.pixelsPerUnit >= smallestLabelledChunkPx;
    for (const auto& [state, style] : stateStyles) {
        ShapeBatch& batch = out.shapes(style);
        for (const Chunk& chunk : context.systemAs<StreamingSystem>().chunks()) {
            const Box box = chunk.tiles.box();
            if (chunk.key.layer != layer || chunk.state != state ||
                !box.intersects(viewport.visible)) {
                continue;
            }
            batch.box(box, chunk.key.id());
            if (labelled) {
                out.labels.push_back({box.centre(), join(std::array{labelFor(nameOf(state)),
                                                                    kibText(chunk.bytes)})});
            }
        }
    }
    if (const std::optional<SubtilePosition> player = context.scene.playerAt(context.tick)) {
        out.shapes(radiusStyle)
            .box(TileRect::of(player->tile()).grown(layers[layer].radiusTiles).box());
    }
}

Plot memoryPlot(const ViewContext& context)
{
    const auto& system = context.systemAs<StreamingSystem>();
    Plot plot{.title = msg("%1 of a budget of %2 KiB", kibText(system.usage().bytes),
                           context.scene.design<Design>().budgetKib),
              .x = {msg("Layer")},
              .y = {msg("Memory (KiB)")},
              .emptyHint = msg("Place the player with Teleport: chunks load round them")};
    if (system.chunks().empty()) {
        return plot;
    }
    plot.series = {{msg("In memory"), Series::Kind::Bars, colours::blue},
                   {msg("Its ceiling"), Series::Kind::Bars, colours::grey},
                   {msg("In range"), Series::Kind::Bars, colours::orange}};
    plot.table = Table{{msg("Layer"), msg("Chunks"), msg("In memory (KiB)"), msg("Ceiling (KiB)"),
                        msg("In range (KiB)"), msg("Queued"), msg("Refused")}};
    const LayerTable& layers = context.scene.design<Design>().layers;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        const Usage usage = system.usage(layer);
        const std::array kib{inKib(usage.bytes), inKib(usage.ceilingBytes),
                             inKib(usage.wantedBytes)};
        for (std::size_t i = 0; i < kib.size(); ++i) {
            plot.series[i].points.push_back({1.0 * layer, kib[i]});
        }
        plot.x.categories.push_back(layers[layer].noun());
        plot.table->rows.push_back({layers[layer].noun(), usage.chunks, kib[0], kib[1], kib[2],
                                    usage.queued, usage.refused});
    }
    return plot;
}

Message budgetWarning(const ViewContext& context)
{
    const int refused = context.systemAs<StreamingSystem>().usage().refused;
    return refused > 0 ? plural("Over budget: no room for %n chunk(s)", refused) : Message();
}

Message rangeReason(int distance, int radius)
{
    return distance <= radius
               ? plural("It is %n tile(s) from the player, within the layer's radius of %1.",
                        distance, radius)
               : plural("It is %n tile(s) from the player, beyond the layer's radius of %1.",
                        distance, radius);
}

Message queueReason(const StreamingSystem& system, const Chunk& chunk, int workPerTick)
{
    int place = 0;
    int work = 0;
    for (const std::size_t index : system.queue()) {
        ++place;
        work += system.chunks()[index].workLeft;
        if (system.chunks()[index].key == chunk.key) {
            break;
        }
    }
    return msg("It is number %1 in the queue, nearest first: with %2 of work to go at %3 a "
               "tick, it loads in %4.",
               place, plural("%n unit(s)", work), workPerTick,
               plural("%n tick(s)", (work - 1) / workPerTick + 1));
}

Message stateText(ChunkState state)
{
    switch (state) {
    case ChunkState::Queued: return msg("Waiting to load.");
    case ChunkState::Resident: return msg("Loaded.");
    case ChunkState::Refused: return msg("Wanted, but it does not fit in the budget.");
    case ChunkState::Spare: return msg("Still loaded, although no longer wanted.");
    default: return msg("Not loaded.");
    }
}

Message stateReason(const StreamingSystem& system, const Chunk& chunk, const Design& design)
{
    std::int64_t ahead = 0;
    for (auto other = system.chunks().begin();
         other != system.chunks().end() && other->key != chunk.key; ++other) {
        ahead += other->bytes;
    }
    switch (chunk.state) {
    case ChunkState::Queued: return queueReason(system, chunk, design.workPerTick);
    case ChunkState::Resident:
        return msg(
            "Chunks with a better claim want %1 of the budget of %2 KiB, and its own %3 fit too.",
            kibText(ahead), design.budgetKib, kibText(chunk.bytes));
    case ChunkState::Refused:
        return msg("Chunks with a better claim want %1 of the budget of %2 KiB, and its own %3 do "
                   "not fit. Kept layers come first, then the nearest.",
                   kibText(ahead), design.budgetKib, kibText(chunk.bytes));
    case ChunkState::Spare:
        return design.layers[chunk.key.layer].isKept
                   ? msg("Its layer is kept, so it stays in memory until its room is needed.")
                   : msg("It stays until it is %1 tiles out of range or its room is needed.",
                         design.hysteresisTiles);
    default: return msg("It is not in memory.");
    }
}

} // namespace

std::vector<Overlay> chunkOverlays(const LayerTable& layers)
{
    std::vector<Overlay> overlays{{.id = "chunk_grids",
                                   .label = msg("Chunk grids"),
                                   .tip = msg("The borders of the chunks of each size."),
                                   .draw = drawGrids}};
    std::ranges::transform(gridsOf(layers), std::back_inserter(overlays.front().legend), legendOf);
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        overlays.push_back(
            {.id = layers[layer].name + "_chunks",
             .label = msg("%1 chunks", layers[layer].label()),
             .tip = msg("Which chunks of the %1 layer are in memory.", layers[layer].noun()),
             .legend = {{msg("Resident"), stateStyles[0].second},
                        {msg("Spare: out of range"), stateStyles[1].second},
                        {msg("Queued"), stateStyles[2].second},
                        {msg("Refused: over budget"), stateStyles[3].second},
                        {msg("Radius"), radiusStyle}},
             .draw = std::bind_front(drawStates, layer)});
    }
    return overlays;
}

std::vector<PlotSource> chunkPlots(const Scene& scene)
{
    PlotSource history{.id = "memory-history",
                       .title = msg("Memory over time"),
                       .metrics = metrics::layerKib(scene.design<Design>().layers)};
    history.metrics.push_back(&metrics::residentKib);
    history.metrics.push_back(&metrics::budgetKib);
    return {{.id = "memory",
             .title = msg("Memory by layer"),
             .openByDefault = scene.world.generator() != nullptr,
             .build = memoryPlot,
             .warning = budgetWarning,
             .subjects = {&chunkKind}},
            history,
            {.id = "load-queue",
             .title = msg("Load queue"),
             .metrics = {&metrics::queueDepth, &metrics::chunksRefused}}};
}

Description describeChunk(const ViewContext& context, ChunkKey key)
{
    const auto& system = context.systemAs<StreamingSystem>();
    const auto& design = context.scene.design<Design>();
    const Chunk chunk = system.chunkAt(key);
    return {.title = msg("%1 chunk %2", design.layers[key.layer].label(), key.cell.text()),
            .where = chunk.tiles.box(),
            .answer = {stateText(chunk.state),
                       context.scene.playerAt(context.tick)
                           ? rangeReason(chunk.distance, design.layers[key.layer].radiusTiles)
                           : msg("The map has no player, so no chunk is wanted.")},
            .workings = {stateReason(system, chunk, design)}};
}

} // namespace roam::streaming
