#include "app/desktop/panels/advisor_panel.h"

#include "app/common/translation.h"
#include "app/desktop/panels/solver_controls.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/support/notices.h"
#include "app/editor/tools/toolbox.h"
#include "app/render/sheet/sheet_page.h"
#include "core/engine/modules.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace roam::desktop {
namespace {

using AdvisorState = editor::Advisor::State;

constexpr QSize pictureSize(116, 116);

QPushButton* namedButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName("advisor." + name);
    return button;
}

} // namespace

AdvisorPanel::AdvisorPanel(const editor::ViewState& viewState, editor::Playback& playback,
                           std::unique_ptr<editor::Advisor> advisor, editor::Toolbox& toolbox,
                           editor::Notices& notices)
    : Panel(viewState, playback),
      m_advisor(std::move(advisor)),
      m_toolbox(toolbox),
      m_notices(notices),
      m_controls(new SolverControls),
      m_progress(new QProgressBar),
      m_stop(iconButton("advisor.stop", "x-lg", tr("Clear"))),
      m_status(plainLabel(QPalette::PlaceholderText)),
      m_solutions(new QGridLayout)
{
    QVBoxLayout& column = *scrollingLayout(this);
    column.addWidget(m_controls);

    m_status->setObjectName("advisor.status");
    m_progress->setObjectName("advisor.progress");
    auto* state = new QVBoxLayout;
    state->addWidget(m_status);
    state->addWidget(m_progress);
    auto* line = new QHBoxLayout;
    line->addLayout(state, 1);
    line->addWidget(m_stop, 0, Qt::AlignTop);
    column.addLayout(line);
    m_solutions->setColumnStretch(0, 1);
    m_solutions->setColumnStretch(1, 1);
    column.addLayout(m_solutions);
    column.addStretch();

    connect(m_stop, &QToolButton::clicked, this, [this] {
        if (m_advisor->state() == AdvisorState::Searching) {
            m_advisor->cancel();
        } else {
            m_advisor->clear();
        }
    });
    connect(m_advisor.get(), &editor::Advisor::changed, this, &AdvisorPanel::showResult);
    connect(m_advisor.get(), &editor::Advisor::progressed, m_progress, &QProgressBar::setValue);
    connect(&toolbox.regionTool(), &editor::RegionTool::regionChanged, this,
            &AdvisorPanel::scheduleRefresh);
    connect(m_advisor.get(), &editor::Advisor::applied, this, &AdvisorPanel::onApplied);
    connect(m_controls, &SolverControls::asked, this, &AdvisorPanel::ask);
    connect(m_controls, &SolverControls::questionChanged, this,
            [this](const std::string& solverId, const Question& question) {
                if (m_advisor->state() != AdvisorState::Idle &&
                    m_advisor->solver().id == solverId &&
                    m_advisor->solver().offers == Solver::Offers::Ranking) {
                    ask(solverId, question);
                }
            });
}

void AdvisorPanel::resetEntries()
{
    m_controls->resetEntries();
}

void AdvisorPanel::solve(const std::string& solverId)
{
    refresh();
    m_controls->start(solverId);
}

bool AdvisorPanel::appliesTo(const Scene& scene) const
{
    return !solversOf(scene).empty();
}

void AdvisorPanel::refresh()
{
    std::vector<Solver> solvers = solversOf(m_advisor->scene());
    QStringList introductions;
    for (const Solver& solver : solvers) {
        if (!solver.introduction.empty()) {
            introductions << translated(solver.introduction);
        }
    }
    m_introduction =
        solvers.empty() ? tr("Nothing on this map has an advisor.") : introductions.join(' ');
    m_controls->setSolvers(std::move(solvers), m_toolbox.regionTool().region());
    showResult();
}

void AdvisorPanel::ask(const std::string& solverId, const Question& question)
{
    if (const Status started = m_advisor->ask(solverId, question); !started) {
        m_notices.post(translated(started.error()));
        if (!question.area &&
            std::ranges::any_of(solversOf(m_advisor->scene()), [&](const Solver& each) {
                return each.id == solverId && each.needsArea;
            })) {
            m_toolbox.choose(editor::Toolbox::Choice::Region);
        }
    }
}

void AdvisorPanel::onApplied(const QString& notice, TileRect builtOn)
{
    m_notices.post(notice);
    if (const std::optional<TileRect>& region = m_toolbox.regionTool().region()) {
        m_toolbox.regionTool().setRegion(region->united(builtOn));
    }
}

/// In a short panel, the controls give way to the result.
void AdvisorPanel::scrollToResult()
{
    auto* area = findChild<QScrollArea*>();
    area->widget()->adjustSize();
    area->verticalScrollBar()->setValue(m_controls->geometry().bottom());
}

