#include "app/editor/analyses.h"

#include "app/editor/time_cursor.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"

namespace roam::editor {
namespace {

/// The inputs up to the cursor, apart from the player's moves, which no analysis depends on.
std::vector<Command> mapEditsOf(const Snapshot& snapshot)
{
    std::vector<Command> edits;
    for (const auto& [tick, command] : snapshot.run.version.inputs()) {
        const std::string_view name = command.name();
        if (tick <= snapshot.tick() && name != WalkPlayer::name && name != SteerPlayer::name &&
            name != TeleportPlayer::name) {
            edits.push_back(command);
        }
    }
    return edits;
}

} // namespace

Analyses::Analyses(const TimeCursor& cursor) : m_cursor(cursor)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &Analyses::follow);
    connect(&m_worker, &Worker::finished, this, &Analyses::changed);
}

const Analysis* Analyses::of(const Module* module) const
{
    const auto found = m_results.find(module);
    return found != m_results.end() ? found->second.get() : nullptr;
}

void Analyses::follow()
{
    const Snapshot& snapshot = m_cursor.snapshot();
    std::vector<Command> edits = mapEditsOf(snapshot);
    if (m_design.hasSameDesign(snapshot.run.version) &&
        std::ranges::equal(edits, m_edits, &Command::isSame)) {
        return;
    }
    m_design = snapshot.run.version;
    m_edits = std::move(edits);
    m_results.clear();
    m_worker.start([this, scene = snapshot.scene()](const Worker::Task& task) {
        Results results;
        for (const Module* module : modulesOf(scene)) {
            results[module] = module->analyse(scene, task.stop);
        }
        task.deliver([this, results] { m_results = results; });
    });
    Q_EMIT changed();
}

} // namespace roam::editor
