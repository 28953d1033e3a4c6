#pragma once

#include "app/desktop/experiments/experiment_controller.h"
#include "app/desktop/widgets/overwriting.h"
#include "app/editor/models/experiment_runner.h"

#include <QMainWindow>
#include <QTimer>

class QLabel;
class QPushButton;

namespace roam::editor {
class Document;
class Playback;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

class RunBar;
class RunTable;
class SpreadView;

/// An experiment's form beside its results. It has no parent, so that the main window can come in
/// front of it with a run. Closing it only hides it.
class ExperimentWindow : public QMainWindow, public FileUser {
    Q_OBJECT

public:
    ExperimentWindow(editor::Document& document, editor::Playback& playback,
                     const editor::WindowActions& actions, DocumentController& documentController,
                     QWidget& mainWindow);
    ~ExperimentWindow() override;

    const editor::ExperimentRunner& runner() const { return m_runner; }
    ExperimentController& controller() { return m_controller; }
    void showAndRaise();

    /// Returns whether the window is up to date. A sweep may still be running.
    bool isSettled() const { return !m_runner.isChecking() && !m_refresh.isActive(); }

    const Registry& registry() const override;
    std::vector<std::string> filesInUse() const override;

Q_SIGNALS:
    /// A run has been opened in the main window, to be debugged.
    void runOpened();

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

    editor::Document& m_document;
    editor::Playback& m_playback;
    const editor::WindowActions& m_actions;
    DocumentController& m_documentController;
    QWidget& m_mainWindow;
    editor::ExperimentRunner m_runner;
    ExperimentController m_controller;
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
