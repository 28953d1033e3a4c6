#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QDockWidget;

namespace roam {
struct Scene;
}

namespace roam::editor {
class Playback;
class ViewState;
} // namespace roam::editor

namespace roam::desktop {

/// A view of the state at the cursor. It refreshes at once while paused, and only a few times a
/// second while playing, so that the map keeps its frame rate. It never refreshes while hidden.
class Panel : public QWidget {
    Q_OBJECT

public:
    Panel(const editor::ViewState& viewState, editor::Playback& playback);

    /// Makes a dock with this panel in it.
    QDockWidget* makeDock(const QString& name, const QString& title);

    QDockWidget* dock() const;
    /// A panel that does not apply to the document is neither shown nor listed in a menu.
    virtual bool appliesTo(const Scene& /*scene*/) const { return true; }

    void scheduleRefresh();
    /// Returns whether a refresh is still to come.
    bool isStale() const { return m_timer.isActive(); }

protected:
    const editor::ViewState& viewState() const { return m_viewState; }
    editor::Playback& playback() const { return m_playback; }

    virtual void refresh() = 0;

private:
    const editor::ViewState& m_viewState;
    editor::Playback& m_playback;
    QTimer m_timer;
    QElapsedTimer m_sinceRefresh;
    int m_playingPeriodMs;
    bool m_isOnScreen = false;
};

} // namespace roam::desktop
