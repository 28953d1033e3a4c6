#include "app/render/icons.h"

#include "app/render/pixel_grid.h"

#include <QPainter>
#include <QSvgRenderer>

namespace roam::render {

QImage iconImage(const QString& name, int sizePx, const QColor& ink)
{
    QImage image = transparentImage({sizePx, sizePx});
    QPainter painter(&image);
    QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name)).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), ink);
    return image;
}

} // namespace roam::render
