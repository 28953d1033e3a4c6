#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace roam {

/// A netCDF file of one-dimensional arrays. It is read from a copy in memory, so a later change to
/// the file has no effect. All functions are thread-safe.
class NetcdfFile {
public:
    struct Array {
        const char* name = "";
        int id = 0;
        std::size_t length = 0;
    };

    static Result<std::shared_ptr<const NetcdfFile>> open(const std::string& path);

    NetcdfFile(const NetcdfFile&) = delete;
    NetcdfFile& operator=(const NetcdfFile&) = delete;
    ~NetcdfFile();

    /// The XXH3 hash of the file's bytes.
    std::uint64_t checksum() const;

    /// Nothing if there is no such variable, or it has not exactly one dimension.
    std::optional<Array> find(const char* name) const;

    /// Fills `into` with the values from the index `first` on.
    Status read(const Array& array, std::size_t first, std::span<int> into) const;
    Status read(const Array& array, std::size_t first, std::span<short> into) const;

private:
    NetcdfFile() = default;
    Status copyBytes(const std::string& path);
    Status openBytes();

    struct Free {
        void operator()(char* bytes) const;
    };
    std::unique_ptr<char, Free> m_bytes;
    std::size_t m_size = 0;
    std::optional<int> m_id;
};

} // namespace roam
