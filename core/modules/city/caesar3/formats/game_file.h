#pragma once

#include "core/modules/city/caesar3/saved_city.h"
#include "core/modules/city/caesar3/settings.h"

namespace roam::caesar3 {

/// What a `.sav` or a `.map` holds, cut to the map.
struct GameFile {
    /// The bits of the game's terrain grid.
    enum Terrain : std::uint16_t {
        Tree = 0x1,
        Rock = 0x2,
        Water = 0x4,
        Built = 0x8,
        Scrub = 0x10,
        Garden = 0x20,
        Road = 0x40,
        Aqueduct = 0x100,
        Cliff = 0x200,
        Ramp = 0x400,
        Meadow = 0x800,
        Rubble = 0x1000,
        Wall = 0x4000,
    };

    struct Record {
        BuildingRecord building; ///< Its type's name is not filled in.
        int size = 1;

        TileRect tiles() const { return {building.at.x, building.at.y, size, size}; }
    };

    TileRect map;
    CityChoices choices;
    Grid<std::uint16_t> terrain;
    Grid<std::uint8_t> marks; ///< Not 0 where a tile is marked.
    std::vector<Record> buildings;
    /// All but its buildings, marks and hash. It has only the walkers that a frozen city has.
    SavedRecords saved;

    bool has(Tile tile, unsigned bits) const { return (terrain[tile] & bits) != 0; }
};

/// Whether the first bytes are those of a saved game.
bool looksLikeSave(std::string_view head);
/// Whether a whole file is a bare map, which has no mark.
bool looksLikeMap(std::string_view bytes);
inline constexpr std::size_t mapFileBytes = 211'692;

/// Goes by the content. The error names a file that is cut, damaged or from Augustus.
Result<GameFile> readGameFile(std::string_view bytes, const GameData& data);

} // namespace roam::caesar3
