#include "app/desktop/panels/inspector.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/examples.h"
#include "app/desktop/panels/field_table.h"
#include "app/desktop/panels/forms_view.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"
#include "core/base/text.h"
#include "core/engine/entities.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace roam::desktop {
namespace {

using editor::FieldRow;

QString paragraphsOf(const std::vector<Message>& sentences)
{
    QString markup;
    for (const Message& sentence : sentences) {
        markup += "<p style='margin: 0 0 5px'>" + translated(sentence).toHtmlEscaped() + "</p>";
    }
    return markup;
}

std::vector<FieldRow> summaryRows(const Simulation& simulation)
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
      m_id(plainLabel(QPalette::PlaceholderText)),
      m_why(plainLabel()),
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
    m_why->setObjectName("inspector.why");
    m_why->setTextFormat(Qt::RichText);
    m_links->setObjectName("inspector.links");
    m_links->setTextFormat(Qt::RichText);
    m_links->setWordWrap(true);

    auto* follow = new QToolButton;
    follow->setDefaultAction(sections.follow);
    follow->setAutoRaise(true);
    follow->setFocusPolicy(Qt::NoFocus);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1, Qt::AlignVCenter);
    header->addWidget(follow);
    QVBoxLayout* content = scrollingLayout(this);
    content->addLayout(header);
    for (QWidget* part : std::initializer_list<QWidget*>{m_id, m_why, m_fields, m_links, m_forms}) {
        content->addWidget(part);
    }
    content->addStretch(1);

    connect(m_links, &QLabel::linkActivated, this, [this](const QString& index) {
        m_navigator.reveal(m_linked.at(index.toUInt()).entity);
    });
    connect(m_forms, &FormsView::outdated, this, &Inspector::scheduleRefresh);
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
        for (Field& field : fieldsOf(simulation, entity, simulation.tick())) {
            rows.push_back({std::move(field), true});
        }
        for (const Field& fact : description.facts) {
            rows.push_back({fact});
        }
    } else if (entity) {
        description = {labelFor(entity.kind->name)};
        description.why = {verbatim(tr("It does not exist at this moment.").toStdString())};
    } else {
        rows = summaryRows(simulation);
    }
    const QString note = entity ? QString() : exampleNote(m_document.example());

    m_title->setText(translated(description.title));
    m_id->setText(entity ? toQString(entity.text())
                         : tr("Click anything on the map to inspect it."));
    m_why->setText(paragraphsOf(description.why) + note.toHtmlEscaped());
    m_why->setVisible(!m_why->text().isEmpty());
    // While one entity stays selected the label never shrinks, so the fields below it keep still.
    m_why->setMinimumHeight(entity && entity == m_shownEntity ? m_why->height() : 0);
    m_fields->showFields(entity, std::move(rows), width() * 6 / 10);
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
