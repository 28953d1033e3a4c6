#pragma once

#include "app/desktop/widgets/action_set.h"

namespace roam::editor {
class Breakpoints;
class Document;
class Navigator;
class Notices;
class Playback;
class TimeCursor;
class ViewState;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

/// The Time menu: playback, breakpoints and comparison.
class TimeActions : public ActionSet {
    Q_OBJECT

public:
    struct Parts {
        const editor::Document& document;
        editor::TimeCursor& cursor;
        editor::Playback& playback;
        const editor::ViewState& viewState;
        editor::Navigator& navigator;
        editor::Breakpoints& breakpoints;
        editor::Notices& notices;
    };

    TimeActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions);

Q_SIGNALS:
    /// The user wants a breakpoint, and there is no selection to say which.
    void breakpointWanted();

private:
    void addPlayback(editor::WindowActions& actions);
    void addDebugging(editor::WindowActions& actions);
    void setLoop(bool on);
    void goTo();
    void runToNextTurn();
    void toggleBreakpoint();
    void copyCommandLine();

    const editor::Document& m_document;
    editor::TimeCursor& m_cursor;
    editor::Playback& m_playback;
    const editor::ViewState& m_viewState;
    editor::Navigator& m_navigator;
    editor::Breakpoints& m_breakpoints;
    editor::Notices& m_notices;
};

} // namespace roam::desktop
