#pragma once

/// \file
/// The layers that are painted freely: resources, roofs, effects, and the scenery of the building
/// layer.

#include "core/sim/command.h"

namespace roam::streaming {

inline constexpr EntityKind cellKind{"streaming", translatable("cell"), 2, true};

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
        visit({translatable("land")}, self.land);
        visit({translatable("resource")}, self.resource.id);
        visit({translatable("amount")}, self.resource.amount);
        visit({translatable("building")}, self.building.id);
        visit({translatable("hit_points")}, self.building.hitPoints);
        visit({translatable("collision")}, self.collision);
        visit({translatable("roof")}, self.roof);
        visit({translatable("effect")}, self.effect);
    }
};

/// Whether the tile's roof belongs to a city building. Such a roof cannot be painted.
bool hasOwnRoof(const World& world, Tile tile);

/// Writes the layers that are given, and leaves the others. Id 0 clears a tile. In the building
/// layer it writes only scenery, and only over scenery or open land.
struct PaintLayers {
    static constexpr std::string_view name = "paint_layers";

    std::optional<ResourceCell> resource;
    std::optional<RoofId> roof;
    std::optional<EffectId> effect;
    std::vector<TileRect> area;
    std::optional<BuildingCell> building;

    Message label() const;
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
