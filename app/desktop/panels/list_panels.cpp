#include "app/desktop/panels/list_panels.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/view_state.h"
#include "core/engine/calendars.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QStyledItemDelegate>

namespace roam::desktop {
namespace {

/// QListView::setSpacing() would have a row measured at another width than it is painted, and its
/// last words cut off.
class PaddedRows final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).grownBy({0, 3, 0, 3});
    }
};

} // namespace

void LineModel::setLines(std::vector<QString> lines)
{
    if (lines != rows()) {
        setRows(std::move(lines));
    }
}

QVariant LineModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole) {
        return plainTip(rowAt(index));
    }
    return role == Qt::DisplayRole ? rowAt(index) : QVariant();
}

ListPanel::ListPanel(const editor::ViewState& viewState, editor::Playback& playback,
                     const QString& name)
    : Panel(viewState, playback),
      m_list(new QListView),
      m_hint(plainLabel(QPalette::PlaceholderText))
{
    m_list->setObjectName(name);
    m_list->setModel(&m_model);
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new PaddedRows(m_list));
    // A row's height depends on its text and on the list's width.
    m_list->setResizeMode(QListView::Adjust);
    connect(&m_model, &QAbstractItemModel::dataChanged, m_list, &QListView::doItemsLayout);
    m_list->setAlternatingRowColors(true);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setFocusPolicy(Qt::TabFocus); // A click leaves the keys to the map.
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_list);
    column->addWidget(m_hint);

    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(m_list, signal, this,
                [this](const QModelIndex& index) { Q_EMIT chosen(index.row()); });
    }
}

void ListPanel::setLines(std::vector<QString> lines, const QString& hintIfNone)
{
    m_hint->setText(hintIfNone);
    m_hint->setVisible(lines.empty());
    m_list->setVisible(!lines.empty());
    m_model.setLines(std::move(lines));
}

InputPanel::InputPanel(const editor::ViewState& viewState, editor::Playback& playback,
                       editor::Document& document)
    : ListPanel(viewState, playback, "inputs.list"), m_document(document)
{
    list().setAccessibleName(tr("Live edits"));
    connect(this, &ListPanel::chosen, this, [this](int row) {
        const InputLog& inputs = m_document.revision().inputs();
        if (row < std::ssize(inputs)) {
            this->playback().goTo(inputs[row].tick);
        }
    });
    list().setContextMenuPolicy(Qt::ActionsContextMenu);
    list().addAction(tr("&Remove this edit"), this, [this] {
        if (const int row = list().currentIndex().row();
            row >= 0 && row < std::ssize(m_document.revision().inputs())) {
            m_document.commit(tr("Remove Live edit"), m_document.revision().withoutInput(row));
        }
    });
}

void InputPanel::refresh()
{
    const editor::RunState& run = viewState().snapshot().run;
    std::vector<QString> lines;
    for (const auto& [tick, command] : run.revision.inputs().toVector()) {
        lines.push_back(translated(momentText(viewState().scene(), tick)) + "  " +
                        translated(command.label()));
    }
    for (const std::size_t index : run.recording.skippedInputs()) {
        lines[index] += tr(" (skipped: it no longer fits)");
    }
    setLines(std::move(lines),
             tr("Edits made in Live mode, the player's moves and pilot orders are "
                "logged here, and saved with the map."));
}

} // namespace roam::desktop
