#pragma once

#include "app/editor/time/snapshot.h"

#include <QAbstractTableModel>

#include <deque>

namespace roam::editor {

/// The recorded events that pass a filter. It follows a growing run by adding and removing rows.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Time, What, ColumnCount };

    struct Filter {
        std::string name; ///< An empty name matches all events.
        bool routineToo = true;
        EntityId entity; ///< A null id matches all entities.
        QString words;

        bool passes(const Event& event) const;
        bool operator==(const Filter&) const = default;
    };

    void showRun(const RunState& run, const Filter& filter);

    const Event& eventAt(int row) const { return m_log.at(m_numbers[row]); }
    /// Returns the last row at or before the cursor, or -1 if there is none.
    int rowAtCursor() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void dropRows(const std::deque<std::size_t>::iterator& first,
                  const std::deque<std::size_t>::iterator& last);

    Revision m_revision;
    EventLog m_log{0};
    Filter m_filter;
    Tick m_cursor = 0;
    std::deque<std::size_t> m_numbers;
};

} // namespace roam::editor
