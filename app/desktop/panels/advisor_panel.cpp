#include "app/desktop/panels/advisor_panel.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"
#include "core/modules/city/advisor/places.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace roam::desktop {
namespace {

using AdvisorState = editor::Advisor::State;

QPushButton* namedButton(const QString& name, const QString& text, const QString& tip = {})
{
    auto* button = new QPushButton(text);
    button->setObjectName("advisor." + name);
    button->setToolTip(plainTip(tip));
    return button;
}

} // namespace

AdvisorPanel::AdvisorPanel(editor::Session& session)
    : Panel(session),
      m_advisor(session),
      m_questions(new QWidget),
      m_type(new QComboBox),
      m_serve(namedButton("serve", tr("Serve the whole city"),
                          tr("Plan few buildings and roadblocks that leave no house unserved. To "
                             "serve one district, select it with the Select tool."))),
      m_services(new QMenu(this)),
      m_progress(new QProgressBar),
      m_stop(namedButton("stop", tr("Clear"))),
      m_status(plainLabel(QPalette::PlaceholderText))
{
    QVBoxLayout& column = *scrollingLayout(this);
    addQuestions(column);

    m_status->setObjectName("advisor.status");
    m_progress->setObjectName("advisor.progress");
    auto* state = new QVBoxLayout;
    state->addWidget(m_status);
    state->addWidget(m_progress);
    auto* line = new QHBoxLayout;
    line->addLayout(state, 1);
    line->addWidget(m_stop, 0, Qt::AlignTop);
    column.addLayout(line);
    for (int row = 0; row < city::PlaceQuestion::usualBest; ++row) {
        addRow(column);
    }
    column.addStretch();

    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_advisor.state() == AdvisorState::Searching) {
            m_advisor.cancel();
        } else {
            m_advisor.clear();
        }
    });
    connect(&m_advisor, &editor::Advisor::changed, this, &AdvisorPanel::showAnswer);
    connect(&m_advisor, &editor::Advisor::progressed, m_progress, &QProgressBar::setValue);
    connect(&session.toolbox()->regionTool(), &editor::RegionTool::regionChanged, this,
            &AdvisorPanel::scheduleRefresh);
    connect(&session.document(), &editor::Document::replaced, this,
            [this] { m_serviceChoices.clear(); });
}

void AdvisorPanel::refresh()
{
    const Scene& scene = m_advisor.scene();
    const bool hasCity = scene.hasModule(city::Design::module);
    m_questions->setVisible(hasCity);
    if (hasCity) {
        listTypes(scene.design<city::Design>().catalogue);
    }
    m_serve->setText(session().toolbox()->regionTool().region() ? tr("Serve this district")
                                                                : tr("Serve the whole city"));
    showAnswer();
}

void AdvisorPanel::addQuestions(QBoxLayout& column)
{
    m_type->setObjectName("advisor.type");
    m_type->setAccessibleName(tr("What to find a place for"));
    m_type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_type->setMaxVisibleItems(20);
    QPushButton* find =
        namedButton("find", tr("Find places"), tr("Show the gain of every legal place on the map"));
    QPushButton* with = namedButton("with", tr("With"), tr("The buildings that a plan may use"));
    with->setMenu(m_services);

    auto* grid = new QGridLayout(m_questions);
    grid->setContentsMargins(0, 4, 0, 4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_type, 0, 0);
    grid->addWidget(find, 0, 1);
    grid->addWidget(m_serve, 1, 0);
    grid->addWidget(with, 1, 1);
    column.addWidget(m_questions);

    const auto findPlaces = [this] {
        m_advisor.ask(city::PlaceQuestion{m_type->currentData().toString().toStdString()});
    };
    connect(find, &QPushButton::clicked, this, findPlaces);
    connect(m_type, &QComboBox::activated, this, [this, findPlaces] {
        if (m_advisor.state() != AdvisorState::Idle) {
            findPlaces();
        }
    });
    connect(m_services, &QMenu::aboutToShow, this, &AdvisorPanel::fillServicesMenu);
    connect(m_serve, &QPushButton::clicked, this, [this] {
        const city::DistrictQuestion question = districtQuestion();
        if (question.types.empty()) {
            Q_EMIT session().notice(tr("Tick at least one building under With"));
        } else if (question.housesIn(m_advisor.scene().design<city::Design>()) == 0) {
            Q_EMIT session().notice(question.area ? tr("There is no house in the selection")
                                                  : tr("There is no house to serve"));
        } else {
            m_advisor.ask(question);
        }
    });
}

void AdvisorPanel::addRow(QBoxLayout& column)
{
    const int index = static_cast<int>(m_rows.size());
    const QString number = QString::number(index + 1);
    const Row row{new QWidget, new QRadioButton('#' + number), plainLabel(),
                  namedButton("build" + number, tr("Build"))};
    row.preview->setObjectName("advisor.preview" + number);
    row.preview->setToolTip(tr("Show it on the map"));
    row.preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.effect->setObjectName("advisor.effect" + number);
    row.effect->setContentsMargins(20, 0, 0, 6);
    row.whole->hide();

    auto* grid = new QGridLayout(row.whole);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(row.preview, 0, 0);
    grid->addWidget(row.build, 0, 1);
    grid->addWidget(row.effect, 1, 0, 1, 2);
    column.addWidget(row.whole);
    m_rows.push_back(row);

    connect(row.preview, &QRadioButton::clicked, this, [this, index] { m_advisor.preview(index); });
    connect(row.build, &QPushButton::clicked, this, [this, index] { m_advisor.build(index); });
}

