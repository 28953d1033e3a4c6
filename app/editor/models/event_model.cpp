#include "app/editor/models/event_model.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "core/engine/calendars.h"
#include "core/engine/entities.h"

#include <QGuiApplication>
#include <QPalette>

namespace roam::editor {

bool EventModel::Filter::passes(const Event& event) const
{
    return (name.empty() ? routineToo || !event.kind->routine : event.kind->name == name) &&
           (!entity || event.entity == entity) &&
           (words.isEmpty() || translated(eventText(event)).contains(words, Qt::CaseInsensitive));
}

void EventModel::showRun(const RunState& run, const Filter& filter)
{
    const EventLog& log = run.recording.events();
    // Events are numbered from the start of the run, so those before an edit keep their numbers.
    std::size_t kept = std::min(log.end(), m_log.firstFrom(m_revision.firstChange(run.revision)));
    if (filter != m_filter || log.first() < m_log.first()) {
        kept = 0;
    }
    dropRows(std::ranges::lower_bound(m_numbers, kept), m_numbers.end());
    dropRows(m_numbers.begin(), std::ranges::lower_bound(m_numbers, log.first()));
    m_revision = run.revision;
    m_log = log;
    m_filter = filter;

    std::vector<std::size_t> added;
    for (std::size_t number = std::max(kept, log.first()); number < log.end(); ++number) {
        if (filter.passes(log.at(number))) {
            added.push_back(number);
        }
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        m_numbers.insert(m_numbers.end(), added.begin(), added.end());
        endInsertRows();
    }
    if (std::exchange(m_cursor, run.simulation.tick()) != m_cursor && rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, What), {Qt::ForegroundRole});
    }
}

int EventModel::rowAtCursor() const
{
    const auto after = std::ranges::lower_bound(m_numbers, m_log.firstFrom(m_cursor + 1));
    return static_cast<int>(after - m_numbers.begin()) - 1;
}

int EventModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_numbers.size());
}

int EventModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventModel::data(const QModelIndex& index, int role) const
{
    const Event& event = eventAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return translated(index.column() == Time ? momentText(m_revision.scene(), event.tick)
                                                 : eventText(event));
    case Qt::ToolTipRole:
        return plainTip(tr("%1 at tick %2\n%3")
                            .arg(toQString(event.kind->name))
                            .arg(event.tick)
                            .arg(translated(eventText(event))));
    case Qt::ForegroundRole:
        return event.tick > m_cursor ? QGuiApplication::palette().placeholderText() : QVariant();
    default: return {};
    }
}

void EventModel::dropRows(const std::deque<std::size_t>::iterator& first,
                          const std::deque<std::size_t>::iterator& last)
{
    if (first != last) {
        beginRemoveRows({}, static_cast<int>(first - m_numbers.begin()),
                        static_cast<int>(last - m_numbers.begin()) - 1);
        m_numbers.erase(first, last);
        endRemoveRows();
    }
}

} // namespace roam::editor
