#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "core/engine/revision.h"
#include "core/experiments/sweep.h"

namespace roam::editor {

/// An experiment as it is being written, and its results. It is checked after every change, and
/// run, in the background. Results keep the sweep that gave them, so editing never loses any.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    /// The settings that can be varied on a map, and the measures that can be collected.
    struct Names {
        std::vector<Variable> settings;
        std::vector<Measure> measures;
    };

    ExperimentRunner();

    const Experiment& experiment() const { return m_experiment; }
    void setExperiment(Experiment experiment);
    const Revision& map() const { return m_map; }
    void setMap(Revision map);
    const Names& names() const { return m_names; }

    bool isChecking() const { return m_checker.isBusy(); }
    /// Returns the outcome of the latest check to have ended.
    const Result<std::shared_ptr<const Sweep>>& plan() const { return m_plan; }

    /// Starts once the check has passed. Finished runs of the same sweep are not done again.
    void run();
    void cancel();
    bool isRunning() const { return m_runner.isBusy(); }
    /// Returns the error that ended the last sweep. There is none after success or cancellation.
    const std::optional<Error>& failure() const { return m_failure; }

    /// Returns the sweep that rows() come from, or null if none has been run.
    const Sweep* shown() const { return m_shown.get(); }
    const std::vector<RunRow>& rows() const { return m_rows; }
    bool showsThePlan() const;
    /// Returns whether some rows have not been exported.
    bool hasUnsavedRows() const { return m_rows.size() > m_savedRows; }
    /// Records that the first `count` rows have been exported.
    void markRowsSaved(std::size_t count) { m_savedRows = count; }
    /// Takes the plan's results from all the shards of a sweep.
    Status loadShards(const std::vector<std::string>& paths);
    void clearResults();

Q_SIGNALS:
    void namesChanged();
    /// A check or a sweep has started or ended.
    void stateChanged();
    void resultsAboutToBeReplaced();
    void resultsReplaced();
    void rowAdded();

private:
    void check();
    void replaceResults(std::shared_ptr<const Sweep> sweep, std::vector<RunRow> rows);

    Experiment m_experiment;
    Revision m_map;
    Names m_names;
    bool m_namesAreOfMap = false;
    Result<std::shared_ptr<const Sweep>> m_plan = fail(Error());
    bool m_runsOnceChecked = false;
    std::shared_ptr<const Sweep> m_shown;
    std::vector<RunRow> m_rows;
    std::size_t m_savedRows = 0;
    std::optional<Error> m_failure;
    LatestJobWorker m_checker;
    LatestJobWorker m_runner;
};

} // namespace roam::editor
