#include "app/desktop/panels/event_panel.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"
#include "core/base/text.h"
#include "core/engine/calendars.h"
#include "core/engine/entities.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace roam::desktop {
namespace {

/// The entries of the list of kinds that come before the kinds themselves.
enum Entry { AllEvents, NotableEvents, FirstKind };

} // namespace

EventPanel::EventPanel(const editor::ViewState& viewState, editor::Playback& playback,
                       editor::Navigator& navigator)
    : Panel(viewState, playback),
      m_navigator(navigator),
      m_kind(new QComboBox),
      m_words(new QLineEdit),
      m_selectedOnly(new QCheckBox(tr("Selected"))),
      m_table(new QTableView),
      m_dropped(plainLabel(QPalette::PlaceholderText))
{
    m_kind->setObjectName("events.kind");
    m_kind->setAccessibleName(tr("Kind of event"));
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_words->setObjectName("events.words");
    m_words->setAccessibleName(tr("Filter the events"));
    m_words->setPlaceholderText(tr("Filter…"));
    m_words->setClearButtonEnabled(true);
    m_words->findChild<QAbstractButton*>()->setAccessibleName(tr("Clear the filter"));
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_selectedOnly->setObjectName("events.selectedOnly");
    m_selectedOnly->setToolTip(tr("Only the events of the selected entity"));

    m_table->setObjectName("events.table");
    m_table->setAccessibleName(tr("Events"));
    m_table->setModel(&m_model);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(0);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->addWidget(m_kind, 0, 0);
    grid->addWidget(m_words, 0, 1);
    grid->addWidget(m_selectedOnly, 0, 2);
    grid->addWidget(m_table, 1, 0, 1, 3);
    grid->addWidget(m_dropped, 2, 0, 1, 3);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 3);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &EventPanel::scheduleRefresh);
    connect(m_words, &QLineEdit::textChanged, this, &EventPanel::scheduleRefresh);
    connect(m_selectedOnly, &QCheckBox::toggled, this, &EventPanel::scheduleRefresh);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const Event event = m_model.eventAt(index.row());
        this->playback().goTo(event.tick);
        if (event.entity) {
            m_navigator.revealAt(event.entity, event.where);
        }
    });
}

void EventPanel::refresh()
{
    listKinds();
    const editor::RunState& run = viewState().snapshot().run;
    const int entry = m_kind->currentIndex();
    m_model.showRun(
        run, {.name = entry >= FirstKind ? m_kinds[entry - FirstKind] : "",
              .routineToo = entry != NotableEvents,
              .entity = m_selectedOnly->isChecked() ? viewState().selectedEntity() : EntityId(),
              .words = m_words->text().trimmed()});
    m_table->setColumnWidth(editor::EventModel::Time,
                            fontMetrics().horizontalAdvance(
                                translated(momentText(viewState().scene(), run.horizon)) + "00"));
    if (std::exchange(m_rowAtCursor, m_model.rowAtCursor()) != m_rowAtCursor) {
        m_table->doItemsLayout(); // Otherwise the scroll bar would not reach the new rows.
        m_table->scrollTo(m_model.index(std::max(0, m_rowAtCursor), 0));
    }

    const EventLog& log = run.recording.events();
    m_dropped->setVisible(log.first() > 0);
    m_dropped->setText(tr("The first %1 events are no longer listed.").arg(log.first()));
}

void EventPanel::listKinds()
{
    std::vector<std::string> kinds = eventNames(vocabularyOf(viewState().scene()));
    if (kinds == m_kinds) {
        return;
    }
    m_kinds = std::move(kinds);
    m_kind->clear();
    m_kind->addItems({tr("All events"), tr("Notable events")});
    for (const std::string& kind : m_kinds) {
        m_kind->addItem(translated(labelFor(kind)));
    }
}

} // namespace roam::desktop
