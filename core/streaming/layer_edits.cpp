#include "core/streaming/layer_edits.h"

#include "core/sim/terrain.h"

namespace roam::streaming {

Cell Cell::at(const World& world, Tile tile)
{
    const BuildingCell building = world.building.at(tile);
    return {world.land.at(tile),  world.resource.at(tile), building,
            building.collision(), world.roof.at(tile),     world.effect.at(tile)};
}

bool hasOwnRoof(const World& world, Tile tile)
{
    return world.building.at(tile).collision() != 0;
}

std::string PaintLayers::label() const
{
    if (resource && resource->id != 0) {
        return "Paint resource";
    }
    if (roof.value_or(0) != 0) {
        return "Paint roof";
    }
    return effect.value_or(0) != 0 ? "Paint effect" : "Clear layers";
}

Verdict PaintLayers::check(const Scene& scene) const
{
    if (!resource && !roof && !effect) {
        return Verdict::refuse("There is no resource, roof or effect to paint");
    }
    return checkArea(scene.world, area);
}

void PaintLayers::apply(Scene& scene) const
{
    World& world = scene.world;
    for (const TileRect& part : area) {
        for (const Tile tile : part) {
            if (resource) {
                world.resource.set(tile, resource->id != 0 ? *resource : ResourceCell());
            }
            if (roof && !hasOwnRoof(world, tile)) {
                world.roof.set(tile, *roof);
            }
            if (effect) {
                world.effect.set(tile, *effect);
            }
        }
    }
}

} // namespace roam::streaming
