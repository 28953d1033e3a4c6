#pragma once

/// \file
/// The figures that an experiment can collect. They are read from the modules' summaries and
/// vocabularies, so a module has nothing to add for them.
///
///     city.walkers_sent               a figure of the summary, at the end
///     city.people                     a figure of a module's report, at the end
///     city.water_carrier.mean         a metric: mean, min, max or last
///     sail.finish.count               an event: count or first_s; mean, min or max of its value
///     sail.finish.min of boat:2       the same, for some entities only
///     boat:2.loch_nm                  an entity's field, at the end

#include "core/engine/breakpoints/condition.h"
#include "core/engine/simulation.h"

#include <map>

namespace roam {

struct Measure {
    enum class Statistic { Mean, Min, Max, Last, Count, FirstS };

    struct OfSummary {
        const Module* module = nullptr;
        std::string path; ///< "houses_served.healer", or "ranking.1.name".
    };
    struct OfReport {
        const Module* module = nullptr;
        std::string path;
    };
    /// Each sample counts for as long as it is the latest.
    struct OfMetric {
        const Metric* metric = nullptr;
        Statistic statistic = Statistic::Mean;
    };
    struct OfEvent {
        std::string_view event;
        Statistic statistic = Statistic::Count;
        const Module* module = nullptr;  ///< Another may have an event of the same name.
        const EventKind* kind = nullptr; ///< One of the module's kinds that have the name.
        EntityPattern entity;
    };

    struct OfField {
        EntityId entity;
        std::string path;
    };

    std::string name;
    Message label; ///< With its unit: "Water carrier, mean (% of houses)".
    std::variant<OfSummary, OfReport, OfMetric, OfEvent, OfField> source;
    /// Collected when an experiment names no measure.
    bool isHeadline = false;
};

/// Every measure except the fields of entities, which are too many to list.
std::vector<Measure> measuresOf(const Simulation& start);

/// `known` is measuresOf(start).
Result<Measure> findMeasure(std::string_view name, const std::vector<Measure>& known,
                            const Simulation& start);

/// Works out one measure from the reports of a run, as they come.
class Tally {
public:
    /// Reports count from the tick `from` on. The measure must outlive the tally.
    Tally(const Measure& measure, Tick from) : m_measure(&measure), m_from(from) {}

    bool needsReports() const;
    void add(const Recorder& reports);
    /// Null if the run gave nothing to measure. `reports` keeps the modules' reports on `end`, so
    /// that each is made once.
    Value result(const Simulation& end, std::map<const Module*, Value>& reports) const;

private:
    void count(double value, double weight);
    void holdUntil(Tick tick);
    Value statistic(Measure::Statistic which) const;

    const Measure* m_measure;
    Tick m_from;
    std::optional<Sample> m_held;
    std::optional<Tick> m_firstEvent;
    double m_weight = 0;
    double m_sum = 0;
    double m_min = std::numeric_limits<double>::infinity();
    double m_max = -std::numeric_limits<double>::infinity();
};

} // namespace roam
