#pragma once

#include "core/base/result.h"

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace roam {

/// A file as it was when it was read.
struct LoadedAsset {
    std::type_index type;
    std::string reference;
    std::shared_ptr<const void> data;

    template <class T>
    const T& as() const
    {
        return *static_cast<const T*>(data.get());
    }
};

/// Data that a module needs and cannot read itself: catalogues, polars, coasts. The module's
/// `formats` folder registers a reader for each type. What has been read is kept, and loading is
/// thread-safe.
class Assets {
public:
    template <class T>
    using Reader = std::function<Result<T>(const std::string& reference)>;

    template <class T>
    void addReader(Reader<T> read)
    {
        m_readers[typeid(T)] = [read = std::move(read)](const std::string& reference) {
            return read(reference).map(
                [](T&& asset) -> Asset { return std::make_shared<const T>(std::move(asset)); });
        };
    }

    /// `reference` is a path, ":/..." for a built-in resource, or whatever T's reader takes.
    template <class T>
    Result<std::shared_ptr<const T>> load(const std::string& reference) const
    {
        return loadAsset(typeid(T), reference).map([](const Asset& asset) {
            return std::static_pointer_cast<const T>(asset);
        });
    }

    /// Reads it afresh and keeps nothing, for a file whose content goes into the document.
    template <class T>
    Result<T> read(const std::string& reference) const
    {
        return reload<T>(reference).map([](const LoadedAsset& file) { return file.as<T>(); });
    }

    /// Reads it afresh, for a file that the user picks and that may have changed since it was
    /// loaded. These assets stay as they are: see Command::withAsset().
    template <class T>
    Result<LoadedAsset> reload(const std::string& reference) const
    {
        return m_readers.at(typeid(T))(reference).map(
            [&](const Asset& asset) { return LoadedAsset{typeid(T), reference, asset}; });
    }

    /// A copy that has `file` in place of what these have loaded under its name.
    std::shared_ptr<const Assets> with(const LoadedAsset& file) const;

private:
    using Asset = std::shared_ptr<const void>;

    Result<Asset> loadAsset(std::type_index type, const std::string& reference) const;

    std::map<std::type_index, Reader<Asset>> m_readers;
    mutable std::mutex m_mutex;
    mutable std::map<std::pair<std::type_index, std::string>, Asset> m_loaded;
};

} // namespace roam
