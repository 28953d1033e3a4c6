#include "app/desktop/widgets/tile_picker.h"

#include "app/common/row_model.h"
#include "app/common/text.h"
#include "app/editor/support/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace roam::desktop {
namespace {

/// A tile's picture hides the usual highlight, so a selected one gets a frame.
class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return option.decorationSize.grownBy(QMargins() + framePx);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.text());
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1),
                              option.palette.brush(QPalette::Active, QPalette::Highlight));
        } else if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, option.palette.mid());
        }
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.marginsRemoved(QMargins() + framePx));
    }

    static constexpr int framePx = 4;
};

} // namespace

QIcon tileIcon(const render::TileArt& art, const std::string& tile)
{
    return editor::drawnIcon([art, tile](int sizePx, const QColor& /*ink*/) {
        return art.thumbnail({.figure = Figure::Tile, .spriteName = tile}, sizePx);
    });
}

QListView* tileGridView(const QString& name, QAbstractItemModel* model)
{
    constexpr int iconPx = 32;
    constexpr int cellPx = iconPx + 2 * TileDelegate::framePx;
    auto* view = new QListView;
    view->setObjectName(name);
    view->setModel(model);
    view->setItemDelegate(new TileDelegate(view));
    view->setViewMode(QListView::IconMode);
    view->setMovement(QListView::Static);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    view->setIconSize({iconPx, iconPx});
    view->setGridSize({cellPx, cellPx});
    return view;
}

class TilePicker::Model : public RowModel<std::string> {
public:
    void setTileset(const render::TileArt& art, int tileset)
    {
        m_art = art;
        setRows(art.tilesOf(tileset));
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        switch (role) {
        case Qt::DecorationRole: return tileIcon(m_art, rowAt(index));
        case Qt::ToolTipRole: return plainTip(toQString(rowAt(index)));
        case Qt::AccessibleTextRole: return toQString(rowAt(index));
        default: return {};
        }
    }

private:
    render::TileArt m_art;
};

TilePicker::TilePicker(const QString& name)
    : m_model(new Model), m_tileset(new QComboBox), m_tiles(tileGridView(name + ".tiles", m_model))
{
    m_model->setParent(this);
    m_tileset->setObjectName(name + ".tileset");
    m_tileset->setAccessibleName(tr("Tileset"));
    m_tileset->setPlaceholderText(tr("The map has no tilesets"));
    m_tileset->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_tiles->setAccessibleName(tr("The tileset's tiles"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tileset);
    column->addWidget(m_tiles, 1);

    connect(m_tileset, &QComboBox::currentIndexChanged, this, [this](int tileset) {
        m_tiles->clearSelection();
        m_model->setTileset(m_art, tileset);
    });
    connect(m_tiles, &QListView::clicked, this, &TilePicker::picked);
    connect(m_tiles, &QListView::activated, this, &TilePicker::picked);
    connect(m_tiles, &QListView::doubleClicked, this, &TilePicker::doubleClicked);
}

void TilePicker::setArt(const render::TileArt& art)
{
    const QString tile = currentTile();
    const QString tileset = m_tileset->currentText();
    m_art = art;
    m_tileset->clear();
    m_tileset->addItems(art.tilesets());
    m_tileset->setCurrentIndex(std::max(0, m_tileset->findText(tileset)));
    m_tileset->setVisible(m_tileset->count() != 1);
    setCurrentTile(tile);
}

QString TilePicker::currentTile() const
{
    return m_tiles->selectionModel()
        ->selectedIndexes()
        .value(0)
        .data(Qt::AccessibleTextRole)
        .toString();
}

void TilePicker::setCurrentTile(const QString& tile)
{
    m_tiles->clearSelection();
    if (const int tileset = m_tileset->findText(tile.section(':', 0, -2));
        tileset >= 0 && !tile.isEmpty()) {
        m_tileset->setCurrentIndex(tileset);
        const auto row =
            std::ranges::find(m_model->rows(), tile.toStdString()) - m_model->rows().begin();
        m_tiles->setCurrentIndex(m_model->index(static_cast<int>(row)));
    }
}

} // namespace roam::desktop
