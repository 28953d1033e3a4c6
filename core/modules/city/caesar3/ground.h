#pragma once

#include "core/modules/city/caesar3/site.h"

namespace roam::caesar3 {

/// What the rules ask of a tile.
namespace terrain {
enum Flag : std::uint16_t {
    Road = 1 << 0, ///< Plazas, bridges and gatehouses too.
    Ramp = 1 << 1,
    Gate = 1 << 2,
    Roamable = 1 << 3, ///< A free walker may step onto it.
    Routable = 1 << 4,
    Joining = 1 << 5,  ///< A road network spreads over it.
    Obstacle = 1 << 6, ///< It stops a walker whose route leads onto it.
    Clear = 1 << 7,
    Garden = 1 << 8,
    Rubble = 1 << 9,
    Aqueduct = 1 << 10,
    Water = 1 << 11,
    Rock = 1 << 12,
    Marked = 1 << 13, ///< On a road it is a plaza, and on rock a crack.
};
} // namespace terrain

/// A city's tiles and road networks.
class Ground {
public:
    Ground(const World& world, const Design& design, std::span<const Site> sites);

    const TileRect& bounds() const { return m_bounds; }
    /// Whether a tile, or one of the margin round the map, has any of these flags.
    bool has(Tile tile, unsigned flags) const { return (m_flags[tile] & flags) != 0; }
    bool has(int index, unsigned flags) const { return (m_flags[index] & flags) != 0; }
    /// Whether any of the area's tiles has one of them. Tiles off the map have none.
    bool hasAny(const TileRect& area, unsigned flags) const;

    /// The tile's random value, which never changes. A city that is not from the game has ours.
    int randomAt(Tile tile) const;
    int heightAt(Tile tile) const { return m_saved ? m_saved->heights()[tile] : 0; }

    /// From 1, or 0 for none.
    int networkAt(Tile tile) const { return m_networks[tile]; }
    /// See SavedRecords::networksHash.
    std::string networksHash() const;

    /// The first road, row by row, in the smallest square round `tiles` that has one.
    std::optional<Tile> nearestRoad(const TileRect& tiles, int maxDistance) const;
    std::optional<Tile> doorOf(const Site& site) const;
    std::optional<Tile> homeTileOf(const Site& site) const { return nearestRoad(site.tiles, 2); }

private:
    void addTerrain(const BuildingType& type, const Footprint& footprint);
    void addPassages(const Site& site);
    void findNetworks();
    /// Improves `best` with the roads that share a side with `tiles`.
    void seekDoor(const TileRect& tiles, std::optional<Tile>& best) const;

    TileRect m_bounds;
    std::shared_ptr<const SavedCity> m_saved;
    Grid<std::uint16_t> m_flags;
    Grid<std::uint16_t> m_networks;
    std::vector<int> m_ranks; ///< By network: 0 for the largest.
};

} // namespace roam::caesar3
