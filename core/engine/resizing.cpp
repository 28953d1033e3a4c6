#include "core/engine/resizing.h"

#include "core/engine/breakpoints/condition.h"
#include "core/engine/modules.h"

namespace roam {
namespace {

Value plus(const Value& number, int shift)
{
    const auto* whole = number.as<std::int64_t>();
    return whole != nullptr ? Value(*whole + shift) : Value(number.number().value_or(0) + shift);
}

/// Those of the player's and the terrain's commands, and of every module.
PlaceKeys placeKeysOf(const Scene& scene)
{
    PlaceKeys all{.onMap = {"to", "waypoints", "area"}};
    for (const Module* module : modulesOf(scene)) {
        PlaceKeys own = module->placeKeys();
        all.onMap.merge(own.onMap);
        all.relative.merge(own.relative);
    }
    return all;
}

void shiftPlaces(Value& value, const PlaceKeys& keys, Tile shift, bool isPlace = false)
{
    if (auto* items = value.as<Value::List>()) {
        if (isPlace && items->size() >= 2 && items->front().number()) {
            (*items)[0] = plus((*items)[0], shift.x);
            (*items)[1] = plus((*items)[1], shift.y);
        }
        for (Value& item : *items) {
            shiftPlaces(item, keys, shift, isPlace);
        }
    } else if (auto* members = value.as<Value::Record>()) {
        for (auto& [name, member] : *members) {
            if (!keys.relative.contains(name)) {
                shiftPlaces(member, keys, shift, keys.onMap.contains(name));
            }
        }
    }
}

template <class Layer>
void copyShifted(const Layer& from, Layer& to, const TileRect& area)
{
    for (const auto& run : from.runs()) {
        for (const Tile tile : run.tiles().intersected(area)) {
            to.set(tile - area.corner(), run.cell);
        }
    }
}

void shiftPlayers(Scene& scene, Tile shift)
{
    for (SubtilePosition& position :
         scene.player ? std::span(scene.player->route) : std::span<SubtilePosition>()) {
        position = {position.x + shift.x * SubtilePosition::perTile,
                    position.y + shift.y * SubtilePosition::perTile};
    }
    if (scene.replay) {
        scene.replay->origin = scene.replay->origin + TileRect::of(shift).box().min;
    }
}

Status shiftEdits(Scenario& scenario, Tile shift)
{
    const PlaceKeys keys = placeKeysOf(scenario.scene);
    for (Input& input : scenario.inputs) {
        Value arguments = input.command.arguments();
        shiftPlaces(arguments, keys, shift);
        if (arguments == input.command.arguments()) {
            continue;
        }
        const Result<Command> command =
            readCommand(scenario.scene, input.command.name(), arguments);
        if (!command) {
            return fail(command.error());
        }
        input.command = *command;
    }
    for (Breakpoint& breakpoint : scenario.breakpoints) {
        breakpoint.condition = shiftedCondition(breakpoint.condition, scenario.scene, shift);
    }
    return {};
}

/// The world cut or extended to `area`, which is given in its present tiles.
Result<World> resized(const World& world, const TileRect& area)
{
    return World::create(area.width, area.height, world.land.fill()).map([&](World&& result) {
        if (area.corner() == Tile() && area.width >= world.width && area.height >= world.height) {
            result = world;
            result.width = area.width;
            result.height = area.height;
        } else {
            copyShifted(world.land, result.land, area);
            copyShifted(world.resource, result.resource, area);
            copyShifted(world.building, result.building, area);
            copyShifted(world.roof, result.roof, area);
            copyShifted(world.effect, result.effect, area);
        }
        return std::move(result);
    });
}

} // namespace

Status resizeWorld(Scenario& scenario, const TileRect& area)
{
    Scene& scene = scenario.scene;
    if (area == scene.world.bounds()) {
        return {};
    }
    const Tile shift = Tile() - area.corner();
    World ground = scene.world;
    std::vector<std::pair<const Module*, Value>> sections;
    for (const Module* module : modulesOf(scene)) {
        if (module->isSimulation()) {
            sections.emplace_back(module, module->save(scene, ground));
            shiftPlaces(sections.back().second, module->placeKeys(), shift);
        }
    }
    Status status = resized(ground, area).map([&](World&& world) {
        scene.world = std::move(world);
        shiftPlayers(scene, shift);
    });
    for (const auto& [module, section] : sections) {
        status = status ? module->load(section, scene) : status;
    }
    return status && shift != Tile() ? shiftEdits(scenario, shift) : status;
}

TileRect areaNeededBy(const Scene& scene)
{
    TileRect area = scene.world.bounds();
    for (const Module* module : modulesOf(scene)) {
        area = area.united(module->areaNeeded(scene));
    }
    return area;
}

Status fitWorld(Scenario& scenario)
{
    return resizeWorld(scenario, areaNeededBy(scenario.scene));
}

} // namespace roam
