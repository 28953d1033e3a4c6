#pragma once

/// \file
/// The roads of a block, and the random changes by which the designer searches among them.

#include "core/base/random.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/zeus/designer/site.h"

namespace roam::zeus {

/// All positions are in the site's tiles.
struct Streets {
    /// Strips beside a straight stretch of road: on both sides, it is a boulevard.
    struct Avenue {
        TileRect road;
        bool hasLowSide = false; ///< That of the lesser x or y.
        bool hasHighSide = false;

        std::vector<TileRect> strips() const;
    };

    std::vector<Tile> roads; ///< Those that patrols walk, sorted.
    std::vector<Avenue> avenues;
    std::vector<Tile> roadblocks; ///< One for each network of `roads`.
    std::vector<Tile> approaches; ///< The roads from those to the city.

    /// Every tile that is to be paved.
    std::vector<std::pair<Tile, Paving>> paving() const;
};

/// A loop or a street for each part of the site. Nothing if this draw does not fit the land.
std::optional<Streets> drawStreets(const Site& site, RandomStream& random);

/// `streets` with one change. Nothing if this draw gives no sound roads.
std::optional<Streets> changeStreets(const Site& site, Streets streets, RandomStream& random);

} // namespace roam::zeus