void AdvisorPanel::addRow()
{
    const int index = static_cast<int>(m_rows.size());
    const QString number = QString::number(index + 1);
    auto* whole = new QWidget;
    const Row row{whole,        new QGridLayout(whole),           new QToolButton, new QRadioButton,
                  plainLabel(), namedButton("apply" + number, {})};
    row.picture->setObjectName("advisor.picture" + number);
    row.picture->setAccessibleName(tr("Show it on the map"));
    row.picture->setToolTip(row.picture->accessibleName());
    row.picture->setAutoRaise(true);
    row.picture->setFocusPolicy(Qt::NoFocus);
    row.picture->setIconSize(pictureSize);
    row.picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.preview->setObjectName("advisor.preview" + number);
    row.preview->setToolTip(tr("Show it on the map"));
    row.preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.effect->setObjectName("advisor.effect" + number);
    row.effect->setAlignment(Qt::AlignTop);

    row.grid->setContentsMargins(0, 0, 0, 6);
    row.grid->setVerticalSpacing(0);
    row.grid->setColumnStretch(0, 1);
    row.grid->setRowStretch(2, 1);
    row.grid->addWidget(row.picture, 0, 0);
    row.grid->addWidget(row.preview, 1, 0);
    row.grid->addWidget(row.effect, 2, 0, 1, 2);
    m_rows.push_back(row);

    connect(row.picture, &QToolButton::clicked, row.preview, &QRadioButton::click);
    connect(row.preview, &QRadioButton::clicked, this,
            [this, index] { m_advisor->preview(index); });
    connect(row.apply, &QPushButton::clicked, this, [this, index] { m_advisor->apply(index); });
}

void AdvisorPanel::showSolution(int index)
{
    const Solution& solution = m_advisor->result().solutions[index];
    const Row& row = m_rows[index];
    QStringList lines;
    for (const Message& line : solution.lines) {
        lines << translated(line);
    }
    const QString title = translated(solution.title);
    row.preview->setText(withoutMnemonic(title));
    row.preview->setChecked(m_advisor->previewed() == index);
    row.effect->setText(lines.join('\n'));
    row.apply->setText(withoutMnemonic(translated(m_advisor->solver().applyLabel)));
    row.apply->setAccessibleDescription(title);
    row.apply->setEnabled(!m_advisor->isApplied(index));

    if (solution.picture) {
        QImage picture = render::sheetThumbnail(*solution.picture, Sheet::View::Top,
                                                pictureSize * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        row.picture->setIcon(QPixmap::fromImage(std::move(picture)));
        row.effect->setContentsMargins(0, 0, 0, 4);
        row.grid->addWidget(row.apply, 3, 0);
        m_solutions->addWidget(row.whole, index / 2, index % 2);
    } else {
        row.effect->setContentsMargins(20, 0, 0, 0);
        row.grid->addWidget(row.apply, 1, 1);
        m_solutions->addWidget(row.whole, index, 0, 1, 2);
    }
    row.picture->setVisible(solution.picture != nullptr);
    row.whole->show();
}

void AdvisorPanel::showResult()
{
    const bool searching = m_advisor->state() == AdvisorState::Searching;
    m_status->setText(statusText());
    m_progress->setVisible(searching);
    m_stop->setVisible(m_advisor->state() != AdvisorState::Idle);
    m_stop->setText(searching ? tr("Cancel") : tr("Clear"));
    m_stop->setToolTip(m_stop->text());
    m_stop->setAccessibleName(m_stop->text());
    m_status->setForegroundRole(m_advisor->state() == AdvisorState::Done
                                    ? QPalette::WindowText
                                    : QPalette::PlaceholderText);

    const std::vector<Solution>& solutions = m_advisor->result().solutions;
    while (m_rows.size() < solutions.size()) {
        addRow();
    }
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        if (index < std::ssize(solutions)) {
            showSolution(index);
        } else {
            m_rows[index].whole->hide();
        }
    }
    if (!m_hadSolutions && !solutions.empty()) {
        QTimer::singleShot(0, this, &AdvisorPanel::scrollToResult);
    }
    m_hadSolutions = !solutions.empty();
}

QString AdvisorPanel::statusText() const
{
    const bool isEmpty = m_advisor->result().solutions.empty();
    switch (m_advisor->state()) {
    case AdvisorState::Idle: return m_introduction;
    case AdvisorState::Searching: return isEmpty ? tr("Searching…") : tr("The best so far:");
    case AdvisorState::Cancelled:
        return isEmpty ? tr("Cancelled.") : tr("Cancelled. The best so far is not confirmed.");
    case AdvisorState::Done: break;
    }
    const QString conclusion = translated(m_advisor->result().conclusion);
    return m_advisor->hasLaterLiveEdits() ? tr("%1 The search does not see Live edits that come "
                                               "after its start, so a run may differ.")
                                                .arg(conclusion)
                                          : conclusion;
}

} // namespace roam::desktop
