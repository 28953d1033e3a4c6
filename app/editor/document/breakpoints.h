#pragma once

#include "app/common/row_model.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/scenario.h"

namespace roam::editor {

class Document;

/// The document's breakpoints, as a list that can be ticked and edited. Each change is an undo
/// step.
class Breakpoints : public RowModel<Breakpoint> {
    Q_OBJECT

public:
    explicit Breakpoints(Document& document);

    /// Returns the conditions of the breakpoints that are enabled and valid for this map.
    const std::vector<Condition>& conditions() const { return m_conditions; }

    Status add(const QString& condition);
    /// Adds the condition, or removes it if it is already there. Returns true if it was added.
    Result<bool> toggle(const QString& condition);

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool removeRows(int row, int count, const QModelIndex& parent = {}) override;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    void onDocumentChanged();
    void commit(const QString& label, std::vector<Breakpoint> breakpoints);
    Result<Condition> parse(const std::string& text) const;

    Document& m_document;
    std::vector<Condition> m_conditions;
};

} // namespace roam::editor
