#include "core/modules/city/zeus/advisor/zeus_advisor_rules.h"

#include "core/modules/city/zeus/advisor/house_raiser.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/patrol_estimator.h"

namespace roam::zeus {
namespace {

class ZeusAdvisorRules final : public AdvisorRules {
public:
    std::unique_ptr<PatrolEstimator> makeEstimator(const CityGraph& graph, std::size_t estimates,
                                                   bool cautious) const override
    {
        // Walking this many cycles takes about a second.
        constexpr std::size_t cyclesInAll = 6'000'000;
        const auto cycles = std::clamp<std::size_t>(cyclesInAll / (estimates + 1), 400, 3200);
        return std::make_unique<ZeusPatrolEstimator>(
            graph, ZeusPatrolEstimator::Options{static_cast<int>(cycles), cautious});
    }

    std::vector<Services> coupledServices(const Catalogue& catalogue) const override
    {
        std::vector<Services> byChannel(memoryChannels);
        for (const WalkerType& walker : catalogue.walkers()) {
            byChannel[traitsOf(walker).memoryChannel].set(walker.service);
        }
        return byChannel;
    }

    std::vector<std::string> basicTypes() const override
    {
        return {"fountain", "infirmary", "maintenance_office"};
    }

    Services needlessServices(const Catalogue& catalogue, bool isElite) const override
    {
        Services services;
        for (const char* walker : isElite ? std::array{"water_carrier", "healer"}
                                          : std::array{"competitor", "curator"}) {
            services.set(catalogue.serviceOf(walker));
        }
        return services;
    }

    bool canRaiseHouses() const override { return true; }

    std::optional<Suggestion> raiseHouses(const Scene& scene, const DistrictQuestion& question,
                                          const Search& search) const override
    {
        return zeus::raiseHouses(scene, question, search);
    }
};

} // namespace

const AdvisorRules& zeusAdvisorRules()
{
    static const ZeusAdvisorRules instance;
    return instance;
}

} // namespace roam::zeus
