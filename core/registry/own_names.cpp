#include "core/registry/own_names.h"

#include "core/base/text.h"
#include "core/modules/city/model/design.h"
#include "core/modules/fauna/design.h"
#include "core/modules/sail/race/route.h"

#include <fmt/format.h>

namespace roam {
namespace {

/// The Fleet brush calls its boats "1 Heading" and so on.
bool isNamedByProgram(const sail::Entrant& boat)
{
    return boat.name == fmt::format("{} {}", boat.number, sail::modeLabel(boat.pilot.mode));
}

void addNames(const sail::RaceDesign& race, std::set<std::string>& names)
{
    for (const sail::Entrant& boat : race.boats) {
        if (!isNamedByProgram(boat)) {
            names.insert(boat.name);
        }
    }
    for (const sail::Gate& gate : race.gates) {
        names.insert(gate.name);
    }
    for (const sail::Zone& zone : race.zones) {
        names.insert(zone.name);
    }
}

void addNames(const city::Design& city, std::set<std::string>& names)
{
    for (const city::BuildingType& type : city.catalogue->ownTypes()) {
        names.insert({type.name, type.title(), type.noun()});
        if (type.group != city::BuildingType().group) {
            names.insert(type.group);
        }
    }
}

void addNames(const fauna::Design& fauna, std::set<std::string>& names)
{
    for (const fauna::Species& species :
         std::span(fauna.catalogue.all()).subspan(fauna.builtIn.all().size())) {
        const std::string label = labelFor(species.name);
        names.insert({species.name, label, lowered(label)});
    }
}

template <class Design>
void addNamesOf(const Scene& scene, std::set<std::string>& names)
{
    if (scene.hasModule(Design::module)) {
        addNames(scene.design<Design>(), names);
    }
}

} // namespace

std::set<std::string> ownNamesIn(const Scene& scene)
{
    std::set<std::string> names;
    addNamesOf<sail::RaceDesign>(scene, names);
    addNamesOf<city::Design>(scene, names);
    addNamesOf<fauna::Design>(scene, names);
    return names;
}

} // namespace roam
