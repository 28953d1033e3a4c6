#include "core/modules/city/zeus/advisor/roadside.h"

#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/zeus/doors.h"

#include <set>
#include <tuple>

namespace roam::zeus {
namespace {

constexpr std::size_t longestShortRoad = 6;
constexpr int searchedTiles = 30;

bool isPlainRoad(const World& world, Tile tile)
{
    return world.contains(tile) && world.building.at(tile).id == structure::road &&
           !isWater(world.land.at(tile));
}

bool isFree(const World& world, Tile tile)
{
    return obstacleToBuilding(world, tile).empty();
}

} // namespace

std::vector<Tile> shortRoadTo(const World& world, const TileRect& walls)
{
    std::vector<std::vector<Tile>> ways;
    std::set<Tile> seen;
    for (const Tile tile : walls) {
        for (const Tile step : edgeSteps) {
            if (isFree(world, tile + step) && seen.insert(tile + step).second) {
                ways.push_back({tile + step});
            }
        }
    }
    for (std::size_t i = 0; i < ways.size(); ++i) {
        const std::vector<Tile> way = ways[i];
        // Touching two roads would give walkers a new way round.
        const auto roads = std::ranges::count_if(
            edgeSteps, [&](Tile step) { return isPlainRoad(world, way.back() + step); });
        if (roads == 1) {
            return way;
        }
        for (const Tile step : edgeSteps) {
            if (const Tile next = way.back() + step; roads == 0 && way.size() < longestShortRoad &&
                                                     isFree(world, next) &&
                                                     seen.insert(next).second) {
                ways.emplace_back(way).push_back(next);
            }
        }
    }
    return {};
}

std::optional<RoadsidePlace> placeByRoad(const Scene& scene, const CityAnalysis& analysis,
                                         const BuildingType& type, Node door)
{
    const auto& design = scene.design<Design>();
    const CityGraph& graph = *analysis.graph;
    const CitySettings& settings = settingsOf(design);
    const BuildingFigures& figures = settings.figuresOf(type);
    const int mends =
        settings.figuresOf(*graph.catalogue().findBuiltIn("maintenance_office")).mends;
    const AppealRings rings = AppealRings::of(figures.appeal, traitsOf(type).shape);
    RoadSearch search;
    search.spread(graph.roads(), door, {});

    std::optional<RoadsidePlace> best;
    std::tuple<bool, bool, int> bestRank;
    const TileRect near = TileRect::of(graph.roads().tileOf(door)).grown(searchedTiles);
    for (const Tile corner : near.intersected(scene.world.bounds())) {
        for (int turn = 0; turn < type.distinctTurns() && isFree(scene.world, corner); ++turn) {
            const Building building = Building::of(type, corner, turn);
            const Node exit = checkNewBuilding(scene, building)
                                  ? exitOf(scene.world, graph.roads(), type, building)
                                  : noNode;
            if (!search.found(exit)) {
                continue;
            }
            const Footprint footprint = Footprint::of(type, building);
            const auto isHouse = [&](const Building* other) {
                return design.typeOf(*other).dwelling;
            };
            const RoadsidePlace place{
                building,
                figures.mends > 0 ||
                    !riskOf(figures.fire, figures.damage,
                            Upkeep::expected(graph, analysis.coverage, footprint, mends)),
                rings.values.front() < 0 &&
                    std::ranges::any_of(design.touching(footprint.tiles.grown(rings.count)),
                                        isHouse)};
            if (const std::tuple rank(!place.isProtected, place.harmsHouses,
                                      search.distanceTo(exit));
                !best || rank < bestRank) {
                best = place;
                bestRank = rank;
            }
        }
    }
    return best;
}

} // namespace roam::zeus
