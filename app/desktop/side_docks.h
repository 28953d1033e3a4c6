#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace roam::editor {
class Session;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

class AdvisorPanel;
class BreakpointPanel;
class FormsView;
class Panel;

/// The docks to the left and to the right of the map.
class SideDocks : public QObject {
    Q_OBJECT

public:
    /// The window owns the docks, and the menu lists them.
    SideDocks(editor::Session& session, const editor::WindowActions& actions, QMainWindow& window,
              QMenu& menu, QWidget* palette);

    /// Shows the docks of the document's modules, and hides those of the others.
    void showApplicableDocks();
    void applyDefaultSizes();
    void askForBreakpoint();

Q_SIGNALS:
    /// The user has pressed Return in a field, and is done with it.
    void typingEnded();

private:
    void addLeft(QWidget* palette);
    void addRight(const editor::WindowActions& actions);
    FormsView* makeFormsView();
    /// Adds docks as one set of tabs, and returns the first.
    QDockWidget* addTabs(Qt::DockWidgetArea area, const QList<QDockWidget*>& docks);
    void add(Qt::DockWidgetArea area, QDockWidget* dock);

    editor::Session& m_session;
    QMainWindow& m_window;
    QMenu& m_menu;
    AdvisorPanel* m_advisor;
    Panel* m_tiled;
    BreakpointPanel* m_breakpoints;
    /// The docks on each side, from the top. The first dock of a set of tabs stands for the set.
    QList<QDockWidget*> m_left;
    QList<QDockWidget*> m_right;
};

} // namespace roam::desktop
