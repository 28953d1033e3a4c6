#include "core/modules/tiled/level.h"

namespace roam::tiled {
namespace {

std::optional<Tile> walkableNear(Tile middle, const World& world)
{
    constexpr int farthestTiles = 32;
    return nearestTile(middle, farthestTiles, [&](Tile tile) { return world.isWalkable(tile); });
}

/// A player who has a route keeps it. One who stands moves to a new start, or out of a new wall.
void movePlayer(Scene& scene, std::optional<Tile> oldStart, const World& oldWorld)
{
    if (scene.player && scene.player->route.size() > 1) {
        return;
    }
    const auto& design = scene.design<Design>();
    std::optional<Tile> place;
    if (const std::optional<Tile> start = design.objects->playerStart();
        start && start != oldStart && scene.world.contains(*start - design.origin)) {
        place = *start - design.origin;
    } else if (scene.player) {
        const Tile here = scene.player->route.front().tile();
        if (oldWorld.isWalkable(here) && !scene.world.isWalkable(here)) {
            place = walkableNear(here, scene.world);
        }
    }
    if (place) {
        scene.player = Player{.route = {SubtilePosition::centreOf(*place)},
                              .since = scene.tick,
                              .speed = scene.player.value_or(Player()).speed};
    }
}

void chooseForObjects(Scene& scene, ObjectChoices choices)
{
    Design design = scene.design<Design>();
    design.objects = planObjects(design.map, std::move(choices));
    layLevel(scene, std::move(design), scene.world.bounds(), levelOf(scene));
}

} // namespace

GameLevel gameLevelOf(const Design& design)
{
    GameLevel level{.origin = Tile() - design.origin, .spawns = design.objects->spawns()};
    for (Spawn& spawn : level.spawns) {
        spawn.at = spawn.at - design.origin;
    }
    for (const MapLayer& layer : design.map->layers()) {
        if (layer.kind == Part::TileLayer) {
            level.tileLayers.push_back(layer.name);
        }
    }
    return level;
}

std::optional<Player> startingPlayer(const Design& design, const World& world)
{
    const auto middleOf = [](const TileRect& area) {
        return area.corner() + Tile{area.width / 2, area.height / 2};
    };
    const std::optional<Tile> start = design.objects->playerStart();
    std::optional<Tile> place =
        start ? *start - design.origin : walkableNear(middleOf(design.drawnArea(world)), world);
    if (!place && !design.map->members().empty()) {
        place = walkableNear(middleOf(design.map->members().front()) - design.origin, world);
    }
    return place ? std::optional(Player{.route = {SubtilePosition::centreOf(*place)}})
                 : std::nullopt;
}

void layLevel(Scene& scene, Design design, const TileRect& laid, const GameLevel& before)
{
    const std::optional<Tile> oldStart = scene.design<Design>().objects->playerStart();
    const World oldWorld = scene.world;
    layDesign(scene, std::move(design), laid);
    movePlayer(scene, oldStart, oldWorld);
    announceLevel(scene, before);
}

Message SetObjectRole::label() const
{
    return rules.empty() || rules.front().role == ObjectRole::None
               ? msg("Clear the role of objects")
               : msg("Mark objects as %1", lookUp(nameOf(rules.front().role)));
}

CheckResult SetObjectRole::check(const Scene& scene) const
{
    return checkHasMap(scene);
}

void SetObjectRole::apply(Scene& scene) const
{
    ObjectChoices choices = scene.design<Design>().objects->choices();
    std::vector<ObjectRule> all = rules;
    std::ranges::move(choices.rules, std::back_inserter(all));
    std::ranges::stable_sort(all, {}, &ObjectRule::group);
    all.erase(std::ranges::unique(all, {}, &ObjectRule::group).begin(), all.end());
    choices.rules = std::move(all);
    chooseForObjects(scene, std::move(choices));
}

Message GuessObjectRoles::label() const
{
    return guesses ? msg("Guess the roles of objects") : msg("Stop guessing the roles of objects");
}

CheckResult GuessObjectRoles::check(const Scene& scene) const
{
    return checkHasMap(scene);
}

void GuessObjectRoles::apply(Scene& scene) const
{
    chooseForObjects(scene, {guesses, scene.design<Design>().objects->choices().rules});
}

} // namespace roam::tiled
