#pragma once

#include "app/desktop/widgets/action_set.h"

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// The Time menu: playback, breakpoints and comparison.
class TimeActions : public ActionSet {
    Q_OBJECT

public:
    TimeActions(QMenu& menu, editor::Session& session);

Q_SIGNALS:
    /// The user wants a breakpoint, and there is no selection to say which.
    void breakpointWanted();

private:
    void addPlayback();
    void addDebugging();
    void setLoop(bool on);
    void toggleBreakpoint();
    void copyCommandLine();

    editor::Session& m_session;
};

} // namespace roam::desktop
