#pragma once

#include "app/desktop/panels/list_panels.h"
#include "core/sim/view_context.h"

class QPushButton;

namespace roam::editor {
class Navigator;
}

namespace roam::desktop {

/// Lists what the modules' analyses warn of, once for each cause. A click shows all that a problem
/// touches, and a button applies its remedy.
class ProblemPanel : public ListPanel {
    Q_OBJECT

public:
    ProblemPanel(const editor::ViewState& viewState, editor::Playback& playback,
                 editor::Navigator& navigator);

Q_SIGNALS:
    void remedyChosen(const roam::Remedy& remedy);

protected:
    void refresh() override;

private:
    /// Returns the remedy of the current problem, or of the first if none is current.
    std::optional<Remedy> currentRemedy();
    void showRemedy();

    QPushButton* m_remedy;
    std::vector<Problem> m_problems;
};

/// Returns the problems of all the modules, with those of one cause merged.
std::vector<Problem> problemsOf(const editor::ViewState& viewState);

} // namespace roam::desktop
