#pragma once

#include "core/sim/assets.h"

#include <vector>

namespace roam {

/// Everything that the modules add to the programs, listed by type: Module, FileFormat, Importer,
/// Exporter, Clipboard, and any type that a module defines for others to extend. It is filled once,
/// by core/registry, and after that may be read from any thread.
class Registry {
public:
    /// A registry with nothing in it, for a scene that has no modules.
    static const Registry& empty();

    /// `extension` must outlive the registry. T must be given, so that a class is listed under its
    /// interface.
    template <class T>
    void add(const std::type_identity_t<T>& extension)
    {
        m_extensions[typeid(T)].push_back(&extension);
    }

    /// In the order in which they were added.
    template <class T>
    std::vector<const T*> all() const
    {
        std::vector<const T*> found;
        if (const auto list = m_extensions.find(typeid(T)); list != m_extensions.end()) {
            found.reserve(list->second.size());
            for (const void* extension : list->second) {
                found.push_back(static_cast<const T*>(extension));
            }
        }
        return found;
    }

    /// Lets scenes load a T through their Assets.
    template <class T>
    void addAssetReader(Assets::Reader<T> read)
    {
        m_readerInstallers.emplace_back(
            [read = std::move(read)](Assets& assets) { assets.addReader<T>(read); });
    }

    /// An empty store with every reader. Each opened document gets its own, so that opening it
    /// again reads its files again.
    std::shared_ptr<const Assets> makeAssets() const;

private:
    std::map<std::type_index, std::vector<const void*>> m_extensions;
    std::vector<std::function<void(Assets&)>> m_readerInstallers;
};

} // namespace roam
