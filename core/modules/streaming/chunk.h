#pragma once

#include "core/base/fields.h"
#include "core/sim/entity.h"
#include "core/world/world.h"

namespace roam::streaming {

inline constexpr std::int64_t kibibyte = 1024;

/// A chunk's key is its column, row and layer.
inline constexpr EntityKind chunkKind{"streaming", translatable("chunk"), 3};

struct ChunkKey {
    int layer = 0; ///< Its row in the table of layers.
    Tile cell;     ///< Its column and row among the layer's chunks.

    EntityId id() const { return {&chunkKind, {cell.x, cell.y, layer}}; }

    auto operator<=>(const ChunkKey&) const = default;
};

/// A row of the table of layers: how a game cuts one layer into chunks, and what they cost.
struct StreamedLayer {
    std::string name;
    int chunkTiles = 16;
    int tileBytes = 4;    ///< Every tile takes this much, for an id or a handle.
    int radiusTiles = 32; ///< It is loaded within this distance of the player.
    /// It is served first, and stays in memory until its room is needed.
    bool isKept = false;
    /// A tile that holds something in this layer of the map takes a record too.
    std::optional<LayerId> records;

    /// Its name for the middle of a sentence. Only the built-in names are translated.
    Message noun() const;
    Message label() const { return noun().capitalized(); }

    /// The columns and rows of the chunks that hold a tile of `area` on the map.
    TileRect chunksOver(const TileRect& area, const World& world) const;
    /// Those of a chunk's tiles that are on the map.
    TileRect tilesOf(Tile cell, const World& world) const;
    std::int64_t bytesOf(const TileRect& tiles, const World& world) const;
    /// What they would take if every tile held something.
    std::int64_t ceilingBytesOf(const TileRect& tiles) const;

    bool operator==(const StreamedLayer&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit(defaulted("chunk_tiles", "tiles"), self.chunkTiles);
        visit(defaulted("tile_bytes", "B"), self.tileBytes);
        visit(defaulted("radius_tiles", "tiles"), self.radiusTiles);
        visit(addedFlag("kept"), self.isKept);
        visit({"records"}, self.records);
    }
};

using LayerTable = std::vector<StreamedLayer>;

/// The map's own five layers, in the order of LayerId.
LayerTable builtInLayers();
/// Whether two tables differ in nothing but their radii.
bool haveSameChunks(LayerTable a, const LayerTable& b);
/// Normalises a name, so that it can be part of a metric's: "Town/Roofs 2" gives "town_roofs_2".
std::string layerName(std::string_view typed);

/// Nothing unless `entity` is a chunk of this map.
std::optional<ChunkKey> chunkKeyOf(EntityId entity, const LayerTable& layers, const World& world);
/// The Chebyshev distance from `tile` to the nearest of `tiles`.
int distanceTo(const TileRect& tiles, Tile tile);
/// Loading takes a unit of work for each block of 64 x 64 tiles, or part of one.
int workToLoad(const TileRect& tiles);

} // namespace roam::streaming
