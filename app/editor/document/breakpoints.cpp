#include "app/editor/document/breakpoints.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/document/document.h"
#include "app/editor/support/icons.h"

namespace roam::editor {

Breakpoints::Breakpoints(Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, &Breakpoints::onDocumentChanged);
    connect(&document, &Document::outlineChanged, this, &Breakpoints::onDocumentChanged);
    connect(&document, &Document::edited, this, &Breakpoints::onDocumentChanged);
}

Status Breakpoints::add(const QString& condition)
{
    return parse(condition.toStdString()).map([&](const Condition& parsed) {
        std::vector<Breakpoint> next = rows();
        std::erase_if(next, [&](const Breakpoint& old) { return old.condition == parsed.text; });
        next.push_back({parsed.text});
        commit(tr("Add breakpoint"), std::move(next));
    });
}

Result<bool> Breakpoints::toggle(const QString& condition)
{
    const auto found = std::ranges::find(rows(), condition.toStdString(), &Breakpoint::condition);
    if (found == rows().end()) {
        return add(condition).map([] { return true; });
    }
    removeRow(static_cast<int>(found - rows().begin()));
    return false;
}

QVariant Breakpoints::data(const QModelIndex& index, int role) const
{
    const Breakpoint& breakpoint = rowAt(index);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return toQString(breakpoint.condition);
    case Qt::CheckStateRole: return breakpoint.enabled ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole:
        return parse(breakpoint.condition) ? QVariant() : namedIcon("exclamation-triangle");
    case Qt::ToolTipRole: {
        const Result<Condition> parsed = parse(breakpoint.condition);
        return parsed ? QVariant() : plainTip(translated(parsed.error()));
    }
    default: return {};
    }
}

Qt::ItemFlags Breakpoints::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags own = Qt::ItemIsUserCheckable | Qt::ItemIsEditable;
    return RowModel::flags(index) | (index.isValid() ? own : Qt::NoItemFlags);
}

bool Breakpoints::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid()) {
        return false;
    }
    std::vector<Breakpoint> next = rows();
    if (role == Qt::CheckStateRole) {
        next[index.row()].enabled = value.toInt() == Qt::Checked;
    } else if (const Result<Condition> parsed = parse(value.toString().toStdString())) {
        next[index.row()].condition = parsed->text;
    } else {
        Q_EMIT refused(translated(parsed.error()));
        return false;
    }
    commit(tr("Change breakpoint"), std::move(next));
    return true;
}

bool Breakpoints::removeRows(int row, int count, const QModelIndex& parent)
{
    if (row < 0 || count < 1 || row + count > rowCount(parent)) {
        return false;
    }
    std::vector<Breakpoint> next = rows();
    next.erase(next.begin() + row, next.begin() + row + count);
    commit(tr("Remove breakpoint"), std::move(next));
    return true;
}

void Breakpoints::onDocumentChanged()
{
    m_conditions.clear();
    for (const Breakpoint& breakpoint : m_document.revision().breakpoints()) {
        if (Result<Condition> parsed = parse(breakpoint.condition); parsed && breakpoint.enabled) {
            m_conditions.push_back(std::move(*parsed));
        }
    }
    setRows(m_document.revision().breakpoints());
}

void Breakpoints::commit(const QString& label, std::vector<Breakpoint> breakpoints)
{
    if (breakpoints != rows()) {
        m_document.commit(label, m_document.revision().withBreakpoints(std::move(breakpoints)));
    }
}

Result<Condition> Breakpoints::parse(const std::string& text) const
{
    return parseCondition(text, m_document.revision().scene());
}

} // namespace roam::editor
