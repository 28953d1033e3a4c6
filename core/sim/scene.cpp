#include "core/sim/scene.h"

#include "core/base/fields.h"
#include "core/sim/registry.h"

namespace roam {

Scene::Scene() : registry(&Registry::empty()) {}

Scene::Scene(const Registry& extensions) : registry(&extensions), assets(extensions.makeAssets()) {}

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
