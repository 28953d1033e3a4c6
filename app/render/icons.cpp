#include "app/render/icons.h"

#include "app/render/pixel_grid.h"

#include <QPainter>
#include <QSvgRenderer>

namespace roam::render {

QImage svgImage(const QString& path, int sizePx)
{
    QImage image = transparentImage({sizePx, sizePx});
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    return image;
}

QImage iconImage(const QString& name, int sizePx, const QColor& ink)
{
    QImage image = svgImage(QStringLiteral(":/icons/%1.svg").arg(name), sizePx);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), ink);
    return image;
}

} // namespace roam::render
