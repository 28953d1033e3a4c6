#include "app/render/close_ups.h"

#include "app/render/pixel_grid.h"
#include "core/base/random.h"

#include <QPainter>
#include <QtMath>

#include <bit>

namespace roam::render {
namespace {

constexpr int squarePx = 256;

QImage squareImage(const art::Drawing& drawing, double scale, Tile square)
{
    QImage image = transparentImage({squarePx, squarePx});
    QPainter painter(&image);
    drawing.paint(painter, QPoint(square.x, square.y) * -squarePx, scale, image.rect());
    return image;
}

} // namespace

void CloseUps::beginPainting(double scale, bool zooming)
{
    m_scale = scale;
    m_squaresInView = 0;
    m_recentScales.use(scale, zooming);
}

bool CloseUps::paint(QPainter& painter, const Subject& subject, const QRect& window,
                     TimeBudget& budget)
{
    const QRect shown = subject.cached.areaAt(m_scale).translated(subject.anchor) & window;
    return shown.isEmpty() || cover(painter, subject, shown, m_recentScales.all(), budget);
}

bool CloseUps::cover(QPainter& painter, const Subject& subject, const QRect& window,
                     std::span<const double> scales, TimeBudget& budget)
{
    if (scales.empty()) {
        subject.cached.paint(painter, subject.anchor, m_scale, window);
        return false;
    }
    const double scale = scales.front();
    if (!RecentScales::canStandIn(scale, m_scale)) {
        return cover(painter, subject, window, scales.subspan(1), budget);
    }
    const double side = squarePx * (m_scale / scale);
    const auto squareAt = [&](QPoint pixel) {
        const QPointF place = (QPointF(pixel - subject.anchor) + QPointF(0.5, 0.5)) / side;
        return Tile::containing({place.x(), place.y()});
    };
    // A square starts at the first pixel whose centre it contains, so squares meet exactly.
    const auto cornerOf = [&](Tile square) {
        return subject.anchor + QPoint(qCeil(square.x * side - 0.5), qCeil(square.y * side - 0.5));
    };

    const TileRect squares =
        TileRect::spanning(squareAt(window.topLeft()), squareAt(window.bottomRight()));
    const bool isWanted = scale == m_recentScales.all().front();
    // The cache must hold every square in view, or the view would never reach full quality.
    if (isWanted) {
        m_squaresInView += squares.area();
        m_squares.setMaxCost(std::max(m_squares.maxCost(), m_squaresInView));
    }
    bool isSharp = scale == m_scale;
    for (const Tile square : squares) {
        const quint64 key =
            noise(qHash(subject.spriteKey, 0), std::bit_cast<quint64>(scale), square.x, square.y);
        if (isWanted && !budget.isSpent() && !m_squares.contains(key)) {
            budget.spendOn([&] {
                m_squares.insert(key,
                                 new QImage(squareImage(subject.cached.drawing(), scale, square)));
            });
        }
        const QRect area(cornerOf(square), cornerOf(square + Tile{1, 1}) - QPoint(1, 1));
        if (const QImage* image = m_squares.object(key)) {
            art::paintPart(painter, *image, area, window);
        } else {
            cover(painter, subject, area & window, scales.subspan(1), budget);
            isSharp = false;
        }
    }
    return isSharp;
}

} // namespace roam::render
