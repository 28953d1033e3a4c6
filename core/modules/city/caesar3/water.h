#pragma once

#include "core/modules/city/caesar3/ground.h"
#include "core/modules/city/caesar3/settings.h"

namespace roam::caesar3 {

/// Where the city's water gets to.
class WaterSupply {
public:
    enum Flag : std::uint8_t {
        Wet = 1 << 0, ///< An aqueduct that carries water, or a tile of a full reservoir.
        Piped = 1 << 1,
        Fountain = 1 << 2,
        Well = 1 << 3,
    };

    WaterSupply(const Ground& ground, std::span<const Site> sites, Climate climate);

    /// How far a well, or a fountain that is piped, gives water. It is 0 for any other site.
    static int rangeOf(const Site& site, Climate climate);

    bool has(Tile tile, Flag flag) const { return (m_flags[tile] & flag) != 0; }
    bool hasAny(const TileRect& tiles, Flag flag) const;
    /// Whether it is an empty reservoir, or a fountain or baths that no pipe reaches.
    bool isDry(const Site& site) const;
    /// A house's score: 2 for a fountain, else 1 for a well.
    int scoreOf(const TileRect& tiles) const;

private:
    void fillReservoirs(const Ground& ground, std::span<const Site> sites);
    void spread(const TileRect& area, Flag flag);

    TileRect m_bounds;
    Grid<std::uint8_t> m_flags;
};

} // namespace roam::caesar3
