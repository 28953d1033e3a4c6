#include "app/desktop/experiments/experiment_form.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/experiments/experiment_controller.h"
#include "app/desktop/experiments/name_list.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/models/experiment_runner.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace roam::desktop {
namespace {

/// Returns all of a setting's values if they are few, and otherwise its current value.
std::string usualValuesOf(const Setting& setting)
{
    constexpr double fewSteps = 20;
    if (setting.kind == Setting::Kind::Choice || setting.kind == Setting::Kind::Flag) {
        return domainText(setting).english();
    }
    if (setting.kind == Setting::Kind::Integer && setting.max - setting.min <= fewSteps) {
        return decimal(setting.min, 0) + ".." + decimal(setting.max, 0);
    }
    return setting.value.text().empty() ? "" : factorValuesText(Value::List{setting.value});
}

} // namespace

ExperimentForm::ExperimentForm(editor::ExperimentRunner& runner, ExperimentController& controller)
    : m_runner(runner),
      m_controller(controller),
      m_map(plainLabel()),
      m_useOpenMap(new QPushButton(tr("Use the open map"))),
      m_duration(new QLineEdit),
      m_warmUp(new QLineEdit),
      m_settings(new NameList(NameList::Of::Settings)),
      m_measures(new NameList(NameList::Of::Measures)),
      m_noMeasures(plainLabel(QPalette::PlaceholderText))
{
    m_map->setObjectName("experiment.map");
    m_map->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_useOpenMap->setObjectName("experiment.useOpenMap");
    m_useOpenMap->setToolTip(tr("Take the map of the main window, and follow its edits"));
    m_duration->setObjectName("experiment.for");
    m_duration->setAccessibleName(tr("Length of each run"));
    m_duration->setToolTip(tr("Such as 90s, 10min or 24h; with a city, also 2mo or 1y"));
    m_warmUp->setObjectName("experiment.warmUp");
    m_warmUp->setAccessibleName(tr("Warm-up"));
    m_warmUp->setPlaceholderText(tr("None"));
    m_warmUp->setToolTip(tr("The start of each run, which metrics and events leave out"));
    m_settings->setObjectName("experiment.vary");
    m_measures->setObjectName("experiment.collect");
    m_noMeasures->setText(tr("With none, the figures of the modules' summaries are collected."));

    auto* map = new QHBoxLayout;
    map->addWidget(m_map, 1);
    map->addWidget(m_useOpenMap);
    auto* head = new QFormLayout;
    head->addRow(tr("Map"), map);
    head->addRow(tr("Run each for"), m_duration);
    head->addRow(tr("Warm-up"), m_warmUp);
    QVBoxLayout& column = *scrollingLayout(this);
    column.addSpacing(4);
    column.addLayout(head);
    column.addWidget(headingLabel(tr("Vary")));
    column.addWidget(m_settings);
    column.addWidget(headingLabel(tr("Collect")));
    column.addWidget(m_measures);
    column.addWidget(m_noMeasures);
    column.addStretch();

    for (const QLineEdit* field : {m_duration, m_warmUp}) {
        connect(field, &QLineEdit::textEdited, this, &ExperimentForm::applyEdits);
    }
    for (const NameList* list : {m_settings, m_measures}) {
        connect(list, &NameList::edited, this, &ExperimentForm::applyEdits);
    }
    connect(m_useOpenMap, &QPushButton::clicked, &controller, &ExperimentController::useOpenMap);
    connect(&controller, &ExperimentController::replaced, this, &ExperimentForm::showExperiment);
    connect(&controller, &ExperimentController::changed, this, &ExperimentForm::showMap);
    connect(&runner, &editor::ExperimentRunner::namesChanged, this, &ExperimentForm::showNames);
}

void ExperimentForm::showExperiment()
{
    const Experiment& experiment = m_runner.experiment();
    m_duration->setText(toQString(experiment.duration));
    m_warmUp->setText(toQString(experiment.warmUp.value_or("")));
    m_settings->setEntries(experiment.vary);
    std::vector<Factor> measures;
    measures.reserve(experiment.collect.size());
    for (const std::string& name : experiment.collect) {
        measures.push_back({name});
    }
    m_measures->setEntries(measures);
    m_noMeasures->setVisible(measures.empty());
}

void ExperimentForm::showMap()
{
    m_map->setText(m_controller.followsOpenMap()
                       ? tr("%1, as it is open").arg(m_controller.mapTitle())
                       : m_controller.mapTitle());
    m_useOpenMap->setHidden(m_controller.followsOpenMap());
}

void ExperimentForm::showNames()
{
    std::vector<NameList::Name> settings;
    for (const Variable& variable : m_runner.names().settings) {
        const Setting& setting = variable.setting;
        settings.push_back(
            {variable.name,
             tr("%1: %2").arg(translated(setting.label), translated(domainText(setting))),
             toQString(usualValuesOf(setting))});
    }
    m_settings->setNames(std::move(settings));
    std::vector<NameList::Name> measures;
    for (const Measure& measure : m_runner.names().measures) {
        measures.push_back({measure.name, translated(measure.label)});
    }
    m_measures->setNames(std::move(measures));
}

void ExperimentForm::applyEdits()
{
    Experiment experiment = m_runner.experiment();
    experiment.duration = m_duration->text().trimmed().toStdString();
    const QString warmUp = m_warmUp->text().trimmed();
    experiment.warmUp = warmUp.isEmpty() ? std::nullopt : std::optional(warmUp.toStdString());
    experiment.vary = m_settings->entries();
    experiment.collect.clear();
    std::ranges::transform(m_measures->entries(), std::back_inserter(experiment.collect),
                           &Factor::setting);
    m_noMeasures->setVisible(experiment.collect.empty());
    m_runner.setExperiment(std::move(experiment));
}

} // namespace roam::desktop
