#include "app/desktop/panels/field_table.h"

#include "app/common/text.h"
#include "app/editor/document/breakpoints.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"

#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>

namespace roam::desktop {

using editor::FieldModel;
using editor::FieldRow;

namespace {

/// A tree asks for a row's height without saying how wide the cell is.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem cell = option;
        cell.features.setFlag(QStyleOptionViewItem::WrapText, false);
        const QSize unwrapped = QStyledItemDelegate::sizeHint(cell, index);
        cell.features.setFlag(QStyleOptionViewItem::WrapText);
        cell.rect = {0, 0, static_cast<QTreeView*>(parent())->columnWidth(index.column()), 1};
        return {unwrapped.width(), QStyledItemDelegate::sizeHint(cell, index).height()};
    }
};

} // namespace

FieldTable::FieldTable(editor::TimeCursor& cursor, editor::Playback& playback,
                       editor::Breakpoints& breakpoints)
    : m_cursor(cursor), m_playback(playback), m_breakpoints(breakpoints)
{
    setObjectName("inspector.fields");
    setAccessibleName(tr("Fields"));
    setModel(&m_model);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    setIconSize({12, 12});
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(QAbstractItemView::NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView& columns = *header();
    columns.setStretchLastSection(false);
    columns.setMinimumSectionSize(0);
    columns.setMaximumSectionSize(1000);
    columns.setSectionResizeMode(FieldModel::Reading, QHeaderView::Stretch);
    columns.resizeSection(FieldModel::PlotButton, 20);

    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == FieldModel::PlotButton) {
            plotField(m_model.rows()[index.row()]);
        }
    });
    const auto wrapAgain = [this] {
        doItemsLayout();
        fitRows();
    };
    connect(&columns, &QHeaderView::sectionResized, this, wrapAgain, Qt::QueuedConnection);
    connect(this, &QWidget::customContextMenuRequested, this, &FieldTable::showFieldMenu);
}

void FieldTable::showFields(EntityId entity, std::vector<FieldRow> rows, int maxNameWidthPx)
{
    auto compare = FieldModel::Compare::WithLast;
    if (entity != m_shownEntity || !entity) {
        compare = FieldModel::Compare::Forget;
    } else if (m_cursor.snapshot().tick() == m_shownTick) {
        compare = FieldModel::Compare::KeepMarks;
    }
    const int before = m_model.rowCount();
    m_model.setFields(std::move(rows), compare);
    if (entity != m_shownEntity || m_model.rowCount() != before) {
        resizeColumnToContents(FieldModel::Name);
        setColumnWidth(FieldModel::Name,
                       std::min(columnWidth(FieldModel::Name) + 6, maxNameWidthPx));
    }
    fitRows();
    m_shownEntity = entity;
    m_shownTick = m_cursor.snapshot().tick();
}

void FieldTable::fitRows()
{
    int heightPx = 0;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        heightPx += rowHeight(m_model.index(row, 0));
    }
    setFixedHeight(heightPx);
}

void FieldTable::plotField(const FieldRow& row)
{
    std::vector<Probe> probes = m_cursor.probes();
    const Probe probe{m_shownEntity, row.field.name, std::string(row.field.unit)};
    if (FieldModel::canPlot(row) && std::ranges::find(probes, probe) == probes.end()) {
        probes.push_back(probe);
        m_cursor.setProbes(std::move(probes));
    }
}

void FieldTable::showFieldMenu(QPoint at)
{
    const QModelIndex index = indexAt(at);
    if (!index.isValid() || !m_model.rows()[index.row()].isState) {
        return;
    }
    const FieldRow row = m_model.rows()[index.row()];
    const QString name = toQString(m_shownEntity.text() + "." + row.field.name);
    const Condition changes = Condition::of(
        {.entity = EntityPattern::only(m_shownEntity), .test = Clause::Changes{row.field.name}});

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Plot over time"), this, [this, row] { plotField(row); })
        ->setEnabled(FieldModel::canPlot(row));
    menu->addAction(tr("&Run back to its last change"), this, [this, changes, name] {
        m_playback.pause();
        m_cursor.find({changes}, 0, tr("%1 did not change before now").arg(name));
    });
    menu->addAction(tr("&Break when it changes"), this,
                    [this, name] { m_breakpoints.add(name + " changes"); });
    menu->popup(viewport()->mapToGlobal(at));
}

} // namespace roam::desktop
