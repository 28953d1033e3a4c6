#include "app/plots/table_model.h"

#include "core/base/text.h"

namespace roam::plots {

void TableModel::setTable(Table table)
{
    if (table.columns != m_table.columns) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    const int before = rowCount();
    const auto after = static_cast<int>(table.rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_table = std::move(table);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_table = std::move(table);
        endRemoveRows();
    } else {
        m_table = std::move(table);
    }
    if (after > 0) {
        Q_EMIT dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
    }
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    const Value::List& row = m_table.rows[index.row()];
    if (index.column() >= std::ssize(row) || row[index.column()].isNull()) {
        return {};
    }
    const Value& cell = row[index.column()];
    if (role == Qt::DisplayRole) {
        const auto* real = cell.as<double>();
        return QString::fromStdString(real != nullptr ? decimal(*real, 3) : cell.text());
    }
    if (role == Qt::TextAlignmentRole && cell.number()) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isName = orientation == Qt::Horizontal && role == Qt::DisplayRole;
    return isName && section < columnCount() ? QString::fromStdString(m_table.columns[section])
                                             : QVariant();
}

} // namespace roam::plots
