#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace roam::editor {
class ExperimentRunner;
}

namespace roam::desktop {

/// How many runs an experiment makes, or why it cannot be run; its button, and its progress.
class RunBar : public QWidget {
    Q_OBJECT

public:
    /// The button stands for whichever of the actions applies, and refresh() enables them.
    RunBar(const editor::ExperimentRunner& runner, QAction& run, QAction& cancel);

    void refresh();

private:
    QAction& nextAction() const;
    QString planText() const;

    const editor::ExperimentRunner& m_runner;
    QAction& m_run;
    QAction& m_cancel;
    QLabel* m_plan;
    QPushButton* m_button;
    QProgressBar* m_progress;
};

} // namespace roam::desktop
