#pragma once

/// \file
/// The terrain and the scenario of a map or a save of Zeus.

#include "core/modules/city/zeus/formats/block_table.h"
#include "core/modules/city/zeus/plan/saved_city.h"

namespace roam::zeus {

/// How many cells each grid of a file has.
inline constexpr std::size_t gameGridCells = std::size_t{gameGridSide} * gameGridSide;

class GameTerrain {
public:
    /// What a tile may have on top of its land.
    enum class Cover : std::uint32_t {
        Park = 0x20,
        Road = 0x40,
        Rubble = 0x1000,
        Wall = 0x4000,
        SanctuaryGround = 0x1000'0000
    };

    static Result<GameTerrain> read(const BlockTable& blocks);

    /// A square, in which the land is a diamond.
    TileRect bounds() const { return {0, 0, m_side, m_side}; }
    /// Where a tile of bounds() is in each of the file's grids.
    std::size_t cellOf(Tile tile) const { return m_firstCell + tile.y * gameGridSide + tile.x; }

    /// These take any tile.
    Land landAt(Tile tile) const;
    bool isOnMap(Tile tile) const { return landAt(tile) != Land::OffMap; }
    bool has(Tile tile, Cover cover) const;

    /// The scenario's flag, which is known to be wrong in some Greek adventures.
    bool isMarkedAtlantean() const;
    /// The scenario's points, and one for each deposit of a metal or marble.
    std::vector<Landmark> landmarks() const;

private:
    std::uint32_t bitsAt(Tile tile) const;
    std::optional<Landmark::Kind> depositAt(Tile tile) const;
    void addDeposits(std::vector<Landmark>& all) const;

    std::string m_scenario;
    std::string m_grid;
    int m_side = 0;
    int m_firstCell = 0;
};

} // namespace roam::zeus
