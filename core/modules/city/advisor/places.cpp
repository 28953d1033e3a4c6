#include "core/modules/city/advisor/places.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/model/rule_set.h"

namespace roam::city {
namespace {

/// The north corners from which a building of this shape, given at 0, 0, would stand by a road or
/// its side strip, or have its own road start on one.
std::vector<Tile> cornersByRoads(const World& world, const RoadGraph& roads, const Footprint& shape)
{
    std::vector<Tile> corners;
    const auto addRound = [&](Tile kerb) {
        for (int x = 0; x < shape.tiles.width; ++x) {
            corners.push_back(kerb - Tile{x, -1});
            corners.push_back(kerb - Tile{x, shape.tiles.height});
        }
        for (int y = 0; y < shape.tiles.height; ++y) {
            corners.push_back(kerb - Tile{-1, y});
            corners.push_back(kerb - Tile{shape.tiles.width, y});
        }
    };
    for (Node node = 0; node < roads.size(); ++node) {
        const Tile tile = roads.tileOf(node);
        if (!shape.road.isEmpty()) {
            corners.push_back(tile - shape.road.corner());
            continue;
        }
        addRound(tile);
        for (const Tile step : edgeSteps) {
            if (world.contains(tile + step) &&
                structure::isStrip(world.building.at(tile + step).id)) {
                addRound(tile + step);
            }
        }
    }
    sortUnique(corners);
    return corners;
}

bool isAllRoad(const RoadGraph& roads, const TileRect& area)
{
    for (const Tile tile : area) {
        if (roads.nodeAt(tile) == noNode) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isServiceBuilding(const BuildingType& type)
{
    return type.sendsWalkers() && !type.dwelling && !type.gate;
}

Result<const BuildingType*> serviceBuilding(const Catalogue& catalogue, std::string_view name)
{
    if (const BuildingType* type = catalogue.find(name)) {
        if (!isServiceBuilding(*type)) {
            return fail(msg("\"%1\" is not a service building", name));
        }
        return type;
    }
    std::vector<std::string> known;
    if (catalogue.rules().features().roadblocks) {
        known.emplace_back(roadblockType);
    }
    for (const BuildingType& type : catalogue.types()) {
        if (isServiceBuilding(type)) {
            known.push_back(type.name);
        }
    }
    return fail(unknownName(msg("type"), name, known));
}

Services servicesOf(const Catalogue& catalogue, const BuildingType& type)
{
    Services services;
    if (type.sends) {
        services.set(catalogue.serviceOf(*type.sends));
    }
    for (const std::string& trainee : type.trains) {
        services.set(catalogue.serviceOf(trainee));
    }
    return services;
}

std::vector<PlacementGroup> placementGroupsFor(const Scene& scene, const CityGraph& graph,
                                               const BuildingType& type)
{
    const RoadGraph& roads = graph.roads();
    const bool isEachAlone = graph.rules().features().walksDependOnSite;
    const auto& design = scene.design<Design>();
    std::vector<PlacementGroup> groups;
    std::map<std::pair<Node, Node>, std::size_t> byDoors;
    if (roomFor(design, type) == 0) {
        return groups;
    }
    for (int turn = 0; turn < type.distinctTurns(); ++turn) {
        const Footprint shape = Footprint::of(type, Building::of(type, {}, turn));
        for (const Tile corner : cornersByRoads(scene.world, roads, shape)) {
            Building building = Building::of(type, corner, turn);
            if (!isAllRoad(roads, Footprint::of(type, building).road) ||
                !checkNewBuilding(scene, building)) {
                continue;
            }
            std::vector<WalkerSpawner> spawners = spawnersOf(graph.streets(), design, building);
            if (spawners.front().exit == noNode) {
                continue;
            }
            const auto [known, isNew] =
                byDoors.try_emplace({spawners.front().exit, spawners.front().entry}, groups.size());
            if (isNew || isEachAlone) {
                known->second = groups.size();
                groups.push_back({std::move(spawners)});
            }
            groups[known->second].places.push_back(std::move(building));
        }
    }
    return groups;
}

std::vector<Node> roadblockPlaces(const Scene& scene, const RoadGraph& roads)
{
    std::vector<Node> nodes;
    for (Node node = 0; node < roads.size(); ++node) {
        if (SetRoadblock{roads.tileOf(node)}.check(scene)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

} // namespace roam::city
