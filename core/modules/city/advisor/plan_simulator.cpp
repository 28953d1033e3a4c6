#include "core/modules/city/advisor/plan_simulator.h"

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/advisor/places.h"
#include "core/modules/city/analysis/coverage.h"

#include <mutex>

namespace roam::city {
namespace {

/// The sets of services whose walkers affect each other, by the rules or by sharing a home.
std::vector<Services> couplingsIn(const Catalogue& catalogue)
{
    std::vector<Services> couplings = catalogue.rules().advisor()->coupledServices(catalogue);
    for (const BuildingType& type : catalogue.types()) {
        couplings.push_back(servicesOf(catalogue, type));
    }
    return couplings;
}

void addRun(const CityGraph& graph, Services services, const Coverage& coverage,
            CoverageResult& result)
{
    const NeedIndex needs(graph);
    for (NeedId need = 0; need < needs.count(); ++need) {
        const int service = needs.serviceOf(need);
        if (!services[service]) {
            continue;
        }
        const std::vector<Coverage::Record>& records = coverage.records[service];
        const Coverage::Record run =
            records.empty() ? Coverage::Record() : records[graph.houses()[needs.houseOf(need)]];
        CoverageResult::Record& record = result[need];
        record.cycles += coverage.cycles;
        record.cyclesServed += run.cyclesServed;
        record.bestWaitCycles = std::min(record.bestWaitCycles, run.longestWaitCycles);
        record.worstWaitCycles = std::max(record.worstWaitCycles, run.longestWaitCycles);
    }
}

std::vector<Tile> longWaysHomeOf(const BuildPlan& plan, const CityGraph& graph)
{
    std::vector<Tile> corners;
    RoadSearch search;
    for (const Building& building : plan.buildings) {
        const PlacedBuilding& placed = graph.buildings()[*graph.buildingAt(building.at)];
        if (placed.spawnerCount == 0) {
            continue;
        }
        const WalkerSpawner& spawner = graph.spawners()[placed.firstSpawner];
        if (graph.rules().reach() != nullptr && spawner.entry != spawner.exit &&
            std::ssize(search.stepsTo(graph.roads(), spawner.exit, spawner.entry)) >
                spawner.patrolTiles) {
            corners.push_back(building.at);
        }
    }
    return corners;
}

} // namespace

double CoverageResult::Record::share() const
{
    return cycles > 0 ? static_cast<double>(cyclesServed) / static_cast<double>(cycles) : 0;
}

CoverageResult CoverageResult::updatedBy(const CoverageResult& newer) const
{
    CoverageResult updated = *this;
    for (NeedId need = 0; need < m_needs.count(); ++need) {
        if (newer[need].cycles > 0) {
            updated[need] = newer[need];
        }
    }
    return updated;
}

double CoverageResult::gainOver(const CoverageResult& before) const
{
    // Summed as whole cycles, so that equal gains compare equal.
    std::int64_t gained = 0;
    std::int64_t cycles = 1;
    for (NeedId need = 0; need < m_needs.count(); ++need) {
        gained += m_records[need].cyclesServed - before[need].cyclesServed;
        cycles = std::max(cycles, m_records[need].cycles);
    }
    return static_cast<double>(gained) / static_cast<double>(cycles);
}

bool SearchScope::asks(const PlacedBuilding& house, int service) const
{
    return services[service] && !needless[house.type->elite ? 1 : 0][service] &&
           (!area || !area->intersected(house.footprint.tiles).isEmpty());
}

Services PlanSimulator::touchedBy(const BuildPlan& plan, Services services) const
{
    const Catalogue& catalogue = m_graph.catalogue();
    const auto sendsNobody = [&](const Building& each) {
        return !catalogue.find(each.type)->sendsWalkers();
    };
    if (!plan.roadblocks.empty() || !plan.roads.empty() || !plan.removed.empty() ||
        std::ranges::any_of(plan.buildings, sendsNobody)) {
        return Services().set();
    }
    for (const Building& building : plan.buildings) {
        services |= servicesOf(catalogue, *catalogue.find(building.type));
    }
    const std::vector<Services> couplings = couplingsIn(catalogue);
    for (Services known; std::exchange(known, services) != services;) {
        for (const Services coupled : couplings) {
            services |= (coupled & services).any() ? coupled : Services();
        }
    }
    return services;
}

double PlanSimulator::costOfRun(Services services, std::size_t newBuildings) const
{
    const Timing timing = m_graph.rules().timing();
    const int cycles = CoverageOptions().totalCycles(timing);
    const auto isRun = [&](int service) { return services[service]; };
    const auto walkers = std::ranges::count_if(m_graph.spawners(), isRun, &WalkerSpawner::service);
    const auto tallies =
        (1 + std::ranges::count_if(m_graph.services(), isRun)) * std::ssize(m_graph.houses());
    // A frame has a cost of its own, and so has each house's record in each cycle.
    return cycles * (timing.framesPerCycle * static_cast<double>(walkers + newBuildings + 2) +
                     static_cast<double>(tallies) / 3);
}

int PlanSimulator::usefulRuns(int wanted) const
{
    return m_graph.rules().features().chance ? wanted : 1;
}

std::vector<CoverageResult> PlanSimulator::run(std::span<const BuildPlan> plans, Services services,
                                               Seeds seeds, const Search& search) const
{
    const int count = static_cast<int>(plans.size());
    std::vector<std::shared_ptr<const CityGraph>> graphs(count);
    search.part(0, 0).forEach(count, [&](int index, int /*thread*/) {
        graphs[index] = graphWith(plans[index], services);
    });

    std::vector<CoverageResult> results(count, CoverageResult(NeedIndex(m_graph)));
    std::mutex adding; // Sums of whole numbers come to the same in any order.
    search.forEach(count * seeds.count, [&](int job, int /*thread*/) {
        const int index = job / seeds.count;
        const CoverageOptions options{
            .firstSeed = seeds.at(job % seeds.count), .runs = 1, .housesOnly = true};
        if (const auto coverage = Coverage::measure(graphs[index], options, search.stop)) {
            const std::scoped_lock lock(adding);
            addRun(*graphs[index], services, *coverage, results[index]);
        }
    });
    return results;
}

CoverageResult PlanSimulator::run(const BuildPlan& plan, Services services, Seeds seeds,
                                  const Search& search) const
{
    return std::move(run(std::span(&plan, 1), services, seeds, search).front());
}

void PlanSimulator::confirm(Advice& advice, const SearchScope& scope, int minRuns,
                            const Search& search) const
{
    std::vector<BuildPlan> plans{{}};
    Services services;
    for (const Suggestion& suggestion : advice.suggestions) {
        services |= touchedBy(plans.emplace_back(suggestion.plan), scope.services);
    }
    advice.confirmed = {m_scene.seed,
                        usefulRuns(std::max(minRuns, affordableRuns(*graphWith({}, services))))};
    advice.isExact = !m_graph.rules().features().chance;
    const std::vector<CoverageResult> results = run(plans, services, advice.confirmed, search);
    for (std::size_t i = 1; i < plans.size() && !search.isStopped(); ++i) {
        Effect effect = effectOf(results.front(), results[i], scope);
        effect.longWaysHome = longWaysHomeOf(plans[i], *graphWith(plans[i], services));
        advice.suggestions[i - 1].effect = std::move(effect);
    }
}

/// The city with the plan built, in which only the buildings that have a part in these services
/// work.
std::shared_ptr<const CityGraph> PlanSimulator::graphWith(const BuildPlan& plan,
                                                          Services services) const
{
    const Scene scene = plan.builtOn(m_scene);
    return std::make_shared<const CityGraph>(scene.world, scene.design<Design>(), scene.frame,
                                             services);
}

Effect PlanSimulator::effectOf(const CoverageResult& before, const CoverageResult& after,
                               const SearchScope& scope) const
{
    const NeedIndex needs(m_graph);
    Effect effect{.gain = after.gainOver(before)};
    for (int house = 0; house < std::ssize(m_graph.houses()); ++house) {
        const PlacedBuilding& building = m_graph.buildings()[m_graph.houses()[house]];
        bool gains = false;
        bool loses = false;
        bool lacks = false;
        for (int service = 0; service < m_graph.catalogue().serviceCount(); ++service) {
            const NeedId need = needs.of(house, service);
            const double change = after[need].share() - before[need].share();
            gains = gains || change >= notableShare;
            loses = loses || change <= -notableShare;
            lacks = lacks || (scope.asks(building, service) && after[need].share() < 1);
        }
        if (gains) {
            effect.gained.push_back(building.at());
        }
        if (loses) {
            effect.lost.push_back(building.at());
        }
        if (lacks) {
            effect.unserved.push_back(building.at());
        }
    }
    return effect;
}

} // namespace roam::city
