#include "tests/bench/large_city.h"

#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/modules/city/model/commands.h"
#include "core/registry/built_in_registry.h"

namespace roam::bench {

Scenario largeCity(int tilesAcross)
{
    constexpr int streetPitch = 5;
    constexpr std::array types{"house",
                               "house",
                               "house",
                               "fountain",
                               "bibliotheke",
                               "watchpost",
                               "watchpost",
                               "maintenance_office",
                               "maintenance_office",
                               "tax_office"};
    city::BuildRoad streets;
    for (int line = 0; line < tilesAcross; line += streetPitch) {
        streets.area.push_back({0, line, tilesAcross, 1});
        streets.area.push_back({line, 0, 1, tilesAcross});
    }
    city::PlaceBuildings plots;
    const auto startsABuilding = [](int along) { return along % streetPitch % 2 == 1; };
    for (const Tile tile : TileRect{0, 0, tilesAcross - 1, tilesAcross - 1}) {
        if (startsABuilding(tile.x) && startsABuilding(tile.y)) {
            plots.buildings.push_back({tile, types[noise(0, tile.x, tile.y) % types.size()]});
        }
    }
    Scenario scenario = *newTileWorld(builtInRegistry(), tilesAcross, tilesAcross, {"city"});
    streets.apply(scenario.scene);
    plots.apply(scenario.scene);
    return scenario;
}

} // namespace roam::bench
