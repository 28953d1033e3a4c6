#include "app/render/blitter.h"

#include <QPaintEngine>
#include <QPainter>

#include <bit>
#include <cstring>

namespace roam::render {
namespace {

using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using EightHalves = std::uint16_t __attribute__((vector_size(16)));

/// Source over, for one pixel or four, rounded as Qt rounds it. Two channels of each are multiplied
/// at a time, in the halves of a word.
template <class Halves, class Pixels>
Pixels over(Pixels source, Pixels below)
{
    constexpr std::uint32_t evenBytes = 0x00ff00ff;
    const Pixels clear = ~source >> 24U;
    const auto faded = [&](Pixels channels) {
        Pixels product;
        if constexpr (std::same_as<Halves, Pixels>) {
            product = channels * clear;
        } else {
            product = std::bit_cast<Pixels>(std::bit_cast<Halves>(channels) *
                                            std::bit_cast<Halves>(clear | clear << 16U));
        }
        return (product + (product >> 8U & evenBytes) + 0x00800080) >> 8U & evenBytes;
    };
    return source + (faded(below & evenBytes) | faded(below >> 8U & evenBytes) << 8U);
}

void blendRow(const QRgb* source, QRgb* below, int count)
{
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        FourPixels top;
        FourPixels bottom;
        std::memcpy(&top, source + x, sizeof top);
        std::memcpy(&bottom, below + x, sizeof bottom);
        bottom = over<EightHalves>(top, bottom);
        std::memcpy(below + x, &bottom, sizeof bottom);
    }
    for (; x < count; ++x) {
        below[x] = over<QRgb>(source[x], below[x]);
    }
}

} // namespace

Blitter::Blitter(QPainter& painter) : m_painter(painter)
{
    // The raster engine's device is the image even when the painter's is a pixmap.
    QPaintDevice* device = painter.paintEngine()->paintDevice();
    const QTransform transform = painter.deviceTransform();
    const QPoint shift = transform.map(QPointF()).toPoint();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.hasClipping() ||
        !qFuzzyCompare(transform, QTransform::fromTranslate(shift.x(), shift.y()))) {
        return;
    }
    if (auto* image = dynamic_cast<QImage*>(device);
        image != nullptr && image->rect().contains(shift) &&
        (image->format() == QImage::Format_RGB32 ||
         image->format() == QImage::Format_ARGB32_Premultiplied)) {
        // bits() would detach the image from the painter.
        m_origin = reinterpret_cast<QRgb*>(const_cast<uchar*>(image->constScanLine(shift.y()))) +
                   shift.x();
        m_stride = image->bytesPerLine() / qsizetype{sizeof(QRgb)};
        m_bounds = image->rect().translated(-shift);
    }
}

bool Blitter::isDirect() const
{
    return m_origin != nullptr && m_painter.opacity() == 1;
}

void Blitter::drawImage(QPoint corner, const QImage& image, const QRect& window)
{
    constexpr int widestPx = 64; // Beyond this, Qt's wider vectors repay its call.
    const QRect area = QRect(corner, image.size()) & window;
    if (area.isEmpty()) {
        return;
    }
    if (!isDirect() || area.width() > widestPx || !m_bounds.contains(area)) {
        m_painter.drawImage(area.topLeft(), image, area.translated(-corner));
        return;
    }
    const qsizetype stride = image.bytesPerLine() / qsizetype{sizeof(QRgb)};
    const QRgb* source = reinterpret_cast<const QRgb*>(image.constBits()) +
                         (area.y() - corner.y()) * stride + (area.x() - corner.x());
    QRgb* below = pixelAt(area.topLeft());
    for (int row = 0; row < area.height(); ++row) {
        blendRow(source + row * stride, below + row * m_stride, area.width());
    }
}

void Blitter::fillRect(const QRect& area, const QColor& colour)
{
    if (!isDirect()) {
        m_painter.fillRect(area, colour);
        return;
    }
    const QRect shown = area & m_bounds;
    const std::vector<QRgb> row(shown.width(), qPremultiply(colour.rgba()));
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        blendRow(row.data(), pixelAt({shown.x(), y}), shown.width());
    }
}

} // namespace roam::render
