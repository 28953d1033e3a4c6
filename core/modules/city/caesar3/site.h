#pragma once

#include "core/modules/city/caesar3/saved_city.h"

namespace roam::caesar3 {

/// A building as the game sees it: one record, whether saved or new. Gardens, walls, aqueducts and
/// rubble have none, and a warehouse or a hippodrome has several.
struct Site {
    int slot = 0;
    int number = 0;
    int building = 0; ///< An index into the design's buildings, and so into a CityGraph's.
    TileRect tiles;
    const BuildingTraits* traits = nullptr;
    const WalkerTraits* walker = nullptr;   ///< What it sends, besides a labour seeker; or null.
    const BuildingRecord* record = nullptr; ///< Null unless it is from the game's file.
    bool isInUse = true;
    bool isLaterPart = false;
    bool isHouse = false;
    int residents = 0;
    int staffingPercent = fullStaffing;

    // The town fills these in.
    std::optional<Tile> door;     ///< Where its walkers appear.
    std::optional<Tile> homeTile; ///< Where they end their way back.

    Tile at() const { return tiles.corner(); }
    std::optional<int> level() const { return isHouse ? levelOfNumber(number) : std::nullopt; }
    bool isVenue() const { return number >= number::amphitheatre && number <= number::colosseum; }
    /// Whether its type has a walker or a labour seeker.
    bool sends() const { return walker != nullptr || traits->seekerAt; }
    /// Whether it sends performers to venues.
    bool trains() const
    {
        return walker != nullptr && walker->family == Family::Performer && traits->walker;
    }
};

/// The sites of a design, in the order of their slots. A new building takes the lowest slot that no
/// saved record has.
std::vector<Site> sitesOf(const Design& design);

/// The site that a building would have, or the first of them.
Site siteFor(const Catalogue& catalogue, const BuildingType& type, const TileRect& tiles);

/// The percentage of its staff that a building had when the game was saved. One that has no record,
/// or needs no labourers, has them all.
int savedStaffingPercent(const BuildingTraits& traits, const BuildingRecord* record);

/// Whether the game keeps this type in its terrain alone.
constexpr bool isTerrain(int type)
{
    return type == number::garden || type == number::wall || type == number::aqueduct ||
           type == number::rubble;
}

} // namespace roam::caesar3
