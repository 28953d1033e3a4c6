#pragma once

/// \file
/// The appeal that buildings, gardens and avenues spread over the tiles round them.

#include "core/modules/city/zeus/plan/avenues.h"
#include "core/modules/city/zeus/plan/city_settings.h"

#include <map>

namespace roam::zeus {

/// What a source gives to each ring of tiles round it, from those that touch it.
struct AppealRings {
    static constexpr int maxCount = 6;

    std::array<int, maxCount> values{};
    int count = 0;

    static AppealRings of(const AppealFigures& figures, AppealShape shape = AppealShape::Square);
    bool operator==(const AppealRings&) const = default;
};

struct AppealSource {
    TileRect tiles;
    AppealRings rings;
    const BuildingType* type = nullptr; ///< Null for a tile of an avenue or a boulevard.
    AvenueTile avenue;
    /// Sources are added from the lowest rank up, and those of one rank as they are listed. This
    /// keeps a saved game's buildings in the game's own order.
    int rank = 0;

    int givenTo(Tile tile) const;
};

/// The buildings by position, and then the tiles. Every house is listed, but gives nothing until
/// its level is known. Given an area, the list has at least those that reach into it.
std::vector<AppealSource> appealSourcesOf(const World& world, const Design& design,
                                          const std::optional<TileRect>& area = {});

/// The appeal of every tile. It takes memory only where sources reach.
class AppealMap {
public:
    static constexpr int limit = 100;
    /// What a building reads more if it shares an edge with water.
    static constexpr int waterBonus = 10;

    AppealMap() = default;
    /// Only the tiles of `bounds` get any appeal.
    AppealMap(const TileRect& bounds, std::span<const AppealSource> sources);

    int at(Tile tile) const;
    /// The first of the tiles of `area` that have the most.
    Tile bestIn(const TileRect& area) const;
    /// What a building with this footprint reads.
    int readBy(const World& world, const TileRect& footprint) const;

    /// The tiles of `area` that have any appeal, with what they have, row by row.
    std::vector<std::pair<Tile, int>> tilesIn(const TileRect& area) const;
    /// The tiles that differ from `before`, with what they have gained.
    std::vector<std::pair<Tile, int>> changesFrom(const AppealMap& before) const;

private:
    static constexpr int chunkSide = 32;
    using Chunk = std::array<std::int8_t, std::size_t{chunkSide} * chunkSide>;

    static TileRect tilesOf(Tile chunk)
    {
        return {chunk.x * chunkSide, chunk.y * chunkSide, chunkSide, chunkSide};
    }
    static Tile chunkOf(Tile tile)
    {
        return {floorDiv(tile.x, chunkSide), floorDiv(tile.y, chunkSide)};
    }
    static std::size_t cellOf(Tile tile)
    {
        return (tile.y & (chunkSide - 1)) * chunkSide + (tile.x & (chunkSide - 1));
    }

    void spread(const AppealSource& source, const TileRect& bounds);
    static void add(const AppealSource& source, const TileRect& tiles, Chunk& chunk);

    std::map<Tile, Chunk> m_chunks;
};

bool touchesWater(const World& world, const TileRect& footprint);

} // namespace roam::zeus
