#pragma once

#include "core/base/copy_on_write.h"
#include "core/world/block.h"

#include <map>
#include <memory>
#include <optional>

namespace roam {

class BlockSource;
class Hasher;

/// Tiles of one row that hold the same cell. A run never crosses a multiple of 64.
template <class Cell>
struct Run {
    int x = 0;
    int y = 0;
    int length = 0;
    Cell cell{};

    TileRect tiles() const { return {x, y, length, 1}; }
    bool operator==(const Run&) const = default;

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"x"}, self.x);
        visit({"y"}, self.y);
        visit({"length"}, self.length);
        visit({"cell"}, self.cell);
    }
};

/// One layer of the map, in square chunks. A copy costs a pointer, and an edit copies only the
/// block that it touches. Edited blocks stay in memory; all others come from the BlockSource if
/// there is one, and otherwise hold the fill. Tiles have no negative coordinates.
template <LayerId Id>
class Layer {
public:
    using Block = BlockOf<Id>;
    using Cell = Block::Cell;
    static constexpr LayerId id = Id;
    static constexpr int chunkSize = chunkSizeOf(Id);

    /// One block's cells, to be read in bulk. It stays valid whatever happens to the layer.
    struct View {
        std::optional<CopyOnWrite<Block>> block; ///< Nothing when every cell is `fill`.
        Cell fill{};

        Cell at(Tile tile) const { return block ? (*block)->at(cellIndex(tile)) : fill; }
    };

    explicit Layer(Cell fill = {}, std::shared_ptr<const BlockSource> blockSource = {})
        : m_fill(fill), m_blockSource(std::move(blockSource))
    {
    }

    /// What untouched tiles hold, unless they are generated.
    Cell fill() const { return m_fill; }

    Cell at(Tile tile) const
    {
        if (const CopyOnWrite<Block>* block = editedBlock(tile)) {
            return (*block)->at(cellIndex(tile));
        }
        return m_blockSource ? view(tile).at(tile) : m_fill;
    }

    void set(Tile tile, Cell cell);

    /// The block that holds `tile`, as it is and as it was before any edit, saved or not.
    View view(Tile tile) const;
    View untouchedView(Tile tile) const;

    /// The corners of the blocks that an edit has touched, saved or not, row by row.
    std::vector<Tile> touchedBlocks() const;
    std::vector<Tile> touchedBlocks(const TileRect& area) const;
    std::size_t touchedChunks() const;
    /// Whether the block that holds `tile` has been edited since the map was opened.
    bool isEdited(Tile tile) const { return editedBlock(tile) != nullptr; }

    /// Every tile that is not as it was before any edit, row by row. Equal layers give equal runs.
    std::vector<Run<Cell>> runs() const;

    /// The tiles that differ in `other`, which has the same base, as one rectangle for each block.
    /// Shared blocks are not read, so this is quick between a layer and an edited copy of it.
    std::vector<TileRect> differences(const Layer& other) const;

    /// True when the two can differ only in their edited blocks.
    bool hasSameBase(const Layer& other) const
    {
        return m_fill == other.m_fill && m_blockSource == other.m_blockSource;
    }
    /// True when neither has been edited since one was copied from the other.
    bool isSame(const Layer& other) const { return m_chunks.isSame(other.m_chunks); }

    /// Depends on the cells alone, not on which of them are in memory or in a file.
    void hash(Hasher& hasher) const;

    /// Memory taken by the edited blocks.
    std::size_t bytes() const;

private:
    static constexpr int blocksAcross = chunkSize / blockSize;
    using Chunk =
        std::array<std::optional<CopyOnWrite<Block>>, std::size_t{blocksAcross} * blocksAcross>;

    static Tile chunkOf(Tile tile)
    {
        return {floorDiv(tile.x, chunkSize), floorDiv(tile.y, chunkSize)};
    }
    static std::size_t blockIndex(Tile tile)
    {
        return (tile.y & (chunkSize - 1)) / blockSize * blocksAcross +
               (tile.x & (chunkSize - 1)) / blockSize;
    }

    const CopyOnWrite<Block>* editedBlock(Tile tile) const
    {
        const auto chunk = m_chunks->find(chunkOf(tile));
        if (chunk == m_chunks->end()) {
            return nullptr;
        }
        const auto& block = (*chunk->second)[blockIndex(tile)];
        return block ? &*block : nullptr;
    }

    /// The corners of the edited blocks, chunk by chunk.
    std::vector<Tile> editedBlocks() const;

    CopyOnWrite<std::map<Tile, CopyOnWrite<Chunk>>> m_chunks;
    Cell m_fill;
    std::shared_ptr<const BlockSource> m_blockSource;
};

} // namespace roam
