#include "core/modules/city/model/commands.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"
#include "core/sim/check_result_of.h"
#include "core/sim/terrain.h"

namespace roam::city {
namespace {

std::vector<Tile> tilesOf(std::span<const TileRect> area)
{
    std::vector<Tile> tiles;
    for (const TileRect& part : area) {
        for (const Tile tile : part) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

/// What laying a kind of road leaves on a tile that can take one.
std::uint32_t surfaceAfter(const Scene& scene, RoadKind kind, Tile tile)
{
    const std::uint32_t id = scene.world.building.at(tile).id;
    if (kind == RoadKind::Plaza && id != structure::roadblock &&
        !isWater(scene.world.land.at(tile)) && scene.design<Design>().covering(tile) == nullptr) {
        return structure::plaza;
    }
    return structure::isRoad(id) ? id : structure::road;
}

Result<std::shared_ptr<const GameSettings>> changedSettings(const Design& design,
                                                            const Value& changes)
{
    const auto* members = changes.as<Value::Record>();
    if (members == nullptr) {
        return fail(msg("No setting is named"));
    }
    Value all = design.settings ? design.settings->save() : Value();
    for (const auto& [name, value] : *members) {
        all.set(name, value);
    }
    return design.rules().readSettings(*design.catalogue, all);
}

} // namespace

Message BuildRoad::label() const
{
    return msg("Build %1", nounFor(nameOf(kind)));
}

CheckResult BuildRoad::check(const Scene& scene) const
{
    const World& world = scene.world;
    CheckResult checkResult = checkArea(world, area);
    if (checkResult && !strips.empty()) {
        checkResult = kind == RoadKind::Road || kind == RoadKind::Plaza
                          ? CheckResult::refuse(msg("A plain road has no side strips"))
                          : checkArea(world, strips);
    }
    if (!checkResult) {
        return checkResult;
    }
    bool builds = std::ranges::any_of(
        tilesOf(strips), [&](Tile tile) { return obstacleToBuilding(world, tile).empty(); });
    for (const Tile tile : tilesOf(area)) {
        builds = builds || surfaceAfter(scene, kind, tile) != world.building.at(tile).id;
        if (const std::string_view obstacle = obstacleToRoad(world, tile); !obstacle.empty()) {
            if (checkResult) {
                checkResult.reason = lookUp(obstacle);
            }
            checkResult.tiles.push_back(tile);
        }
    }
    return builds ? checkResult : CheckResult::refuse(msg("There is already a road here"));
}

void BuildRoad::apply(Scene& scene) const
{
    World& world = scene.world;
    for (const Tile tile : tilesOf(area)) {
        if (const std::uint32_t id = surfaceAfter(scene, kind, tile);
            id != world.building.at(tile).id) {
            world.building.set(tile, {id});
        }
    }
    for (const Tile tile : tilesOf(strips)) {
        if (obstacleToBuilding(world, tile).empty()) {
            world.building.set(tile, {kind == RoadKind::Avenue ? structure::avenueStrip
                                                               : structure::boulevardStrip});
        }
    }
}

CheckResult SetRoadblock::check(const Scene& scene) const
{
    const auto refuse = [&](Message reason) {
        return CheckResult::refuse(std::move(reason), {at});
    };
    if (!scene.world.contains(at)) {
        return CheckResult::refuse(msg("Off the map"));
    }
    const std::uint32_t id = scene.world.building.at(at).id;
    if (id == structure::roadblock) {
        return present ? refuse(msg("There is already a roadblock here")) : CheckResult();
    }
    if (!present) {
        return refuse(msg("There is no roadblock here"));
    }
    if (id != structure::road) {
        return refuse(msg("A roadblock goes on a road"));
    }
    if (isWater(scene.world.land.at(at))) {
        return refuse(msg("A roadblock cannot stand on a bridge"));
    }
    if (scene.world.land.at(at) == Land::Ramp) {
        return refuse(msg("A roadblock cannot stand on a ramp"));
    }
    const auto& design = scene.design<Design>();
    const Building* owner = design.covering(at);
    return owner != nullptr
               ? refuse(msg("This road is part of %1", design.typeOf(*owner).definiteNoun()))
               : CheckResult();
}

void SetRoadblock::apply(Scene& scene) const
{
    scene.world.building.set(at, {present ? structure::roadblock : structure::road});
}

Message PlaceBuildings::label() const
{
    return buildings.size() == 1 ? msg("Place %1", nounOfType(buildings.front().type))
                                 : plural("Place %n building(s)", std::ssize(buildings));
}

CheckResult PlaceBuildings::check(const Scene& scene) const
{
    if (buildings.size() > 1) {
        Scene trial = scene; // They may be in each other's way.
        return addBuildings(trial, buildings);
    }
    return buildings.empty()
               ? CheckResult::refuse(msg("There is nothing to place"))
               : checkBuilding(scene.design<Design>(), scene.world, buildings.front());
}

void PlaceBuildings::apply(Scene& scene) const
{
    addBuildings(scene, buildings);
}

std::vector<Tile> Demolish::buildingsIn(const Design& design) const
{
    std::vector<Tile> corners;
    for (const TileRect& part : area) {
        if (!part.isEmpty()) {
            std::ranges::transform(design.touching(part), std::back_inserter(corners),
                                   &Building::at);
        }
    }
    sortUnique(corners);
    return corners;
}

CheckResult Demolish::check(const Scene& scene) const
{
    if (CheckResult checkResult = checkArea(scene.world, area); !checkResult) {
        return checkResult;
    }
    const bool finds = std::ranges::any_of(tilesOf(area), [&](Tile tile) {
        return scene.world.building.at(tile).id != structure::none;
    });
    return finds ? CheckResult() : CheckResult::refuse(msg("Nothing is built here"));
}

void Demolish::apply(Scene& scene) const
{
    removeBuildings(scene, buildingsIn(scene.design<Design>()));
    for (const Tile tile : tilesOf(area)) {
        if (scene.world.building.at(tile).id != structure::none) {
            scene.world.building.set(tile, {});
            scene.world.roof.set(tile, {});
        }
    }
    buildDisplaced(scene);
}

CheckResult TuneBuilding::check(const Scene& scene) const
{
    if (scene.design<Design>().at(at) == nullptr) {
        return CheckResult::refuse(msg("No building has its north corner at %1", at.text()));
    }
    return checkResultOf(scene.design<Design>().rules().checkTuning(tuning));
}

void TuneBuilding::apply(Scene& scene) const
{
    std::vector<Building>& buildings = scene.editDesign<Design>().buildings;
    std::ranges::lower_bound(buildings, at, {}, &Building::at)->tuning = tuning;
}

CheckResult SetVendors::check(const Scene& scene) const
{
    const auto& design = scene.design<Design>();
    if (design.at(at) == nullptr) {
        return CheckResult::refuse(msg("No building has its north corner at %1", at.text()));
    }
    Building market = *design.at(at);
    market.vendors = vendors;
    return checkResultOf(checkVendors(*design.catalogue, market));
}

void SetVendors::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    Building& market = *std::ranges::lower_bound(design.buildings, at, {}, &Building::at);
    market.vendors =
        vendors != design.typeOf(market).usualVendors ? std::optional(vendors) : std::nullopt;
}

CheckResult ChangeSettings::check(const Scene& scene) const
{
    return checkResultOf(changedSettings(scene.design<Design>(), settings).map([](auto&&) {}));
}

void ChangeSettings::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    design.settings = *changedSettings(design, settings);
}

CheckResult TuneWalkers::check(const Scene& scene) const
{
    for (const WalkerTuning& each : walkers) {
        const Status status =
            scene.design<Design>().catalogue->walkerIndex(each.walker).and_then([&](int) {
                return scene.design<Design>().rules().checkTuning(each.tuning);
            });
        if (!status) {
            return checkResultOf(status);
        }
    }
    return walkers.empty() ? CheckResult::refuse(msg("No walker is named")) : CheckResult();
}

void TuneWalkers::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    for (const WalkerTuning& each : walkers) {
        design.walkerTunings[*design.catalogue->walkerIndex(each.walker)] = each.tuning;
    }
}

CheckResult SetOwnTypes::check(const Scene& scene) const
{
    const auto& design = scene.design<Design>();
    const Result<Catalogue> catalogue = design.catalogue->withOwnTypes(types);
    if (!catalogue) {
        return CheckResult::refuse(catalogue.error().under("types").text());
    }
    std::vector<Building> all = design.buildings;
    std::ranges::copy(design.displaced, std::back_inserter(all));
    for (const Building& building : all) {
        const BuildingType& old = design.typeOf(building);
        const BuildingType* now = catalogue->find(building.type);
        if (now == nullptr || now->id != old.id || now->isBuiltIn != old.isBuiltIn ||
            now->distinctTurns() != old.distinctTurns() ||
            Footprint::of(*now, building) != Footprint::of(old, building)) {
            return CheckResult::refuse(msg("%1 at %2 needs its type as it is: erase it first",
                                           old.definiteNoun(), building.at.text())
                                           .capitalized(),
                                       {building.at});
        }
    }
    return {};
}

void SetOwnTypes::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    design.catalogue = std::make_shared<const Catalogue>(*design.catalogue->withOwnTypes(types));
}

} // namespace roam::city
