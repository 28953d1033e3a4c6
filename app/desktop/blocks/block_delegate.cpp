#include "app/desktop/blocks/block_delegate.h"

#include "app/common/translation.h"
#include "app/render/sheet/sheet_page.h"

#include <QPainter>
#include <QWidget>

namespace roam::desktop {
namespace {

constexpr QSize blockPictureSize(232, 132);
constexpr int blockRowMarginPx = 6;

} // namespace

BlockDelegate::BlockDelegate(const editor::BlockLibrary& library, QObject* parent)
    : QStyledItemDelegate(parent), m_library(library)
{
}

void BlockDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const editor::BlockLibrary::Entry* block = m_library.find(index.data(idRole).toString());
    if (block == nullptr) {
        return;
    }
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QPalette& palette = option.palette;
    painter->save();
    if (isSelected) {
        QColor wash = palette.color(QPalette::Highlight);
        wash.setAlpha(70);
        painter->fillRect(option.rect, wash);
    }
    painter->setPen(palette.color(isSelected ? QPalette::Highlight : QPalette::Window));
    painter->drawRect(option.rect.adjusted(0, 0, -1, -1));

    QRect area = option.rect - (QMargins() + blockRowMarginPx);
    if (block->sheet) {
        painter->drawImage(QRect(area.topLeft(), blockPictureSize),
                           pictureOf(block->sheet, painter->device()->devicePixelRatioF()));
    }
    area.setLeft(area.left() + blockPictureSize.width() + 2 * blockRowMarginPx);

    const QString group = translated(block->brush.group);
    painter->setFont(option.font);
    painter->setPen(palette.color(QPalette::PlaceholderText));
    painter->drawText(area, Qt::AlignRight, group);
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(palette.color(QPalette::Text));
    const int nameWidth =
        area.width() - option.fontMetrics.horizontalAdvance(group) - 2 * blockRowMarginPx;
    painter->drawText(area, 0,
                      QFontMetrics(bold).elidedText(block->name(), Qt::ElideRight, nameWidth));

    painter->setFont(option.font);
    area.setTop(area.top() + option.fontMetrics.height() + blockRowMarginPx);
    painter->drawText(area, Qt::TextWordWrap, block->lines().join('\n'));
    painter->restore();
}

QSize BlockDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const editor::BlockLibrary::Entry* block = m_library.find(index.data(idRole).toString());
    // Room is left for a scroll bar, whether or not there is one yet.
    const int textWidth = option.widget->width() - blockPictureSize.width() - 8 * blockRowMarginPx;
    const QRect text = option.fontMetrics.boundingRect(
        {0, 0, textWidth, 0}, Qt::TextWordWrap, block != nullptr ? block->lines().join('\n') : "");
    const int height = option.fontMetrics.height() + blockRowMarginPx + text.height();
    return blockPictureSize.expandedTo({0, height}).grownBy(QMargins() + blockRowMarginPx);
}

const QImage& BlockDelegate::pictureOf(const std::shared_ptr<const Sheet>& sheet,
                                       double pixelRatio) const
{
    constexpr int mostTilesForArt = 64; // The art of a larger block would be too small to make out.
    QImage& picture = m_pictures[sheet];
    if (picture.isNull()) {
        const bool hasArt = std::max(sheet->ground.width, sheet->ground.height) <= mostTilesForArt;
        picture = render::sheetThumbnail(*sheet, hasArt ? Sheet::View::Isometric : Sheet::View::Top,
                                         blockPictureSize * pixelRatio);
    }
    return picture;
}

} // namespace roam::desktop
