#include "core/modules/city/zeus/designer/site.h"

#include "core/base/range.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/plan/appeal.h"
#include "core/modules/city/zeus/plan/placement.h"
#include "core/sim/brush.h"

#include <queue>

#include <set>

namespace roam::zeus {
namespace {

/// A road further off than this is not joined.
constexpr int longestApproach = 100;
constexpr int leastRoadTiles = 8;

std::optional<Command> clearingOf(const Scene& scene, const DesignBrief& brief)
{
    const auto& design = scene.design<Design>();
    std::vector<Tile> tiles;
    for (const Tile tile : brief.area) {
        const std::uint32_t id = scene.world.building.at(tile).id;
        const bool isPaving = structure::isRoad(id) || structure::isStrip(id);
        const Building* building = id != structure::none ? design.covering(tile) : nullptr;
        const TileRect walls =
            building != nullptr ? design.footprintOf(*building).tiles : TileRect();
        const bool goes = building != nullptr ? walls.intersected(brief.area) == walls &&
                                                    !brief.keeps(sortOf(design.typeOf(*building)))
                                              : isPaving;
        if (goes && !(isPaving && brief.keeps(Standing::Roads))) {
            tiles.push_back(tile);
        }
    }
    return tiles.empty() ? std::nullopt : std::optional<Command>(Demolish{rowsOf(tiles)});
}

bool takesRoad(const World& world, Tile tile)
{
    return obstacleToRoad(world, tile).empty() && !isWater(world.land.at(tile)) &&
           world.building.at(tile).id == structure::none;
}

} // namespace

Result<Site> Site::survey(const Scene& scene, const DesignBrief& brief)
{
    if (std::max(brief.area.width, brief.area.height) > DesignBrief::maxTilesAcross) {
        return fail(msg("The area is %1 × %2 tiles, and a block is at most %3 × %3",
                        brief.area.width, brief.area.height, DesignBrief::maxTilesAcross));
    }
    if (brief.area.isEmpty() || brief.area.intersected(scene.world.bounds()) != brief.area) {
        return fail(msg("The area must lie on the map"));
    }
    Scene cleared = scene;
    const std::optional<Command> clearing = clearingOf(scene, brief);
    if (clearing) {
        clearing->applyTo(cleared);
    }
    ChangeSettings::of("supplied", true).apply(cleared);
    return checkWithin(brief.trials, 1, DesignBrief::maxTrials, "trials")
        .and_then([&] { return Programme::of(cleared, brief); })
        .and_then([&](const Programme& programme) -> Result<Site> {
            Site site(cleared, brief, programme);
            site.m_clearing = clearing;
            const auto free = std::ranges::count_if(site.m_ground, &Ground::takesRoad);
            const int needed = site.m_ownPaving.empty()
                                   ? programme.leastTiles() + leastRoadTiles
                                   : programme.house->width * programme.house->height;
            if (free < needed) {
                return fail(
                    msg("The area is too small: it has %1 free tiles, and one house with its "
                        "services and road takes %2",
                        free, needed));
            }
            for (const BuildingType* type : programme.services) {
                if (std::min(brief.area.width, brief.area.height) <
                        std::min(type->width, type->height) ||
                    std::max(brief.area.width, brief.area.height) <
                        std::max(type->width, type->height)) {
                    return fail(msg("The area is too narrow for %1, which is %2 × %3 tiles",
                                    type->definiteNoun(), type->width, type->height));
                }
            }
            return site;
        });
}

Site::Site(Scene scene, DesignBrief brief, Programme programme)
    : m_scene(std::move(scene)),
      m_brief(std::move(brief)),
      m_programme(std::move(programme)),
      m_ground(cellCount()),
      m_appeal(cellCount())
{
    findOwnPaving();
    readGround();
    findWaysOut();
    for (const Building* building : design().touching(m_brief.area)) {
        const BuildingType& type = design().typeOf(*building);
        if (const TileRect tiles = Footprint::of(type, *building).tiles;
            !m_ownPaving.empty() && tiles.intersected(m_brief.area) == tiles &&
            (type.sends || type.dwelling)) {
            m_keptBuildings.push_back(
                building->movedTo(type, building->at - origin(), building->turn.value_or(0)));
        }
    }
}

std::vector<Tile> Site::wayOutFrom(Tile tile) const
{
    std::vector<Tile> way;
    for (int left = at(cellOf(tile)).tilesToCity; left > 0; --left) {
        tile = tile + *std::ranges::find(edgeSteps, left, [&](Tile step) {
                   return distanceAt(origin() + tile + step);
               });
        way.push_back(tile);
    }
    return way;
}

void Site::findOwnPaving()
{
    const World& world = m_scene.world;
    const auto idAt = [&](Tile tile) {
        return world.contains(tile) ? world.building.at(tile).id : structure::none;
    };
    std::set<Tile> seen;
    std::set<Tile> own;
    for (const Tile first : m_brief.area) {
        if (idAt(first) != structure::road || !seen.insert(first).second) {
            continue;
        }
        std::vector network{first};
        std::vector<Tile> kerbs;
        bool leaves = false;
        for (std::size_t i = 0; i < network.size(); ++i) {
            for (const Tile step : edgeSteps) {
                const Tile next = network[i] + step;
                if (idAt(next) == structure::roadblock || structure::isStrip(idAt(next))) {
                    kerbs.push_back(next);
                } else if (idAt(next) == structure::road && !m_brief.area.contains(next)) {
                    leaves = true;
                } else if (idAt(next) == structure::road && seen.insert(next).second) {
                    network.push_back(next);
                }
            }
        }
        if (!leaves && std::ssize(network) >= leastRoadTiles) {
            own.insert(network.begin(), network.end());
            own.insert(kerbs.begin(), kerbs.end());
        }
    }
    for (const Tile tile : own) {
        m_ownPaving.push_back(tile - origin());
    }
}

void Site::readGround()
{
    const World& world = m_scene.world;
    const TileRect onMap = m_brief.area.grown(margin).intersected(world.bounds());
    const AppealMap appeal(m_brief.area, appealSourcesOf(world, design(), m_brief.area));
    const BuildingType& park = *design().catalogue->findBuiltIn("park");
    for (const Tile tile : onMap) {
        const Cell cell = cellOf(tile - origin());
        const std::uint32_t id = world.building.at(tile).id;
        Ground& ground = m_ground[cell];
        ground.isWater = isWater(world.land.at(tile));
        ground.isForeign = (structure::isRoad(id) || structure::isStrip(id)) &&
                           !std::ranges::binary_search(m_ownPaving, tile - origin());
        ground.isForeignDoor = ground.isForeign && id != structure::roadblock && !ground.isWater;
        ground.takesRoad = m_brief.area.contains(tile) && takesRoad(world, tile);
        ground.takesBuilding =
            ground.takesRoad && checkGround(world, design(), Building::of(park, tile));
        m_appeal[cell] = static_cast<std::int16_t>(appeal.at(tile));
    }
}

int Site::distanceAt(Tile onMap) const
{
    const Tile offset = onMap - m_surroundings.corner();
    return m_surroundings.contains(onMap) ? m_distances[offset.y * m_surroundings.width + offset.x]
                                          : noWayOut;
}

void Site::measureDistancesToRoads()
{
    const World& world = m_scene.world;
    m_surroundings = m_brief.area.grown(longestApproach).intersected(world.bounds());
    m_distances.assign(m_surroundings.area(), noWayOut);
    std::queue<Tile> queue;
    const auto reach = [&](Tile tile, int distance) {
        const Tile offset = tile - m_surroundings.corner();
        m_distances[offset.y * m_surroundings.width + offset.x] = distance;
        queue.push(tile);
    };
    for (const Tile tile : m_surroundings) {
        if (world.building.at(tile).id == structure::road &&
            !std::ranges::binary_search(m_ownPaving, tile - origin())) {
            reach(tile, 0);
        }
    }
    for (; !queue.empty(); queue.pop()) {
        for (const Tile step : edgeSteps) {
            if (const Tile next = queue.front() + step;
                m_surroundings.contains(next) && distanceAt(next) == noWayOut &&
                !m_brief.area.contains(next) && takesRoad(world, next)) {
                reach(next, distanceAt(queue.front()) + 1);
            }
        }
    }
}

void Site::findWaysOut()
{
    measureDistancesToRoads();
    const World& world = m_scene.world;
    bool isJoined = false;
    for (const Tile tile : m_brief.area) {
        Ground& ground = m_ground[cellOf(tile - origin())];
        for (const Tile step : edgeSteps) {
            ground.tilesToCity = std::min(ground.tilesToCity, distanceAt(tile + step));
        }
        isJoined = isJoined || (ground.takesRoad && ground.tilesToCity != noWayOut);
    }
    // With no road to join, the block's own ends at the edge of the area.
    for (const Tile tile : isJoined ? TileRect() : m_brief.area) {
        for (const Tile step : edgeSteps) {
            if (const Tile next = tile + step;
                !m_brief.area.contains(next) && (!world.contains(next) || takesRoad(world, next))) {
                m_ground[cellOf(tile - origin())].tilesToCity = 0;
            }
        }
    }
}

} // namespace roam::zeus
