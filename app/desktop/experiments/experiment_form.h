#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace roam::editor {
class ExperimentRunner;
}

namespace roam::desktop {

class ExperimentController;
class NameList;

/// Edits an experiment: its map, its durations, what it varies and what it collects.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    ExperimentForm(editor::ExperimentRunner& runner, ExperimentController& controller);

private:
    void showExperiment();
    void showMap();
    void showNames();
    void applyEdits();

    editor::ExperimentRunner& m_runner;
    ExperimentController& m_controller;
    QLabel* m_map;
    QPushButton* m_useOpenMap;
    QLineEdit* m_duration;
    QLineEdit* m_warmUp;
    NameList* m_settings;
    NameList* m_measures;
    QLabel* m_noMeasures;
};

} // namespace roam::desktop
