#include "core/modules/streaming/chunk.h"

#include "core/base/text.h"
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

int recordBytesOf(std::optional<LayerId> layer)
{
    return layer == LayerId::Resource   ? ResourceCell::packedBytes
           : layer == LayerId::Building ? BuildingCell::packedBytes
                                        : 0;
}

} // namespace

Message StreamedLayer::noun() const
{
    return std::ranges::count(namesOf(LayerId()), name) > 0 ? nounFor(name)
                                                            : verbatim(lowered(spelledOut(name)));
}

TileRect StreamedLayer::chunksOver(const TileRect& area, const World& world) const
{
    const TileRect tiles = area.intersected(world.bounds());
    if (tiles.isEmpty()) {
        return {};
    }
    return TileRect::spanning({tiles.x / chunkTiles, tiles.y / chunkTiles},
                              {(tiles.endX() - 1) / chunkTiles, (tiles.endY() - 1) / chunkTiles});
}

TileRect StreamedLayer::tilesOf(Tile cell, const World& world) const
{
    return world.bounds().intersected(
        {cell.x * chunkTiles, cell.y * chunkTiles, chunkTiles, chunkTiles});
}

std::int64_t StreamedLayer::bytesOf(const TileRect& tiles, const World& world) const
{
    const std::int64_t count = records == LayerId::Resource   ? recordsIn(world.resource, tiles)
                               : records == LayerId::Building ? recordsIn(world.building, tiles)
                                                              : 0;
    return tiles.area() * tileBytes + count * recordBytesOf(records);
}

std::int64_t StreamedLayer::ceilingBytesOf(const TileRect& tiles) const
{
    return tiles.area() * (tileBytes + recordBytesOf(records));
}

LayerTable builtInLayers()
{
    constexpr int handleBytes = sizeof(std::uint32_t);
    const auto name = [](LayerId layer) { return std::string(nameOf(layer)); };
    return {{name(LayerId::Land), decltype(World::land)::chunkSize, sizeof(Land), 1024, true},
            {name(LayerId::Resource), decltype(World::resource)::chunkSize, handleBytes, 96, false,
             LayerId::Resource},
            {name(LayerId::Building), decltype(World::building)::chunkSize, handleBytes, 256, false,
             LayerId::Building},
            {name(LayerId::Roof), decltype(World::roof)::chunkSize, sizeof(RoofId), 128},
            {name(LayerId::Effect), decltype(World::effect)::chunkSize, sizeof(EffectId), 64}};
}

bool haveSameChunks(LayerTable a, const LayerTable& b)
{
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        a[i].radiusTiles = b[i].radiusTiles;
    }
    return a == b;
}

std::string layerName(std::string_view typed)
{
    const auto isSeparator = [](unsigned char letter) {
        return letter < 0x80 && std::isalnum(letter) == 0;
    };
    std::string name = lowered(trimmed(typed));
    std::ranges::replace_if(name, isSeparator, '_');
    return name;
}

std::optional<ChunkKey> chunkKeyOf(EntityId entity, const LayerTable& layers, const World& world)
{
    const ChunkKey key{entity.key[2], entity.tile()};
    const bool exists = entity.is(chunkKind) && key.layer >= 0 && key.layer < std::ssize(layers) &&
                        layers[key.layer].chunksOver(world.bounds(), world).contains(key.cell);
    return exists ? std::optional(key) : std::nullopt;
}

int distanceTo(const TileRect& tiles, Tile tile)
{
    return std::max({0, tiles.x - tile.x, tiles.y - tile.y, tile.x - tiles.endX() + 1,
                     tile.y - tiles.endY() + 1});
}

int workToLoad(const TileRect& tiles)
{
    return ((tiles.width - 1) / blockSize + 1) * ((tiles.height - 1) / blockSize + 1);
}

} // namespace roam::streaming
