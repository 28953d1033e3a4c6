#include "core/modules/city/zeus/plan/placement.h"

#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/zeus/plan/appeal.h"
#include "core/modules/city/zeus/plan/waterways.h"

#include <set>

namespace roam::zeus {
namespace {

constexpr int borderTiles = 3;

std::vector<Tile> tilesWhere(const TileRect& area, const auto& holds)
{
    std::vector<Tile> tiles;
    for (const Tile tile : area) {
        if (holds(tile)) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

/// Refuses the tiles of `area` for which `breaks` holds, if there are any.
CheckResult refuseWhere(const TileRect& area, const auto& breaks, const auto& reason)
{
    std::vector<Tile> tiles = tilesWhere(area, breaks);
    return tiles.empty() ? CheckResult() : CheckResult::refuse(reason(), std::move(tiles));
}

CheckResult refuseAll(const TileRect& area, const Message& reason)
{
    return CheckResult::refuse(reason, tilesWhere(area, [](Tile) { return true; }));
}

int countOf(const Design& design, const BuildingType& type)
{
    return design.catalogue->find(type.name) == &type
               ? static_cast<int>(std::ranges::count(design.buildings, type.name, &Building::type))
               : 0;
}

std::optional<int> limitOf(const Design& design, const BuildingType& type)
{
    const BuildingTraits& traits = traitsOf(type);
    return traits.herd
               ? *traits.herd * countOf(design, *design.catalogue->findBuiltIn(*traits.keeper))
               : traits.limit;
}

/// The edge is that of the map's own shape, which for a map of the game is a diamond.
bool isNearEdge(const World& world, Tile tile)
{
    for (int tiles = 1; tiles <= borderTiles; ++tiles) {
        for (const Tile step : edgeSteps) {
            if (!world.isOnMap(tile + Tile{step.x * tiles, step.y * tiles})) {
                return true;
            }
        }
    }
    return false;
}

bool hasRoadAlongEdge(const World& world, const TileRect& walls)
{
    const auto isRoad = [&](Tile tile) {
        const bool isCorner = (tile.x < walls.x || tile.x >= walls.endX()) &&
                              (tile.y < walls.y || tile.y >= walls.endY());
        const std::uint32_t id = world.building.at(tile).id;
        return !isCorner &&
               (structure::isStrip(id) || (id == structure::road && !isWater(world.land.at(tile))));
    };
    return !tilesWhere(walls.grown(1).intersected(world.bounds()), isRoad).empty();
}

/// The rules about what stands round a building that is not yet built.
CheckResult checkNeighbours(const World& world, const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    const BuildingTraits& traits = traitsOf(type);
    const TileRect tiles = Footprint::of(type, building).tiles;
    if (traits.needs(Placement::Road) && !hasRoadAlongEdge(world, tiles)) {
        return refuseAll(tiles, msg("A house needs a road along an edge"));
    }
    if (traits.needs(Placement::Appeal)) {
        const int wanted = settingsOf(design).model().of(Level::ElitePlot).risesAtOrAbove;
        const int appeal =
            AppealMap(tiles, appealSourcesOf(world, design, tiles)).readBy(world, tiles);
        if (appeal < wanted) {
            return refuseAll(tiles, msg("An elite house needs %1 appeal, and this place has %2",
                                        wanted, appeal));
        }
    }
    return refuseWhere(
        traits.needs(Placement::OnWall) ? tiles : TileRect(),
        [&](Tile tile) {
            return design.at(tile) == nullptr || design.at(tile)->type != type.replaces;
        },
        [] { return msg("A tower needs wall under all its tiles"); });
}

/// Checks the people and the number of each type that `after` has more of.
CheckResult checkAdditions(const Design& before, const Design& after,
                           const std::vector<Building>& added)
{
    std::set<std::string_view> names;
    for (const Building& building : added) {
        const BuildingType& type = after.typeOf(building);
        const BuildingTraits& traits = traitsOf(type);
        if (!names.insert(type.name).second || (!traits.people && !traits.limit && !traits.herd)) {
            continue;
        }
        if (const int count = countOf(after, type); count > countOf(before, type)) {
            CheckResult checkResult = checkPeople(type, peopleOf(before));
            checkResult = checkResult ? checkCount(after, type, count) : checkResult;
            if (!checkResult) {
                return checkResult;
            }
        }
    }
    return {};
}

/// Checks the bridges that `after` has on those of `tiles` that had no road.
CheckResult checkNewBridges(const World& before, const World& after, const TileRect& tiles)
{
    std::set<Tile> seen;
    for (const Tile tile : tiles) {
        if (!structure::isRoad(before.building.at(tile).id)) {
            if (CheckResult checkResult = checkBridge(after, tile, seen); !checkResult) {
                return checkResult;
            }
        }
    }
    return {};
}

class ZeusPlacementRules final : public PlacementRules {
public:
    std::optional<int> roomFor(const Design& design, const BuildingType& type) const override
    {
        if (traitsOf(type).people && !checkPeople(type, peopleOf(design))) {
            return 0;
        }
        const std::optional<int> limit = limitOf(design, type);
        return limit ? std::optional(std::max(0, *limit - countOf(design, type))) : std::nullopt;
    }

    bool offers(const Design& design, const BuildingType& type) const override
    {
        return static_cast<bool>(checkPeople(type, settingsOf(design).choices().people));
    }

    CheckResult checkPlace(const Scene& scene, const Building& building) const override
    {
        const auto& design = scene.design<Design>();
        const CheckResult checkResult = checkGround(scene.world, design, building);
        return checkResult ? checkNeighbours(scene.world, design, building) : checkResult;
    }

    std::optional<Land> landUnder(const BuildingType& type) const override
    {
        const BuildingTraits& traits = traitsOf(type);
        return traits.needs(Placement::SomeMeadow) || traits.needs(Placement::Meadow)
                   ? std::optional(Land::Meadow)
                   : std::nullopt;
    }

    CheckResult checkNewEdit(const Scene& scene, const Command& edit) const override
    {
        const auto* place = edit.as<PlaceBuildings>();
        const auto* road = edit.as<BuildRoad>();
        const auto* paste = edit.as<PasteLayout>();
        if (place == nullptr && road == nullptr && paste == nullptr) {
            return {};
        }
        Scene after = scene;
        edit.applyTo(after);
        if (road != nullptr) {
            return checkRoad(scene, *road, after);
        }
        return place != nullptr ? checkBuildings(scene, *place, after)
                                : checkPaste(scene, *paste, after);
    }

private:
    static CheckResult checkRoad(const Scene& scene, const BuildRoad& road, const Scene& after)
    {
        if (road.kind != RoadKind::Road && tilesCoveredBy(road.area) < 2) {
            return CheckResult::refuse(msg("Drag along at least two tiles"));
        }
        for (const TileRect& part : road.area) {
            if (CheckResult checkResult = checkNewBridges(scene.world, after.world, part);
                !checkResult) {
                return checkResult;
            }
        }
        return {};
    }

    CheckResult checkBuildings(const Scene& scene, const PlaceBuildings& place,
                               const Scene& after) const
    {
        for (const Building& building : place.buildings) {
            if (CheckResult checkResult = checkPlace(scene, building); !checkResult) {
                return checkResult;
            }
        }
        return checkAdditions(scene.design<Design>(), after.design<Design>(), place.buildings);
    }

    /// A block comes as it was designed, so what its buildings need of each other is left to the
    /// list of problems.
    static CheckResult checkPaste(const Scene& scene, const PasteLayout& paste, const Scene& after)
    {
        const auto& design = after.design<Design>();
        const std::vector<Building> buildings = paste.buildingsOn(scene);
        for (const Building& building : buildings) {
            if (CheckResult checkResult = checkGround(after.world, design, building);
                !checkResult) {
                return checkResult;
            }
        }
        for (const auto& [tiles, paving] : paste.layout.roads) {
            if (CheckResult checkResult =
                    checkNewBridges(scene.world, after.world, shifted(tiles, paste.at));
                !checkResult) {
                return checkResult;
            }
        }
        return checkAdditions(scene.design<Design>(), design, buildings);
    }
};

} // namespace

const PlacementRules& zeusPlacementRules()
{
    static const ZeusPlacementRules instance;
    return instance;
}

CheckResult checkGround(const World& world, const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    const BuildingTraits& traits = traitsOf(type);
    const Footprint footprint = Footprint::of(type, building);
    const TileRect& tiles = footprint.tiles;
    const auto isMeadow = [&](Tile tile) { return world.land.at(tile) == Land::Meadow; };

    CheckResult checkResult = type.water ? checkShore(world, footprint) : CheckResult();
    if (checkResult) {
        checkResult = refuseWhere(
            tiles,
            [&](Tile tile) {
                return world.land.at(tile) == Land::Sand && !footprint.road.contains(tile);
            },
            [] { return msg("Nothing but roads can be built on a beach"); });
    }
    if (checkResult && settingsOf(design).choices().keepsBorder) {
        checkResult = refuseWhere(
            tiles, [&](Tile tile) { return isNearEdge(world, tile); },
            [] { return msg("Nothing can be built within %1 tiles of the edge", borderTiles); });
    }
    if (!checkResult) {
        return checkResult;
    }
    if (traits.needs(Placement::SomeMeadow) && tilesWhere(tiles, isMeadow).empty()) {
        return refuseAll(tiles, msg("A farm needs meadow under at least one tile"));
    }
    if (traits.needs(Placement::Meadow) && !isMeadow(building.at)) {
        return refuseAll(tiles, msg("Trees, vines and animals go on meadow"));
    }
    if (traits.needs(Placement::Sea) && !reachesSea(world, footprint.water.corner())) {
        return refuseAll(footprint.water, msg("Ships cannot get here from the edge of the map"));
    }
    return {};
}

CheckResult checkPeople(const BuildingType& type, std::optional<People> people)
{
    const std::optional<People> own = traitsOf(type).people;
    if (!own || !people || own == people) {
        return {};
    }
    return CheckResult::refuse(own == People::Greek ? msg("Only a Greek city can build this")
                                                    : msg("Only an Atlantean city can build this"));
}

CheckResult checkCount(const Design& design, const BuildingType& type, int count)
{
    const BuildingTraits& traits = traitsOf(type);
    if (count <= limitOf(design, type).value_or(count)) {
        return {};
    }
    return CheckResult::refuse(
        traits.herd ? msg("Each %1 keeps %2 animals: build one more",
                          design.catalogue->findBuiltIn(*traits.keeper)->noun(), *traits.herd)
                    : msg("%1: a city can have only %2", type.title(), *traits.limit));
}

} // namespace roam::zeus
