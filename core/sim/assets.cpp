#include "core/sim/assets.h"

namespace roam {

std::shared_ptr<const Assets> Assets::with(const LoadedAsset& file) const
{
    auto copy = std::make_shared<Assets>();
    copy->m_readers = m_readers;
    const std::scoped_lock lock(m_mutex);
    copy->m_loaded = m_loaded;
    copy->m_loaded[{file.type, file.reference}] = file.data;
    return copy;
}

Result<Assets::Asset> Assets::loadAsset(std::type_index type, const std::string& reference) const
{
    const std::pair key(type, reference);
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_loaded.find(key); found != m_loaded.end()) {
            return found->second;
        }
    }
    // Read without the lock, so that a slow file keeps no other thread waiting.
    return m_readers.at(type)(reference).map([&](const Asset& asset) {
        const std::scoped_lock lock(m_mutex);
        return m_loaded.try_emplace(key, asset).first->second;
    });
}

} // namespace roam
