#pragma once

#include "core/world/block.h"

#include <any>
#include <list>
#include <mutex>
#include <unordered_map>

namespace roam {

/// An in-memory cache of blocks that can be generated or read again. What it holds never changes a
/// result, and it is used from any thread.
///
/// When it is full, the least recently used block is evicted. Land is evicted only once the other
/// layers are down to an eighth of the budget, which they keep so that they can still be read.
class BlockCache {
public:
    static constexpr std::size_t defaultBudgetBytes = std::size_t{128} << 20;
    static constexpr int maxBudgetMib = 4096;

    struct Key {
        LayerId layer = LayerId::Land;
        Tile corner;
        bool saved = false; ///< The block as it is in the file, not as it is generated.

        bool operator==(const Key&) const = default;
    };

    struct Usage {
        std::array<std::size_t, allLayers.size()> bytes{}; ///< By layer.
        std::size_t budgetBytes = defaultBudgetBytes;
        std::int64_t loads = 0;
        std::int64_t evictions = 0;

        std::size_t totalBytes() const;
    };

    /// Empty when the block is not held.
    std::any find(const Key& key);
    bool contains(const Key& key) const;
    void insert(const Key& key, std::any block, std::size_t bytes);

    void setBudget(std::size_t bytes);
    Usage usage() const;

private:
    struct Entry {
        Key key;
        std::any block;
        std::size_t bytes;
    };
    using Queue = std::list<Entry>; ///< The most recently used first.

    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    Queue& queueOf(LayerId layer) { return layer == LayerId::Land ? m_land : m_others; }
    void evict();

    mutable std::mutex m_mutex;
    Queue m_land;
    Queue m_others;
    std::unordered_map<Key, Queue::iterator, KeyHash> m_index;
    Usage m_usage;
};

} // namespace roam
