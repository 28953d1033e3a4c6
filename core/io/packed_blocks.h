#pragma once

/// \file
/// The blocks that the saved games and maps of Caesar 3 and Zeus are made of.

#include "core/base/result.h"

#include <cstdint>

namespace roam {

/// The number at `offset`, which must lie wholly within `bytes`.
template <class Integer>
constexpr Integer littleEndian(std::string_view bytes, std::size_t offset)
{
    std::uint64_t number = 0;
    for (std::size_t i = sizeof(Integer); i > 0; --i) {
        number = number << 8 | static_cast<unsigned char>(bytes[offset + i - 1]);
    }
    return static_cast<Integer>(number);
}

/// Unpacks a PKWARE DCL ("implode") stream, which must give exactly `size` bytes. Time and memory
/// are bounded by the lengths of the two, whatever the stream holds.
Result<std::string> unpackDcl(std::string_view stream, std::size_t size);

/// Reads a file's blocks one after another. Each error says that the file is cut or damaged.
class BlockReader {
public:
    explicit BlockReader(std::string_view bytes) : m_rest(bytes) {}

    /// What has not been read yet.
    std::string_view rest() const { return m_rest; }

    Result<std::string_view> readPlain(std::size_t size);
    /// A packed block starts with a length. That is 0 if the block is all zeroes, 0x80000000 if its
    /// bytes follow as they are, and otherwise the length of its DCL stream.
    Result<std::string> readPacked(std::size_t size);
    /// Passes over a packed block without unpacking it.
    Status skipPacked(std::size_t size);

private:
    Result<std::uint32_t> readLength();

    std::string_view m_rest;
};

} // namespace roam
