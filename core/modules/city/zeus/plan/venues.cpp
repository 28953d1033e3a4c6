#include "core/modules/city/zeus/plan/venues.h"

#include "core/modules/city/model/placement_rules.h"

namespace roam::zeus {
namespace {

/// What every house gets from a stadium or a museum that stands in the city.
int citywideCultureOf(const Design& design)
{
    int culture = 0;
    for (const Building& building : design.buildings) {
        if (const BuildingType& type = design.typeOf(building); type.venue) {
            culture = std::max(culture, patrolOf(*design.catalogue, type)->citywideCulture);
        }
    }
    return culture;
}

} // namespace

const WalkerTraits* patrolOf(const Catalogue& catalogue, const BuildingType& type)
{
    return type.sends ? &traitsOf(catalogue.walkers()[*catalogue.walkerIndex(*type.sends)])
                      : nullptr;
}

std::optional<std::vector<const BuildingType*>>
venuesFor(const Design& design, const LevelFigures& level, std::vector<const BuildingType*> allowed,
          std::span<const BuildingType* const> given)
{
    const Catalogue& catalogue = *design.catalogue;
    std::erase_if(allowed, [&](const BuildingType* type) {
        return !type->sends || roomFor(design, *type) == 0 || std::ranges::count(given, type) > 0;
    });
    const int citywide = citywideCultureOf(design);
    std::optional<std::vector<const BuildingType*>> best;
    int leastTiles = std::numeric_limits<int>::max();
    for (unsigned subset = 0; subset < 1U << allowed.size(); ++subset) {
        std::vector<const BuildingType*> chosen;
        int tiles = 0;
        for (std::size_t i = 0; i < allowed.size(); ++i) {
            if ((subset >> i & 1) != 0) {
                chosen.push_back(allowed[i]);
                tiles += allowed[i]->width * allowed[i]->height;
            }
        }
        int culture = 0;
        int ofGrandVenue = 0;
        for (const std::span<const BuildingType* const> types :
             {std::span<const BuildingType* const>(chosen), given}) {
            for (const BuildingType* type : types) {
                culture += patrolOf(catalogue, *type)->culture;
                ofGrandVenue += patrolOf(catalogue, *type)->citywideCulture;
            }
        }
        if (tiles < leastTiles && culture + std::max(citywide, ofGrandVenue) >= level.culture &&
            (ofGrandVenue > 0 || level.amountOf(Need::StadiumOrMuseum) <= 0)) {
            leastTiles = tiles;
            best = std::move(chosen);
        }
    }
    return best;
}

} // namespace roam::zeus
