#include "app/desktop/keys/command_list.h"

#include "app/common/search_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace roam::desktop {
namespace {

enum CommandColumn { NameColumn, KeysColumn, CommandColumns };

} // namespace

CommandList::CommandList() : m_search(new QLineEdit), m_rows(new QTreeWidget)
{
    m_search->setObjectName("commands.search");
    m_search->setPlaceholderText(tr("Type a command's name…"));
    m_search->setAccessibleName(tr("Search the commands"));
    m_search->installEventFilter(this);
    m_rows->setObjectName("commands.list");
    m_rows->setAccessibleName(tr("Commands"));
    m_rows->setColumnCount(CommandColumns);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setIconSize({16, 16});
    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(KeysColumn, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(m_rows);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &CommandList::filterRows);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &CommandList::currentChanged);
    connect(m_rows, &QTreeWidget::itemClicked, this, &CommandList::clicked);
}

void CommandList::addRow(const QIcon& icon, const QString& name, const QString& keys)
{
    auto* row = new QTreeWidgetItem(m_rows, {name, keys});
    QPixmap blank(m_rows->iconSize());
    blank.fill(Qt::transparent);
    row->setIcon(NameColumn, icon.isNull() ? blank : icon);
    row->setSizeHint(NameColumn, {0, fontMetrics().height() + 8});
    row->setTextAlignment(KeysColumn, Qt::AlignRight | Qt::AlignVCenter);
    if (m_rows->currentItem() == nullptr) {
        m_rows->setCurrentItem(row);
    }
}

void CommandList::setKeys(int row, const QString& keys)
{
    m_rows->topLevelItem(row)->setText(KeysColumn, keys);
}

int CommandList::currentRow() const
{
    return m_rows->currentIndex().row();
}

bool CommandList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(m_rows, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (currentRow() >= 0) {
            Q_EMIT entered();
        }
        return true;
    default: return false;
    }
}

void CommandList::filterRows(const QString& text)
{
    const QStringList wanted = searchable(text).split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_rows->topLevelItem(index);
        const QString words = searchable(row->text(NameColumn) + ' ' + row->text(KeysColumn));
        const bool matches = std::ranges::all_of(
            wanted, [&](const QString& word) { return words.contains(' ' + word); });
        row->setHidden(!matches);
        // The shortest matching name is the closest to what was typed.
        if (matches &&
            (best == nullptr ||
             (!wanted.isEmpty() && row->text(NameColumn).size() < best->text(NameColumn).size()))) {
            best = row;
        }
    }
    m_rows->setCurrentItem(best);
}

} // namespace roam::desktop
