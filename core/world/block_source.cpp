#include "core/world/block_source.h"

#include "core/world/block_bytes.h"

namespace roam {

const SavedBlock* BlockSource::findSaved(LayerId layer, Tile corner) const
{
    if (!m_store) {
        return nullptr;
    }
    const std::span<const SavedBlock> blocks = m_store->blocks(layer);
    const auto found = std::ranges::lower_bound(blocks, corner, {}, &SavedBlock::corner);
    return found != blocks.end() && found->corner == corner ? &*found : nullptr;
}

std::span<const SavedBlock> BlockSource::savedInRowsOf(LayerId layer, const TileRect& area) const
{
    if (!m_store || area.isEmpty()) {
        return {};
    }
    const std::span<const SavedBlock> blocks = m_store->blocks(layer);
    const auto from = [&](int y) {
        return std::ranges::lower_bound(blocks, Tile{0, y}, {}, &SavedBlock::corner);
    };
    return {from(blockCorner(area.corner()).y), from(area.endY())};
}

bool BlockSource::isMissing(LayerId layer, Tile corner) const
{
    const bool saved = isSaved(layer, corner);
    return (saved || m_generator) && !m_cache.contains({layer, corner, saved});
}

void BlockSource::load(LayerId layer, Tile corner) const
{
    if (const bool saved = isSaved(layer, corner); saved || m_generator) {
        fetch({layer, corner, saved});
    }
}

template <LayerId Id>
std::any BlockSource::readChunkOf(Tile corner) const
{
    using Block = BlockOf<Id>;
    constexpr int size = chunkSizeOf(Id);
    constexpr std::size_t bytes = blockBytes<typename Block::Cell>;
    const Tile chunk{corner.x / size, corner.y / size};
    const std::string cells = m_store->cells(Id, chunk).value_or("");

    std::string_view unread = cells;
    CopyOnWrite<Block> wanted;
    for (const Tile part : TileRect{0, 0, size / blockSize, size / blockSize}) {
        const Tile each{chunk.x * size + part.x * blockSize, chunk.y * size + part.y * blockSize};
        if (unread.size() < bytes || !isSaved(Id, each)) {
            continue;
        }
        const CopyOnWrite block(blockFrom<Block>(unread));
        unread.remove_prefix(bytes);
        if (each == corner) {
            wanted = block;
        } else {
            m_cache.insert({Id, each, true}, block, block->bytes());
        }
    }
    m_cache.insert({Id, corner, true}, wanted, wanted->bytes()); // Last, so that it is kept.
    return wanted;
}

template <LayerId Id>
std::any BlockSource::generate(Tile corner) const
{
    const std::optional<CopyOnWrite<BlockOf<Id>>> block = m_generator->block<Id>(corner);
    std::any held = block ? std::any(*block) : std::any(nullptr);
    m_cache.insert({Id, corner}, held, block ? (*block)->bytes() : 0);
    return held;
}

std::any BlockSource::fetch(const BlockCache::Key& key) const
{
    static constexpr std::array readers{
        &BlockSource::readChunkOf<LayerId::Land>, &BlockSource::readChunkOf<LayerId::Resource>,
        &BlockSource::readChunkOf<LayerId::Building>, &BlockSource::readChunkOf<LayerId::Roof>,
        &BlockSource::readChunkOf<LayerId::Effect>};
    static constexpr std::array makers{
        &BlockSource::generate<LayerId::Land>, &BlockSource::generate<LayerId::Resource>,
        &BlockSource::generate<LayerId::Building>, &BlockSource::generate<LayerId::Roof>,
        &BlockSource::generate<LayerId::Effect>};
    if (std::any held = m_cache.find(key); held.has_value()) {
        return held;
    }
    return (this->*(key.saved ? readers : makers)[indexOf(key.layer)])(key.corner);
}

} // namespace roam
