#include "app/render/labels.h"

#include "app/common/translation.h"
#include "app/render/image_cache.h"
#include "app/render/thumbnails.h"
#include "core/base/random.h"

#include <QPainter>

namespace roam::render {
namespace {

constexpr double widestPx = 420;
/// The zoom from which a tile has room for a figure.
constexpr double zoomForFigures = 16;
constexpr double gapPx = 9; ///< Leaves room for a marker on the same place.

QImage pillImage(const Label& label, double ratio)
{
    const QFont font = mapFont(ratio * (label.isOnTile ? 0.85 : 1));
    const QSize padding = (label.isOnTile ? QSize(4, 0) : QSize(12, 4)) * ratio;
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(translated(label.text).simplified(), Qt::ElideRight,
                                            qRound(widestPx * ratio));
    QImage image =
        transparentImage(QSize(metrics.horizontalAdvance(text), metrics.height()) + padding);
    const Colour pill = contrastWith(label.colour);
    // The darker colours of the palette need lightening to be read on the dark pill.
    const Colour ink =
        pill == colours::ink ? colours::mix(label.colour, colours::white, 0.5) : label.colour;

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(pill.withAlpha(label.isOnTile ? 0.6 : 0.82)));
    painter.drawRoundedRect(image.rect(), image.height() / 2.0, image.height() / 2.0);
    painter.setFont(font);
    painter.setPen(toQColor(ink));
    painter.drawText(image.rect(), Qt::AlignCenter, text);
    return image;
}

bool overlaps(const QRect& area, std::span<const QRect> others)
{
    return std::ranges::any_of(others, [&](const QRect& other) { return other.intersects(area); });
}

/// Above, below, to the right and to the left.
std::vector<QRect> placesRound(QPoint anchor, int gap, QSize size)
{
    const int width = size.width();
    const int height = size.height();
    return {{anchor + QPoint(-width / 2, -gap - height), size},
            {anchor + QPoint(-width / 2, gap), size},
            {anchor + QPoint(gap, -height / 2), size},
            {anchor + QPoint(-gap - width, -height / 2), size}};
}

/// The markers of entities. In a crowd there is no keeping clear of them, so only some count.
std::vector<QRect> areasOf(std::span<const Marker> markers, const PixelGrid& grid)
{
    constexpr std::size_t maxAvoided = 200;
    std::vector<QRect> areas;
    for (const Marker& marker : markers) {
        if (marker.entity && areas.size() < maxAvoided) {
            const int half = qRound(marker.sizePx * grid.ratio / 2);
            areas.push_back(
                QRect(grid.toPixel(marker.at), QSize(1, 1)).adjusted(-half, -half, half, half));
        }
    }
    return areas;
}

} // namespace

QFont mapFont(double ratio)
{
    QFont font;
    font.setPixelSize(qRound(11 * ratio));
    return font;
}

QImage LabelPainter::imageOf(const Label& label, double ratio)
{
    const quint64 key = noise(qHash(translated(label.text)), label.colour.argb,
                              qRound(ratio * 100) * (label.isOnTile ? -1 : 1));
    return cached(m_images, key, [&] { return pillImage(label, ratio); });
}

void LabelPainter::paintOnTile(QPainter& painter, const PixelGrid& grid, const Label& label)
{
    const QPoint centre = grid.toPixel(label.at, label.liftTiles);
    if (grid.scale >= zoomForFigures * grid.ratio && grid.rect().contains(centre)) {
        const QImage image = imageOf(label, grid.ratio);
        painter.drawImage(centre - image.rect().center(), image);
    }
}

void LabelPainter::paint(QPainter& painter, const Projection& projection, const PixelGrid& grid,
                         const DrawList& list, std::span<const QRectF> obstacles)
{
    const bool isChart = projection.frame.kind == MapKind::Chart;
    std::vector<QRect> taken;
    for (const QRectF& area : obstacles) {
        taken.push_back(QRectF(area.topLeft() * grid.ratio, area.size() * grid.ratio).toRect());
    }
    const std::vector<QRect> markers =
        isChart && !list.labels.empty() ? areasOf(list.markers, grid) : std::vector<QRect>();
    const int margin = qRound(widestPx / 2 * grid.ratio);
    const QRect nearby = grid.rect().adjusted(-margin, 0, margin, margin);
    // The top-down view does not show height, so a raised label is moved up to clear what is below.
    const double clearance = !grid.isometric && !isChart ? grid.scale / 2 : 0;
    for (const Label& label : list.labels) {
        if (label.isOnTile) {
            paintOnTile(painter, grid, label);
            continue;
        }
        const QPoint anchor = grid.toPixel(label.at, label.liftTiles);
        const int gap = qRound(gapPx * grid.ratio + clearance * label.liftTiles);
        const QPoint foot = anchor - QPoint(0, gap);
        // In a crowd, most labels are dropped here, before their text is laid out.
        if (label.text.empty() || !nearby.contains(foot) ||
            (!isChart && overlaps({foot - QPoint(0, 1), QSize(1, 1)}, taken))) {
            continue;
        }
        const QImage image = imageOf(label, grid.ratio);
        std::vector<QRect> places = placesRound(anchor, isChart ? gap * 3 / 2 : gap, image.size());
        places.resize(isChart ? places.size() : 1);
        std::erase_if(places, [&](const QRect& area) {
            return !area.intersects(grid.rect()) || overlaps(area, taken);
        });
        const auto clear = std::ranges::find_if(places, [&](const QRect& area) {
            return grid.rect().contains(area) && !overlaps(area, markers);
        });
        if (!places.empty()) {
            taken.push_back(clear != places.end() ? *clear : places.front());
            painter.drawImage(taken.back().topLeft(), image);
        }
    }
}

} // namespace roam::render
