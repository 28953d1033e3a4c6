#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace roam::editor {
class Experimenter;
}

namespace roam::desktop {

class ExperimentKeeper;
class NameList;

/// Edits an experiment: its map, its durations, what it varies and what it collects.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    ExperimentForm(editor::Experimenter& experimenter, ExperimentKeeper& keeper);

private:
    void showExperiment();
    void showMap();
    void showNames();
    void takeEdits();

    editor::Experimenter& m_experimenter;
    ExperimentKeeper& m_keeper;
    QLabel* m_map;
    QPushButton* m_useOpenMap;
    QLineEdit* m_duration;
    QLineEdit* m_warmUp;
    NameList* m_settings;
    NameList* m_measures;
    QLabel* m_noMeasures;
};

} // namespace roam::desktop
