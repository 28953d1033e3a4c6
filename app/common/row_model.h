#pragma once

#include <QAbstractTableModel>

#include <algorithm>
#include <vector>

namespace roam {

/// A flat model over a vector of plain rows. New rows replace the old without a reset, so that
/// views keep their scroll position, selection and editors.
template <class Row, class Base = QAbstractListModel>
class RowModel : public Base {
public:
    const std::vector<Row>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

protected:
    const Row& rowAt(const QModelIndex& index) const { return m_rows[index.row()]; }

    void setRows(std::vector<Row> rows, int columns = 1)
    {
        const int before = rowCount();
        const int after = static_cast<int>(rows.size());
        if (after > before) {
            this->beginInsertRows({}, before, after - 1);
            m_rows.insert(m_rows.end(), rows.begin() + before, rows.end());
            this->endInsertRows();
        } else if (after < before) {
            this->beginRemoveRows({}, after, before - 1);
            m_rows.erase(m_rows.begin() + after, m_rows.end());
            this->endRemoveRows();
        }
        m_rows = std::move(rows);
        if (const int kept = std::min(before, after); kept > 0) {
            Q_EMIT this->dataChanged(this->index(0, 0), this->index(kept - 1, columns - 1));
        }
    }

private:
    std::vector<Row> m_rows;
};

} // namespace roam
