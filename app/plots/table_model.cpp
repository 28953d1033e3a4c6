#include "app/plots/table_model.h"

#include "app/common/translation.h"
#include "core/base/fields.h"
#include "core/base/text.h"

namespace roam::plots {
namespace {

Message cellText(const Table::Cell& cell)
{
    if (!cell.text.empty()) {
        return cell.text;
    }
    const auto* real = cell.value.as<double>();
    return real != nullptr ? verbatim(decimal(*real, 3)) : valueText(cell.value);
}

} // namespace

QVariant cellData(const Table::Cell& cell, int role)
{
    if (cell.value.isNull() && cell.text.empty()) {
        return {};
    }
    const std::optional<double> number = cell.value.number();
    if (role == cellOrderRole && number) {
        return *number;
    }
    if (role == Qt::DisplayRole || role == cellOrderRole) {
        return translated(cellText(cell));
    }
    if (role == Qt::TextAlignmentRole && number) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    return {};
}

void TableModel::setTable(Table table)
{
    if (table.columns != m_columns) {
        setRows({});
        beginResetModel();
        m_columns = table.columns;
        endResetModel();
    }
    const auto shared = std::make_shared<const Table>(std::move(table));
    setRows(std::vector(shared->rowCount(), shared), columnCount());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::TextAlignmentRole && role != cellOrderRole) {
        return {};
    }
    const Table::Row row = rowAt(index)->rowAt(index.row());
    return index.column() < std::ssize(row) ? cellData(row[index.column()], role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isName = orientation == Qt::Horizontal && role == Qt::DisplayRole;
    return isName && section < columnCount() ? translated(m_columns[section]) : QVariant();
}

} // namespace roam::plots