void AdvisorPanel::listTypes(const std::shared_ptr<const city::Catalogue>& catalogue)
{
    if (std::exchange(m_listed, catalogue) == catalogue) {
        return;
    }
    const QVariant chosen = m_type->currentData();
    m_type->clear();
    for (const city::BuildingType& type : catalogue->types()) {
        if (city::isServiceBuilding(type)) {
            m_type->addItem(translated(type.title()), toQString(type.name));
        }
    }
    m_type->insertItem(1, tr("Roadblock"), toQString(city::roadblockType));
    m_type->setCurrentIndex(std::max(0, m_type->findData(chosen)));
}

void AdvisorPanel::fillServicesMenu()
{
    m_services->clear();
    const std::vector<std::string> chosen = districtQuestion().types;
    for (const city::BuildingType& type : m_listed->types()) {
        if (!city::DistrictQuestion::allows(*m_listed, type)) {
            continue;
        }
        QAction* action = m_services->addAction(withoutMnemonic(translated(type.title())));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(chosen, type.name) > 0);
        connect(action, &QAction::toggled, this,
                [this, name = type.name](bool ticked) { m_serviceChoices[name] = ticked; });
    }
}

city::DistrictQuestion AdvisorPanel::districtQuestion()
{
    const auto& design = m_advisor.scene().design<city::Design>();
    std::vector<std::string> types = city::DistrictQuestion::usualTypes(design);
    for (const auto& [name, ticked] : m_serviceChoices) {
        std::erase(types, name);
        if (const city::BuildingType* type = design.catalogue->find(name);
            ticked && type != nullptr && city::DistrictQuestion::allows(*design.catalogue, *type)) {
            types.push_back(name);
        }
    }
    return {session().toolbox()->regionTool().region(), std::move(types)};
}

void AdvisorPanel::showAnswer()
{
    const bool searching = m_advisor.state() == AdvisorState::Searching;
    m_status->setText(statusText());
    m_progress->setVisible(searching);
    m_stop->setVisible(m_advisor.state() != AdvisorState::Idle);
    m_stop->setText(searching ? tr("Cancel") : tr("Clear"));

    const bool ranks = std::holds_alternative<city::PlaceQuestion>(m_advisor.question());
    const std::vector<city::Suggestion>& suggestions = m_advisor.advice().suggestions;
    for (int index = 0; const Row& row : m_rows) {
        const bool used = index < std::ssize(suggestions) && !suggestions[index].plan.isEmpty();
        row.whole->setVisible(used);
        if (used) {
            const city::BuildPlan& plan = suggestions[index].plan;
            const QString what =
                translated(plan.text(*m_advisor.scene().design<city::Design>().catalogue));
            const QString effect = effectText(suggestions[index]);
            row.preview->setText(
                ranks ? tr("#%1 at %2").arg(index + 1).arg(toQString(plan.firstCorner().text()))
                      : tr("The plan"));
            row.preview->setChecked(m_advisor.previewed() == index);
            row.effect->setText(ranks ? effect : what + '\n' + effect);
            row.build->setAccessibleDescription(what);
        }
        ++index;
    }
}

QString AdvisorPanel::statusText() const
{
    if (!m_advisor.scene().hasModule(city::Design::module)) {
        return tr("The advisor plans cities, and this map has none.");
    }
    const city::Advice& advice = m_advisor.advice();
    switch (m_advisor.state()) {
    case AdvisorState::Idle:
        return tr("Find the best places for a building or a roadblock, or have a whole district "
                  "served. Every proposal is checked by running the city.");
    case AdvisorState::Searching:
        return advice.suggestions.empty() ? tr("Searching…") : tr("The best so far:");
    case AdvisorState::Cancelled:
        return advice.suggestions.empty() ? tr("Cancelled.")
                                          : tr("Cancelled. The best so far is not confirmed.");
    case AdvisorState::Done: break;
    }
    if (std::holds_alternative<city::PlaceQuestion>(m_advisor.question())) {
        if (advice.suggestions.empty()) {
            return advice.heat.empty() ? tr("There is no legal place for it by a road.")
                                       : tr("No place brings a gain.");
        }
    } else if (const city::Suggestion& plan = advice.suggestions.front(); plan.plan.isEmpty()) {
        return plan.effect->unserved.empty()
                   ? tr("Every house is served already.")
                   : tr("Nothing that fits would help. Houses in want: %1. They may need a road, "
                        "room for a building, or a school for their venue.")
                         .arg(plan.effect->unserved.size());
    }
    return advice.confirmed.count == 1 ? tr("Confirmed on a seed that the search did not use.")
                                       : tr("Confirmed on %1 seeds that the search did not use.")
                                             .arg(advice.confirmed.count);
}

QString AdvisorPanel::effectText(const city::Suggestion& suggestion) const
{
    if (!suggestion.effect) {
        return tr("Gain of about %L1").arg(suggestion.expectedGain, 0, 'f', 1);
    }
    const city::Effect& effect = *suggestion.effect;
    QStringList lines{tr("Gain %L1 · houses gained %2, lost %3")
                          .arg(effect.gain, 0, 'f', 1)
                          .arg(effect.gained.size())
                          .arg(effect.lost.size())};
    if (!effect.longWaysHome.empty()) {
        lines << tr("Uses the long way home");
    }
    if (std::holds_alternative<city::DistrictQuestion>(m_advisor.question())) {
        lines << (effect.unserved.empty()
                      ? tr("No house is left unserved")
                      : tr("Houses still in want: %1").arg(effect.unserved.size()));
    }
    return lines.join('\n');
}

} // namespace roam::desktop
