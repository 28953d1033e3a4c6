#include "app/editor/time/analyses.h"

#include "app/editor/time/time_cursor.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"

namespace roam::editor {
namespace {

/// Returns whether the inputs from `first` up to `end` do more than move the player, on whom no
/// analysis depends.
bool editsMap(const InputLog& log, std::size_t first, std::size_t end)
{
    for (std::size_t i = first; i < end; ++i) {
        const std::string_view name = log[i].command.name();
        if (name != WalkPlayer::name && name != SteerPlayer::name && name != TeleportPlayer::name) {
            return true;
        }
    }
    return false;
}

} // namespace

Analyses::Analyses(const TimeCursor& cursor) : m_cursor(cursor)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &Analyses::onSnapshotChanged);
    connect(&m_worker, &LatestJobWorker::finished, this, &Analyses::changed);
}

const Analysis* Analyses::of(const Module* module) const
{
    const auto found = m_results.find(module);
    return found != m_results.end() ? found->second.get() : nullptr;
}

const Analysis* Analyses::latestOf(const Module* module) const
{
    const auto found = m_latest.find(module);
    return found != m_latest.end() ? found->second.get() : of(module);
}

bool Analyses::areOfDesign() const
{
    return !editsMap(m_revision.inputs(), 0, m_inputsApplied);
}

void Analyses::onSnapshotChanged()
{
    const Snapshot& snapshot = m_cursor.snapshot();
    const Revision before = std::exchange(m_revision, snapshot.run.revision);
    const InputLog& log = m_revision.inputs();
    const std::size_t appliedBefore =
        std::exchange(m_inputsApplied, log.countUpTo(snapshot.tick()));
    const std::size_t shared =
        std::min({appliedBefore, m_inputsApplied, log.countShared(before.inputs())});
    if (m_revision.hasSameDesign(before) && !editsMap(before.inputs(), shared, appliedBefore) &&
        !editsMap(log, shared, m_inputsApplied)) {
        return;
    }
    m_results.clear();
    m_worker.start(
        [this, scene = snapshot.scene(), latest = m_latest](const LatestJobWorker::Task& task) {
            Results results;
            for (const Module* module : modulesOf(scene)) {
                const auto earlier = latest.find(module);
                results[module] = earlier != latest.end() && earlier->second
                                      ? module->reanalyse(scene, *earlier->second, task.stop)
                                      : module->analyse(scene, task.stop);
            }
            task.deliver([this, results] { m_latest = m_results = results; });
        });
    Q_EMIT changed();
}

} // namespace roam::editor
