#include "core/modules/streaming/chunk.h"

#include "core/world/load_queue.h"

namespace roam::streaming {
namespace {

std::int64_t recordsIn(const auto& layer, const TileRect& tiles)
{
    std::int64_t records = 0;
    for (const Tile corner : blocksOver(tiles)) {
        const auto view = layer.view(corner);
        for (const Tile tile : view.block ? blockTiles(corner).intersected(tiles) : TileRect()) {
            records += view.at(tile) != layer.fill() ? 1 : 0;
        }
    }
    return records;
}

} // namespace

std::optional<ChunkKey> ChunkKey::of(EntityId entity, const World& world)
{
    if (!entity.is(chunkKind) || entity.key[2] < 0 || entity.key[2] >= std::ssize(allLayers)) {
        return std::nullopt;
    }
    const ChunkKey key{allLayers[entity.key[2]], entity.tile()};
    return chunksOver(key.layer, world.bounds(), world).contains(key.cell) ? std::optional(key)
                                                                           : std::nullopt;
}

TileRect ChunkKey::tiles(const World& world) const
{
    const int size = layoutOf(layer).chunkSize;
    return world.bounds().intersected({cell.x * size, cell.y * size, size, size});
}

int ChunkKey::distanceFrom(Tile tile) const
{
    const int size = layoutOf(layer).chunkSize;
    const Tile inside = tile - Tile{cell.x * size, cell.y * size};
    return std::max({0, -inside.x, -inside.y, inside.x - size + 1, inside.y - size + 1});
}

std::int64_t ChunkKey::bytes(const World& world) const
{
    const TileRect area = tiles(world);
    const std::int64_t records = layer == LayerId::Resource   ? recordsIn(world.resource, area)
                                 : layer == LayerId::Building ? recordsIn(world.building, area)
                                                              : 0;
    return area.area() * layoutOf(layer).tileBytes + records * layoutOf(layer).recordBytes;
}

std::int64_t ChunkKey::ceilingBytes(const World& world) const
{
    return tiles(world).area() * (layoutOf(layer).tileBytes + layoutOf(layer).recordBytes);
}

int ChunkKey::work(const World& world) const
{
    const TileRect area = tiles(world);
    return ((area.width - 1) / blockSize + 1) * ((area.height - 1) / blockSize + 1);
}

TileRect chunksOver(LayerId layer, const TileRect& area, const World& world)
{
    const TileRect tiles = area.intersected(world.bounds());
    if (tiles.isEmpty()) {
        return {};
    }
    const int size = layoutOf(layer).chunkSize;
    return TileRect::spanning({tiles.x / size, tiles.y / size},
                              {(tiles.endX() - 1) / size, (tiles.endY() - 1) / size});
}

} // namespace roam::streaming
