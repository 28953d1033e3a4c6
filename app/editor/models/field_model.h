#pragma once

#include "app/common/row_model.h"
#include "core/base/fields.h"

namespace roam::editor {

struct FieldRow {
    Field field;
    /// This is true for the entity's state, which plots and breakpoints can use, and false for
    /// facts that are only shown.
    bool isState = false;
    bool changed = false;
};

/// Names and values with their units. Values that differ from those shown before stand out.
class FieldModel : public RowModel<FieldRow, QAbstractTableModel> {
    Q_OBJECT

public:
    enum Column { Name, Reading, PlotButton, ColumnCount };
    enum class Compare { WithLast, KeepMarks, Forget };

    void setFields(std::vector<FieldRow> fields, Compare compare);
    static bool canPlot(const FieldRow& row);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace roam::editor
