#pragma once

#include "core/modules/city/zeus/designer/site.h"

namespace roam::zeus {

/// What a house at its level is worth. Every score and price is in these units.
inline constexpr int houseWorth = 1000;

/// A type of building in one of its turns, in the form that the annealer needs. It is placed by the
/// cell of its north corner, and all cells here count from that.
struct Piece {
    /// Rows of appeal are added in blocks of this many tiles.
    static constexpr int lanes = 8;

    const BuildingType* type = nullptr; ///< Null for a tile that is left bare.
    int turn = 0;
    Footprint footprint;     ///< At 0, 0.
    std::vector<Cell> cells; ///< Without its road.
    int service = -1;        ///< Its index among the programme's services, if it is one.
    int price = 0;           ///< What the brief's aim holds against it.
    int cost = 0;            ///< In drachmas.

    Cell appealCorner = 0;
    int appealWidth = 0;              ///< A multiple of `lanes`.
    std::vector<std::int16_t> appeal; ///< Row by row.

    Building at(const Site& site, Cell corner) const;
};

/// A piece in its place.
struct Item {
    int piece = 0;
    Cell corner = 0;
};

/// All that a block may be made of.
struct PieceSet {
    static constexpr int bare = 0;
    static constexpr int house = 1;

    explicit PieceSet(const Site& site);

    const Piece& operator[](int piece) const { return all[piece]; }

    std::vector<Piece> all;
    std::vector<int> fillers; ///< Those of one tile, with one of which every free tile is covered.
    std::vector<int> gardens; ///< The larger ones.
    std::vector<std::vector<int>> services; ///< By service: its turns.
};

} // namespace roam::zeus
