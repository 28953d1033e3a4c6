#include "core/modules/streaming/design.h"
#include "core/modules/streaming/views.h"

namespace roam::streaming {
namespace {

std::vector<Setting> generalSettings(const Design& design)
{
    const TickRates rates = design.tickRates;
    return {
        Setting::integer("budget_kib", msg("Memory budget"), design.budgetKib, 1, limits::budgetKib,
                         [](int kib) { return SetStreaming{.budgetKib = kib}; })
            .withUnit(msg("KiB"))
            .withTip(msg("For the chunks of all layers. Those that are kept are the last to go.")),
        Setting::integer("work_per_tick", msg("Batch size"), design.workPerTick, 1,
                         limits::workPerTick,
                         [](int work) { return SetStreaming{.workPerTick = work}; })
            .withUnit(msg("units a tick"))
            .withTip(msg("A unit of work loads up to 64 × 64 tiles of one layer.")),
        Setting::integer("hysteresis_tiles", msg("Hysteresis"), design.hysteresisTiles, 0,
                         limits::hysteresisTiles,
                         [](int tiles) { return SetStreaming{.hysteresisTiles = tiles}; })
            .withUnit(msg("tiles"))
            .withTip(msg("How far beyond its radius a chunk is freed.")),
        Setting::integer(
            "fastest_tick_rate", msg("Fastest rate"), rates.fastest, 1, limits::ticksPerSecond,
            [rates](int rate) {
                return SetStreaming{.tickRates = TickRates{std::min(rates.slowest, rate), rate}};
            })
            .withUnit(msg("ticks/s"))
            .withTip(msg("The tick rate with no load. It never changes the results.")),
        Setting::integer(
            "slowest_tick_rate", msg("Slowest rate"), rates.slowest, 1, limits::ticksPerSecond,
            [rates](int rate) {
                return SetStreaming{.tickRates = TickRates{rate, std::max(rates.fastest, rate)}};
            })
            .withUnit(msg("ticks/s"))
            .withTip(msg("How far the tick rate may fall under load."))};
}

std::vector<Setting> rowOf(const LayerTable& layers, std::size_t row)
{
    const StreamedLayer& layer = layers[row];
    const auto setter = [&]<class T>(T StreamedLayer::* member) {
        return [layers, row, member](T value) {
            SetStreaming edit{.layers = layers};
            (*edit.layers)[row].*member = value;
            return Command(edit);
        };
    };
    const auto rename = [layers, row](const std::string& name) {
        SetStreaming edit{.layers = layers};
        (*edit.layers)[row].name = layerName(name);
        std::erase_if(*edit.layers, [](const StreamedLayer& each) { return each.name.empty(); });
        return Command(edit);
    };
    return {Setting::text(layer.name + "_name", msg("%1 name", layer.label()), layer.name, rename)
                .withTip(msg("Clear the name to remove the layer.")),
            Setting::integer(layer.name + "_chunk_tiles", msg("%1 chunk width", layer.label()),
                             layer.chunkTiles, limits::minChunkTiles, limits::maxChunkTiles,
                             setter(&StreamedLayer::chunkTiles))
                .withUnit(msg("tiles"))
                .withTip(msg("The width of a chunk, in tiles.")),
            Setting::integer(layer.name + "_tile_bytes", msg("%1 bytes a tile", layer.label()),
                             layer.tileBytes, 1, limits::tileBytes,
                             setter(&StreamedLayer::tileBytes))
                .withTip(msg("The memory that one tile takes.")),
            Setting::integer(layer.name + "_radius_tiles", msg("%1 radius", layer.label()),
                             layer.radiusTiles, 0, limits::radiusTiles(layer),
                             [name = layer.name](int tiles) { return SetLayerRadius{name, tiles}; })
                .withUnit(msg("tiles"))
                .withTip(msg("Chunks are loaded within this many tiles of the player.")),
            Setting::flag(layer.name + "_kept", msg("%1 is kept", layer.label()), layer.isKept,
                          setter(&StreamedLayer::isKept))
                .withTip(msg("It is served first, and stays in memory until its room is needed."))};
}

Command addingLayerTo(LayerTable layers)
{
    GameLevel names;
    std::ranges::transform(layers, std::back_inserter(names.tileLayers), &StreamedLayer::name);
    names.tileLayers.emplace_back();
    layers.push_back(layersFor(names).back());
    return SetStreaming{.layers = std::move(layers)};
}

} // namespace

Form settingsForm(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    Form form{"streaming.budget",
              msg("Streaming"),
              generalSettings(design),
              {{msg("Add a layer"), addingLayerTo(design.layers)}}};
    form.grid = {form.settings.size(),
                 {msg("Layer"), msg("Chunk"), msg("Bytes"), msg("Radius"), msg("Kept")}};
    for (std::size_t row = 0; row < design.layers.size(); ++row) {
        std::ranges::move(rowOf(design.layers, row), std::back_inserter(form.settings));
    }
    if (LayerTable own = layersFor(levelOf(scene)); !haveSameChunks(own, design.layers)) {
        form.buttons.push_back(
            {msg("Use the map's own layers"), SetStreaming{.layers = std::move(own)}});
    }
    return form;
}

} // namespace roam::streaming
