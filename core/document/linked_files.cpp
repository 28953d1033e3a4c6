#include "core/document/linked_files.h"

#include "core/sim/registry.h"

namespace roam {
namespace {

std::vector<const LinkType*> linksOf(const Scene& scene)
{
    std::vector<const LinkType*> links = scene.registry->all<LinkType>();
    std::erase_if(links, [&](const LinkType* link) { return link->fileOf(scene).empty(); });
    return links;
}

} // namespace

bool hasLink(const Scene& scene)
{
    return !linksOf(scene).empty();
}

Scenario caughtUp(Scenario scenario, const Warn& warn)
{
    for (const LinkType* link : linksOf(scenario.scene)) {
        if (const Status status = link->catchUp(scenario, warn); !status) {
            warn(msg("the document's own copy of the linked map is used: %1",
                     status.error().text()));
        }
    }
    return scenario;
}

Scenario withoutLinks(Scenario scenario)
{
    for (const LinkType* link : linksOf(scenario.scene)) {
        link->unlink(scenario.scene);
    }
    return scenario;
}

} // namespace roam
