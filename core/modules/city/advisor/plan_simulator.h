#pragma once

/// \file
/// Runs the real simulation with a plan built, and measures its coverage.

#include "core/modules/city/advisor/advice.h"
#include "core/modules/city/advisor/needs.h"
#include "core/sim/search.h"

namespace roam::city {

/// How well each need was met in some runs.
class CoverageResult {
public:
    struct Record {
        std::int64_t cyclesServed = 0;
        std::int64_t cycles = 0;
        /// The least and the most of the runs' longest waits.
        int bestWaitCycles = std::numeric_limits<int>::max();
        int worstWaitCycles = 0;

        double share() const;
    };

    explicit CoverageResult(const NeedIndex& needs) : m_needs(needs), m_records(needs.count()) {}

    const Record& operator[](NeedId need) const { return m_records[need]; }
    Record& operator[](NeedId need) { return m_records[need]; }

    /// Takes the records of the services that `newer` has measured.
    CoverageResult updatedBy(const CoverageResult& newer) const;
    double gainOver(const CoverageResult& before) const;

private:
    NeedIndex m_needs;
    std::vector<Record> m_records;
};

/// The houses and services that a question is about.
struct SearchScope {
    Services services;
    std::optional<TileRect> area; ///< Houses with a tile in it; nothing for the whole city.
    /// Those of the services that common houses, and then elite ones, are not judged on.
    std::array<Services, 2> needless;

    bool asks(const PlacedBuilding& house, int service) const;
};

class PlanSimulator {
public:
    explicit PlanSimulator(const Scene& scene)
        : m_scene(scene), m_graph(scene.world, scene.design<Design>())
    {
    }

    const Scene& scene() const { return m_scene; }
    /// The city as it is, with no plan built.
    const CityGraph& graph() const { return m_graph; }

    /// The services that the plan could change, and those that are coupled to `services`. The
    /// walkers of all other services can be left out of a run without changing it.
    Services touchedBy(const BuildPlan& plan, Services services = {}) const;
    /// About how many walker frames one run of these services costs, with so many more buildings.
    double costOfRun(Services services, std::size_t newBuildings = 1) const;

    /// So many runs, or one if the rules leave nothing to chance.
    int usefulRuns(int wanted) const;

    /// Gives a result for each plan. `services` must come from touchedBy().
    std::vector<CoverageResult> run(std::span<const BuildPlan> plans, Services services,
                                    Seeds seeds, const Search& search) const;
    CoverageResult run(const BuildPlan& plan, Services services, Seeds seeds,
                       const Search& search) const;

    /// Gives each suggestion its effect, on the seeds that the document's coverage is measured on,
    /// and on those that follow them up to `minRuns`.
    void confirm(Advice& advice, const SearchScope& scope, int minRuns, const Search& search) const;

private:
    std::shared_ptr<const CityGraph> graphWith(const BuildPlan& plan, Services services) const;
    Effect effectOf(const CoverageResult& before, const CoverageResult& after,
                    const SearchScope& scope) const;

    const Scene& m_scene;
    CityGraph m_graph;
};

} // namespace roam::city
