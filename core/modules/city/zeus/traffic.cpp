#include "core/modules/city/zeus/traffic.h"

#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/zeus_run.h"

namespace roam::zeus {
namespace {

/// Makes one team of `coupled` and all the teams that it overlaps.
void joinTeams(std::vector<Services>& teams, Services coupled)
{
    Services joined = coupled;
    std::erase_if(teams, [&](Services team) {
        const bool overlaps = (team & coupled).any();
        joined |= overlaps ? team : Services();
        return overlaps;
    });
    if (joined.any()) {
        teams.push_back(joined);
    }
}

class ZeusTrafficRules final : public TrafficRules {
public:
    /// Walkers on one channel avoid each other's marks. Those of one building share its serial
    /// numbers, which seed their choices.
    std::vector<Services> teamsOf(const CityGraph& graph) const override
    {
        std::vector<Services> teams;
        std::array<Services, memoryChannels> byChannel;
        for (const PlacedBuilding& building : graph.buildings()) {
            Services sent;
            for (const int index : building.spawners()) {
                const WalkerSpawner& spawner = graph.spawners()[index];
                sent.set(spawner.service);
                byChannel[traitsOf(*spawner.walker).memoryChannel].set(spawner.service);
            }
            if (building.spawnerCount > 1) {
                joinTeams(teams, sent);
            }
        }
        for (const Services channel : byChannel) {
            joinTeams(teams, channel);
        }
        return teams;
    }

    std::unique_ptr<CityRun> startTeam(std::shared_ptr<const CityGraph> graph, std::int64_t seed,
                                       Services team) const override
    {
        return std::make_unique<ZeusRun>(std::move(graph), seed, team);
    }
};

} // namespace

const TrafficRules& zeusTrafficRules()
{
    static const ZeusTrafficRules instance;
    return instance;
}

} // namespace roam::zeus
