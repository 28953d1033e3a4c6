#include "app/desktop/blocks/block_library_dialog.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/blocks/block_delegate.h"
#include "app/desktop/blocks/block_names.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/progress.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/tools/brush_search.h"
#include "core/document/document_formats.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace roam::desktop {

BlockLibraryDialog::BlockLibraryDialog(editor::BlockLibrary& library, const Registry& registry,
                                       QWidget* parent)
    : QDialog(parent),
      m_library(library),
      m_registry(registry),
      m_search(new QLineEdit),
      m_list(new QListWidget),
      m_hint(plainLabel(QPalette::PlaceholderText)),
      m_errors(plainLabel(QPalette::BrightText))
{
    setObjectName("blocks");
    setWindowTitle(tr("Block library"));
    resize(QSize(920, 640).boundedTo(parent->size()));
    m_search->setObjectName("blocks.search");
    m_search->setAccessibleName(tr("Search the blocks"));
    m_search->setPlaceholderText(tr("Search by name, or by words such as “elite” or “townhouse”"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("blocks.list");
    m_list->setAccessibleName(windowTitle());
    m_list->setItemDelegate(new BlockDelegate(library, m_list));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_errors->setObjectName("blocks.errors");
    m_errors->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* row = new QHBoxLayout(this);
    auto* blocks = new QVBoxLayout;
    auto* buttons = new QVBoxLayout;
    row->addLayout(blocks, 1);
    row->addLayout(buttons);
    blocks->addWidget(m_search);
    blocks->addWidget(m_list, 1);
    blocks->addWidget(m_hint);
    blocks->addWidget(m_errors);
    using Self = BlockLibraryDialog;
    m_forAny << addButton(*buttons, "stamp", tr("&Stamp"), &Self::accept);
    m_forAny.front()->setDefault(true);
    m_forOwn << addButton(*buttons, "rename", tr("&Rename…"), &Self::rename)
             << addButton(*buttons, "delete", tr("&Delete…"), &Self::remove);
    m_forAny << addButton(*buttons, "export", tr("&Export…"), &Self::exportBlock);
    buttons->addSpacing(fontMetrics().height());
    addButton(*buttons, "import", tr("&Import…"), &Self::importBlocks);
    buttons->addStretch();
    addButton(*buttons, "close", tr("Close"), &Self::reject);

    library.refresh();
    library.judge();
    connect(&library, &editor::BlockLibrary::changed, this, &Self::listBlocks);
    connect(&library, &editor::BlockLibrary::judged, this, &Self::listBlocks);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_list->clear();
        listBlocks();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &Self::updateButtons);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &Self::accept);
    listBlocks();
}

QString BlockLibraryDialog::chosenId() const
{
    return m_list->currentIndex().data(BlockDelegate::idRole).toString();
}

void BlockLibraryDialog::keyPressEvent(QKeyEvent* event)
{
    // The arrow keys move through the list while the user is typing a search.
    if (m_search->hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        const int row = m_list->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1);
        m_list->setCurrentRow(std::max(0, std::min(row, m_list->count() - 1)));
    } else {
        QDialog::keyPressEvent(event);
    }
}

QPushButton* BlockLibraryDialog::addButton(QBoxLayout& column, const QString& name,
                                           const QString& text,
                                           void (BlockLibraryDialog::*run)()) const
{
    auto* button = new QPushButton(text);
    button->setObjectName("blocks." + name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    column.addWidget(button);
    return button;
}

void BlockLibraryDialog::listBlocks()
{
    const QString before = chosenId();
    const int scrolled = m_list->verticalScrollBar()->value();
    std::vector<Brush> brushes;
    std::ranges::transform(m_library.entries(), std::back_inserter(brushes),
                           &Entry::searchableBrush);
    m_list->clear();
    for (const Brush* brush : editor::matchingBrushes(brushes, m_search->text())) {
        const Entry& block = *m_library.find(toQString(brush->id));
        auto* item = new QListWidgetItem(block.name());
        item->setData(BlockDelegate::idRole, block.id());
        item->setData(Qt::AccessibleDescriptionRole, block.lines().join('\n'));
        m_list->addItem(item);
        if (block.id() == before || m_list->count() == 1) {
            m_list->setCurrentItem(item);
        }
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(before.isEmpty() ? 0 : scrolled);

    const bool hasOwn = std::ranges::any_of(m_library.entries(), &Entry::isOwn);
    m_hint->setText(m_list->count() == 0
                        ? tr("Nothing matches")
                        : tr("To add a block of your own, select it on the map and choose Save to "
                             "My blocks."));
    m_hint->setVisible(m_list->count() == 0 || !hasOwn);
    constexpr int mostErrorsShown = 3;
    const QStringList errors = m_library.errors();
    const QString heading =
        translated(plural("%n file(s) in My blocks cannot be read:", errors.size()));
    m_errors->setText((QStringList(heading) << errors.mid(0, mostErrorsShown)).join('\n'));
    m_errors->setToolTip(plainTip(errors.join('\n')));
    m_errors->setVisible(!errors.isEmpty());
    updateButtons();
}

void BlockLibraryDialog::updateButtons()
{
    const Entry* block = m_library.find(chosenId());
    for (QPushButton* button : std::as_const(m_forAny)) {
        button->setEnabled(block != nullptr);
    }
    for (QPushButton* button : std::as_const(m_forOwn)) {
        button->setEnabled(block != nullptr && block->isOwn());
    }
}

void BlockLibraryDialog::reveal(const QString& name)
{
    m_search->clear();
    const Entry* block = m_library.findOwn(name);
    for (int row = 0; block != nullptr && row < m_list->count(); ++row) {
        if (m_list->item(row)->data(BlockDelegate::idRole) == block->id()) {
            m_list->setCurrentRow(row);
        }
    }
}

void BlockLibraryDialog::rename()
{
    const Entry block = chosen();
    const QString title = tr("Rename block");
    const QString name = askBlockName(this, title, m_library, block.name(), block.id());
    if (!name.isEmpty() && report(this, title, m_library.rename(block, name))) {
        reveal(name);
    }
}

void BlockLibraryDialog::remove()
{
    const Entry block = chosen();
    const QString title = tr("Delete block");
    if (ask(this, title,
            tr("Delete “%1” from My blocks? This cannot be undone. Cities in which it is stamped "
               "stay as they are.")
                .arg(block.name()),
            {{tr("Cancel"), QMessageBox::RejectRole},
             {tr("&Delete"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole) {
        report(this, title, m_library.remove(block));
    }
}

void BlockLibraryDialog::exportBlock()
{
    const Entry block = chosen();
    const QString title = tr("Export block");
    const QString path =
        askSavePath(this, title, editor::fileStemFor(block.name()) + ".roam", &roamFormat());
    if (!path.isEmpty()) {
        report(this, title, editor::writeBlock(block.scene, block.name(), path));
    }
}

void BlockLibraryDialog::importBlocks()
{
    const QString title = tr("Import block");
    for (const QString& path : askOpenPaths(this, title, tr("Blocks (*.roam *.txt)"))) {
        const Result<CityBlock> block =
            withProgress<CityBlock>(this, tr("Importing %1…").arg(QFileInfo(path).fileName()),
                                    [&] { return editor::readBlock(m_registry, path); });
        report(this, title, block.and_then([&](const CityBlock& read) {
            const QString name =
                settleBlockName(this, title, m_library, toQString(read.scene.name));
            return name.isEmpty() ? Status()
                                  : m_library.save(read.scene, name).map([&] { reveal(name); });
        }));
    }
}

} // namespace roam::desktop
