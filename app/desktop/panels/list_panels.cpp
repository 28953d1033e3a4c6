#include "app/desktop/panels/list_panels.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"
#include "core/engine/modules.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListView>

namespace roam::desktop {

void LineModel::setLines(std::vector<QString> lines)
{
    if (lines != rows()) {
        setRows(std::move(lines));
    }
}

QVariant LineModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole) {
        return plainTip(rowAt(index));
    }
    return role == Qt::DisplayRole ? rowAt(index) : QVariant();
}

ListPanel::ListPanel(editor::Session& session, const QString& name)
    : Panel(session), m_list(new QListView), m_hint(plainLabel(QPalette::PlaceholderText))
{
    m_list->setObjectName(name);
    m_list->setModel(&m_model);
    m_list->setWordWrap(true);
    m_list->setAlternatingRowColors(true);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_list);
    column->addWidget(m_hint);
}

void ListPanel::setLines(std::vector<QString> lines, const QString& hintIfNone)
{
    m_hint->setText(hintIfNone);
    m_hint->setVisible(lines.empty());
    m_list->setVisible(!lines.empty());
    m_model.setLines(std::move(lines));
}

std::vector<Problem> problemsOf(const editor::Session& session)
{
    std::vector<Problem> problems;
    for (const Module* module : modulesOf(session.cursor().snapshot().scene())) {
        if (const Analysis* analysis = session.analyses().of(module)) {
            std::ranges::copy(analysis->problems, std::back_inserter(problems));
        }
    }
    return problems;
}

ProblemPanel::ProblemPanel(editor::Session& session) : ListPanel(session, "problems.list")
{
    list().setAccessibleName(tr("Problems"));
    connect(&list(), &QListView::clicked, this, [this](const QModelIndex& index) {
        const Problem problem = m_problems[index.row()];
        this->session().setFollowing(false);
        this->session().selection().select(problem.entity);
        this->session().camera().centreOn(problem.where);
    });
}

void ProblemPanel::refresh()
{
    m_problems = problemsOf(session());
    std::vector<QString> lines;
    lines.reserve(m_problems.size());
    for (const Problem& problem : m_problems) {
        lines.push_back(translated(problem.text));
    }
    setLines(std::move(lines),
             session().analyses().isBusy() ? tr("Looking…") : tr("No problems found."));
}

InputPanel::InputPanel(editor::Session& session) : ListPanel(session, "inputs.list")
{
    list().setAccessibleName(tr("Live edits"));
    connect(&list(), &QListView::clicked, this, [this](const QModelIndex& index) {
        const InputLog& inputs = this->session().document().revision().inputs();
        if (index.row() < std::ssize(inputs)) {
            this->session().goTo(inputs[index.row()].tick);
        }
    });
    list().setContextMenuPolicy(Qt::ActionsContextMenu);
    list().addAction(tr("&Remove this edit"), this, [this] {
        editor::Document& document = this->session().document();
        if (const int row = list().currentIndex().row();
            row >= 0 && row < std::ssize(document.revision().inputs())) {
            document.commit(tr("Remove Live edit"), document.revision().withoutInput(row));
        }
    });
}

void InputPanel::refresh()
{
    const editor::RunState& run = session().cursor().snapshot().run;
    std::vector<QString> lines;
    for (const auto& [tick, command] : run.revision.inputs().toVector()) {
        lines.push_back(translated(elapsedText(tick)) + "  " + translated(command.label()));
    }
    for (const std::size_t index : run.recording.skippedInputs()) {
        lines[index] += tr(" (skipped: it no longer fits)");
    }
    setLines(std::move(lines),
             tr("Edits made in Live mode, the player's moves and pilot orders are "
                "logged here, and saved with the map."));
}

} // namespace roam::desktop
