#include "core/modules/city/zeus/plan/staffing.h"

#include "core/modules/city/model/vendors.h"
#include "core/modules/city/zeus/plan/appeal.h"
#include "core/modules/city/zeus/plan/venues.h"

namespace roam::zeus {

void adjustStaffing(const World& world, const Design& design, std::span<WalkerSpawner> spawners)
{
    std::optional<AppealMap> appeal;
    for (WalkerSpawner& spawner : spawners) {
        const Building& building = design.buildings[spawner.building];
        int& staffing = *spawner.tuning.staffingPercent;
        if (const std::optional<int> wanted = traitsOf(*spawner.walker).slowBelowAppeal) {
            if (!appeal) {
                appeal.emplace(world.bounds(), appealSourcesOf(world, design));
            }
            if (staffing > 1 && appeal->at(building.at) < *wanted) {
                staffing /= 2;
            }
        }
        if (const std::vector<std::string>& vendors = vendorsOf(*spawner.home, building);
            !vendors.empty() && std::ranges::all_of(vendors, &std::string::empty)) {
            staffing = 0;
        }
    }
}

bool isNearFountain(const Design& design, const TileRect& area)
{
    const Catalogue& catalogue = *design.catalogue;
    return std::ranges::any_of(
        design.touching(area.grown(AppealRings::maxCount)), [&](const Building* building) {
            const WalkerTraits* walker = patrolOf(catalogue, design.typeOf(*building));
            return walker != nullptr && walker->slowBelowAppeal;
        });
}

} // namespace roam::zeus
