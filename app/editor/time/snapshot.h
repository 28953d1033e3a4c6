#pragma once

#include "core/engine/history/recording.h"
#include "core/engine/revision.h"
#include "core/engine/simulation.h"

namespace roam::editor {

/// One run at the cursor, with what it has reported up to its horizon.
struct RunState {
    Revision revision;
    Simulation simulation;
    Recording recording;
    Tick horizon = 0;
};

/// What every view shows. It is made on the engine's thread, and never changes afterwards.
struct Snapshot {
    RunState run;
    std::optional<RunState> pinned;

    const Scene& scene() const { return run.simulation.scene(); }
    Tick tick() const { return run.simulation.tick(); }
};

} // namespace roam::editor
