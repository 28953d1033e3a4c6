#include "app/desktop/panels/inspector.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/examples.h"
#include "app/desktop/panels/forms_view.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"
#include "core/base/text.h"
#include "core/engine/entities.h"
#include "core/engine/map_edits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>

namespace roam::desktop {
namespace {

using editor::FieldModel;
using editor::FieldRow;

QString paragraphsOf(const std::vector<std::string>& sentences)
{
    QString markup;
    for (const std::string& sentence : sentences) {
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
                rows.push_back({{std::string(module->name()) + ": " + name, {}, value}});
            }
        }
    }
    return rows;
}

} // namespace

Inspector::Inspector(editor::Session& session)
    : Panel(session),
      m_title(plainLabel()),
      m_id(plainLabel(QPalette::PlaceholderText)),
      m_why(plainLabel()),
      m_fields(new QTreeView),
      m_links(new QLabel),
      m_forms(new FormsView(session))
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

    m_fields->setObjectName("inspector.fields");
    m_fields->setAccessibleName(tr("Fields"));
    m_fields->setModel(&m_model);
    m_fields->setHeaderHidden(true);
    m_fields->setRootIsDecorated(false);
    m_fields->setUniformRowHeights(true);
    m_fields->setIconSize({12, 12});
    m_fields->setFrameShape(QFrame::NoFrame);
    m_fields->setFocusPolicy(Qt::NoFocus);
    m_fields->setSelectionMode(QAbstractItemView::NoSelection);
    m_fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fields->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fields->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_fields->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView& columns = *m_fields->header();
    columns.setStretchLastSection(false);
    columns.setMinimumSectionSize(0);
    columns.setMaximumSectionSize(1000);
    columns.setSectionResizeMode(FieldModel::Reading, QHeaderView::Stretch);
    columns.resizeSection(FieldModel::PlotButton, 20);

    auto* follow = new QToolButton;
    follow->setDefaultAction(qobject_cast<QAction*>(session.action("view.follow")));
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

    connect(m_fields, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == FieldModel::PlotButton) {
            plotField(m_model.rows()[index.row()]);
        }
    });
    connect(m_fields, &QWidget::customContextMenuRequested, this, &Inspector::offerFieldMenu);
    connect(m_links, &QLabel::linkActivated, this, [this](const QString& index) {
        this->session().reveal(m_linked.at(index.toUInt()).entity);
    });
    connect(session.editDispatcher(), &editor::EditDispatcher::modeChanged, this,
            &Inspector::scheduleRefresh);
}

void Inspector::refresh()
{
    const Simulation& simulation = session().cursor().snapshot().run.simulation;
    const EntityId entity = session().selection().entity();
    Description description{simulation.scene().name.empty() ? tr("This map").toStdString()
                                                            : simulation.scene().name};
    std::vector<FieldRow> rows;
    if (session().selected()) {
        description = *session().selected();
        for (Field& field : fieldsOf(simulation, entity, simulation.tick())) {
            rows.push_back({std::move(field), true});
        }
        for (const Field& fact : description.facts) {
            rows.push_back({fact});
        }
    } else if (entity) {
        description = {labelFor(entity.kind->name)};
        description.why = {tr("It does not exist at this moment.").toStdString()};
    } else {
        rows = summaryRows(simulation);
    }
    const QString note = entity ? QString() : exampleNote(session().document().example());

    m_title->setText(entity ? translated(description.title) : toQString(description.title));
    m_id->setText(entity ? toQString(entity.text())
                         : tr("Click anything on the map to inspect it."));
    m_why->setText(paragraphsOf(description.why) + note.toHtmlEscaped());
    m_why->setVisible(!m_why->text().isEmpty());
    // While one entity is watched its text only grows, so that the fields below it keep still.
    m_why->setMinimumHeight(entity && entity == m_shownEntity ? m_why->height() : 0);
    showFields(std::move(rows));
    showLinks(description.links);
    m_forms->setForms(entity ? session().editDispatcher()->forms(entity) : std::vector<Form>());
    m_shownEntity = entity;
    m_shownTick = simulation.tick();
}

void Inspector::showFields(std::vector<FieldRow> rows)
{
    const EntityId entity = session().selection().entity();
    auto compare = FieldModel::Compare::WithLast;
    if (entity != m_shownEntity || !entity) {
        compare = FieldModel::Compare::Forget;
    } else if (session().cursor().snapshot().tick() == m_shownTick) {
        compare = FieldModel::Compare::KeepMarks;
    }
    const int before = m_model.rowCount();
    m_model.setFields(std::move(rows), compare);
    if (entity != m_shownEntity || m_model.rowCount() != before) {
        m_fields->resizeColumnToContents(FieldModel::Name);
        m_fields->setColumnWidth(
            FieldModel::Name,
            std::min(m_fields->columnWidth(FieldModel::Name) + 6, width() * 6 / 10));
        m_fields->setFixedHeight(m_model.rowCount() * std::max(0, m_fields->sizeHintForRow(0)));
    }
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

void Inspector::plotField(const FieldRow& row)
{
    std::vector<Probe> probes = session().cursor().probes();
    const Probe probe{m_shownEntity, row.field.name, std::string(row.field.unit)};
    if (FieldModel::canPlot(row) && std::ranges::find(probes, probe) == probes.end()) {
        probes.push_back(probe);
        session().cursor().setProbes(std::move(probes));
    }
}

void Inspector::offerFieldMenu(QPoint at)
{
    const QModelIndex index = m_fields->indexAt(at);
    if (!index.isValid() || !m_model.rows()[index.row()].isState) {
        return;
    }
    const FieldRow row = m_model.rows()[index.row()];
    const QString name = toQString(m_shownEntity.text() + "." + row.field.name);
    const Condition changes{.entity = EntityPattern::only(m_shownEntity),
                            .test = Condition::Changes{row.field.name}};

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Plot over time"), this, [this, row] { plotField(row); })
        ->setEnabled(FieldModel::canPlot(row));
    menu->addAction(tr("&Run back to its last change"), this, [this, changes, name] {
        session().playback()->pause();
        session().cursor().find({changes}, 0, tr("%1 did not change before now").arg(name));
    });
    menu->addAction(tr("&Break when it changes"), this,
                    [this, name] { session().breakpoints().add(name + " changes"); });
    menu->popup(m_fields->viewport()->mapToGlobal(at));
}

SettingsPanel::SettingsPanel(editor::Session& session)
    : Panel(session), m_forms(new FormsView(session))
{
    QVBoxLayout* content = scrollingLayout(this);
    content->addWidget(m_forms);
    content->addStretch(1);
    connect(session.editDispatcher(), &editor::EditDispatcher::modeChanged, this,
            &SettingsPanel::scheduleRefresh);
}

void SettingsPanel::refresh()
{
    std::vector<Form> forms = session().editDispatcher()->forms({});
    forms.insert(forms.begin(), mapForm(session().document().revision().scene()));
    m_forms->setForms(std::move(forms), 1);
}

} // namespace roam::desktop
