#pragma once

/// \file
/// Runs of the real simulation with works built, as coverage measures them.

#include "core/modules/city/advisor/advice.h"
#include "core/modules/city/advisor/search.h"
#include "core/modules/city/advisor/wants.h"

namespace roam::city {

/// How each want was met in some runs.
class Standing {
public:
    struct Record {
        std::int64_t cyclesServed = 0;
        std::int64_t cycles = 0;
        /// The least and the most of the runs' longest waits.
        int bestWaitCycles = std::numeric_limits<int>::max();
        int worstWaitCycles = 0;

        double share() const;
    };

    explicit Standing(const Wants& wants) : m_wants(wants), m_records(wants.count()) {}

    const Record& operator[](Want want) const { return m_records[want]; }
    Record& operator[](Want want) { return m_records[want]; }

    /// Takes the records of the services that `newer` has measured.
    Standing updatedBy(const Standing& newer) const;
    double gainOver(const Standing& before) const;

private:
    Wants m_wants;
    std::vector<Record> m_records;
};

/// The houses and services that a question is about.
struct Concern {
    Services services;
    std::optional<TileRect> area; ///< Houses with a tile in it; nothing for the whole city.

    bool takesIn(const Site& house) const;
};

class Trials {
public:
    explicit Trials(const Scene& scene)
        : m_scene(scene), m_town(scene.world, scene.design<Design>())
    {
    }

    const Scene& scene() const { return m_scene; }
    /// As it is, with no works.
    const Town& town() const { return m_town; }

    /// The services that could go otherwise because of these works, or that go with `services`.
    /// Walkers of the rest can be left out of a run without changing it.
    Services touchedBy(const Works& works, Services services = {}) const;
    /// About how many walker frames one run of these services costs, with so many more buildings.
    double costOfRun(Services services, std::size_t newBuildings = 1) const;

    /// A standing for each of `works`. `services` come from touchedBy().
    std::vector<Standing> run(std::span<const Works> works, Services services, Seeds seeds,
                              const Search& search) const;
    Standing run(const Works& works, Services services, Seeds seeds, const Search& search) const;

    /// Gives each suggestion its effect, on the seeds that the document's coverage is measured on,
    /// and on those that follow them up to `leastRuns`.
    void confirm(Advice& advice, const Concern& concern, int leastRuns, const Search& search) const;

private:
    std::shared_ptr<const Town> townWith(const Works& works, Services services) const;
    Effect effectOf(const Standing& before, const Standing& after, const Concern& concern) const;

    const Scene& m_scene;
    Town m_town;
};

} // namespace roam::city
