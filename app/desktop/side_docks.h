#pragma once

#include "app/desktop/widgets/workspace.h"

#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;
class QQmlEngine;

namespace roam {
struct Remedy;
}

namespace roam::editor {
class Advisor;
class Session;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

class AdvisorPanel;
class BreakpointPanel;
class FormsView;
class Inspector;
class SummaryPanel;

/// The docks to the left and to the right of the map.
class SideDocks : public QObject {
    Q_OBJECT

public:
    /// The window owns the docks, and the menu lists them.
    SideDocks(editor::Session& session, const editor::WindowActions& actions, QQmlEngine& qml,
              QMainWindow& window, QMenu& menu);

    /// Puts every dock in its usual place, and shows those that the workspace and the document use.
    void arrange(Workspace workspace);
    void applyDefaultSizes();

    const editor::Advisor& advisor() const;

    void askForBreakpoint();
    void showPalette();
    void searchPalette();
    void showSettings();
    /// Gives the keys to the next dock that is open. After the last, emits typingEnded().
    void focusNext();

Q_SIGNALS:
    /// The user is done with a field or a panel, so the keys belong to the map again.
    void typingEnded();
    /// A dock is about to be shown.
    void dockWanted();

private:
    /// Docks that share one place as tabs.
    struct Group {
        Qt::DockWidgetArea area;
        QList<QDockWidget*> shown;
        QList<QDockWidget*> closed;
    };

    void makeLeftDocks(QQmlEngine& qml);
    void makeRightDocks(const editor::WindowActions& actions);
    FormsView* makeFormsView();
    std::vector<Group> groupsOf(Workspace workspace) const;
    bool applies(const QDockWidget* dock) const;
    void reveal(QDockWidget* dock);
    void onSelectionChanged();
    void divideDesignColumn();
    void growSummary();
    void applyRemedy(const Remedy& remedy);

    editor::Session& m_session;
    QMainWindow& m_window;
    Workspace m_workspace = Workspace::Design;
    SummaryPanel* m_summaryPanel;
    AdvisorPanel* m_advisorPanel;
    BreakpointPanel* m_breakpointPanel;
    Inspector* m_inspectorPanel = nullptr;

    QDockWidget* m_tools = nullptr;
    QDockWidget* m_minimap = nullptr;
    QDockWidget* m_history = nullptr;
    QDockWidget* m_summary = nullptr;
    QDockWidget* m_inspector = nullptr;
    QDockWidget* m_settings = nullptr;
    QDockWidget* m_problems = nullptr;
    QDockWidget* m_advisor = nullptr;
    QDockWidget* m_tiled = nullptr;
    QDockWidget* m_overlays = nullptr;
    QDockWidget* m_events = nullptr;
    QDockWidget* m_breakpoints = nullptr;
    QDockWidget* m_inputs = nullptr;
};

} // namespace roam::desktop
