#pragma once

#include "app/common/row_model.h"
#include "core/sim/drawing/plot.h"

namespace roam::plots {

/// The role by which cells sort: numbers as numbers.
inline constexpr int cellOrderRole = Qt::UserRole;

QVariant cellData(const Table::Cell& cell, int role);

/// Each row holds the table that it is a row of.
class TableModel : public RowModel<std::shared_ptr<const Table>, QAbstractTableModel> {
public:
    void setTable(Table table);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Message> m_columns;
};

} // namespace roam::plots
