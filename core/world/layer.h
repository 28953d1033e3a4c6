#pragma once

#include "core/base/geometry.h"
#include "core/base/shared.h"
#include "core/world/block.h"

#include <map>
#include <optional>

namespace roam {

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

/// One layer of the map, in square chunks. Untouched chunks cost nothing, a copy costs a pointer,
/// and an edit copies only the block that it touches. Tiles have no negative coordinates.
template <class Block, int ChunkSize>
class Layer {
public:
    using Cell = Block::Cell;
    static constexpr int chunkSize = ChunkSize;

    explicit Layer(Cell fill = {}) : m_fill(fill) {}

    /// What untouched tiles hold.
    Cell fill() const { return m_fill; }

    Cell at(Tile tile) const
    {
        const Block* block = blockAt(tile);
        return block != nullptr ? block->at(cellIndex(tile)) : m_fill;
    }

    void set(Tile tile, Cell cell)
    {
        if (at(tile) == cell) {
            return;
        }
        auto& block = m_chunks.edit()[chunkOf(tile)].edit()[blockIndex(tile)];
        if (!block) {
            block.emplace(Block(m_fill));
        }
        block->edit().set(cellIndex(tile), cell);
    }

    /// Every tile that differs from the fill, row by row. Equal layers give equal runs.
    std::vector<Run<Cell>> runs() const
    {
        std::vector<Run<Cell>> result;
        forEachBlock([&](Tile corner, const Block& block) {
            for (const Tile tile : TileRect{corner.x, corner.y, blockSize, blockSize}) {
                const Cell cell = block.at(cellIndex(tile));
                if (cell == m_fill) {
                    continue;
                }
                if (tile.x > corner.x && cell == block.at(cellIndex(tile) - 1)) {
                    ++result.back().length;
                } else {
                    result.push_back({tile.x, tile.y, 1, cell});
                }
            }
        });
        std::ranges::sort(result, {}, [](const Run<Cell>& run) { return Tile{run.x, run.y}; });
        return result;
    }

    /// The tiles that differ in `other`, which has the same fill, as one rectangle for each block.
    /// Shared blocks are not read, so this is quick between a layer and an edited copy of it.
    std::vector<TileRect> differences(const Layer& other) const
    {
        std::map<Tile, TileRect> changed;
        const auto compare = [&](Tile corner, const Block&) {
            if (blockAt(corner) == other.blockAt(corner) || changed.contains(corner)) {
                return;
            }
            TileRect& bounds = changed[corner];
            for (const Tile tile : TileRect{corner.x, corner.y, blockSize, blockSize}) {
                if (at(tile) != other.at(tile)) {
                    bounds = bounds.united(TileRect::of(tile));
                }
            }
        };
        if (!isSame(other)) {
            forEachBlock(compare);
            other.forEachBlock(compare);
        }
        std::vector<TileRect> result;
        for (const auto& [corner, bounds] : changed) {
            if (!bounds.isEmpty()) {
                result.push_back(bounds);
            }
        }
        return result;
    }

    /// True when neither has been edited since one was copied from the other.
    bool isSame(const Layer& other) const { return m_chunks.isSame(other.m_chunks); }

    std::size_t touchedChunks() const { return m_chunks->size(); }

    /// Memory taken by cells.
    std::size_t bytes() const
    {
        std::size_t total = 0;
        forEachBlock([&](Tile, const Block& block) { total += block.bytes(); });
        return total;
    }

private:
    static constexpr int blocksAcross = ChunkSize / blockSize;
    using Chunk =
        std::array<std::optional<Shared<Block>>, std::size_t{blocksAcross} * blocksAcross>;

    static Tile chunkOf(Tile tile)
    {
        return {floorDiv(tile.x, ChunkSize), floorDiv(tile.y, ChunkSize)};
    }
    static std::size_t blockIndex(Tile tile)
    {
        return (tile.y & (ChunkSize - 1)) / blockSize * blocksAcross +
               (tile.x & (ChunkSize - 1)) / blockSize;
    }
    static std::size_t cellIndex(Tile tile)
    {
        return (tile.y & (blockSize - 1)) * blockSize + (tile.x & (blockSize - 1));
    }

    const Block* blockAt(Tile tile) const
    {
        const auto chunk = m_chunks->find(chunkOf(tile));
        if (chunk == m_chunks->end()) {
            return nullptr;
        }
        const auto& block = (*chunk->second)[blockIndex(tile)];
        return block ? &**block : nullptr;
    }

    void forEachBlock(const auto& visit) const
    {
        for (const auto& [place, chunk] : *m_chunks) {
            for (const Tile part : TileRect{0, 0, blocksAcross, blocksAcross}) {
                const Tile corner{place.x * ChunkSize + part.x * blockSize,
                                  place.y * ChunkSize + part.y * blockSize};
                if (const auto& block = (*chunk)[blockIndex(corner)]) {
                    visit(corner, **block);
                }
            }
        }
    }

    Shared<std::map<Tile, Shared<Chunk>>> m_chunks;
    Cell m_fill;
};

} // namespace roam
