#pragma once

/// \file
/// The container of Zeus's maps and saved games: a version, a table of blocks, and the blocks.

#include "core/base/result.h"

#include <cstdint>

namespace roam::zeus {

/// Pharaoh uses the same container, with other blocks and with lower versions.
enum class Container { None, Map, Save, Pharaoh };

/// Tells by the first bytes of a file.
Container containerOf(std::string_view head);

/// The blocks of one map or save. It refers to the bytes that it was read from.
class BlockTable {
public:
    static constexpr std::size_t maxBlockBytes = 1'200'000;

    /// Finds every block, so that a cut file is refused, but unpacks none. More bytes may follow.
    static Result<BlockTable> read(std::string_view bytes);

    bool isSave() const { return m_isSave; }
    /// From the start of the file to the end of its last block, in bytes.
    std::size_t length() const { return m_length; }

    /// Refuses a block that is missing, or that is not of `size` bytes.
    Result<std::string> unpack(std::size_t number, std::size_t size) const;

private:
    struct Entry {
        bool isPacked = false;
        std::uint64_t size = 0;
        std::string_view bytes; ///< From the block's start to the end of the file.
    };

    bool m_isSave = false;
    std::size_t m_length = 0;
    std::vector<Entry> m_entries;
};

} // namespace roam::zeus
