#pragma once

#include "app/desktop/experiments/experiment_keeper.h"
#include "app/desktop/widgets/overwriting.h"
#include "app/editor/models/experimenter.h"

#include <QMainWindow>
#include <QTimer>

class QLabel;
class QPushButton;

namespace roam::editor {
class Session;
}

namespace roam::desktop {

class RunBar;
class RunTable;
class SpreadView;

/// An experiment's form beside its results. It has no parent, so that the main window can come in
/// front of it with a run. Closing it only hides it.
class ExperimentWindow : public QMainWindow, public FileUser {
    Q_OBJECT

public:
    ExperimentWindow(editor::Session& session, DocumentKeeper& documentKeeper, QWidget& mainWindow);
    ~ExperimentWindow() override;

    const editor::Experimenter& experimenter() const { return m_experimenter; }
    ExperimentKeeper& keeper() { return m_keeper; }
    void bringUp();

    /// Whether it shows all that is known. A sweep may still be running.
    bool isSettled() const { return !m_experimenter.isChecking() && !m_refresh.isActive(); }

    std::vector<std::string> filesInUse() const override;

private:
    class Actions;

    void addMenus();
    void addFileMenu(QMenu& menu);
    void addResultsMenu(QMenu& menu);
    QWidget* makeControls();
    QWidget* makeResults();
    void showState();
    void showResults();
    QString resultsText() const;
    void debugSelectedRun();
    void loadShards();

    editor::Session& m_session;
    DocumentKeeper& m_documentKeeper;
    QWidget& m_mainWindow;
    editor::Experimenter m_experimenter;
    ExperimentKeeper m_keeper;
    QTimer m_refresh;
    QLabel* m_results;
    QPushButton* m_debugButton;
    RunTable* m_table;
    SpreadView* m_spread;
    RunBar* m_runBar = nullptr;
    QAction* m_debug = nullptr;
    QList<QAction*> m_exports;
};

} // namespace roam::desktop
