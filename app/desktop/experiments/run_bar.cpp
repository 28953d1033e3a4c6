#include "app/desktop/experiments/run_bar.h"

#include "app/common/translation.h"
#include "app/desktop/widgets/action_set.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/models/experiment_runner.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace roam::desktop {

RunBar::RunBar(const editor::ExperimentRunner& runner, QAction& run, QAction& cancel)
    : m_runner(runner),
      m_run(run),
      m_cancel(cancel),
      m_plan(plainLabel()),
      m_button(new QPushButton),
      m_progress(new QProgressBar)
{
    m_plan->setObjectName("experiment.plan");
    m_plan->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setObjectName("experiment.progress");
    m_progress->setAccessibleName(tr("Runs done"));
    m_progress->setFormat(tr("%v of %m"));
    m_button->setObjectName("experiment.runButton");
    connect(m_button, &QPushButton::clicked, this, [this] { nextAction().trigger(); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 8, 8, 8);
    grid->setSpacing(8);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_plan, 0, 0, 1, 2);
    grid->addWidget(m_button, 1, 0);
    grid->addWidget(m_progress, 1, 1);
}

void RunBar::refresh()
{
    const Sweep* shown = m_runner.shown();
    const auto done = static_cast<int>(m_runner.rows().size());
    const bool isRunning = m_runner.isRunning();
    const bool isBegun = m_runner.showsThePlan() && done > 0;
    const bool canRun = m_runner.plan() && !(isBegun && done == shown->runCount());

    m_run.setEnabled(!isRunning && (canRun || m_runner.isChecking()));
    ActionSet::setText(m_run, isBegun && canRun ? tr("&Resume") : tr("&Run"));
    m_cancel.setEnabled(isRunning);

    m_button->setText(nextAction().iconText());
    m_button->setIcon(nextAction().icon());
    m_button->setToolTip(nextAction().toolTip());
    m_button->setEnabled(isRunning || canRun);
    m_progress->setVisible(isRunning || isBegun);
    m_progress->setMaximum(shown != nullptr ? static_cast<int>(shown->runCount()) : 1);
    m_progress->setValue(done);
    m_plan->setText(planText());
    m_plan->setForegroundRole(m_runner.plan() ? QPalette::WindowText : QPalette::BrightText);
}

QAction& RunBar::nextAction() const
{
    return m_runner.isRunning() ? m_cancel : m_run;
}

QString RunBar::planText() const
{
    const auto& plan = m_runner.plan();
    if (!plan) {
        // The error's place is a key in the experiment file, so the form's caption is shown
        // instead.
        const std::map<std::string, QString> captions{{"for", tr("Run each for")},
                                                      {"warm_up", tr("Warm-up")},
                                                      {"vary", tr("Vary")},
                                                      {"collect", tr("Collect")}};
        const auto caption = captions.find(plan.error().place.english());
        return caption != captions.end()
                   ? tr("%1: %2").arg(caption->second, translated(Error{plan.error().cause}))
                   : translated(plan.error());
    }
    QStringList sizes;
    for (const Sweep::Dimension& dimension : (*plan)->dimensions()) {
        if (dimension.values.all.size() > 1) {
            sizes << QString::number(dimension.values.all.size());
        }
    }
    const qint64 runs = (*plan)->runCount();
    if (runs == 1) {
        return tr("One run");
    }
    return sizes.size() > 1 ? tr("%1 = %2 runs").arg(sizes.join(" × ")).arg(runs)
                            : tr("%1 runs").arg(runs);
}

} // namespace roam::desktop
