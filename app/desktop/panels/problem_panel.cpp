#include "app/desktop/panels/problem_panel.h"

#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"
#include "core/engine/modules.h"

#include <QLayout>
#include <QListView>
#include <QPushButton>

namespace roam::desktop {

std::vector<Problem> problemsOf(const editor::ViewState& viewState)
{
    std::vector<Problem> problems;
    for (const Module* module : modulesOf(viewState.scene())) {
        if (const Analysis* analysis = viewState.analyses().of(module)) {
            std::ranges::move(groupedByCause(analysis->problems), std::back_inserter(problems));
        }
    }
    return problems;
}

ProblemPanel::ProblemPanel(const editor::ViewState& viewState, editor::Playback& playback,
                           editor::Navigator& navigator)
    : ListPanel(viewState, playback, "problems.list"), m_remedy(new QPushButton)
{
    list().setAccessibleName(tr("Problems"));
    m_remedy->setObjectName("problems.remedy");
    m_remedy->setAccessibleName(tr("Fix this problem"));
    m_remedy->setFocusPolicy(Qt::TabFocus);
    m_remedy->hide();
    layout()->addWidget(m_remedy);

    connect(this, &ListPanel::chosen, this, [this, &navigator](int row) {
        const Problem problem = m_problems[row];
        navigator.selectAndCentreOn(problem.entity, problem.where, problem.otherEntities);
    });
    connect(list().selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ProblemPanel::showRemedy);
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        if (const std::optional<Remedy> remedy = currentRemedy()) {
            Q_EMIT remedyChosen(*remedy);
        }
    });
}

void ProblemPanel::refresh()
{
    m_problems = problemsOf(viewState());
    std::vector<QString> lines;
    lines.reserve(m_problems.size());
    for (const Problem& problem : m_problems) {
        lines.push_back(translated(problem.text));
    }
    setLines(std::move(lines),
             viewState().analyses().isBusy() ? tr("Looking…") : tr("No problems found."));
    showRemedy();
}

std::optional<Remedy> ProblemPanel::currentRemedy()
{
    const int row = std::max(0, list().currentIndex().row());
    return row < std::ssize(m_problems) ? m_problems[row].remedy : std::nullopt;
}

void ProblemPanel::showRemedy()
{
    const std::optional<Remedy> remedy = currentRemedy();
    m_remedy->setVisible(remedy.has_value());
    m_remedy->setText(remedy ? withoutMnemonic(translated(remedy->label)) : QString());
}

} // namespace roam::desktop
