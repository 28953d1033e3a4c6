#include "core/modules/city/model/design.h"

#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"
#include "core/sim/check_result_of.h"

#include <fmt/core.h>

#include <set>

namespace roam::city {
namespace {

constexpr std::uint32_t soundHitPoints = 100;

std::string_view obstacleOfLand(Land land)
{
    if (isWater(land)) {
        return translatable("Cannot build on water");
    }
    if (isBuildable(land)) {
        return {};
    }
    switch (land) {
    case Land::Forest: return translatable("Cannot build in a forest");
    case Land::Marsh: return translatable("Cannot build in a marsh");
    case Land::Cliff: return translatable("Cannot build on a cliff");
    case Land::Ramp: return translatable("Only a road can be built on a ramp");
    case Land::Ore: return translatable("Cannot build on ore");
    case Land::Scrub: return translatable("Cannot build on scrub");
    case Land::OffMap: return translatable("Off the map");
    default: return translatable("Cannot build on rock");
    }
}

void stamp(World& world, const BuildingType& type, const Footprint& footprint)
{
    for (const Tile tile : footprint.tiles) {
        if (footprint.road.contains(tile)) {
            world.building.set(tile, {structure::road});
        } else {
            world.building.set(tile, {type.id, soundHitPoints});
            world.roof.set(tile, type.id);
        }
    }
}

void lift(World& world, const Footprint& footprint)
{
    for (const Tile tile : footprint.tiles) {
        if (!footprint.road.contains(tile)) {
            world.building.set(tile, {});
            world.roof.set(tile, {});
        }
    }
}

/// Takes away what a new building of this type may stand in place of.
void removeReplaced(Design& design, World& world, const BuildingType& type, const TileRect& tiles)
{
    std::erase_if(design.buildings, [&](const Building& other) {
        const bool goes = other.type == type.replaces && tiles.contains(other.at);
        if (goes) {
            lift(world, design.footprintOf(other));
        }
        return goes;
    });
}

/// Puts up buildings one by one, and sorts them into the design when it is done.
class Builder {
public:
    Builder(Design& design, World& world) : m_design(design), m_world(world) {}

    CheckResult add(const Building& building)
    {
        if (CheckResult checkResult = checkBuilding(m_design, m_world, building); !checkResult) {
            return checkResult;
        }
        const BuildingType& type = m_design.typeOf(building);
        const Footprint footprint = Footprint::of(type, building);
        // The layer does not tell a building's road from any other.
        for (const Tile tile : footprint.road) {
            if (!m_roadsTaken.insert(tile).second) {
                return CheckResult::refuse(msg("A building is in the way"), {tile});
            }
        }
        if (type.replaces) {
            removeReplaced(m_design, m_world, type, footprint.tiles);
        }
        build(building);
        return {};
    }

    /// For a building that a document holds, which stands on any land. False if its place is taken.
    bool restore(const Building& building)
    {
        if (m_design.typeOf(building).sells) {
            return false;
        }
        const Footprint footprint = m_design.footprintOf(building);
        for (const Tile tile : footprint.tiles) {
            const BuildingCell built = m_world.building.at(tile);
            if (footprint.road.contains(tile)
                    ? built.collision() != 0 || built.id == structure::roadblock ||
                          m_roadsTaken.contains(tile) || m_design.covering(tile) != nullptr
                    : built.id != structure::none) {
                return false;
            }
        }
        for (const Tile tile : footprint.road) {
            m_roadsTaken.insert(tile);
        }
        build(building);
        return true;
    }

    void finish()
    {
        std::ranges::sort(m_added, {}, &Building::at);
        if (m_added.empty()) {
            return;
        }
        std::vector<Building>& all = m_design.buildings;
        const auto first =
            std::ranges::lower_bound(all, m_added.front().at, {}, &Building::at) - all.begin();
        const auto middle = all.insert(all.end(), m_added.begin(), m_added.end());
        std::ranges::inplace_merge(all.begin() + first, middle, all.end(), {}, &Building::at);
    }

private:
    void build(const Building& building)
    {
        const BuildingType& type = m_design.typeOf(building);
        stamp(m_world, type, Footprint::of(type, building));
        m_added.push_back(building.movedTo(type, building.at, building.turn.value_or(0)));
    }

