#include "core/modules/streaming/design.h"

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/sim/check_result_of.h"

#include <fmt/core.h>

#include <set>

namespace roam::streaming {
namespace {

/// The short way to save a table that is the built-in one but for its radii.
struct BuiltInRadii {
    LayerTable layers = builtInLayers();

    static void fields(auto& self, auto& visit)
    {
        for (auto& layer : self.layers) {
            visit(defaulted(layer.name, "tiles"), layer.radiusTiles);
        }
    }
};

struct Section {
    SetStreaming settings;
    std::optional<BuiltInRadii> radii;

    static void fields(auto& self, auto& visit)
    {
        SetStreaming::fields(self.settings, visit);
        visit({"radius_tiles"}, self.radii);
    }
};

/// These would give a layer the name of another metric.
std::set<std::string> reservedNames()
{
    return {"resident", "budget"};
}

void change(Design& design, const SetStreaming& edit)
{
    design.budgetKib = edit.budgetKib.value_or(design.budgetKib);
    design.workPerTick = edit.workPerTick.value_or(design.workPerTick);
    design.hysteresisTiles = edit.hysteresisTiles.value_or(design.hysteresisTiles);
    design.tickRates = edit.tickRates.value_or(design.tickRates);
    design.layers = edit.layers.value_or(design.layers);
    for (StreamedLayer& layer : design.layers) {
        layer.name = layerName(layer.name);
    }
}

Status checkRadius(const StreamedLayer& layer, const LayerTable& layers)
{
    const std::string place = "radius_tiles." + layer.name;
    if (Status status = checkWithin(layer.radiusTiles, 0, limits::radiusTiles(layer), place);
        !status || layer.isKept) {
        return status;
    }
    for (const StreamedLayer& kept : layers) {
        if (kept.isKept && layer.radiusTiles > kept.radiusTiles) {
            return fail(msg("%1 is beyond the %3's %2, and %3 must reach farthest",
                            layer.radiusTiles, kept.radiusTiles, kept.noun()),
                        place);
        }
    }
    return {};
}

Status checkLayers(const LayerTable& layers)
{
    if (layers.empty() || layers.size() > limits::layers) {
        return fail(msg("there are 1 to %1 layers", limits::layers), "layers");
    }
    std::set<std::string> names = reservedNames();
    std::int64_t chunks = 0;
    for (const StreamedLayer& layer : layers) {
        if (layer.name.empty() || !names.insert(layer.name).second) {
            return fail(msg("\"%1\" is taken: each layer needs a name of its own", layer.name),
                        "layers");
        }
        if (Status status = checkWithin(layer.chunkTiles, limits::minChunkTiles,
                                        limits::maxChunkTiles, "chunk_tiles." + layer.name)
                                .and_then([&] {
                                    return checkWithin(layer.tileBytes, 1, limits::tileBytes,
                                                       "tile_bytes." + layer.name);
                                })
                                .and_then([&] { return checkRadius(layer, layers); });
            !status) {
            return status;
        }
        const std::int64_t across = 2 * layer.radiusTiles / layer.chunkTiles + 2;
        chunks += across * across;
    }
    if (chunks > limits::chunksInRange) {
        return fail(msg("%1 chunks could be in range at once, and the limit is %2: take larger "
                        "chunks or smaller radii",
                        grouped(chunks), grouped(limits::chunksInRange)),
                    "layers");
    }
    return {};
}

/// Checks an edit by applying it to a copy of the scene and validating the resulting design.
CheckResult checkResultOn(const auto& edit, Scene scene)
{
    edit.apply(scene);
    return checkResultOf(scene.design<Design>().check());
}

} // namespace

Status Design::check() const
{
    return checkWithin(budgetKib, 1, limits::budgetKib, "budget_kib")
        .and_then([&] { return checkWithin(workPerTick, 1, limits::workPerTick, "work_per_tick"); })
        .and_then([&] {
            return checkWithin(hysteresisTiles, 0, limits::hysteresisTiles, "hysteresis_tiles");
        })
        .and_then(
            [&] { return checkWithin(tickRates.fastest, 1, limits::ticksPerSecond, "tick_rates"); })
        .and_then(
            [&] { return checkWithin(tickRates.slowest, 1, tickRates.fastest, "tick_rates"); })
        .and_then([&] { return checkLayers(layers); });
}

LayerTable layersFor(const GameLevel& level)
{
    LayerTable layers;
    std::set<std::string> names = reservedNames();
    for (const std::string& given : level.tileLayers | std::views::take(limits::layers)) {
        const std::string stem = trimmed(given).empty() ? "layer" : layerName(given);
        std::string name = stem;
        for (int number = 2; !names.insert(name).second; ++number) {
            name = fmt::format("{}_{}", stem, number);
        }
        layers.push_back({name});
    }
    return layers.empty() ? builtInLayers() : layers;
}

Result<Design> readDesign(const Value& section, const Scene& scene)
{
    return fromValue<Section>(section).and_then([&](const Section& saved) -> Result<Design> {
        if (saved.radii && saved.settings.layers) {
            return fail(msg("with a table of layers, each radius goes in its row"), "radius_tiles");
        }
        Design design{.layers = saved.radii ? saved.radii->layers : layersFor(levelOf(scene))};
        change(design, saved.settings);
        return design.check().map([&] { return design; });
    });
}

Value sectionOf(const Design& design)
{
    const Design usual;
    Section saved{{design.budgetKib, design.workPerTick}};
    if (design.hysteresisTiles != usual.hysteresisTiles) {
        saved.settings.hysteresisTiles = design.hysteresisTiles;
    }
    if (design.tickRates != usual.tickRates) {
        saved.settings.tickRates = design.tickRates;
    }
    if (haveSameChunks(design.layers, usual.layers)) {
        saved.radii = {design.layers};
    } else {
        saved.settings.layers = design.layers;
    }
    return toValue(saved);
}

Message SetStreaming::label() const
{
    return budgetKib         ? msg("Set memory budget")
           : workPerTick     ? msg("Set batch size")
           : hysteresisTiles ? msg("Set hysteresis")
           : tickRates       ? msg("Set tick rates")
                             : msg("Change layers");
}

CheckResult SetStreaming::check(const Scene& scene) const
{
    return checkResultOn(*this, scene);
}

void SetStreaming::apply(Scene& scene) const
{
    change(scene.editDesign<Design>(), *this);
}

CheckResult SetLayerRadius::check(const Scene& scene) const
{
    return std::ranges::count(scene.design<Design>().layers, layerName(layer),
                              &StreamedLayer::name) > 0
               ? checkResultOn(*this, scene)
               : CheckResult::refuse(msg("There is no layer \"%1\"", layer));
}

void SetLayerRadius::apply(Scene& scene) const
{
    std::ranges::find(scene.editDesign<Design>().layers, layerName(layer), &StreamedLayer::name)
        ->radiusTiles = radiusTiles;
}

} // namespace roam::streaming
