#pragma once

#include "app/editor/session.h"

#include <QMainWindow>
#include <QQmlEngine>

class QLabel;
class QQuickWidget;

namespace roam::editor {
class MapItem;
}

namespace roam::desktop {

class ActionSet;
class FileActions;
class PlotDocks;
class TimeActions;

/// Lays out the menus, the QML views and the docks round one session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    editor::Session& session() { return m_session; }
    editor::MapItem& map() const;

    /// Whether the window shows all that has been asked of it.
    bool isSettled();
    /// The whole window, once it has settled.
    QImage screenshot();

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addViews();
    void addPanels();
    void addStatusBar();
    QQuickWidget* makeView(const QString& name);
    void showHash();

    editor::Session m_session;
    QQmlEngine m_qml;
    std::unique_ptr<FileActions> m_file;
    std::unique_ptr<TimeActions> m_time;
    std::vector<std::unique_ptr<ActionSet>> m_otherActions;
    std::unique_ptr<PlotDocks> m_plots;
    QMenu* m_viewMenu = nullptr;
    QQuickWidget* m_mapView = nullptr;
    QLabel* m_hash = nullptr;
    QDockWidget* m_paletteDock = nullptr;
    QList<QDockWidget*> m_rightDocks;
};

} // namespace roam::desktop
