#pragma once

/// \file
/// Builds saves and maps of Caesar 3 byte by byte, with none of the reader's code.

#include "core/base/geometry.h"

#include <cstdint>

namespace roam::test {

/// A square of clear ground in the middle of the game's grid. No block is packed.
class CaesarFile {
public:
    explicit CaesarFile(int side = 40, int climate = 0);

    void addTerrain(const TileRect& area, int bits);
    void mark(Tile tile);
    /// Adds a record that is in use, with full staff, and gives its slot.
    int addBuilding(int type, Tile at, int size);
    void setBuildingField(int slot, std::size_t offset, int number, int count = 1);
    /// Adds a living walker at the centre of a tile, and gives its slot.
    int addWalker(int type, int phase, Tile at, int home);
    void setWalkerField(int slot, std::size_t offset, int number, int count = 1);

    std::string saveBytes() const;
    std::string mapBytes() const;

private:
    std::size_t cellOf(Tile tile) const;

    int m_origin;
    int m_buildingCount = 0;
    int m_walkerCount = 0;
    std::string m_terrain, m_marks, m_random, m_walkers, m_city, m_buildings, m_time, m_scenario;
};

/// A street by a lake with a reservoir, a fountain, a tent, an arch, a market, and a clinic whose
/// doctor is out.
CaesarFile lakeStreet(int climate = 0);

} // namespace roam::test
