#pragma once

/// \file
/// A block as it is saved and hashed: its cells row by row, each a little-endian number.

#include "core/base/hash.h"
#include "core/world/layer.h"

#include <bit>
#include <string>

namespace roam {

static_assert(std::endian::native == std::endian::little);

template <class Cell>
concept PackedCell = requires { Cell::packedBytes; };

template <class Cell>
inline constexpr std::size_t cellBytes = sizeof(Cell);
template <PackedCell Cell>
inline constexpr std::size_t cellBytes<Cell> = Cell::packedBytes;

template <class Cell>
inline constexpr std::size_t blockBytes = cellBytes<Cell> * tilesPerBlock;

template <class View>
std::string bytesOf(const View& view)
{
    using Cell = decltype(view.fill);
    std::string bytes(blockBytes<Cell>, '\0');
    for (const Tile tile : blockTiles({})) {
        std::uint64_t bits = 0;
        if constexpr (PackedCell<Cell>) {
            bits = view.at(tile).pack();
        } else {
            bits = static_cast<std::uint64_t>(view.at(tile));
        }
        std::memcpy(&bytes[cellIndex(tile) * cellBytes<Cell>], &bits, cellBytes<Cell>);
    }
    return bytes;
}

inline std::uint64_t blockDigest(std::string_view bytes)
{
    Hasher hasher;
    hasher.addText(bytes);
    return hasher.digest();
}

/// `bytes` holds at least one block.
template <class Block>
Block blockFrom(std::string_view bytes)
{
    using Cell = Block::Cell;
    Block block;
    for (std::size_t index = 0; index < tilesPerBlock; ++index) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &bytes[index * cellBytes<Cell>], cellBytes<Cell>);
        if constexpr (!PackedCell<Cell>) {
            block.set(index, static_cast<Cell>(bits));
        } else if (bits != 0) {
            block.set(index, Cell::unpack(bits));
        }
    }
    return block;
}

} // namespace roam
