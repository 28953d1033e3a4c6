#include "app/editor/quick/icon_item.h"

#include <QPainter>

namespace roam::editor {

IconItem::IconItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &IconItem::iconChanged, this, [this] { update(); });
    connect(this, &QQuickItem::enabledChanged, this, [this] { update(); });
}

void IconItem::paint(QPainter* painter)
{
    m_icon.value<QIcon>().paint(painter, boundingRect().toRect(), Qt::AlignCenter,
                                isEnabled() ? QIcon::Normal : QIcon::Disabled);
}

} // namespace roam::editor
