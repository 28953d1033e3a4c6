#include "core/sim/scene.h"

#include "core/base/fields.h"
#include "core/sim/registry.h"

namespace roam {

Scene::Scene() : registry(&Registry::empty()) {}

Scene::Scene(const Registry& extensions) : registry(&extensions), assets(extensions.makeAssets()) {}

std::optional<SubtilePosition> Scene::playerAt(Tick time) const
{
    if (!isDrivenByReplay()) {
        return player ? std::optional(player->positionAt(time)) : std::nullopt;
    }
    const std::optional<Point> place = replay->play->playerAt(time);
    return place ? std::optional(positionOnMap(*place + replay->origin)) : std::nullopt;
}

Tick Scene::nextPlayerMove(Tick now) const
{
    if (isDrivenByReplay()) {
        return replay->play->nextTick(now);
    }
    return player && player->isMovingAt(now) ? now + 1 : never;
}

SubtilePosition Scene::positionOnMap(Point place) const
{
    const auto along = [](double tiles, int size) {
        constexpr double perTile = SubtilePosition::perTile;
        return static_cast<int>(std::clamp(tiles * perTile, 0.0, size * perTile - 1));
    };
    return {along(place.x, world.width), along(place.y, world.height)};
}

bool Scene::hasModule(std::string_view module) const
{
    return m_designs.contains(module);
}

void Scene::removeModule(std::string_view module)
{
    m_designs.erase(module);
}

void Scene::hash(Hasher& hasher) const
{
    hashInto(hasher, seed);
    hashInto(hasher, frame);
    hashInto(hasher, player);
    world.hash(hasher);
}

} // namespace roam
