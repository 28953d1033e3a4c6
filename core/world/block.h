#pragma once

/// \file
/// A block is 64 x 64 cells of one layer: the piece of a chunk that an edit copies.

#include "core/base/geometry.h"
#include "core/world/cells.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <tuple>
#include <vector>

namespace roam {

inline constexpr int blockSize = 64;
inline constexpr std::size_t tilesPerBlock = std::size_t{blockSize} * blockSize;

/// The north corner of the block that holds `tile`.
constexpr Tile blockCorner(Tile tile)
{
    return {tile.x & -blockSize, tile.y & -blockSize};
}

constexpr TileRect blockTiles(Tile corner)
{
    return {corner.x, corner.y, blockSize, blockSize};
}

/// A tile's place in its block, row by row.
constexpr std::size_t cellIndex(Tile tile)
{
    return (tile.y & (blockSize - 1)) * blockSize + (tile.x & (blockSize - 1));
}

/// Holds a 16-bit id for each tile.
template <class Id>
class IdBlock {
public:
    using Cell = Id;

    explicit IdBlock(Cell fill = {}) { m_cells.fill(fill); }

    Cell at(std::size_t index) const { return m_cells[index]; }
    void set(std::size_t index, Cell cell) { m_cells[index] = cell; }
    std::size_t bytes() const { return sizeof m_cells; }

private:
    std::array<Cell, tilesPerBlock> m_cells;
};

/// Holds a 32-bit handle for each tile: 0 for the fill, else one more than the index of the tile's
/// packed record. A tile keeps its record once it has one, so there are never more records than
/// tiles.
template <class Record>
class HandleBlock {
public:
    using Cell = Record;

    explicit HandleBlock(Cell fill = {}) : m_fill(fill) {}

    Cell at(std::size_t index) const
    {
        if (m_handles[index] == 0) {
            return m_fill;
        }
        std::uint64_t bits = 0;
        std::memcpy(&bits, m_records[m_handles[index] - 1].data(), sizeof(Packed));
        return Cell::unpack(bits);
    }

    void set(std::size_t index, Cell cell)
    {
        if (m_handles[index] == 0) {
            if (m_records.size() == m_records.capacity()) {
                m_records.reserve(std::min(2 * m_records.size() + 16, tilesPerBlock));
            }
            m_records.emplace_back();
            m_handles[index] = static_cast<std::uint32_t>(m_records.size());
        }
        const std::uint64_t bits = cell.pack();
        std::memcpy(m_records[m_handles[index] - 1].data(), &bits, sizeof(Packed));
    }

    std::size_t bytes() const { return sizeof m_handles + m_records.capacity() * sizeof(Packed); }

private:
    using Packed = std::array<std::uint8_t, Record::packedBytes>;

    std::array<std::uint32_t, tilesPerBlock> m_handles{};
    std::vector<Packed> m_records;
    Cell m_fill;
};

template <LayerId Id>
using BlockOf =
    std::tuple_element_t<indexOf(Id),
                         std::tuple<IdBlock<Land>, HandleBlock<ResourceCell>,
                                    HandleBlock<BuildingCell>, IdBlock<RoofId>, IdBlock<EffectId>>>;

} // namespace roam
