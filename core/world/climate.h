#pragma once

/// \file
/// The smooth fields from which the generator reads its tiles. They take only additions,
/// multiplications and divisions, so they are the same on every processor. Any change to them is a
/// new version of the generator.

#include "core/base/geometry.h"

#include <cstdint>

namespace roam {

/// Each is mostly between -1 and 1.
struct Climate {
    double height = 0;
    double moisture = 0;
    double patch = 0;      ///< Copses, clearings, ponds and outcrops, some tens of tiles across.
    double settlement = 0; ///< Towns stand where this is highest.

    static Climate between(const Climate& from, const Climate& to, double fraction);
};

/// Fractal noise, with continents that suit the size of the map and sea all round them.
class ClimateMap {
public:
    ClimateMap(std::int64_t seed, int width, int height);

    /// Features narrower than `finestTiles` are left out.
    double heightAt(Point place, double finestTiles = 0) const;
    /// The whole climate, given the height. The other fields matter only on land.
    Climate at(Point place, double height, double finestTiles = 0) const;

    /// About how much the height varies over so many tiles.
    double roughness(double tiles) const;
    double continentTiles() const { return m_continentTiles; }

private:
    std::uint64_t m_seed;
    Point m_size;
    double m_continentTiles;
};

} // namespace roam
