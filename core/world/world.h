#pragma once

#include "core/base/result.h"
#include "core/world/cells.h"
#include "core/world/layer.h"

namespace roam {

class Hasher;

/// The tile map: a size and five layers. It is a value, and copies share what they do not change.
struct World {
    static constexpr int mostTilesAcross = 1 << 20;

    /// Refuses a size that is empty or over the limit.
    static Result<World> create(int width, int height, Land fill = Land::Grass);

    int width = 0;
    int height = 0;
    Layer<IdBlock<Land>, 512> land;
    Layer<HandleBlock<ResourceCell>, 64> resource;
    Layer<HandleBlock<BuildingCell>, 256> building;
    Layer<IdBlock<RoofId>, 512> roof;
    Layer<IdBlock<EffectId>, 128> effect;

    TileRect bounds() const { return {0, 0, width, height}; }
    bool contains(Tile tile) const { return bounds().contains(tile); }

    /// Whether the player and animals can stand there: on a road, or on open, dry land.
    bool isWalkable(Tile tile) const;

    void hash(Hasher& hasher) const;

    /// Calls visit(name, layer) for each layer.
    static void forEachLayer(auto& self, auto&& visit)
    {
        visit("land", self.land);
        visit("resource", self.resource);
        visit("building", self.building);
        visit("roof", self.roof);
        visit("effect", self.effect);
    }
};

} // namespace roam
