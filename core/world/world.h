#pragma once

#include "core/base/result.h"
#include "core/world/layer.h"

namespace roam {

class Generator;

/// The tile map: a size and five layers. It is a value, and copies share what they do not change.
class World {
public:
    static constexpr int maxTilesAcross = 1 << 20;

    /// Refuses a size that is empty or over the limit.
    static Status checkSize(int width, int height);
    static Result<World> create(int width, int height, Land fill = Land::Grass);

    /// Makes every layer read from `blockSource`, and drops all edits.
    void setBlockSource(std::shared_ptr<const BlockSource> blockSource);
    /// Null for a map that is neither generated nor read on demand.
    const BlockSource* blockSource() const { return m_blockSource.get(); }
    /// Null unless the untouched tiles are generated.
    const Generator* generator() const;

    int width = 0;
    int height = 0;
    Layer<LayerId::Land> land;
    Layer<LayerId::Resource> resource;
    Layer<LayerId::Building> building;
    Layer<LayerId::Roof> roof;
    Layer<LayerId::Effect> effect;

    TileRect bounds() const { return {0, 0, width, height}; }
    bool contains(Tile tile) const { return bounds().contains(tile); }
    /// Like contains(), but also false where the land is Land::OffMap.
    bool isOnMap(Tile tile) const { return contains(tile) && land.at(tile) != Land::OffMap; }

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

private:
    std::shared_ptr<const BlockSource> m_blockSource;
};

} // namespace roam
