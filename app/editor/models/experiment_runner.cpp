#include "app/editor/models/experiment_runner.h"

#include "core/base/parallel.h"
#include "core/experiments/shard.h"

namespace roam::editor {

ExperimentRunner::ExperimentRunner()
{
    connect(&m_runner, &LatestJobWorker::finished, this, &ExperimentRunner::stateChanged);
    connect(&m_checker, &LatestJobWorker::finished, this, [this] {
        if (std::exchange(m_runsOnceChecked, false)) {
            run();
        }
        Q_EMIT stateChanged();
    });
}

void ExperimentRunner::setExperiment(Experiment experiment)
{
    m_experiment = std::move(experiment);
    check();
}

void ExperimentRunner::setMap(Revision map)
{
    m_map = std::move(map);
    m_namesAreOfMap = false;
    check();
}

void ExperimentRunner::check()
{
    m_checker.start([this, experiment = m_experiment, map = m_map,
                     hasNames = m_namesAreOfMap](const LatestJobWorker::Task& task) {
        if (!hasNames) {
            const Simulation start(map.scenario());
            task.deliver([this, names = Names{variablesOf(start), measuresOf(start)}] {
                m_names = names;
                m_namesAreOfMap = true;
                Q_EMIT namesChanged();
            });
        }
        auto plan = Sweep::plan(experiment, map.scenario(), task.stop).map([](Sweep&& sweep) {
            return std::make_shared<const Sweep>(std::move(sweep));
        });
        task.deliver([this, plan = std::move(plan)] { m_plan = plan; });
    });
    Q_EMIT stateChanged();
}

void ExperimentRunner::run()
{
    m_runsOnceChecked = isChecking();
    if (isChecking() || isRunning() || !m_plan) {
        return;
    }
    if (!showsThePlan()) {
        replaceResults(*m_plan, {});
    }
    m_failure.reset();
    m_runner.start(
        [this, sweep = m_shown, done = std::ssize(m_rows)](const LatestJobWorker::Task& task) {
            const auto addRow = [&](RunRow row) {
                task.deliver([this, row = std::move(row)] {
                    m_rows.push_back(row);
                    Q_EMIT rowAdded();
                });
                return Status();
            };
            const SweepOptions options{
                .alreadyDone = done, .threads = coreCount(), .onRow = addRow, .stop = task.stop};
            if (const Status status = runSweep(*sweep, options); !status) {
                task.deliver([this, error = status.error()] { m_failure = error; });
            }
        });
    Q_EMIT stateChanged();
}

void ExperimentRunner::cancel()
{
    m_runsOnceChecked = false;
    m_runner.stop();
    Q_EMIT stateChanged();
}

bool ExperimentRunner::showsThePlan() const
{
    return m_plan && m_shown != nullptr && (*m_plan)->fingerprint() == m_shown->fingerprint();
}

Status ExperimentRunner::loadShards(const std::vector<std::string>& paths)
{
    if (!m_plan) {
        return fail(m_plan.error());
    }
    return mergeShards(paths).and_then([&](Shard&& whole) -> Status {
        if (whole.sweep != SweepIdentity::of(**m_plan)) {
            return fail(
                verbatim(tr("These shards are of another experiment, map or release. Open the "
                            "experiment that they were made from.")
                             .toStdString()));
        }
        replaceResults(*m_plan, std::move(whole.rows));
        return {};
    });
}

void ExperimentRunner::clearResults()
{
    replaceResults(nullptr, {});
}

void ExperimentRunner::replaceResults(std::shared_ptr<const Sweep> sweep, std::vector<RunRow> rows)
{
    cancel();
    Q_EMIT resultsAboutToBeReplaced();
    m_shown = std::move(sweep);
    m_rows = std::move(rows);
    m_savedRows = m_rows.size(); // The rows are empty, or were loaded from shards.
    m_failure.reset();
    Q_EMIT resultsReplaced();
    Q_EMIT stateChanged();
}

} // namespace roam::editor
