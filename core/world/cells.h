#pragma once

/// \file
/// What one tile holds in each of the five layers.

#include "core/base/message.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace roam {

enum class LayerId { Land, Resource, Building, Roof, Effect };

constexpr std::array<std::string_view, 5> namesOf(LayerId /*layer*/)
{
    return {translatable("land"), translatable("resource"), translatable("building"),
            translatable("roof"), translatable("effect")};
}

inline constexpr std::array allLayers{LayerId::Land, LayerId::Resource, LayerId::Building,
                                      LayerId::Roof, LayerId::Effect};

constexpr std::size_t indexOf(LayerId layer)
{
    return static_cast<std::size_t>(layer);
}

/// The side of a layer's chunks, in tiles.
constexpr int chunkSizeOf(LayerId layer)
{
    return std::array{512, 64, 256, 512, 128}[indexOf(layer)];
}

/// Any 16-bit id may be stored; those without a name behave as grass.
enum class Land : std::uint16_t {
    Grass,
    Meadow,
    Sand,
    Forest,
    Rock,
    Water,
    DeepWater,
    // The games' own maps bring the rest. Their ids are far from those that users give to lands of
    // their own.
    Marsh = 65'001,
    Cliff,
    Ramp,   ///< A way up a cliff, which takes only a road.
    Ore,    ///< Rock that holds a metal or marble.
    Scrub,  ///< Low bushes, which must be cleared before anything is built.
    OffMap, ///< Outside the shape of the game's map.
};

/// Every table that has a row for each land is in this order. A `.roamdb` stores places in it, so a
/// new land goes at the end.
inline constexpr std::array namedLands{
    Land::Grass, Land::Meadow, Land::Sand, Land::Forest, Land::Rock,  Land::Water, Land::DeepWater,
    Land::Marsh, Land::Cliff,  Land::Ramp, Land::Ore,    Land::Scrub, Land::OffMap};

inline constexpr std::array<std::string_view, namedLands.size()> landNames{
    translatable("grass"),      translatable("meadow"), translatable("sand"),
    translatable("forest"),     translatable("rock"),   translatable("water"),
    translatable("deep_water"), translatable("marsh"),  translatable("cliff"),
    translatable("ramp"),       translatable("ore"),    translatable("scrub"),
    translatable("off_the_map")};

/// A land's place in namedLands. One that has no name gets that of grass.
constexpr std::size_t landIndex(Land land)
{
    const auto id = static_cast<std::size_t>(land);
    if (land <= Land::DeepWater) {
        return id;
    }
    constexpr std::size_t marshIndex = static_cast<std::size_t>(Land::DeepWater) + 1;
    return land >= Land::Marsh && land <= Land::OffMap
               ? marshIndex + id - static_cast<std::size_t>(Land::Marsh)
               : 0;
}

static_assert(landIndex(namedLands.back()) == namedLands.size() - 1);

constexpr std::string_view landName(Land land)
{
    return landNames[landIndex(land)];
}

constexpr bool isWater(Land land)
{
    return land == Land::Water || land == Land::DeepWater;
}

constexpr bool isBuildable(Land land)
{
    return !isWater(land) && land != Land::Forest && land != Land::Rock &&
           (land < Land::Marsh || land > Land::OffMap);
}

/// Whether the player and animals can cross it where nothing is built.
constexpr bool isPassable(Land land)
{
    return isBuildable(land) || land == Land::Forest || land == Land::Ramp || land == Land::Scrub;
}

/// The ids of the building layer that the map itself knows. A road over water is a bridge. All
/// other ids belong to the catalogue of buildings, and block the way.
namespace structure {
inline constexpr std::uint32_t none = 0;
inline constexpr std::uint32_t road = 28;
inline constexpr std::uint32_t roadblock = 123;
inline constexpr std::uint32_t avenueStrip = 118;
inline constexpr std::uint32_t boulevardStrip = 126;
inline constexpr std::uint32_t lane = 70'000;    ///< A generated street, which no walker takes.
inline constexpr std::uint32_t cottage = 70'001; ///< 2 x 2 tiles, from an even column and row.
inline constexpr std::uint32_t wall = 70'002;
inline constexpr std::uint32_t plaza = 75'001; ///< A paved road.

constexpr bool isRoad(std::uint32_t id)
{
    return id == road || id == roadblock || id == plaza;
}

constexpr bool isStrip(std::uint32_t id)
{
    return id == avenueStrip || id == boulevardStrip;
}

/// Whether it is a structure that belongs to no city.
constexpr bool isScenery(std::uint32_t id)
{
    return id == lane || id == cottage || id == wall;
}
} // namespace structure

struct ResourceCell {
    std::uint16_t id = 0;
    std::uint32_t amount = 0;

    bool operator==(const ResourceCell&) const = default;

    static constexpr int packedBytes = 6;
    constexpr std::uint64_t pack() const { return id | std::uint64_t{amount} << 16; }
    static constexpr ResourceCell unpack(std::uint64_t bits)
    {
        return {static_cast<std::uint16_t>(bits), static_cast<std::uint32_t>(bits >> 16)};
    }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"id"}, self.id);
        visit({"amount"}, self.amount);
    }
};

struct BuildingCell {
    static constexpr std::uint32_t maxHitPoints = (1 << 20) - 1;

    std::uint32_t id = structure::none;
    std::uint32_t hitPoints = 0;

    /// One bit for each side that cannot be crossed. It follows from the type, so is never saved.
    constexpr std::uint8_t collision() const
    {
        using namespace structure;
        return id == none || id == lane || isRoad(id) || isStrip(id) ? 0 : 0xF;
    }

    bool operator==(const BuildingCell&) const = default;

    static constexpr int packedBytes = 7;
    constexpr std::uint64_t pack() const
    {
        return id | std::uint64_t{hitPoints & maxHitPoints} << 32;
    }
    static constexpr BuildingCell unpack(std::uint64_t bits)
    {
        return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
    }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"id"}, self.id);
        visit({"hit_points"}, self.hitPoints);
    }
};

using RoofId = std::uint16_t;
using EffectId = std::uint16_t;

} // namespace roam
