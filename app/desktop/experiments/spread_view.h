#pragma once

#include <QWidget>

class QComboBox;

namespace roam::editor {
class ExperimentRunner;
}
namespace roam::plots {
class PlotView;
}

namespace roam::desktop {

/// Plots one of an experiment's measures, with its spread, along the settings that the user picks.
class SpreadView : public QWidget {
    Q_OBJECT

public:
    explicit SpreadView(const editor::ExperimentRunner& runner);

    plots::PlotView& view() { return *m_view; }
    void refresh();

private:
    void fillAxisChoices();

    const editor::ExperimentRunner& m_runner;
    QWidget* m_choices;
    QComboBox* m_measure;
    QComboBox* m_along;
    QComboBox* m_split;
    plots::PlotView* m_view;
};

} // namespace roam::desktop
