#include "app/desktop/panels/solver_controls.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/panels/parameter_editor.h"
#include "app/desktop/widgets/widgets.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace roam::desktop {
namespace {

bool haveSameControls(const Solver& a, const Solver& b)
{
    return a.id == b.id && std::ranges::equal(a.parameters, b.parameters, haveSameEditor);
}

bool isTicked(const Value& list, const Choice& choice)
{
    return std::ranges::count(*list.as<Value::List>(), Value(choice.id)) > 0;
}

} // namespace

SolverControls::SolverControls()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setColumnStretch(0, 1);
}

void SolverControls::setSolvers(std::vector<Solver> solvers, std::optional<TileRect> region)
{
    const bool keepsWidgets = std::ranges::equal(solvers, m_solvers, haveSameControls);
    m_solvers = std::move(solvers);
    m_region = region;
    if (!keepsWidgets) {
        rebuild();
    }
    for (std::size_t s = 0; s < m_solvers.size(); ++s) {
        const Solver& solver = m_solvers[s];
        const bool usesRegion = region && !solver.areaLabel.empty();
        m_rows[s].start->setText(
            withoutMnemonic(translated(usesRegion ? solver.areaLabel : solver.label)));
        for (std::size_t p = 0; p < solver.parameters.size(); ++p) {
            if (QWidget* editor = m_rows[s].editors[p]; !editor->hasFocus()) {
                showParameterValue(editor, valueOf(solver, solver.parameters[p]));
            }
        }
    }
}

void SolverControls::start(const std::string& solverId)
{
    if (const auto solver = std::ranges::find(m_solvers, solverId, &Solver::id);
        solver != m_solvers.end()) {
        Q_EMIT asked(solverId, questionFor(*solver));
    }
}

void SolverControls::resetEntries()
{
    m_entries.clear();
    setSolvers({}, {});
}

void SolverControls::rebuild()
{
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->disconnect(); // A field that loses the focus must not enter its value now.
        child->setParent(nullptr);
        child->deleteLater();
    }
    m_rows.clear();
    for (std::size_t solver = 0; solver < m_solvers.size(); ++solver) {
        addRow(*static_cast<QGridLayout*>(layout()), solver);
    }
}

/// A lone choice shares a line with the button, since it needs no label. Other parameters get a
/// line each, in a part that can be folded away.
void SolverControls::addRow(QGridLayout& grid, std::size_t solver)
{
    const std::vector<Parameter>& parameters = m_solvers[solver].parameters;
    Row& row = m_rows.emplace_back(Row{new QPushButton});
    row.start->setObjectName("advisor." + toQString(m_solvers[solver].id));
    row.start->setToolTip(plainTip(translated(m_solvers[solver].tip)));
    connect(row.start, &QPushButton::clicked, this,
            [this, solver] { Q_EMIT asked(m_solvers[solver].id, questionFor(m_solvers[solver])); });
    for (std::size_t p = 0; p < parameters.size(); ++p) {
        const auto onEntered = [this, solver, p](const Value& value) {
            enter(m_solvers[solver], m_solvers[solver].parameters[p], value);
        };
        row.editors.push_back(makeParameterEditor(parameters[p], onEntered, window()));
        row.editors.back()->setObjectName("advisor." + toQString(parameters[p].id));
    }

    int line = grid.rowCount();
    const auto isLone = [&](Parameter::Kind kind) {
        return parameters.size() == 1 && parameters.front().kind == kind;
    };
    if (isLone(Parameter::Kind::Choice)) {
        row.editors.front()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(row.editors.front(), line, 0);
        grid.addWidget(row.start, line, 1);
    } else if (isLone(Parameter::Kind::MultiChoice)) {
        grid.addWidget(row.start, line, 0);
        grid.addWidget(row.editors.front(), line, 1);
    } else {
        grid.addWidget(row.start, line, 0, 1, parameters.empty() ? 2 : 1);
        if (!parameters.empty()) {
            addOptions(grid, line, m_solvers[solver], row);
        }
    }
}

void SolverControls::addOptions(QGridLayout& grid, int line, const Solver& solver, const Row& row)
{
    auto* options = new QWidget;
    auto* form = new QFormLayout(options);
    form->setContentsMargins(0, 0, 0, 6);
    for (std::size_t p = 0; p < solver.parameters.size(); ++p) {
        if (solver.parameters[p].kind == Parameter::Kind::MultiChoice) {
            form->addRow(row.editors[p]); // Its button has its label.
        } else {
            QLabel* label = plainLabel();
            label->setText(translated(solver.parameters[p].label));
            label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            row.editors[p]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            form->addRow(label, row.editors[p]);
        }
    }
    auto* fold = new QPushButton(tr("Options"));
    fold->setObjectName(row.start->objectName() + ".options");
    fold->setCheckable(true);
    grid.addWidget(fold, line, 1);
    grid.addWidget(options, line + 1, 0, 1, 2);
    // A few are shown at once, and more would push the results out of view.
    constexpr std::size_t mostShown = 3;
    fold->setChecked(solver.parameters.size() <= mostShown);
    options->setVisible(fold->isChecked());
    connect(fold, &QPushButton::toggled, options, &QWidget::setVisible);
    if (!fold->isChecked()) {
        connect(row.start, &QPushButton::clicked, fold, [fold] { fold->setChecked(false); });
    }
}

void SolverControls::enter(const Solver& solver, const Parameter& parameter, const Value& value)
{
    const Value before = valueOf(solver, parameter);
    Entry& entry = m_entries[{solver.id, parameter.id}];
    entry.value =
        parameter.kind == Parameter::Kind::Integer ? Value(qRound64(*value.number())) : value;
    if (parameter.kind == Parameter::Kind::MultiChoice) {
        for (const Choice& choice : parameter.choices) {
            if (isTicked(value, choice) != isTicked(before, choice)) {
                entry.ticks[choice.id] = isTicked(value, choice);
            }
        }
    }
    Q_EMIT questionChanged(solver.id, questionFor(solver));
}

Value SolverControls::valueOf(const Solver& solver, const Parameter& parameter) const
{
    const auto found = m_entries.find({solver.id, parameter.id});
    if (found == m_entries.end()) {
        return parameter.value;
    }
    const Entry& entry = found->second;
    if (parameter.kind == Parameter::Kind::MultiChoice) {
        Value::List ticked;
        for (const Choice& choice : parameter.choices) {
            const auto own = entry.ticks.find(choice.id);
            if (own != entry.ticks.end() ? own->second : isTicked(parameter.value, choice)) {
                ticked.emplace_back(choice.id);
            }
        }
        return ticked;
    }
    const bool isGone = parameter.kind == Parameter::Kind::Choice &&
                        std::ranges::count(parameter.choices, entry.value.text(), &Choice::id) == 0;
    return isGone ? parameter.value : entry.value;
}

Question SolverControls::questionFor(const Solver& solver) const
{
    Question question{.area = solver.areaLabel.empty() ? std::nullopt : m_region};
    for (const Parameter& parameter : solver.parameters) {
        question.values.set(parameter.id, valueOf(solver, parameter));
    }
    return question;
}

} // namespace roam::desktop
