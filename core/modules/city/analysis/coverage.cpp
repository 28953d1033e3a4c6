#include "core/modules/city/analysis/coverage.h"

#include "core/base/parallel.h"
#include "core/base/sorted.h"

#include <functional>

namespace roam::city {
namespace {

/// Follows what houses hold of the goods that walkers bring.
class Larders {
public:
    Larders(const CityGraph& graph, const std::vector<Goods>& loads)
        : m_graph(graph), m_loads(loads), m_kinds(loads)
    {
        std::erase(m_kinds, 0);
        sortUnique(m_kinds);
        m_runsOut.resize(graph.buildings().size() * m_kinds.size());
    }

    void deliver(const Visit& visit, int cycle)
    {
        if (m_kinds.empty() || m_loads[visit.spawner] == 0) {
            return;
        }
        const auto kind =
            std::ranges::lower_bound(m_kinds, m_loads[visit.spawner]) - m_kinds.begin();
        const int service = m_graph.spawners()[visit.spawner].service;
        for (const int building : m_graph.servedFrom(visit.node)) {
            m_runsOut[building * m_kinds.size() + kind] =
                cycle + m_graph.visitCycles(service, building);
        }
    }

    Goods heldBy(int building, int cycle) const
    {
        Goods held = 0;
        for (std::size_t kind = 0; kind < m_kinds.size(); ++kind) {
            held |= cycle < m_runsOut[building * m_kinds.size() + kind] ? m_kinds[kind] : 0;
        }
        return held;
    }

private:
    const CityGraph& m_graph;
    const std::vector<Goods>& m_loads;
    std::vector<Goods> m_kinds; ///< The distinct loads, sorted.
    std::vector<int> m_runsOut; ///< By building, then by kind of load: a cycle.
};

/// One seed's run, which adds what it sees to a coverage.
class CoverageRun final : public VisitObserver {
public:
    CoverageRun(const std::shared_ptr<const CityGraph>& graph, std::int64_t seed,
                const std::vector<Goods>& loads, Coverage& coverage, std::span<NodeSet> observed)
        : m_graph(*graph),
          m_city(graph->rules().start(graph, seed)),
          m_coverage(coverage),
          m_observed(observed),
          m_larders(*graph, loads),
          m_warmUpCycles(graph->rules().timing().cyclesPerYear),
          m_lastVisit(graph->catalogue().serviceCount())
    {
        for (const int service : m_graph.services()) {
            m_lastVisit[service].resize(m_graph.buildings().size());
        }
    }

    void runCycle()
    {
        ++m_cycle;
        m_city->finishCycle(m_observed.empty() ? nullptr : this);
        for (const int service : m_graph.services()) {
            if (!m_observed.empty() && m_graph.catalogue().services()[service].upkeep) {
                note(service, std::views::iota(0, static_cast<int>(m_graph.buildings().size())));
            } else {
                note(service, m_graph.houses());
            }
        }
        if (!m_observed.empty() && isMeasuring()) {
            noteGoodsAndShows();
        }
    }

    void onVisit(const Visit& visit) override
    {
        int& farthest = m_coverage.farthestTiles[visit.spawner];
        farthest = std::max(farthest, visit.patrolTiles);
        if (isMeasuring()) {
            const int service = m_graph.spawners()[visit.spawner].service;
            ++m_coverage.visits[visit.node];
            m_coverage.upkeepVisits[visit.node] +=
                m_graph.catalogue().services()[service].upkeep ? 1 : 0;
        }
        m_larders.deliver(visit, m_cycle);
        m_observed[visit.spawner].add(visit.node);
    }

private:
    bool isMeasuring() const { return m_cycle > m_warmUpCycles; }

    void noteGoodsAndShows()
    {
        for (const int house : m_graph.houses()) {
            m_coverage.goodsAlways[house] &= m_larders.heldBy(house, m_cycle);
        }
        for (const int service : m_graph.services()) {
            for (const int venue : m_graph.venuesFor(service)) {
                m_coverage.showsAlways[venue] =
                    m_coverage.showsAlways[venue] && m_city->hasShows(venue);
            }
        }
    }

    void note(int service, const auto& buildings)
    {
        const std::span<const std::uint8_t> cyclesLeft = m_city->cyclesLeft(service);
        for (const int building : buildings) {
            int& lastVisit = m_lastVisit[service][building];
            if (isMeasuring()) {
                Coverage::Record& record = m_coverage.records[service][building];
                record.cyclesServed += cyclesLeft[building] > 0 ? 1 : 0;
                record.longestWaitCycles = std::max(record.longestWaitCycles, m_cycle - lastVisit);
            }
            lastVisit = cyclesLeft[building] == m_graph.visitCycles(service, building) ? m_cycle
                                                                                       : lastVisit;
        }
    }

