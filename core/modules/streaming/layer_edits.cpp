#include "core/modules/streaming/layer_edits.h"

#include "core/sim/terrain.h"

namespace roam::streaming {
namespace {

bool takesScenery(const World& world, Tile tile)
{
    const std::uint32_t id = world.building.at(tile).id;
    return structure::isScenery(id) || (id == structure::none && isBuildable(world.land.at(tile)));
}

CheckResult checkScenery(const World& world, BuildingCell cell, std::span<const TileRect> area)
{
    if (cell.id == structure::none) {
        return {};
    }
    if (!structure::isScenery(cell.id) || cell.hitPoints > BuildingCell::maxHitPoints) {
        return CheckResult::refuse(
            msg("Only lanes, cottages and walls are painted, with at most %1 hit points",
                BuildingCell::maxHitPoints));
    }
    std::vector<Tile> refused;
    for (const TileRect& part : area) {
        for (const Tile tile : part) {
            if (takesScenery(world, tile)) {
                return {};
            }
            refused.push_back(tile);
        }
    }
    return CheckResult::refuse(msg("This needs open, dry land"), std::move(refused));
}

void paintTile(const PaintLayers& paint, World& world, Tile tile)
{
    const bool builds = paint.building && paint.building->id != structure::none;
    if (paint.building && takesScenery(world, tile)) {
        world.building.set(tile, builds ? *paint.building : BuildingCell());
    } else if (builds) {
        return; // The building cannot go here, so its roof is not painted either.
    }
    if (paint.resource) {
        world.resource.set(tile, paint.resource->id != 0 ? *paint.resource : ResourceCell());
    }
    if (paint.roof && !hasOwnRoof(world, tile)) {
        world.roof.set(tile, *paint.roof);
    }
    if (paint.effect) {
        world.effect.set(tile, *paint.effect);
    }
}

} // namespace

Cell Cell::at(const World& world, Tile tile)
{
    const BuildingCell building = world.building.at(tile);
    return {world.land.at(tile),  world.resource.at(tile), building,
            building.collision(), world.roof.at(tile),     world.effect.at(tile)};
}

bool hasOwnRoof(const World& world, Tile tile)
{
    const BuildingCell built = world.building.at(tile);
    return built.collision() != 0 && !structure::isScenery(built.id);
}

Message PaintLayers::label() const
{
    if (building && building->id != structure::none) {
        return msg("Paint scenery");
    }
    if (resource && resource->id != 0) {
        return msg("Paint resource");
    }
    if (roof.value_or(0) != 0) {
        return msg("Paint roof");
    }
    return effect.value_or(0) != 0 ? msg("Paint effect") : msg("Clear layers");
}

CheckResult PaintLayers::check(const Scene& scene) const
{
    if (!resource && !building && !roof && !effect) {
        return CheckResult::refuse(msg("There is no resource, building, roof or effect to paint"));
    }
    const CheckResult checkResult = checkArea(scene.world, area);
    return checkResult && building ? checkScenery(scene.world, *building, area) : checkResult;
}

void PaintLayers::apply(Scene& scene) const
{
    for (const TileRect& part : area) {
        for (const Tile tile : part) {
            paintTile(*this, scene.world, tile);
        }
    }
}

} // namespace roam::streaming
