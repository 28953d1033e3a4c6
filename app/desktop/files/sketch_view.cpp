#include "app/desktop/files/sketch_view.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/render/thumbnails.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <utility>

namespace roam::desktop {
namespace {

constexpr double smallestLabelPx = 9;

/// Writes as much of a name as fits: all of it, or its initials, or the start of it.
void drawFittedLabel(QPainter& painter, const QRectF& box, const QString& name)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QStringList forms{name};
    const QStringList words = name.split(' ', Qt::SkipEmptyParts);
    QString initials;
    for (const QString& word : words) {
        initials += word.left(1).toUpper();
    }
    forms << (words.size() > 1 ? initials : name.left(3)) << name.left(1);
    QFont font = painter.font();
    for (const QString& form : forms) {
        for (int sizePx = 12; sizePx >= smallestLabelPx; --sizePx) {
            font.setPixelSize(sizePx);
            painter.setFont(font);
            const QRectF needed = painter.boundingRect(box, flags, form);
            if (needed.width() <= box.width() - 2 && needed.height() <= box.height()) {
                painter.drawText(box, flags, form);
                return;
            }
        }
    }
}

} // namespace

void SketchView::setSketch(Sketch sketch)
{
    m_sketch = std::move(sketch);
    update();
}

double SketchView::tilePx() const
{
    constexpr double largestPx = 44;
    constexpr double marginPx = 16;
    const double fit = std::min({largestPx, (width() - marginPx) / std::max(1, m_sketch.width),
                                 (height() - marginPx) / std::max(1, m_sketch.height)});
    return fit >= 4 ? std::floor(fit) : fit;
}

QRectF SketchView::rectOf(const TileRect& tiles) const
{
    const double side = tilePx();
    const QPointF corner(std::floor((width() - side * m_sketch.width) / 2),
                         std::floor((height() - side * m_sketch.height) / 2));
    return {corner + QPointF(tiles.x, tiles.y) * side, QSizeF(tiles.width, tiles.height) * side};
}

void SketchView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    bool hasGrid = false;
    for (const Sketch::Part& part : m_sketch.parts) {
        if (part.kind != Sketch::Kind::Ground && !std::exchange(hasGrid, true)) {
            paintGrid(painter);
        }
        paintPart(painter, part);
    }
    if (!hasGrid) {
        paintGrid(painter);
    }
}

void SketchView::paintGrid(QPainter& painter) const
{
    constexpr double smallestTilePx = 6;
    if (tilePx() < smallestTilePx) {
        return;
    }
    painter.setPen(render::toQColor(colours::ink.withAlpha(0.12)));
    for (int x = 1; x < m_sketch.width; ++x) {
        const QRectF line = rectOf({x, 0, 0, m_sketch.height});
        painter.drawLine(line.topLeft(), line.bottomLeft());
    }
    for (int y = 1; y < m_sketch.height; ++y) {
        const QRectF line = rectOf({0, y, m_sketch.width, 0});
        painter.drawLine(line.topLeft(), line.topRight());
    }
}

void SketchView::paintPart(QPainter& painter, const Sketch::Part& part) const
{
    const QRectF box = rectOf(part.tiles);
    if (part.kind == Sketch::Kind::Guess) {
        painter.setPen(QPen(render::toQColor(colours::yellow), 2));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
        painter.setPen(QPen(render::toQColor(colours::ink), 2, Qt::DotLine));
        painter.drawRect(box.adjusted(1, 1, -1, -1));
        return;
    }
    painter.fillRect(box, render::toQColor(part.colour));
    if (part.kind == Sketch::Kind::Ground || box.width() < 4) {
        return;
    }
    const bool isLeftOut = part.kind == Sketch::Kind::LeftOut;
    painter.setPen(render::toQColor(isLeftOut ? colours::vermilion : colours::ink));
    painter.drawRect(box);
    if (box.height() >= smallestLabelPx) {
        painter.setPen(
            render::toQColor(isLeftOut ? colours::vermilion : render::contrastWith(part.colour)));
        drawFittedLabel(painter, box,
                        part.mark.empty() ? translated(part.label) : toQString(part.mark));
    }
}

QString SketchView::tipAt(QPointF position) const
{
    QString tip;
    for (const Sketch::Part& part : m_sketch.parts) {
        if (!rectOf(part.tiles).contains(position)) {
            continue;
        }
        if (part.kind == Sketch::Kind::Guess) {
            tip = tr("%1: a guess").arg(tip);
        } else {
            tip = translated(part.label);
            tip = part.kind == Sketch::Kind::LeftOut ? tr("%1: left out").arg(tip) : tip;
        }
    }
    return tip;
}

bool SketchView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

} // namespace roam::desktop
