#pragma once

#include "core/base/copy_on_write.h"
#include "core/world/block_cache.h"
#include "core/world/generator.h"

#include <memory>

namespace roam {

/// An edited block that a file holds.
struct SavedBlock {
    Tile corner;
    Land overview = Land::Grass;         ///< In the land layer: what most of its edited tiles are.
    std::optional<std::uint64_t> digest; ///< Its blockDigest(); nothing if it is damaged.
};

/// The chunks of a file, read as they are needed and from any thread.
class ChunkStore {
public:
    virtual ~ChunkStore() = default;

    /// Sorted by corner.
    virtual std::span<const SavedBlock> blocks(LayerId layer) const = 0;
    /// The saved blocks of the chunk in that column and row, one after the other (see
    /// block_bytes.h). Nothing if they cannot be read.
    virtual std::optional<std::string> cells(LayerId layer, Tile chunk) const = 0;
};

/// Supplies the blocks that have not been edited, from the map's file or else from its generator.
/// All the revisions of a map share one source, and so one cache.
class BlockSource {
public:
    /// Either may be missing.
    explicit BlockSource(std::optional<Generator> generator,
                         std::unique_ptr<const ChunkStore> store = {})
        : m_generator(generator), m_store(std::move(store))
    {
    }

    const Generator* generator() const { return m_generator ? &*m_generator : nullptr; }
    const ChunkStore* store() const { return m_store.get(); }
    BlockCache& cache() const { return m_cache; }

    /// Null when the file does not hold that block.
    const SavedBlock* findSaved(LayerId layer, Tile corner) const;
    bool isSaved(LayerId layer, Tile corner) const { return findSaved(layer, corner) != nullptr; }
    /// The saved blocks that share a row with `area`.
    std::span<const SavedBlock> savedInRowsOf(LayerId layer, const TileRect& area) const;

    /// A block that the file holds. A damaged one reads as empty, or as grass, so that whatever the
    /// document builds on it is still allowed.
    template <LayerId Id>
    CopyOnWrite<BlockOf<Id>> saved(Tile corner) const
    {
        return std::any_cast<CopyOnWrite<BlockOf<Id>>>(fetch({Id, corner, true}));
    }

    /// Nothing where the generator leaves the block empty, or there is no generator.
    template <LayerId Id>
    std::optional<CopyOnWrite<BlockOf<Id>>> generated(Tile corner) const
    {
        if (!m_generator) {
            return std::nullopt;
        }
        const std::any held = fetch({Id, corner});
        const auto* block = std::any_cast<CopyOnWrite<BlockOf<Id>>>(&held);
        return block != nullptr ? std::optional(*block) : std::nullopt;
    }

    /// Whether a block would have to be read or generated, because it is not in the cache.
    bool isMissing(LayerId layer, Tile corner) const;
    /// Brings a block into the cache.
    void load(LayerId layer, Tile corner) const;

private:
    /// A CopyOnWrite block or, for an empty one, a null pointer. Neither makes std::any allocate.
    std::any fetch(const BlockCache::Key& key) const;
    template <LayerId Id>
    std::any readChunkOf(Tile corner) const;
    template <LayerId Id>
    std::any generate(Tile corner) const;

    std::optional<Generator> m_generator;
    std::unique_ptr<const ChunkStore> m_store;
    mutable BlockCache m_cache;
};

} // namespace roam
