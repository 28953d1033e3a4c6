#include "core/world/block_cache.h"

#include "core/base/random.h"

#include <numeric>

namespace roam {

std::size_t BlockCache::Usage::totalBytes() const
{
    return std::reduce(bytes.begin(), bytes.end());
}

std::size_t BlockCache::KeyHash::operator()(const Key& key) const
{
    // A corner's low bits are all 0, which leaves room for the layer and the flag.
    return scramble(static_cast<std::uint64_t>(key.corner.y) << 32 ^ key.corner.x ^
                    (2 * indexOf(key.layer) + (key.saved ? 1 : 0)));
}

std::any BlockCache::find(const Key& key)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_index.find(key);
    if (found == m_index.end()) {
        return {};
    }
    Queue& queue = queueOf(key.layer);
    queue.splice(queue.begin(), queue, found->second);
    return found->second->block;
}

bool BlockCache::contains(const Key& key) const
{
    const std::scoped_lock lock(m_mutex);
    return m_index.contains(key);
}

void BlockCache::insert(const Key& key, std::any block, std::size_t bytes)
{
    constexpr std::size_t bookkeepingBytes = 160; // So that empty blocks are not free.
    const std::scoped_lock lock(m_mutex);
    if (m_index.contains(key)) {
        return; // Another thread made it meanwhile.
    }
    Queue& queue = queueOf(key.layer);
    queue.push_front({key, std::move(block), bytes + bookkeepingBytes});
    m_index.emplace(key, queue.begin());
    m_usage.bytes[indexOf(key.layer)] += queue.front().bytes;
    ++m_usage.loads;
    evict();
}

void BlockCache::setBudget(std::size_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_usage.budgetBytes = bytes;
    evict();
}

BlockCache::Usage BlockCache::usage() const
{
    const std::scoped_lock lock(m_mutex);
    return m_usage;
}

void BlockCache::evict()
{
    while (m_usage.totalBytes() > m_usage.budgetBytes) {
        const std::size_t othersBytes =
            m_usage.totalBytes() - m_usage.bytes[indexOf(LayerId::Land)];
        Queue& queue = othersBytes > m_usage.budgetBytes / 8 ? m_others : m_land;
        const Entry& oldest = queue.back();
        m_usage.bytes[indexOf(oldest.key.layer)] -= oldest.bytes;
        ++m_usage.evictions;
        m_index.erase(oldest.key);
        queue.pop_back();
    }
}

} // namespace roam