    Design& m_design;
    World& m_world;
    std::vector<Building> m_added;
    std::set<Tile> m_roadsTaken;
};

/// Whether a building is sound in itself and on the map, whatever is under it.
CheckResult checkSettings(const Design& design, const World& world, const Building& building)
{
    if (design.catalogue->find(building.type) == nullptr) {
        return CheckResult::refuse(design.catalogue->unknownType(building.type));
    }
    const Status settings =
        checkRange("turn", building.turn, 0, 3)
            .and_then([&] { return design.rules().checkTuning(building.tuning); })
            .and_then([&] { return checkVendors(*design.catalogue, building); });
    return settings && !world.contains(building.at) ? CheckResult::refuse(msg("Off the map"))
                                                    : checkResultOf(settings);
}

/// `part` of a type's footprint, once the building is turned and in its place.
TileRect placed(const std::optional<TileRect>& part, const BuildingType& type,
                const Building& building)
{
    if (!part) {
        return {};
    }
    TileRect turned = *part;
    for (int turn = 0; turn < building.turn.value_or(0); ++turn) {
        turned = turnedOnce(turned, turn % 2 == 0 ? type.height : type.width);
    }
    return {building.at.x + turned.x, building.at.y + turned.y, turned.width, turned.height};
}

} // namespace

Building Building::of(const BuildingType& type, Tile at, int quarterTurns)
{
    const int turn = (quarterTurns & 3) % type.distinctTurns();
    return {at, type.name, turn != 0 ? std::optional(turn) : std::nullopt};
}

Building Building::movedTo(const BuildingType& itsType, Tile corner, int quarterTurns) const
{
    Building moved = of(itsType, corner, quarterTurns);
    moved.tuning = tuning;
    moved.vendors = vendors;
    return moved;
}

Footprint Footprint::of(const BuildingType& type, const Building& building)
{
    const TileRect tiles = placed(TileRect{0, 0, type.width, type.height}, type, building);
    return {tiles, type.spansRoad ? tiles : placed(type.road, type, building),
            placed(type.water, type, building)};
}

const Building* Design::at(Tile corner) const
{
    const auto found = std::ranges::lower_bound(buildings, corner, {}, &Building::at);
    return found != buildings.end() && found->at == corner ? &*found : nullptr;
}

std::vector<const Building*> Design::touching(const TileRect& area) const
{
    const TileRect corners = area.grown(BuildingType::maxTilesAcross);
    std::vector<const Building*> found;
    const auto firstFrom = [&](auto from, Tile corner) {
        return std::ranges::lower_bound(from, buildings.end(), corner, {}, &Building::at);
    };
    for (auto each = firstFrom(buildings.begin(), corners.corner());
         each != buildings.end() && each->at.y < area.endY();) {
        if (!corners.contains(each->at)) {
            each = firstFrom(each, {corners.x, each->at.y + (each->at.x < corners.x ? 0 : 1)});
            continue;
        }
        if (!footprintOf(*each).tiles.intersected(area).isEmpty()) {
            found.push_back(&*each);
        }
        ++each;
    }
    return found;
}

const Building* Design::covering(Tile tile) const
{
    const std::vector<const Building*> found = touching(TileRect::of(tile));
    return found.empty() ? nullptr : found.front();
}

Tuning Design::tuningOf(int walker) const
{
    return walkerTunings[walker].over(catalogue->walkers()[walker].tuning);
}

std::string_view obstacleToRoad(const World& world, Tile tile)
{
    if (!world.contains(tile)) {
        return translatable("Off the map");
    }
    const BuildingCell built = world.building.at(tile);
    if (built.collision() != 0) {
        return translatable("A building is in the way");
    }
    const Land land = world.land.at(tile);
    return isWater(land) || land == Land::Ramp || structure::isRoad(built.id)
               ? ""
               : obstacleOfLand(land);
}

std::string_view obstacleToBuilding(const World& world, Tile tile)
{
    if (!world.contains(tile)) {
        return translatable("Off the map");
    }
    const BuildingCell built = world.building.at(tile);
    if (built.id != structure::none) {
        return built.collision() != 0 ? translatable("A building is in the way")
                                      : translatable("A road is in the way");
    }
    return obstacleOfLand(world.land.at(tile));
}

namespace {

/// Whether a tile that is not free is the water that a type stands in, or a building it replaces.
bool isAllowedAnyway(const Design& design, const World& world, const BuildingType& type,
                     const Footprint& footprint, Tile tile)
{
    if (!world.contains(tile)) {
        return false;
    }
    if (footprint.water.contains(tile)) {
        return isWater(world.land.at(tile)) && world.building.at(tile).id == structure::none;
    }
    const Building* other = type.replaces ? design.at(tile) : nullptr;
    return other != nullptr && other->type == type.replaces && design.typeOf(*other).isBuiltIn;
}

} // namespace

CheckResult checkBuilding(const Design& design, const World& world, const Building& building)
{
    if (CheckResult checkResult = checkSettings(design, world, building); !checkResult) {
        return checkResult;
    }
    const BuildingType& type = design.typeOf(building);
    const Footprint footprint = Footprint::of(type, building);
    if (type.sells) {
        return CheckResult::refuse(msg("A vendor goes on a plot of an agora"), {building.at});
    }
    const auto obstacleAt = [&](Tile tile) -> std::string_view {
        if (!footprint.road.contains(tile)) {
            const std::string_view obstacle = obstacleToBuilding(world, tile);
            return obstacle.empty() || isAllowedAnyway(design, world, type, footprint, tile)
                       ? ""
                       : obstacle;
        }
        if (world.building.at(tile).id == structure::roadblock) {
            return translatable("A roadblock is in the way");
        }
        return design.covering(tile) != nullptr ? translatable("A building is in the way")
                                                : obstacleToRoad(world, tile);
    };
    CheckResult checkResult;
    for (const Tile tile : footprint.tiles) {
        if (const std::string_view obstacle = obstacleAt(tile); !obstacle.empty()) {
            if (checkResult) {
                checkResult.reason = lookUp(obstacle);
            }
            checkResult.tiles.push_back(tile);
        }
    }
    return checkResult;
}

CheckResult addBuildings(Scene& scene, std::span<const Building> buildings)
{
    Builder builder(scene.editDesign<Design>(), scene.world);
    CheckResult all;
    for (const Building& building : buildings) {
        const CheckResult checkResult = builder.add(building);
        if (all) {
            all.reason = checkResult.reason;
        }
        all.tiles.insert(all.tiles.end(), checkResult.tiles.begin(), checkResult.tiles.end());
    }
    builder.finish();
    return all;
}

void buildDisplaced(Scene& scene)
{
    if (scene.design<Design>().displaced.empty()) {
        return;
    }
    auto& design = scene.editDesign<Design>();
    Builder builder(design, scene.world);
    std::erase_if(design.displaced,
                  [&](const Building& building) { return builder.restore(building); });
    builder.finish();
}

void removeBuildings(Scene& scene, std::span<const Tile> corners)
{
    auto& design = scene.editDesign<Design>();
    for (const Tile corner : corners) {
        lift(scene.world, design.footprintOf(*design.at(corner)));
    }
    std::erase_if(design.buildings, [&](const Building& building) {
        return std::ranges::binary_search(corners, building.at);
    });
}

Status restoreBuildings(std::span<const Building> saved, Design& design, World& world)
{
    Builder builder(design, world);
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const Building& building = saved[i];
        CheckResult checkResult = checkSettings(design, world, building);
        if (checkResult &&
            design.footprintOf(building).tiles.united(world.bounds()) != world.bounds()) {
            checkResult = CheckResult::refuse(msg("Off the map"));
        }
        if (!checkResult) {
            return fail(msg("at %1: %2", building.at.text(), checkResult.reason),
                        fmt::format("buildings[{}]", i));
        }
        if (!builder.restore(building)) {
            design.displaced.push_back(building);
        }
    }
    builder.finish();
    // A hand-written document may list vendors as buildings.
    std::erase_if(design.displaced,
                  [&](const Building& building) { return moveOntoPlot(design, building); });
    return {};
}

void liftBuildings(const Design& design, World& world)
{
    for (const Building& building : design.buildings) {
        const Footprint footprint = design.footprintOf(building);
        lift(world, footprint);
        for (const Tile tile : footprint.road) {
            world.building.set(tile, {});
        }
    }
}

bool isSameCity(const Scene& one, const Scene& other)
{
    return one.seed == other.seed && one.world.building.isSame(other.world.building) &&
           one.world.land.isSame(other.world.land) &&
           one.sharedDesign<Design>().isSame(other.sharedDesign<Design>());
}

} // namespace roam::city
