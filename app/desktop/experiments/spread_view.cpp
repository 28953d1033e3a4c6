#include "app/desktop/experiments/spread_view.h"

#include "app/common/text.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/models/experiment_runner.h"
#include "app/plots/plot_view.h"
#include "core/experiments/spread_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace roam::desktop {
namespace {

/// A list's property that holds what the user last chose from it.
constexpr auto chosenKey = "chosen";

/// The first choice of a list of settings is none of them.
std::optional<std::size_t> dimensionIn(const QComboBox& choices)
{
    const int index = choices.currentIndex() - 1;
    return index >= 0 ? std::optional(static_cast<std::size_t>(index)) : std::nullopt;
}

/// Keeps what the user had chosen, if it is still there.
void setChoices(QComboBox& box, const QStringList& choices, std::size_t usual)
{
    const qsizetype kept = choices.indexOf(box.property(chosenKey).toString());
    box.clear();
    box.addItems(choices);
    box.setCurrentIndex(static_cast<int>(kept >= 0 ? kept : static_cast<qsizetype>(usual)));
}

} // namespace

SpreadView::SpreadView(const editor::ExperimentRunner& runner)
    : m_runner(runner),
      m_choices(new QWidget),
      m_measure(new QComboBox),
      m_along(new QComboBox),
      m_split(new QComboBox),
      m_view(new plots::PlotView)
{
    auto* row = new QHBoxLayout(m_choices);
    row->setContentsMargins(8, 4, 4, 4);
    const auto addChoice = [&](QComboBox* box, const QString& name, const QString& label,
                               const QString& tip) {
        box->setObjectName("experiment." + name);
        box->setAccessibleName(tip);
        box->setToolTip(tip);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(20);
        row->addWidget(new QLabel(label));
        row->addWidget(box, 1);
        connect(box, &QComboBox::textActivated, this, [this, box](const QString& text) {
            box->setProperty(chosenKey, text);
            m_view->fit();
            refresh();
        });
    };
    addChoice(m_measure, "measure", tr("Plot"), tr("The measure to plot"));
    addChoice(m_along, "along", tr("along"), tr("The setting on the horizontal axis"));
    addChoice(m_split, "split", tr("by"), tr("The setting that has a colour for each value"));
    QToolButton* figures = iconButton("experiment.figures", "table", tr("Show the plot's figures"));
    figures->setCheckable(true);
    figures->setAutoRaise(true);
    row->addWidget(figures);

    m_view->setObjectName("plot.experiment.view");
    m_view->setName(tr("Plot of the results"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_choices);
    column->addWidget(m_view, 1);

    connect(figures, &QToolButton::toggled, m_view, &plots::PlotView::setPrefersTable);
    connect(&runner, &editor::ExperimentRunner::resultsReplaced, this,
            &SpreadView::fillAxisChoices);
    fillAxisChoices();
}

void SpreadView::refresh()
{
    const Sweep* sweep = m_runner.shown();
    if (sweep == nullptr || m_runner.rows().empty()) {
        const QString hint = m_runner.isRunning()
                                 ? tr("Waiting for the first run…")
                                 : tr("Choose what to vary and what to collect, then press Run");
        m_view->setPlot({.emptyHint = verbatim(hint.toStdString())}, 0);
        return;
    }
    if (m_measure->currentText() != m_measure->property(chosenKey)) {
        m_measure->setCurrentIndex(static_cast<int>(firstTellingMeasure(*sweep, m_runner.rows())));
    }
    const SpreadAxes axes{static_cast<std::size_t>(std::max(0, m_measure->currentIndex())),
                          dimensionIn(*m_along), dimensionIn(*m_split)};
    m_view->setPlot(spreadPlot(*sweep, m_runner.rows(), axes), 0);
}

void SpreadView::fillAxisChoices()
{
    const Sweep* sweep = m_runner.shown();
    m_choices->setEnabled(sweep != nullptr);
    QStringList measures;
    QStringList settings;
    SpreadAxes usual;
    if (sweep != nullptr) {
        usual = usualAxes(*sweep);
        settings << tr("nothing");
        for (const Measure& measure : sweep->measures()) {
            measures << toQString(measure.name);
        }
        for (const Sweep::Dimension& dimension : sweep->dimensions()) {
            settings << toQString(dimension.name);
        }
    }
    setChoices(*m_measure, measures, usual.measure);
    setChoices(*m_along, settings, usual.along ? *usual.along + 1 : 0);
    setChoices(*m_split, settings, usual.split ? *usual.split + 1 : 0);
    m_view->fit();
    refresh();
}

} // namespace roam::desktop
