#pragma once

/// \file
/// The building records of a save of Zeus, and the tiles that point to them.

#include "core/modules/city/zeus/formats/game_terrain.h"

namespace roam::zeus {

struct BuildingRecord {
    bool isStanding = false;
    int type = 0;
    int parent = 0;            ///< 0 for none.
    int waterSide = 0;         ///< For a shore building, the quarter turns clockwise from y - 1.
    bool isUnfinished = false; ///< Only a sanctuary's or a pyramid's record means this.
    bool hasTiles = false;     ///< A tile points to it, or to a record under it.
};

/// A record that has no parent, together with all the records under it.
struct RecordGroup {
    int number = 0; ///< Of the root.
    BuildingRecord root;
    TileRect tiles;     ///< The bounding rectangle of the tiles that point to any of them.
    TileRect rootTiles; ///< The same for the root alone.
};

class BuildingRecords {
public:
    static Result<BuildingRecords> read(const BlockTable& blocks, const GameTerrain& terrain);

    /// By number.
    const std::vector<BuildingRecord>& all() const { return m_records; }
    /// In the order of their roots.
    const std::vector<RecordGroup>& groups() const { return m_groups; }
    /// The type of the record that a tile of the map points to; nothing if it has no building.
    std::optional<int> typeAt(Tile tile) const;
    /// The tiles that point to a record which is not standing, or whose chain of parents is broken.
    int strayTiles() const { return m_strayTiles; }

private:
    BuildingRecords(std::string_view records, std::string_view grid, const GameTerrain& terrain);

    /// 0 if there is none.
    int rootOf(int number) const;

    std::vector<BuildingRecord> m_records;
    std::vector<RecordGroup> m_groups;
    std::map<Tile, int> m_types;
    int m_strayTiles = 0;
};

} // namespace roam::zeus
