#pragma once

#include "core/modules/streaming/chunk.h"
#include "core/sim/module.h"

namespace roam::streaming {

namespace limits {
inline constexpr int budgetKib = 4 << 20;
inline constexpr int workPerTick = 4096;
inline constexpr int hysteresisTiles = 1024;
inline constexpr int ticksPerSecond = 240;
inline constexpr std::size_t layers = 256;
inline constexpr int minChunkTiles = 4;
inline constexpr int maxChunkTiles = 4096;
inline constexpr int tileBytes = 1 << 16;
inline constexpr std::int64_t chunksInRange = 16'384; ///< Over all layers.

constexpr int radiusTiles(const StreamedLayer& layer)
{
    return layer.isKept ? 8192 : 1024;
}
} // namespace limits

struct Design {
    static constexpr std::string_view module = translatable("streaming");

    int budgetKib = 32 << 10;
    int workPerTick = 8;
    /// A layer that is not kept is freed this far beyond its radius, so that a player who paces at
    /// the limit does not load one chunk again and again.
    int hysteresisTiles = 32;
    TickRates tickRates;
    LayerTable layers = builtInLayers();

    Status check() const;
};

/// A row for each of a game's layers, or the built-in table if it has none.
LayerTable layersFor(const GameLevel& level);

/// A section that says nothing of layers takes those of the scene's level.
Result<Design> readDesign(const Value& section, const Scene& scene);
Value sectionOf(const Design& design);

/// Changes the streaming settings. A setting that is not given keeps its value.
struct SetStreaming {
    static constexpr std::string_view name = "set_streaming";
    std::optional<int> budgetKib;
    std::optional<int> workPerTick;
    std::optional<int> hysteresisTiles;
    std::optional<TickRates> tickRates;
    std::optional<LayerTable> layers;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;
    static void fields(auto& self, auto& visit)
    {
        visit({"budget_kib", "KiB"}, self.budgetKib);
        visit({"work_per_tick", "units"}, self.workPerTick);
        visit({"hysteresis_tiles", "tiles"}, self.hysteresisTiles);
        visit({"tick_rates", "ticks/s"}, self.tickRates);
        visit({"layers"}, self.layers);
    }
};

struct SetLayerRadius {
    static constexpr std::string_view name = "set_layer_radius";
    std::string layer;
    int radiusTiles = 0;

    Message label() const { return msg("Set %1 radius", StreamedLayer{layer}.noun()); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;
    static void fields(auto& self, auto& visit)
    {
        visit({"layer"}, self.layer);
        visit({"radius_tiles", "tiles"}, self.radiusTiles);
    }
};

} // namespace roam::streaming
