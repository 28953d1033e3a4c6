#pragma once

#include "core/engine/input_log.h"

namespace roam {

enum class EditMode {
    Design, ///< The edit changes the scene at tick 0, and all that follows is simulated again.
    Live,   ///< The edit is logged at the cursor, and the past stays as it was.
};

/// One state of a document that is being edited: what the undo stack holds. It is immutable and
/// shares nearly everything with the revision that it was made from.
class Revision {
public:
    explicit Revision(Scenario scenario = {});

    const Scene& scene() const { return *m_scene; }
    const InputLog& inputs() const { return m_inputs; }
    const std::vector<Breakpoint>& breakpoints() const { return *m_breakpoints; }
    Scenario scenario() const { return {scene(), inputs().toVector(), breakpoints()}; }

    /// An edit that removes a module also removes that module's Live edits.
    tl::expected<Revision, CheckResult> withDesignEdit(const Command& command) const;
    /// Later inputs are kept. The caller checks the command against the scene at `tick`, and that
    /// the log has room.
    Revision withLiveEdit(Tick tick, const Command& command) const;
    Revision withoutInput(std::size_t index) const;
    Revision withBreakpoints(std::vector<Breakpoint> breakpoints) const;

    bool hasSameDesign(const Revision& other) const { return m_scene.isSame(other.m_scene); }

    /// The first tick at which a run of `other` may differ from a run of this, or `never`.
    Tick firstChange(const Revision& other) const;

private:
    CopyOnWrite<Scene> m_scene;
    InputLog m_inputs;
    CopyOnWrite<std::vector<Breakpoint>> m_breakpoints;
};

} // namespace roam
