#include "app/plots/table_model.h"

#include "app/common/translation.h"
#include "core/base/text.h"

namespace roam::plots {

QVariant cellData(const Value& cell, int role)
{
    if (cell.isNull()) {
        return {};
    }
    if (role == cellOrderRole && cell.number()) {
        return *cell.number();
    }
    if (role == Qt::DisplayRole || role == cellOrderRole) {
        const auto* real = cell.as<double>();
        return translated(real != nullptr ? decimal(*real, 3) : cell.text());
    }
    if (role == Qt::TextAlignmentRole && cell.number()) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    return {};
}

void TableModel::setTable(const Table& table)
{
    if (table.columns != m_columns) {
        setRows({});
        beginResetModel();
        m_columns = table.columns;
        endResetModel();
    }
    setRows(table.rows, columnCount());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    const Value::List& row = rowAt(index);
    return index.column() < std::ssize(row) ? cellData(row[index.column()], role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isName = orientation == Qt::Horizontal && role == Qt::DisplayRole;
    return isName && section < columnCount() ? translatedLabel(m_columns[section]) : QVariant();
}

} // namespace roam::plots
