#pragma once

#include "core/modules/streaming/chunk.h"
#include "core/sim/command.h"

namespace roam::streaming {

/// The distance from the player within which each layer is loaded, in tiles.
struct Radii {
    static constexpr int maxForLand = 8192;
    static constexpr int maxForOthers = 1024;

    std::array<int, allLayers.size()> tiles{1024, 96, 256, 128, 64};

    int of(LayerId layer) const { return tiles[indexOf(layer)]; }
    static constexpr int max(LayerId layer)
    {
        return layer == LayerId::Land ? maxForLand : maxForOthers;
    }

    static void fields(auto& self, auto& visit)
    {
        for (const LayerId layer : allLayers) {
            visit(defaulted(nameOf(layer), "tiles"), self.tiles[indexOf(layer)]);
        }
    }
};

struct Design {
    static constexpr std::string_view module = translatable("streaming");
    static constexpr int maxBudgetKib = 4 << 20;
    static constexpr int maxWorkPerTick = 4096;

    int budgetKib = 32 << 10;
    int workPerTick = 8;
    Radii radii;

    Status check() const;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("budget_kib", "KiB"), self.budgetKib);
        visit(defaulted("work_per_tick", "units"), self.workPerTick);
        visit(defaulted("radius_tiles"), self.radii);
    }
};

/// Changes the streaming settings. A setting that is not given keeps its value.
struct SetStreaming {
    static constexpr std::string_view name = "set_streaming";

    std::optional<int> budgetKib;
    std::optional<int> workPerTick;

    Message label() const { return budgetKib ? msg("Set memory budget") : msg("Set batch size"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"budget_kib", "KiB"}, self.budgetKib);
        visit({"work_per_tick", "units"}, self.workPerTick);
    }
};

struct SetLayerRadius {
    static constexpr std::string_view name = "set_layer_radius";

    LayerId layer = LayerId::Land;
    int radiusTiles = 0;

    Message label() const { return msg("Set %1 radius", lookUp(nameOf(layer))); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"layer"}, self.layer);
        visit({"radius_tiles", "tiles"}, self.radiusTiles);
    }
};

} // namespace roam::streaming
