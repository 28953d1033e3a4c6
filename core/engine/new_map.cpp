#include "core/engine/new_map.h"

#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/world/block_source.h"

namespace roam {
namespace {

std::vector<std::string> modulesThatSuit(const Registry& registry, MapKind kind)
{
    std::vector<std::string> names;
    for (const Module* module : simulationModules(registry)) {
        if (module->suits(kind)) {
            names.emplace_back(module->name());
        }
    }
    return names;
}

Result<Scenario> withModules(Scene scene, const std::vector<std::string>& modules)
{
    for (const std::string& module : modules) {
        if (const Status status = addModule(scene, module); !status) {
            return fail(status.error());
        }
    }
    return Scenario{std::move(scene)};
}

Result<Scenario> chartWith(const Registry& registry, const std::vector<std::string>& modules)
{
    Scene scene(registry);
    scene.frame.kind = MapKind::Chart;
    return withModules(std::move(scene), modules);
}

/// Puts the player on the walkable tile nearest the middle that a coarse search finds. A map of
/// open sea gets no player.
Scenario withPlayer(Scenario scenario)
{
    constexpr int steps = 16;
    const TileRect map = scenario.scene.world.bounds();
    std::vector<Tile> places;
    for (const Tile step : TileRect{1, 1, steps - 1, steps - 1}) {
        places.push_back({map.width * step.x / steps, map.height * step.y / steps});
    }
    std::ranges::stable_sort(places, {}, [&](Tile place) {
        return std::abs(place.x - map.width / 2) + std::abs(place.y - map.height / 2);
    });
    for (const Tile place : places) {
        if (Command(TeleportPlayer{place}).applyTo(scenario.scene)) {
            break;
        }
    }
    return scenario;
}

} // namespace

Result<Scenario> newTileWorld(const Registry& registry, int width, int height,
                              const std::vector<std::string>& modules, Land fill)
{
    return World::create(width, height, fill).and_then([&](World&& world) {
        Scene scene(registry);
        scene.world = std::move(world);
        return withModules(std::move(scene), modules);
    });
}

Result<Scenario> newGeneratedWorld(const Registry& registry, int width, int height,
                                   const std::vector<std::string>& modules, std::int64_t seed)
{
    return World::create(width, height).and_then([&](World&& world) {
        world.setBlockSource(
            std::make_shared<BlockSource>(Generator({.seed = seed}, width, height)));
        Scene scene(registry);
        scene.world = std::move(world);
        return withModules(std::move(scene), modules);
    });
}

std::vector<MapTemplate> mapTemplates(const Registry& registry)
{
    std::vector<MapTemplate> templates;
    for (const Module* module : simulationModules(registry)) {
        std::ranges::move(module->mapTemplates(registry), std::back_inserter(templates));
    }
    templates.push_back({.id = "world",
                         .label = msg("&World: a city, boats and animals on one map"),
                         .hasPlayer = true});
    std::ranges::stable_sort(templates, {}, &MapTemplate::ground);
    return templates;
}

Result<Scenario> newMap(const Registry& registry, const MapTemplate& kind,
                        const NewMapOptions& options)
{
    using enum MapTemplate::Ground;
    const std::vector<std::string> modules =
        kind.modules.empty()
            ? modulesThatSuit(registry, kind.ground == Chart ? MapKind::Chart : MapKind::Tiles)
            : kind.modules;
    if (kind.ground == Chart) {
        return chartWith(registry, modules);
    }
    Result<Scenario> scenario =
        kind.ground == Generated
            ? newGeneratedWorld(registry, options.width, options.height, modules, options.seed)
            : newTileWorld(registry, options.width, options.height, modules, options.fill);
    if (!scenario) {
        return scenario;
    }
    for (const auto& [module, section] : kind.sections) {
        if (const Status status = addModule(scenario->scene, module, section); !status) {
            return fail(status.error());
        }
    }
    for (const Command& edit : kind.edits) {
        edit.applyTo(scenario->scene);
    }
    return kind.hasPlayer ? std::move(scenario).map(withPlayer) : scenario;
}

} // namespace roam
