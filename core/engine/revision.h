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

    /// With what the game has written since. That is no edit, unless the map has to grow for it.
    Revision withPlay(std::shared_ptr<const RecordedPlay> play) const;

    /// Null if the scene has none.
    const RecordedPlay* play() const
    {
        return scene().replay ? scene().replay->play.get() : nullptr;
    }
    /// True even if one has more of a recorded play, as long as that brings no new names.
    bool hasSameDesign(const Revision& other) const;
    /// The first tick at which the edits of the two differ, or `never`.
    Tick firstEdit(const Revision& other) const;
    /// The first tick at which a run of `other` may differ from a run of this, or `never`.
    Tick firstChange(const Revision& other) const;

private:
    CopyOnWrite<Scene> m_scene;
    /// Shared by revisions whose scenes differ at most in their recorded play.
    std::shared_ptr<const char> m_designId = std::make_shared<char>();
    InputLog m_inputs;
    CopyOnWrite<std::vector<Breakpoint>> m_breakpoints;
};

} // namespace roam
