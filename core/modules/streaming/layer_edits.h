#pragma once

/// \file
/// The layers that are painted freely: resources, roofs, effects, and the scenery of the building
/// layer.

#include "core/sim/command.h"

namespace roam::streaming {

inline constexpr EntityKind cellKind{"streaming", "cell", 2}; ///< A tile.

/// What the five layers hold on one tile.
struct Cell {
    Land land = Land::Grass;
    ResourceCell resource;
    BuildingCell building;
    int collision = 0;
    RoofId roof = 0;
    EffectId effect = 0;

    static Cell at(const World& world, Tile tile);

    static void fields(auto& self, auto& visit)
    {
        visit({"land"}, self.land);
        visit({"resource"}, self.resource.id);
        visit({"amount"}, self.resource.amount);
        visit({"building"}, self.building.id);
        visit({"hit_points"}, self.building.hitPoints);
        visit({"collision"}, self.collision);
        visit({"roof"}, self.roof);
        visit({"effect"}, self.effect);
    }
};

/// A city building's roof comes and goes with the building, and cannot be painted.
bool hasOwnRoof(const World& world, Tile tile);

/// Writes the layers that it gives, and leaves the others. Id 0 clears a tile. Of the building
/// layer it writes only scenery, and only over scenery or open land.
struct PaintLayers {
    static constexpr std::string_view name = "paint_layers";

    std::optional<ResourceCell> resource;
    std::optional<RoofId> roof;
    std::optional<EffectId> effect;
    std::vector<TileRect> area;
    std::optional<BuildingCell> building;

    std::string label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"resource"}, self.resource);
        visit({"building"}, self.building);
        visit({"roof"}, self.roof);
        visit({"effect"}, self.effect);
        visit({"area"}, self.area);
    }
};

} // namespace roam::streaming
