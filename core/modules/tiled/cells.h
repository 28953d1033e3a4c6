#pragma once

/// \file
/// The cells of a tile layer, packed so that a very large map stays small.

#include "core/base/result.h"
#include "core/world/block.h"

#include <map>
#include <memory>

namespace roam::tiled {

/// A tile's number across all of a map's tilesets, with its flips in the top four bits. 0 is empty.
using Gid = std::uint32_t;

inline constexpr Gid flippedAcross = 1U << 31;
inline constexpr Gid flippedDown = 1U << 30;
inline constexpr Gid flippedDiagonally = 1U << 29;
inline constexpr Gid idBits = 0x0FFF'FFFF;

constexpr TileRect moved(const TileRect& area, Tile by)
{
    return {area.x + by.x, area.y + by.y, area.width, area.height};
}

/// 64 x 64 cells, stored as a palette of gids and a palette index of 0, 4, 8 or 16 bits for each.
class CellBlock {
public:
    using Plain = std::array<Gid, tilesPerBlock>;

    explicit CellBlock(const Plain& cells);

    bool operator==(const CellBlock& other) const;

    const std::vector<Gid>& palette() const { return m_palette; }
    std::size_t indexAt(std::size_t cell) const
    {
        switch (m_bits) {
        case 0: return 0;
        case 4: return m_indices[cell / 2] >> (cell % 2 * 4) & 0xF;
        case 8: return m_indices[cell];
        default: return m_indices[2 * cell] | m_indices[2 * cell + 1] << 8;
        }
    }
    Gid at(std::size_t cell) const { return m_palette[indexAt(cell)]; }

    Plain unpacked() const;

    int filledCount() const { return m_filledCount; }
    /// The bounds of the non-empty cells, relative to the block's corner.
    const TileRect& filled() const { return m_filled; }

private:
    std::vector<Gid> m_palette;
    std::vector<std::uint8_t> m_indices;
    int m_bits = 0;
    int m_filledCount = 0;
    TileRect m_filled;
};

/// The cells of one tile layer. They are immutable, and their coordinates may be negative.
class Cells {
public:
    /// The blocks by their corners. Empty blocks are not stored.
    using Blocks = std::map<Tile, CellBlock>;

    explicit Cells(Blocks blocks = {});

    const Blocks& blocks() const { return m_blocks; }
    /// Null where the block is empty.
    const CellBlock* blockAt(Tile cell) const;
    Gid at(Tile cell) const;
    /// The gids in `area`, row by row.
    std::vector<Gid> read(const TileRect& area) const;

    std::int64_t filledCount() const { return m_filledCount; }
    /// The smallest rectangle round the cells that are not empty.
    const TileRect& bounds() const { return m_bounds; }

private:
    Blocks m_blocks;
    std::int64_t m_filledCount = 0;
    TileRect m_bounds;
};

using SharedCells = std::shared_ptr<const Cells>;

const SharedCells& noCells();
/// The corners of the blocks in which the two differ.
std::vector<Tile> differingBlocks(const Cells& a, const Cells& b);

/// Limits the total cells and blocks of all the layers of a map, to bound the time and memory that
/// loading takes.
class CellBudget {
public:
    static constexpr int maxAcross = 1 << 16;
    static constexpr int farthest = 1 << 28;
    static constexpr std::int64_t maxCells = 1 << 28;
    static constexpr int maxBlocks = 1 << 17;

    static Status checkReach(Tile cell);
    Status spendOn(const TileRect& area);
    Status spendOnBlock();

private:
    std::int64_t m_cells = 0;
    int m_blocks = 0;
};

/// Takes rows of cells in any order, and never holds many of them unpacked.
class CellsBuilder {
public:
    explicit CellsBuilder(CellBudget& budget) : m_budget(budget) {}

    Status putRow(Tile start, std::span<const Gid> cells);
    SharedCells finish();

private:
    Result<CellBlock::Plain*> open(Tile corner);
    void packOpenBlocks();

    CellBudget& m_budget;
    std::map<Tile, CellBlock::Plain> m_open;
    Cells::Blocks m_packed;
};

} // namespace roam::tiled
