#pragma once

#include "core/modules/tiled/design.h"

namespace roam::tiled {

/// Finds the tiles and layers of a map in a later version of it, in which they may have other
/// numbers. Both maps must outlive it.
class MapMatch {
public:
    MapMatch(const Map& before, const Map& after);

    /// Keeps the flips. Gives 0 if the tile's tileset is gone.
    Gid gid(Gid old) const;
    std::optional<std::size_t> layer(std::size_t old) const;
    /// How far the cells have moved, as they do when a finite map is resized at its left or top.
    Tile shift() const { return m_shift; }

private:
    const Map& m_before;
    const Map& m_after;
    std::vector<std::optional<std::size_t>> m_tilesets;
    std::vector<std::optional<std::size_t>> m_layers;
    Tile m_shift;
};

/// The design for a later version of its map. The roles that the user has changed and the paint
/// are carried over, and all else is guessed afresh. `warn` is told of paint that has no place.
Design carriedOver(const Design& design, const SharedMap& map, const MapMatch& match,
                   const Warn& warn);

} // namespace roam::tiled
