/// \file
/// What a city's traffic gives to its buildings.

#include "core/base/parallel.h"
#include "core/modules/city/analysis/traffic.h"

namespace roam::city {
namespace {

using Tracks = std::vector<const TeamTraffic::Track*>;

/// The tracks that give one service and, if `goods` has a bit, that carry it.
struct Delivery {
    int service = 0;
    Goods goods = 0;
    Tracks tracks;
};

std::vector<Delivery> deliveriesOf(const Traffic& traffic, const CityGraph& graph)
{
    std::vector<Delivery> deliveries;
    for (const int service : graph.services()) {
        Tracks all;
        Goods carried = 0;
        for (const Traffic::Team& team : traffic.teams) {
            for (const TeamTraffic::Track& track : team.traffic->tracks) {
                if (track.service == service) {
                    all.push_back(&track);
                    carried |= track.load;
                }
            }
        }
        deliveries.push_back({service, 0, all});
        for (; carried != 0; carried &= carried - 1) {
            const Goods goods = std::bit_floor(carried ^ (carried - 1));
            deliveries.push_back({service, goods, all});
            std::erase_if(deliveries.back().tracks,
                          [&](const auto* track) { return (track->load & goods) == 0; });
        }
    }
    return deliveries;
}

/// Fills in Coverage::records and Coverage::goodsAlways, one building at a time.
class BuildingMeter {
public:
    BuildingMeter(const CityGraph& graph, const CoverageOptions& options,
                  std::span<const Delivery> deliveries)
        : m_graph(graph),
          m_deliveries(deliveries),
          m_runs(options.runs),
          m_warmUpCycles(graph.rules().timing().cyclesPerYear),
          m_visited(options.totalCycles(graph.rules().timing()))
    {
    }

    void measure(int building, Coverage& coverage)
    {
        const PlacedBuilding& placed = m_graph.buildings()[building];
        const bool isHouse = placed.type->dwelling;
        const std::vector<Node> nodes = m_graph.nodesServing(placed);
        if (isHouse) {
            coverage.goodsAlways[building] = 0;
        }
        for (const Delivery& delivery : m_deliveries) {
            if (delivery.goods == 0 &&
                (isHouse || m_graph.catalogue().services()[delivery.service].upkeep)) {
                coverage.records[delivery.service][building] = recordOf(building, nodes, delivery);
            } else if (isHouse &&
                       recordOf(building, nodes, delivery).cyclesServed == coverage.cycles) {
                coverage.goodsAlways[building] |= delivery.goods;
            }
        }
    }

private:
    Coverage::Record recordOf(int building, std::span<const Node> nodes, const Delivery& delivery)
    {
        const int cyclesPerVisit = m_graph.visitCycles(delivery.service, building);
        Coverage::Record record;
        for (int run = 0; run < m_runs; ++run) {
            m_visited.clear();
            for (const TeamTraffic::Track* track : delivery.tracks) {
                track->logs[run].addCyclesAt(nodes, m_visited);
            }
            record = record + m_visited.record(m_warmUpCycles, cyclesPerVisit);
        }
        return record;
    }

    const CityGraph& m_graph;
    std::span<const Delivery> m_deliveries;
    int m_runs;
    int m_warmUpCycles;
    CycleSet m_visited;
};

void addTeam(const Traffic::Team& team, const CityGraph& graph, Coverage& coverage)
{
    for (std::size_t index = 0; index < team.spawners.size(); ++index) {
        const int spawner = team.spawners[index];
        const TeamTraffic::Member& member = team.traffic->members[index];
        coverage.farthestTiles[spawner] = member.farthestTiles;
        coverage.observed[spawner] = member.observed;
        if (!member.showsAlways) {
            coverage.showsAlways[graph.spawners()[spawner].building] = false;
        }
    }
    for (const TeamTraffic::Track& track : team.traffic->tracks) {
        for (const VisitLog& log : track.logs) {
            log.addVisits(coverage.visits);
            if (graph.catalogue().services()[track.service].upkeep) {
                log.addVisits(coverage.upkeepVisits);
            }
        }
    }
}

} // namespace

Coverage Traffic::coverageOf(const CityGraph& graph) const
{
    Coverage coverage = Coverage::empty(graph, options);
    coverage.observed.resize(graph.spawners().size());
    for (const Team& team : teams) {
        addTeam(team, graph, coverage);
    }
    const std::vector<Delivery> deliveries = deliveriesOf(*this, graph);
    constexpr int buildingsPerJob = 256;
    const auto buildings = static_cast<int>(graph.buildings().size());
    const auto measureSome = [&](std::int64_t job, int /*thread*/) {
        BuildingMeter meter(graph, options, deliveries);
        const auto first = static_cast<int>(job * buildingsPerJob);
        for (int building = first; building < std::min(first + buildingsPerJob, buildings);
             ++building) {
            meter.measure(building, coverage);
        }
    };
    forEachInParallel((buildings + buildingsPerJob - 1) / buildingsPerJob, options.threads,
                      measureSome);
    return coverage;
}

} // namespace roam::city
