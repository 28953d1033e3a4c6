#pragma once

#include "core/modules/city/caesar3/ground.h"

namespace roam::caesar3 {

inline constexpr DesirabilityFigures plazaFigures{4, 1, -2, 2};

/// Something that makes the tiles round it more or less desirable.
struct Source {
    TileRect tiles;
    DesirabilityFigures figures;
    const Site* site = nullptr; ///< Null for a plaza, a crack, a garden or rubble.

    /// What it adds to one tile, before the sum is clamped.
    int effectOn(Tile tile) const;
};

/// In the order in which they act, which matters because each sum is clamped at once.
std::vector<Source> sourcesOf(const Catalogue& catalogue, const Ground& ground,
                              std::span<const Site> sites);

Grid<std::int8_t> desirabilityOf(std::span<const Source> sources, const TileRect& map);

/// The highest of a house's tiles, with its bonuses for water and height.
int desirabilityOf(const Site& house, const Grid<std::int8_t>& tiles, const Ground& ground);

} // namespace roam::caesar3
