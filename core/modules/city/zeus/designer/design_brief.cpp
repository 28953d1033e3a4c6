#include "core/modules/city/zeus/designer/design_brief.h"

#include "core/modules/city/zeus/plan/venues.h"

namespace roam::zeus {
namespace {

bool isForPeople(const Design& design, const BuildingType& type)
{
    const People people = peopleOf(design).value_or(People::Greek);
    return type.isBuiltIn && design.catalogue->find(type.name) == &type &&
           traitsOf(type).people.value_or(people) == people;
}

} // namespace

Standing sortOf(const BuildingType& type)
{
    if (type.dwelling) {
        return Standing::Houses;
    }
    if (type.group == "Gardens") {
        return Standing::Gardens;
    }
    return type.group == "Services" || type.group == "Culture" || type.group == "Science"
               ? Standing::Services
               : Standing::Others;
}

bool canBeExtra(const Design& design, const BuildingType& type)
{
    return isForPeople(design, type) && sortOf(type) == Standing::Services && type.sends &&
           !type.road;
}

bool canBeAllowed(const Design& design, const BuildingType& type)
{
    if (!isForPeople(design, type)) {
        return false;
    }
    const WalkerTraits* walker = patrolOf(*design.catalogue, type);
    return walker != nullptr ? walker->culture > 0
                             : sortOf(type) == Standing::Gardens &&
                                   settingsOf(design).figuresOf(type).appeal.first > 0;
}

std::vector<std::string> usualAllowedTypes(const Design& design)
{
    const bool hasPoseidon = peopleOf(design) == People::Atlantean;
    std::vector<std::string> names;
    for (const BuildingType& type : design.catalogue->types()) {
        // What costs nothing is an award.
        if (canBeAllowed(design, type) && settingsOf(design).figuresOf(type).cost > 0 &&
            (hasPoseidon || !traitsOf(type).needsPoseidon)) {
            names.push_back(type.name);
        }
    }
    return names;
}

} // namespace roam::zeus
