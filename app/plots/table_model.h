#pragma once

#include "core/sim/plot.h"

#include <QAbstractTableModel>

namespace roam::plots {

class TableModel : public QAbstractTableModel {
public:
    const Table& table() const { return m_table; }
    void setTable(Table table);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Table m_table;
};

} // namespace roam::plots
