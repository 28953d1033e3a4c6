#include "core/world/layer.h"

#include "core/base/fields.h"
#include "core/world/block_bytes.h"
#include "core/world/block_source.h"

#include <set>

namespace roam {

template <LayerId Id>
void Layer<Id>::set(Tile tile, Cell cell)
{
    if (at(tile) == cell) {
        return;
    }
    std::optional<CopyOnWrite<Block>> before = isEdited(tile) ? std::nullopt : view(tile).block;
    auto& block = m_chunks.edit()[chunkOf(tile)].edit()[blockIndex(tile)];
    if (!block) {
        block = before ? std::move(before) : CopyOnWrite(Block(m_fill));
    }
    block->edit().set(cellIndex(tile), cell);
}

template <LayerId Id>
Layer<Id>::View Layer<Id>::view(Tile tile) const
{
    if (const CopyOnWrite<Block>* block = editedBlock(tile)) {
        return {*block, m_fill};
    }
    if (m_blockSource && m_blockSource->isSaved(Id, blockCorner(tile))) {
        return {m_blockSource->saved<Id>(blockCorner(tile)), m_fill};
    }
    return untouchedView(tile);
}

template <LayerId Id>
Layer<Id>::View Layer<Id>::untouchedView(Tile tile) const
{
    return {m_blockSource ? m_blockSource->generated<Id>(blockCorner(tile)) : std::nullopt, m_fill};
}

template <LayerId Id>
std::vector<Tile> Layer<Id>::editedBlocks() const
{
    std::vector<Tile> corners;
    for (const auto& [place, chunk] : *m_chunks) {
        for (const Tile part : TileRect{0, 0, blocksAcross, blocksAcross}) {
            const Tile corner{place.x * chunkSize + part.x * blockSize,
                              place.y * chunkSize + part.y * blockSize};
            if ((*chunk)[blockIndex(corner)]) {
                corners.push_back(corner);
            }
        }
    }
    return corners;
}

template <LayerId Id>
std::vector<Tile> Layer<Id>::touchedBlocks() const
{
    return touchedBlocks({0, 0, std::numeric_limits<int>::max(), std::numeric_limits<int>::max()});
}

template <LayerId Id>
std::vector<Tile> Layer<Id>::touchedBlocks(const TileRect& area) const
{
    const auto isOutside = [&](Tile corner) {
        return blockTiles(corner).intersected(area).isEmpty();
    };
    std::vector<Tile> corners = editedBlocks();
    std::erase_if(corners, isOutside);
    if (m_blockSource) {
        for (const SavedBlock& block : m_blockSource->savedInRowsOf(Id, area)) {
            if (!isOutside(block.corner) && !isEdited(block.corner)) {
                corners.push_back(block.corner);
            }
        }
    }
    std::ranges::sort(corners);
    return corners;
}

template <LayerId Id>
std::size_t Layer<Id>::touchedChunks() const
{
    std::set<Tile> chunks;
    for (const Tile corner : touchedBlocks()) {
        chunks.insert(chunkOf(corner));
    }
    return chunks.size();
}

template <LayerId Id>
std::vector<Run<typename Layer<Id>::Cell>> Layer<Id>::runs() const
{
    std::vector<Run<Cell>> result;
    for (const Tile corner : touchedBlocks()) {
        const View now = view(corner);
        const View before = untouchedView(corner);
        bool running = false;
        for (const Tile tile : blockTiles(corner)) {
            const Cell cell = now.at(tile);
            if (cell == before.at(tile)) {
                running = false;
            } else if (running && tile.x > corner.x && cell == result.back().cell) {
                ++result.back().length;
            } else {
                result.push_back({tile.x, tile.y, 1, cell});
                running = true;
            }
        }
    }
    std::ranges::sort(result, {}, [](const Run<Cell>& run) { return Tile{run.x, run.y}; });
    return result;
}

template <LayerId Id>
std::vector<TileRect> Layer<Id>::differences(const Layer& other) const
{
    if (isSame(other)) {
        return {};
    }
    std::set<Tile> corners;
    for (const Layer* layer : {this, &other}) {
        for (const Tile corner : layer->editedBlocks()) {
            const CopyOnWrite<Block>* mine = editedBlock(corner);
            const CopyOnWrite<Block>* theirs = other.editedBlock(corner);
            if (mine == nullptr || theirs == nullptr || !mine->isSame(*theirs)) {
                corners.insert(corner);
            }
        }
    }
    std::vector<TileRect> result;
    for (const Tile corner : corners) {
        const View mine = view(corner);
        const View theirs = other.view(corner);
        TileRect bounds;
        for (const Tile tile : blockTiles(corner)) {
            if (mine.at(tile) != theirs.at(tile)) {
                bounds = bounds.united(TileRect::of(tile));
            }
        }
        if (!bounds.isEmpty()) {
            result.push_back(bounds);
        }
    }
    return result;
}

template <LayerId Id>
void Layer<Id>::hash(Hasher& hasher) const
{
    hashInto(hasher, m_fill);
    for (const Tile corner : touchedBlocks()) {
        const SavedBlock* saved = isEdited(corner) ? nullptr : m_blockSource->findSaved(Id, corner);
        std::optional<std::uint64_t> digest = saved != nullptr ? saved->digest : std::nullopt;
        if (!digest) {
            const std::string cells = bytesOf(view(corner));
            if (cells == bytesOf(untouchedView(corner))) {
                continue;
            }
            digest = blockDigest(cells);
        }
        hashInto(hasher, corner);
        hasher.addWord(*digest);
    }
    hasher.addWord(0);
}

template <LayerId Id>
std::size_t Layer<Id>::bytes() const
{
    std::size_t total = 0;
    for (const Tile corner : editedBlocks()) {
        total += (*editedBlock(corner))->bytes();
    }
    return total;
}

template class Layer<LayerId::Land>;
template class Layer<LayerId::Resource>;
template class Layer<LayerId::Building>;
template class Layer<LayerId::Roof>;
template class Layer<LayerId::Effect>;

} // namespace roam
