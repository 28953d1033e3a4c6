#include "app/render/labels.h"

#include "app/common/translation.h"
#include "app/render/image_cache.h"
#include "app/render/thumbnails.h"
#include "core/base/random.h"

#include <QPainter>

namespace roam::render {
namespace {

constexpr double widestPx = 420;
constexpr double gapPx = 9; ///< Leaves room for a marker on the same place.

QImage pillImage(const Label& label, double ratio)
{
    const QFont font = mapFont(ratio);
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(translated(label.text).simplified(), Qt::ElideRight,
                                            qRound(widestPx * ratio));
    QImage image = transparentImage({metrics.horizontalAdvance(text) + qRound(12 * ratio),
                                     metrics.height() + qRound(4 * ratio)});
    const Colour pill = contrastWith(label.colour);
    // The darker colours of the palette need lightening to be read on the dark pill.
    const Colour ink =
        pill == colours::ink ? colours::mix(label.colour, colours::white, 0.5) : label.colour;

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(pill.withAlpha(0.82)));
    painter.drawRoundedRect(image.rect(), image.height() / 2.0, image.height() / 2.0);
    painter.setFont(font);
    painter.setPen(toQColor(ink));
    painter.drawText(image.rect(), Qt::AlignCenter, text);
    return image;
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
    const quint64 key =
        noise(qHash(translated(label.text)), label.colour.argb, qRound(ratio * 100));
    return cached(m_images, key, [&] { return pillImage(label, ratio); });
}

void LabelPainter::paint(QPainter& painter, const Projection& projection, const PixelGrid& grid,
                         std::span<const Label> labels)
{
    std::vector<QRect> taken;
    const auto isTaken = [&](const QRect& area) {
        return std::ranges::any_of(taken,
                                   [&](const QRect& other) { return other.intersects(area); });
    };
    const int margin = qRound(widestPx / 2 * grid.ratio);
    const QRect nearby = grid.rect().adjusted(-margin, 0, margin, margin);
    // The top-down view does not show height, so a raised label is moved up to clear what is below.
    const bool isPlan = !grid.isometric && projection.frame.kind == MapKind::Tiles;
    const double clearance = isPlan ? grid.scale / 2 : 0;
    for (const Label& label : labels) {
        const QPoint foot = grid.toPixel(label.at, label.liftTiles) -
                            QPoint(0, qRound(gapPx * grid.ratio + clearance * label.liftTiles));
        // In a crowd, most labels are dropped here, before their text is laid out.
        if (label.text.empty() || !nearby.contains(foot) ||
            isTaken({foot - QPoint(0, 1), QSize(1, 1)})) {
            continue;
        }
        const QImage image = imageOf(label, grid.ratio);
        const QRect area(foot - QPoint(image.width() / 2, image.height()), image.size());
        if (area.intersects(grid.rect()) && !isTaken(area)) {
            painter.drawImage(area.topLeft(), image);
            taken.push_back(area);
        }
    }
}

} // namespace roam::render
