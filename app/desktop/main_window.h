#pragma once

#include "app/desktop/widgets/overwriting.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/session.h"

#include <QMainWindow>
#include <QQmlEngine>

class QQuickWidget;

namespace roam::editor {
class MapItem;
}

namespace roam::desktop {

class ActionSet;
class DocumentController;
class ExperimentWindow;
class FileActions;
class PlotDocks;
class SideDocks;
class TimeActions;
class Workspaces;

/// Lays out the menus, the QML views and the docks round one session.
class MainWindow : public QMainWindow, public FileUser {
    Q_OBJECT

public:
    explicit MainWindow(const Registry& registry);
    ~MainWindow() override;

    editor::Session& session() { return m_session; }
    const editor::WindowActions& windowActions() const { return m_actions; }
    editor::MapItem& map() const;
    DocumentController& controller() { return *m_controller; }
    Workspaces& workspaces() { return *m_workspaces; }
    /// Returns the experiment window, which is made on first use.
    ExperimentWindow& experiments();

    /// Returns whether the window shows all that has been asked of it.
    bool isSettled();
    /// Waits until the window has settled, and returns an image of it.
    QImage screenshot();

    const Registry& registry() const override;
    std::vector<std::string> filesInUse() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addToolBar();
    void addExperiments(QMenu& menu);
    void addViews();
    void addDocks();
    void connectFocus();
    void restart();

    editor::Session m_session;
    editor::WindowActions m_actions;
    QQmlEngine m_qml;
    std::unique_ptr<DocumentController> m_controller;
    std::unique_ptr<FileActions> m_file;
    std::unique_ptr<TimeActions> m_time;
    std::vector<std::unique_ptr<ActionSet>> m_otherActions;
    std::unique_ptr<PlotDocks> m_plots;
    std::unique_ptr<SideDocks> m_sideDocks;
    std::unique_ptr<Workspaces> m_workspaces;
    std::unique_ptr<ExperimentWindow> m_experiments;
    QQuickWidget* m_mapView = nullptr;
};

} // namespace roam::desktop
