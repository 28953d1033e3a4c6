#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/editor/models/advisor.h"

class QGridLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QRadioButton;
class QToolButton;

namespace roam::editor {
class Notices;
class Toolbox;
} // namespace roam::editor

namespace roam::desktop {

class SolverControls;

/// Starts the modules' solvers, and lists the solutions that they suggest.
class AdvisorPanel : public Panel {
    Q_OBJECT

public:
    AdvisorPanel(const editor::ViewState& viewState, editor::Playback& playback,
                 std::unique_ptr<editor::Advisor> advisor, editor::Toolbox& toolbox,
                 editor::Notices& notices);

    const editor::Advisor& advisor() const { return *m_advisor; }
    /// Sets every parameter back to its default.
    void resetEntries();
    /// Starts a solver with the values that its controls hold.
    void solve(const std::string& solverId);
    bool appliesTo(const Scene& scene) const override;

protected:
    void refresh() override;

private:
    /// One solution.
    struct Row {
        QWidget* whole;
        QGridLayout* grid;
        QToolButton* picture;
        QRadioButton* preview;
        QLabel* effect;
        QPushButton* apply;
    };

    void ask(const std::string& solverId, const Question& question);
    void onApplied(const QString& notice, TileRect builtOn);
    void scrollToResult();
    void addRow();
    void showSolution(int index);
    void showResult();
    QString statusText() const;

    std::unique_ptr<editor::Advisor> m_advisor;
    editor::Toolbox& m_toolbox;
    editor::Notices& m_notices;
    SolverControls* m_controls;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    QLabel* m_status;
    QGridLayout* m_solutions;
    std::vector<Row> m_rows;
    QString m_introduction;
    bool m_hadSolutions = false;
};

} // namespace roam::desktop
