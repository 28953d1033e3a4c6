#include "app/desktop/panels/breakpoint_panel.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/breakpoints.h"
#include "app/editor/time/view_state.h"
#include "app/editor/tools/toolbox.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/engine/entities.h"

#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QStringListModel>
#include <QToolButton>

namespace roam::desktop {

BreakpointPanel::BreakpointPanel(const editor::ViewState& viewState, editor::Playback& playback,
                                 editor::Breakpoints& breakpoints, editor::Toolbox& toolbox)
    : Panel(viewState, playback),
      m_breakpoints(breakpoints),
      m_toolbox(toolbox),
      m_entry(new QLineEdit),
      m_message(plainLabel(QPalette::PlaceholderText)),
      m_list(new QListView),
      m_hint(plainLabel(QPalette::PlaceholderText)),
      m_completions(new QStringListModel(this))
{
    m_entry->setObjectName("breakpoints.entry");
    m_entry->setAccessibleName(tr("New breakpoint"));
    m_entry->setPlaceholderText(tr("Type a condition…"));
    m_entry->setToolTip(
        tr(R"(An event, or a field or total and a comparison. Join them with "and" and "or".)"));
    m_entry->setCompleter(new QCompleter(m_completions, this));
    m_entry->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_message->setObjectName("breakpoints.message");
    m_message->hide();
    m_hint->setObjectName("breakpoints.hint");
    m_list->setObjectName("breakpoints.list");
    m_list->setAccessibleName(tr("Breakpoints"));
    m_list->setModel(&m_breakpoints);

    QToolButton* choose = iconButton("breakpoints.choose", "plus-lg", tr("Add a breakpoint"));
    auto* menu = new QMenu(choose);
    choose->setMenu(menu);
    choose->setPopupMode(QToolButton::InstantPopup);
    QToolButton* remove = iconButton("breakpoints.remove", "trash", tr("Remove the breakpoint"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->addWidget(m_entry, 0, 0);
    grid->addWidget(choose, 0, 1);
    grid->addWidget(remove, 0, 2);
    grid->addWidget(m_message, 1, 0, 1, 3);
    grid->addWidget(m_list, 2, 0, 1, 3);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_hint);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(m_entry, &QLineEdit::returnPressed, this, [this] { add(m_entry->text()); });
    connect(&m_breakpoints, &QAbstractItemModel::rowsInserted, m_hint, &QWidget::hide);
    connect(m_entry, &QLineEdit::textEdited, m_message, &QWidget::hide);
    connect(remove, &QToolButton::clicked, this, [this] {
        const int chosen = m_list->currentIndex().row();
        m_list->model()->removeRow(chosen >= 0 ? chosen : m_list->model()->rowCount() - 1);
    });
    connect(&m_toolbox.areaTool(), &editor::AreaTool::drawn, this, [this](const Box& area) {
        const MapFrame& frame = this->viewState().scene().frame;
        add(m_areaEntity + " enters " + toQString(areaText(area, frame)));
    });
}

void BreakpointPanel::focusEntry()
{
    m_entry->setFocus();
}

void BreakpointPanel::refresh()
{
    const Vocabulary names = vocabularyOf(viewState().scene());
    QStringList completions;
    for (const std::string& event : eventNames(names)) {
        completions << toQString(event);
    }
    for (const auto& [kind, fields] : names.entities) {
        for (const std::string& field : fields) {
            completions << toQString(kind->name) + '.' + toQString(field);
        }
    }
    for (const std::string& total : names.totals) {
        completions << toQString(total);
    }
    m_hint->setVisible(m_breakpoints.rows().empty());
    m_hint->setText(
        tr("Playback stops when a condition fires. Choose one with +, or type one such as %1.")
            .arg(names.totals.empty() ? "event" : toQString(names.totals.front()) + " > 10"));
    if (completions != m_completions->stringList()) {
        m_completions->setStringList(completions);
    }
}

void BreakpointPanel::add(const QString& condition)
{
    if (condition.trimmed().isEmpty()) {
        return;
    }
    const Status added = m_breakpoints.add(condition);
    m_message->setVisible(!added);
    if (added) {
        // The field is cleared later, because the completer would otherwise put its choice back.
        QMetaObject::invokeMethod(m_entry, &QLineEdit::clear, Qt::QueuedConnection);
        Q_EMIT typingEnded();
    } else {
        m_message->setText(translated(added.error()));
    }
}

void BreakpointPanel::fillMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const Vocabulary names = vocabularyOf(viewState().scene());
    QMenu* events = menu.addMenu(tr("On an &event"));
    for (const std::string& event : eventNames(names)) {
        const QString name = toQString(event);
        events->addAction(translated(labelFor(event)), this, [this, name] { add(name); });
    }
    QMenu* fields = menu.addMenu(tr("On a &field"));
    QMenu* areas = menu.addMenu(tr("On entering an &area"));
    const auto addComparison = [this](QMenu& into, const Message& label, const QString& name) {
        into.addAction(translated(label), this, [this, name] {
            m_entry->setText(name + " >= ");
            focusEntry();
        });
    };
    QMenu* totals = menu.addMenu(tr("On a &total"));
    for (const std::string& total : names.totals) {
        std::vector<Message> words;
        std::ranges::transform(splitAt(total, "."), std::back_inserter(words), labelFor);
        addComparison(*totals, join(words, verbatim(" › ")), toQString(total));
    }
    const auto addArea = [&](const QString& label, const QString& entity) {
        areas->addAction(label, this, [this, entity] {
            m_areaEntity = entity;
            m_toolbox.choose(editor::Toolbox::Choice::Area);
        });
    };
    if (const EntityId selected = viewState().selectedEntity(); selected && selected != playerId) {
        addArea(tr("The selection"), toQString(selected.text()));
    }
    for (const Vocabulary::Entity& entity : names.entities) {
        const QString kind = toQString(entity.kind->name);
        const QString label = translated(labelFor(entity.kind->name));
        addArea(label, kind);
        QMenu* own = fields->addMenu(label);
        for (const std::string& field : entity.fields) {
            addComparison(*own, labelFor(field), kind + '.' + toQString(field));
        }
    }
}

} // namespace roam::desktop
