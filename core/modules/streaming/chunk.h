#pragma once

#include "core/base/message.h"
#include "core/sim/entity.h"
#include "core/world/world.h"

namespace roam::streaming {

/// What a layer's chunks cost in memory.
struct Layout {
    int chunkSize;
    int tileBytes;   ///< Every tile takes this much, for an id or a handle.
    int recordBytes; ///< A tile that holds something takes this much more.
};

constexpr Layout layoutOf(LayerId layer)
{
    constexpr std::array<Layout, allLayers.size()> layouts{
        {{decltype(World::land)::chunkSize, sizeof(Land), 0},
         {decltype(World::resource)::chunkSize, sizeof(std::uint32_t), ResourceCell::packedBytes},
         {decltype(World::building)::chunkSize, sizeof(std::uint32_t), BuildingCell::packedBytes},
         {decltype(World::roof)::chunkSize, sizeof(RoofId), 0},
         {decltype(World::effect)::chunkSize, sizeof(EffectId), 0}}};
    return layouts[indexOf(layer)];
}

inline constexpr std::int64_t kibibyte = 1024;
/// A chunk's key is its column, row and layer.
inline constexpr EntityKind chunkKind{"streaming", translatable("chunk"), 3};

struct ChunkKey {
    LayerId layer = LayerId::Land;
    Tile cell; ///< Its column and row among the layer's chunks.

    /// Nothing unless `entity` is a chunk of this map.
    static std::optional<ChunkKey> of(EntityId entity, const World& world);
    EntityId id() const { return {&chunkKind, {cell.x, cell.y, static_cast<int>(layer)}}; }

    /// Those of its tiles that are on the map.
    TileRect tiles(const World& world) const;
    /// The Chebyshev distance from `tile` to the nearest tile of the chunk.
    int distanceFrom(Tile tile) const;

    std::int64_t bytes(const World& world) const;
    /// What it would take if every tile held something.
    std::int64_t ceilingBytes(const World& world) const;
    /// Loading takes a unit of work for each block of 64 x 64 tiles.
    int work(const World& world) const;

    auto operator<=>(const ChunkKey&) const = default;
};

/// The columns and rows of a layer's chunks that hold a tile of `area` on the map.
TileRect chunksOver(LayerId layer, const TileRect& area, const World& world);

} // namespace roam::streaming
