#include "app/desktop/panels/inspector.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/examples.h"
#include "app/desktop/panels/field_table.h"
#include "app/desktop/panels/forms_view.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/support/icons.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"
#include "core/base/text.h"
#include "core/engine/entities.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace roam::desktop {
namespace {

using editor::FieldRow;

/// With `keepsHeight` the label never shrinks, so that what is below it keeps still.
void showSentences(QLabel& label, const std::vector<Message>& sentences, bool keepsHeight)
{
    QString markup;
    for (const Message& sentence : sentences) {
        if (const QString text = translated(sentence); !text.isEmpty()) {
            markup += "<p style='margin: 0 0 5px'>" + text.toHtmlEscaped() + "</p>";
        }
    }
    label.setMinimumHeight(keepsHeight && label.isVisible() ? label.height() : 0);
    label.setText(markup);
    label.setVisible(!markup.isEmpty());
}

std::vector<FieldRow> totalRows(const Simulation& simulation)
{
    std::vector<FieldRow> rows;
    for (const auto& [module, system] : simulation.runningModules()) {
        const Value summary = system->summary();
        for (const auto& [name, value] : *summary.as<Value::Record>()) {
            if (value.number()) {
                rows.push_back({{.name = std::string(module->name()) + ": " + name,
                                 .value = value,
                                 .label = msg("%1: %2", labelFor(module->name()), nounFor(name))}});
            }
        }
    }
    return rows;
}

} // namespace

Inspector::Inspector(const editor::ViewState& viewState, editor::Playback& playback,
                     const editor::Document& document, editor::Navigator& navigator,
                     const Sections& sections)
    : Panel(viewState, playback),
      m_document(document),
      m_navigator(navigator),
      m_title(plainLabel()),
      m_answer(plainLabel()),
      m_remedy(new QPushButton),
      m_follow(new QToolButton),
      m_runTo(new QToolButton),
      m_fold(new QToolButton),
      m_details(new QWidget),
      m_id(plainLabel(QPalette::PlaceholderText)),
      m_workings(plainLabel()),
      m_fields(sections.fields),
      m_links(new QLabel),
      m_forms(sections.forms)
{
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.15);
    m_title->setObjectName("inspector.title");
    m_title->setFont(heading);
    m_id->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_answer->setObjectName("inspector.answer");
    m_answer->setTextFormat(Qt::RichText);
    m_remedy->setObjectName("inspector.remedy");
    m_remedy->setAccessibleName(tr("Fix this problem"));
    m_remedy->setFocusPolicy(Qt::TabFocus);
    m_remedy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_workings->setObjectName("inspector.workings");
    m_workings->setTextFormat(Qt::RichText);
    m_links->setObjectName("inspector.links");
    m_links->setTextFormat(Qt::RichText);
    m_links->setWordWrap(true);

    m_links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_links->setFocusPolicy(Qt::TabFocus);
    m_follow->setDefaultAction(sections.follow);
    m_runTo->setObjectName("inspector.runTo");
    m_runTo->setDefaultAction(sections.runTo);
    m_fold->setObjectName("inspector.fold");
    m_fold->setText(tr("Details"));
    m_fold->setToolTip(tr("The rules that applied, and every field"));
    m_fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_fold->setIconSize({10, 10});
    for (QToolButton* button : {m_follow, m_runTo, m_fold}) {
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
    }

    auto* header = new QHBoxLayout;
    header->setSpacing(0);
    header->addWidget(m_title, 1, Qt::AlignVCenter);
    header->addWidget(m_runTo);
    header->addWidget(m_follow);
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_workings, m_fields, m_id}) {
        details->addWidget(part);
    }
    QVBoxLayout* content = scrollingLayout(this);
    content->addLayout(header);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_answer, m_remedy, m_fold, m_details, m_links, m_forms}) {
        content->addWidget(part);
    }
    content->addStretch(1);
    setDetailsOpen(false);

    connect(m_fold, &QToolButton::clicked, this, [this] { setDetailsOpen(m_details->isHidden()); });
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        if (const auto& about = this->viewState().selectedDescription(); about && about->remedy) {
            Q_EMIT remedyChosen(Remedy(*about->remedy));
        }
    });
    connect(m_links, &QLabel::linkActivated, this, [this](const QString& index) {
        m_navigator.reveal(m_linked.at(index.toUInt()).entity);
    });
    connect(m_forms, &FormsView::outdated, this, &Inspector::scheduleRefresh);
}

void Inspector::setDetailsOpen(bool open)
{
    m_details->setVisible(open);
    m_fold->setIcon(editor::namedIcon(open ? "chevron-down" : "chevron-right"));
    m_fold->setAccessibleDescription(open ? tr("Open") : tr("Folded"));
}

void Inspector::refresh()
{
    const Simulation& simulation = viewState().snapshot().run.simulation;
    const EntityId entity = viewState().selectedEntity();
    const std::string& mapName = simulation.scene().name;
    Description description{verbatim(mapName.empty() ? tr("This map").toStdString() : mapName)};
    std::vector<FieldRow> rows;
    if (viewState().selectedDescription()) {
        description = *viewState().selectedDescription();
        for (const Field& fact : description.facts) {
            rows.push_back({fact});
        }
        for (Field& field : fieldsOf(simulation, entity, simulation.tick())) {
            if (field.applies) {
                rows.push_back({std::move(field), true});
            }
        }
    } else if (entity) {
        description = {.title = labelFor(entity.kind->name),
                       .answer = {msg("It does not exist at this moment.")}};
    } else {
        description.answer = {verbatim(exampleNote(m_document.example()).toStdString()),
                              msg("Click anything on the map to inspect it.")};
        rows = totalRows(simulation);
    }

    m_title->setText(translated(description.title));
    m_follow->setVisible(static_cast<bool>(entity));
    m_runTo->setVisible(description.nextTurn.has_value());
    m_id->setText(entity ? toQString(entity.text()) : QString());
    showSentences(*m_answer, description.answer, entity && entity == m_shownEntity);
    m_remedy->setVisible(description.remedy.has_value());
    m_remedy->setText(description.remedy ? withoutMnemonic(translated(description.remedy->label))
                                         : QString());
    showSentences(*m_workings, description.workings, entity && entity == m_shownEntity);
    m_fields->showFields(entity, std::move(rows), width() * 45 / 100);
    showLinks(description.links);
    m_forms->showSettingsOf(entity);
    m_shownEntity = entity;
}

void Inspector::showLinks(const std::vector<Description::Link>& links)
{
    m_linked = links;
    QStringList lines;
    for (const Description::Link& link : links) {
        lines << QStringLiteral(R"(<a href="%1" style="color: %2">%3</a>)")
                     .arg(QString::number(lines.size()), palette().link().color().name(),
                          translated(link.label).toHtmlEscaped());
    }
    m_links->setText(lines.join("<br>"));
    m_links->setVisible(!links.empty());
}

SettingsPanel::SettingsPanel(const editor::ViewState& viewState, editor::Playback& playback,
                             FormsView* forms)
    : Panel(viewState, playback), m_forms(forms)
{
    QVBoxLayout* content = scrollingLayout(this);
    content->addWidget(m_forms);
    content->addStretch(1);
    connect(m_forms, &FormsView::outdated, this, &SettingsPanel::scheduleRefresh);
}

void SettingsPanel::refresh()
{
    m_forms->showMapSettings();
}

} // namespace roam::desktop
