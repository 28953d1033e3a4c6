#include "core/streaming/layer_edits.h"

#include "core/sim/terrain.h"

namespace roam::streaming {

Cell Cell::at(const World& world, Tile tile)
{
    const BuildingCell building = world.building.at(tile);
    return {world.land.at(tile),  world.resource.at(tile), building,
            building.collision(), world.roof.at(tile),     world.effect.at(tile)};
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
    const auto paint = [&](auto& layer, const auto& cell) {
        for (const TileRect& part : area) {
            for (const Tile tile : part) {
                layer.set(tile, cell);
            }
        }
    };
    if (resource) {
        paint(scene.world.resource, resource->id != 0 ? *resource : ResourceCell());
    }
    if (roof) {
        paint(scene.world.roof, *roof);
    }
    if (effect) {
        paint(scene.world.effect, *effect);
    }
}

} // namespace roam::streaming
