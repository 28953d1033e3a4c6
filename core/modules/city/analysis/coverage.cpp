#include "core/modules/city/analysis/coverage.h"

namespace roam::city {
namespace {

/// A set of nodes that lie near each other, as bits for only the range that they span.
class NodeSet {
public:
    void add(Node node)
    {
        m_recent[m_recentCount++] = node;
        if (m_recentCount == m_recent.size()) {
            takeInRecent();
        }
    }

    /// Leaves the set empty.
    std::vector<Node> takeSorted()
    {
        takeInRecent();
        const std::vector<std::uint64_t> words = std::move(m_words);
        std::vector<Node> nodes;
        for (int word = 0; word < std::ssize(words); ++word) {
            for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
                nodes.push_back((m_firstWord + word) * bitsPerWord + std::countr_zero(bits));
            }
        }
        return nodes;
    }

private:
    static constexpr int bitsPerWord = 64;

    void takeInRecent()
    {
        const std::span recent = std::span(m_recent).first(std::exchange(m_recentCount, 0));
        if (recent.empty()) {
            return;
        }
        const auto [min, max] = std::ranges::minmax(recent);
        if (const int first = min / bitsPerWord; m_words.empty() || first < m_firstWord) {
            m_words.insert(m_words.begin(), m_words.empty() ? 1 : m_firstWord - first, 0);
            m_firstWord = first;
        }
        m_words.resize(std::max<std::size_t>(m_words.size(), max / bitsPerWord - m_firstWord + 1));
        for (const Node node : recent) {
            m_words[node / bitsPerWord - m_firstWord] |= std::uint64_t{1} << node % bitsPerWord;
        }
    }

    std::uint32_t m_recentCount = 0;
    /// Nodes are buffered and then set together, so that the cache misses of a large city overlap.
    std::array<Node, 24> m_recent{};
    int m_firstWord = 0;
    std::vector<std::uint64_t> m_words;
};

/// One seed's run, which adds what it sees to a coverage.
class CoverageRun final : public VisitObserver {
public:
    CoverageRun(const std::shared_ptr<const CityGraph>& graph, std::int64_t seed,
                Coverage& coverage, std::span<NodeSet> observed)
        : m_graph(*graph),
          m_city(graph->rules().start(graph, seed)),
          m_coverage(coverage),
          m_observed(observed),
          m_warmUpCycles(graph->rules().timing().cyclesPerYear),
          m_lastVisit(graph->catalogue().serviceCount())
    {
        for (const int service : m_graph.services()) {
            m_lastVisit[service].resize(m_graph.buildings().size());
        }
    }

    /// Stops just before service decays, when a visit in this cycle still shows.
    void runCycle()
    {
        ++m_cycle;
        Recorder nobody(Recorder::Mode::Discard);
        do {
            m_city->advance(nobody, m_observed.empty() ? nullptr : this);
        } while (!m_city->isAtEndOfCycle());
        for (const int service : m_graph.services()) {
            note(service);
        }
    }

    void onVisit(const Visit& visit) override
    {
        int& farthest = m_coverage.farthestTiles[visit.spawner];
        farthest = std::max(farthest, visit.patrolTiles);
        m_coverage.visits[visit.node] += isMeasuring() ? 1 : 0;
        m_observed[visit.spawner].add(visit.node);
    }

private:
    bool isMeasuring() const { return m_cycle > m_warmUpCycles; }

    void note(int service)
    {
        const int fresh = m_graph.catalogue().services()[service].durationCycles;
        const std::span<const std::uint8_t> cyclesLeft = m_city->cyclesLeft(service);
        for (const int house : m_graph.houses()) {
            int& lastVisit = m_lastVisit[service][house];
            if (isMeasuring()) {
                Coverage::Record& record = m_coverage.records[service][house];
                record.cyclesServed += cyclesLeft[house] > 0 ? 1 : 0;
                record.longestWaitCycles = std::max(record.longestWaitCycles, m_cycle - lastVisit);
            }
            lastVisit = cyclesLeft[house] == fresh ? m_cycle : lastVisit;
        }
    }

    const CityGraph& m_graph;
    std::unique_ptr<CityRun> m_city;
    Coverage& m_coverage;
    std::span<NodeSet> m_observed;
    int m_warmUpCycles;
    int m_cycle = 0;
    std::vector<std::vector<int>> m_lastVisit; ///< By service, then by building: a cycle.
};

} // namespace

int affordableRuns(const CityGraph& graph)
{
    constexpr int spawnerRunsAtMost = 4000;
    return std::clamp(spawnerRunsAtMost / static_cast<int>(graph.spawners().size() + 1), 1,
                      CoverageOptions().runs);
}

std::optional<Coverage> Coverage::measure(const std::shared_ptr<const CityGraph>& graph,
                                          const CoverageOptions& options,
                                          const std::stop_token& stop)
{
    const Timing timing = graph->rules().timing();
    Coverage coverage{.runs = options.runs,
                      .cycles = 1LL * options.runs * options.measuredCycles(timing),
                      .daysPerCycle = timing.daysPerCycle,
                      .records =
                          std::vector<std::vector<Record>>(graph->catalogue().serviceCount()),
                      .farthestTiles = std::vector<int>(graph->spawners().size())};
    for (const int service : graph->services()) {
        coverage.records[service].resize(graph->buildings().size());
    }
    coverage.visits.resize(graph->roads().size());
    std::vector<NodeSet> observed(options.housesOnly ? 0 : graph->spawners().size());
    for (int run = 0; run < options.runs; ++run) {
        // Unsigned, so that the largest seed is followed by the smallest.
        const std::uint64_t seed = static_cast<std::uint64_t>(options.firstSeed) + run;
        CoverageRun seedRun(graph, static_cast<std::int64_t>(seed), coverage, observed);
        for (int cycle = 0; cycle < options.totalCycles(timing); ++cycle) {
            if (stop.stop_requested()) {
                return std::nullopt;
            }
            seedRun.runCycle();
        }
    }
    std::ranges::transform(observed, std::back_inserter(coverage.observed), &NodeSet::takeSorted);
    return coverage;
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
