#pragma once

/// \file
/// Builds maps, saves and adventures of Zeus byte by byte, with none of the readers' code.

#include "core/base/geometry.h"

#include <cstdint>
#include <map>

namespace roam::test {

/// Overwrites `count` bytes with a little-endian number.
void putNumber(std::string& bytes, std::size_t offset, std::int64_t number, int count = 4);

/// A square of grass at Hero, with only the blocks that a reader needs, none of them packed.
class ZeusFile {
public:
    enum class Kind { Map, Save };

    explicit ZeusFile(Kind kind = Kind::Save, int side = 60);

    std::string& block(int number) { return m_blocks[number]; }
    std::string& scenario() { return block(m_kind == Kind::Save ? 9 : 14); }

    void setTerrain(const TileRect& area, std::uint32_t bits);
    void setAppeal(const TileRect& area, int appeal);
    /// Adds a standing record to which the tiles point, and gives its number.
    int addRecord(int type, const TileRect& tiles, int parent = 0);
    void pointTo(int record, const TileRect& tiles);
    void setField(int record, std::size_t offset, int number, int count = 1);

    std::string bytes() const;

private:
    void fill(int grid, const TileRect& area, std::int64_t number, int count);

    Kind m_kind;
    int m_firstCell;
    int m_records = 0;
    std::map<int, std::string> m_blocks;
};

/// A header of version 26 or 5, and then `maps`.
std::string adventureOf(const std::vector<std::string>& maps, int version = 26);

} // namespace roam::test
