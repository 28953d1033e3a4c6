#pragma once

/// \file
/// What an export adds to a Tiled map, so that it can be read back.

#include "core/modules/tiled/design.h"
#include "core/sim/scene.h"

namespace roam::tiled {

/// The values of the "roamscope" property on the layers that an export adds.
namespace marks {
inline constexpr std::string_view ground = "ground"; ///< Land under the imported layers.
inline constexpr std::string_view land = "land"; ///< Land that differs from what the roles give.
inline constexpr std::string_view structures = "structures";
inline constexpr std::string_view buildings = "buildings";
} // namespace marks

/// The settings for which Tiled has no place, as JSON in the map's "roamscope" property.
struct MapMetadata {
    static constexpr int latestVersion = 1;

    int version = latestVersion;
    std::string name;
    std::int64_t seed = Scene().seed;
    std::string start = utcText(Scene().startUtc);
    double tileM = MapFrame().tileM;
    LatLon origin;
    bool northUp = false;
    Land fill = Land::Grass;
    TileRect area; ///< The cells that are the world.
    bool showsLand = false;
    Value roles = Value::Record();
    std::optional<ObjectChoices> objects; ///< See objectChoicesOf().
    std::vector<std::string> modules{"city", "sail", "fauna"};
    Value city = Value::Record(); ///< The city's section, without the buildings.
    std::optional<Player> player;

    static void fields(auto& self, auto& visit)
    {
        visit({"version"}, self.version);
        visit(defaulted("name"), self.name);
        visit(defaulted("seed"), self.seed);
        visit(defaulted("start"), self.start);
        visit(defaulted("tile_m"), self.tileM);
        visit(defaulted("origin"), self.origin);
        visit(addedFlag("north_up"), self.northUp);
        visit(defaulted("fill"), self.fill);
        visit(defaulted("area"), self.area);
        visit(defaulted("shows_land"), self.showsLand);
        visit(defaulted("roles"), self.roles);
        visit({"objects"}, self.objects);
        visit(defaulted("modules"), self.modules);
        visit(defaulted("city"), self.city);
        visit({"player"}, self.player);
    }
};

/// The objects of an export that says nothing of them have no roles. If it has none, those that
/// are added later are guessed.
inline ObjectChoices objectChoicesOf(const MapMetadata& metadata, const Map& map)
{
    return metadata.objects.value_or(ObjectChoices{.guesses = !map.hasObjects()});
}

/// What a map without the property is taken to be: a game's level, with animals and no other
/// module.
inline MapMetadata plainMetadata(const Map& map, const std::string& name)
{
    return {.name = name,
            .northUp = map.orientation() == Orientation::Orthogonal,
            .fill = map.members().empty() ? Land::Grass : Land::OffMap,
            .area = map.area(),
            .objects =
                map.hasObjects() ? std::optional(ObjectChoices{.guesses = true}) : std::nullopt,
            .modules = {"fauna"}};
}

/// The fields of a building that are properties of its object.
inline constexpr std::array<std::string_view, 4> buildingProperties{"turn", "speed", "patrol",
                                                                    "staffing"};

} // namespace roam::tiled