    const CityGraph& m_graph;
    std::unique_ptr<CityRun> m_city;
    Coverage& m_coverage;
    std::span<NodeSet> m_observed;
    Larders m_larders;
    int m_warmUpCycles;
    int m_cycle = 0;
    std::vector<std::vector<int>> m_lastVisit; ///< By service, then by building: a cycle.
};

/// Measures every `step`th run, from the one numbered `first`.
Coverage measureRuns(const std::shared_ptr<const CityGraph>& graph, const CoverageOptions& options,
                     int first, int step, const std::stop_token& stop)
{
    Coverage coverage = Coverage::empty(*graph, options);
    const int cycles = options.totalCycles(graph->rules().timing());
    std::vector<NodeSet> observed(options.housesOnly ? 0 : graph->spawners().size());
    for (int run = first; run < options.runs && !stop.stop_requested(); run += step) {
        CoverageRun seedRun(graph, options.seedOf(run), options.loads, coverage, observed);
        for (int cycle = 0; cycle < cycles && !stop.stop_requested(); ++cycle) {
            seedRun.runCycle();
        }
    }
    std::ranges::transform(observed, std::back_inserter(coverage.observed), &NodeSet::takeSorted);
    return coverage;
}

template <class Item>
void combine(std::vector<Item>& into, const std::vector<Item>& more, const auto& combined)
{
    std::transform(into.begin(), into.end(), more.begin(), into.begin(), combined);
}

void merge(Coverage& into, const Coverage& more)
{
    for (std::size_t service = 0; service < into.records.size(); ++service) {
        combine(into.records[service], more.records[service], std::plus());
    }
    combine(into.farthestTiles, more.farthestTiles, std::ranges::max);
    combine(into.observed, more.observed, std::mem_fn(&NodeList::united));
    combine(into.visits, more.visits, std::plus());
    combine(into.upkeepVisits, more.upkeepVisits, std::plus());
    combine(into.goodsAlways, more.goodsAlways, std::bit_and());
    combine(into.showsAlways, more.showsAlways, std::logical_and());
}

} // namespace

int affordableRuns(const CityGraph& graph)
{
    constexpr int spawnerRunsAtMost = 4000;
    if (!graph.rules().features().chance) {
        return 1;
    }
    return std::clamp(spawnerRunsAtMost / static_cast<int>(graph.spawners().size() + 1), 1,
                      CoverageOptions().runs);
}

Coverage Coverage::empty(const CityGraph& graph, const CoverageOptions& options)
{
    const Timing timing = graph.rules().timing();
    Coverage coverage{.runs = options.runs,
                      .cycles = 1LL * options.runs * options.measuredCycles(timing),
                      .daysPerCycle = timing.daysPerCycle};
    coverage.records.resize(graph.catalogue().serviceCount());
    for (const int service : graph.services()) {
        coverage.records[service].resize(graph.buildings().size());
    }
    coverage.farthestTiles.resize(graph.spawners().size());
    coverage.visits.resize(graph.roads().size());
    coverage.upkeepVisits.resize(graph.roads().size());
    coverage.goodsAlways.resize(graph.buildings().size(),
                                graph.spawners().empty() ? Goods() : ~Goods());
    coverage.showsAlways.resize(graph.buildings().size(), true);
    return coverage;
}

std::optional<Coverage> Coverage::measure(const std::shared_ptr<const CityGraph>& graph,
                                          const CoverageOptions& options,
                                          const std::stop_token& stop)
{
    const int threads = std::min(options.threads, options.runs);
    std::vector<Coverage> parts(threads);
    forEachInParallel(threads, threads, [&](std::int64_t part, int /*thread*/) {
        parts[part] = measureRuns(graph, options, static_cast<int>(part), threads, stop);
    });
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    for (const Coverage& part : std::span(parts).subspan(1)) {
        merge(parts.front(), part);
    }
    return std::move(parts.front());
}

double Coverage::shareOf(int house, int service) const
{
    return records[service].empty() ? 0
                                    : static_cast<double>(records[service][house].cyclesServed) /
                                          static_cast<double>(cycles);
}

Grade Coverage::gradeOf(int house, int service) const
{
    const double share = shareOf(house, service);
    if (share == 0) {
        return Grade::Never;
    }
    return share < 1 ? Grade::Sometimes : Grade::Always;
}

std::optional<int> Coverage::longestWaitDays(int house, int service) const
{
    if (gradeOf(house, service) == Grade::Never) {
        return std::nullopt;
    }
    return records[service][house].longestWaitCycles * daysPerCycle;
}

Message shareText(double share)
{
    const long percent = std::lround(100 * share);
    return msg("%1 % of the time", share > 0 && share < 1 ? std::clamp(percent, 1L, 99L) : percent);
}

} // namespace roam::city
