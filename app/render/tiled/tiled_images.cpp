#include "app/render/tiled/tiled_images.h"

#include "app/render/image_cache.h"
#include "app/render/pixel_grid.h"
#include "core/base/random.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace roam::render {
namespace {

std::span<QRgb> pixelsOf(QImage& image)
{
    return {reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)};
}

QImage readImage(const tiled::ImageFile& file)
{
    const QString path = QString::fromStdString(file.path);
    QImageReader::setAllocationLimit(TiledImages::maxImageMib);
    QImage image;
    if (path.startsWith("data:")) {
        image.loadFromData(QByteArray::fromBase64(path.section(',', 1).toLatin1()));
    } else if (QFileInfo(path).isFile()) {
        image.load(path);
    }
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    if (file.transparent.isVisible()) {
        std::ranges::replace(pixelsOf(image), file.transparent.argb, 0);
    }
    return image;
}

} // namespace

QStringList unreadableImages(const Scene& scene)
{
    const tiled::Design* design = tiled::designOf(scene);
    if (design == nullptr) {
        return {};
    }
    constexpr qint64 maxPixels = (qint64{TiledImages::maxImageMib} << 20) / sizeof(QRgb);
    QStringList warnings;
    for (const std::string& image : design->map->imagePaths()) {
        const QString path = QString::fromStdString(image);
        if (!QFileInfo(path).isFile()) {
            continue;
        }
        if (const QImageReader reader(path); !reader.canRead()) {
            warnings << QCoreApplication::translate(
                            "TiledImages", "%1 cannot be read, so plain colours stand in for it")
                            .arg(path);
        } else if (qint64{reader.size().width()} * reader.size().height() > maxPixels) {
            warnings << QCoreApplication::translate(
                            "TiledImages",
                            "%1 is over the limit of %2 pixels, so plain colours stand in for it")
                            .arg(path, QString::number(maxPixels));
        }
    }
    return warnings;
}

QImage tinted(QImage image, Colour tint)
{
    if (tint != colours::white) {
        const QRgb by = qPremultiply(tint.argb);
        for (QRgb& pixel : pixelsOf(image)) {
            pixel = qRgba(qRed(pixel) * qRed(by) / 255, qGreen(pixel) * qGreen(by) / 255,
                          qBlue(pixel) * qBlue(by) / 255, qAlpha(pixel) * qAlpha(by) / 255);
        }
    }
    return image;
}

QImage fittedInSquare(const QImage& art, int sizePx)
{
    QImage image = transparentImage({sizePx, sizePx});
    const bool shrinks = std::max(art.width(), art.height()) > sizePx;
    const QImage fitted = art.scaled(image.size(), Qt::KeepAspectRatio,
                                     shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    QPainter(&image).drawImage((sizePx - fitted.width()) / 2, (sizePx - fitted.height()) / 2,
                               fitted);
    return image;
}

QImage TiledImages::art(const tiled::TileRef& tile)
{
    return cached(m_tiles, Key{tile.tileset, tile.id, 0, 0, -1, -1}, [&] { return cut(tile); });
}

QImage TiledImages::file(const tiled::ImageFile& image)
{
    return cached(m_files, std::pair(QString::fromStdString(image.path), image.transparent.argb),
                  [&] { return readImage(image); });
}

QImage TiledImages::tile(const tiled::TileRef& tile, Colour tint)
{
    return cached(m_tiles, Key{tile.tileset, tile.id, tile.flips, tint.argb}, [&] {
        QImage image = cut(tile);
        if (image.isNull()) {
            return placeholder(tile);
        }
        if ((tile.flips & tiled::flippedDiagonally) != 0) {
            image = image.transformed(QTransform().rotate(90)).mirrored(true, false);
        }
        return tinted(image.mirrored((tile.flips & tiled::flippedAcross) != 0,
                                     (tile.flips & tiled::flippedDown) != 0),
                      tint);
    });
}

QImage TiledImages::tile(const tiled::TileRef& tile, Colour tint, QSize size)
{
    const Key key{tile.tileset, tile.id, tile.flips, tint.argb, size.width(), size.height()};
    return cached(m_tiles, key, [&] {
        const QImage whole = this->tile(tile, tint);
        QImage image = whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (m_map->orientation() == tiled::Orientation::Isometric && size != whole.size()) {
            // Shrinking softens a diamond's edges, and the ground would show between neighbours.
            const QImage once = image.copy();
            QPainter(&image).drawImage(0, 0, once);
        }
        return image;
    });
}

QRgb TiledImages::average(const tiled::TileRef& tile, Colour tint)
{
    const Key key{tile.tileset, tile.id, 0, tint.argb};
    if (const auto held = m_averages.constFind(key); held != m_averages.constEnd()) {
        return *held;
    }
    QImage image = this->tile({tile.tileset, tile.id}, tint);
    std::array<double, 4> sums{};
    for (const QRgb pixel : pixelsOf(image)) {
        sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel),
                sums[3] + qAlpha(pixel)};
    }
    const double filledShare = m_map->orientation() == tiled::Orientation::Isometric ? 0.5 : 1;
    const double covered =
        std::max(sums[3] / 255, filledShare * m_map->tileWidth() * m_map->tileHeight());
    return m_averages[key] = qRgba(qRound(sums[0] / covered), qRound(sums[1] / covered),
                                   qRound(sums[2] / covered), qRound(sums[3] / covered));
}

int TiledImages::largestSide(const tiled::Tileset& tileset)
{
    int& side = m_largestSides[&tileset];
    if (side == 0) {
        side = std::max({1, tileset.tileWidth, tileset.tileHeight});
        // The tile size that an image collection declares may be out of date, so check each tile.
        for (const Value& tile : tiled::itemsOf((*tileset.description)["tiles"])) {
            side = std::max({side, tiled::integerOf(tile["imagewidth"]),
                             tiled::integerOf(tile["imageheight"])});
        }
    }
    return side;
}

QImage TiledImages::cut(const tiled::TileRef& tile)
{
    if (tile.tileset == nullptr) {
        return {};
    }
    const tiled::Tileset& set = *tile.tileset;
    const auto frame = set.firstFrames.find(tile.id);
    const tiled::Gid id = frame != set.firstFrames.end() ? frame->second : tile.id;
    if (const auto loose = set.loose.find(id); loose != set.loose.end()) {
        const QImage image = file(loose->second.image);
        const TileRect& part = loose->second.part;
        const QRect wanted = QRect(part.x, part.y, part.width, part.height) & image.rect();
        return wanted.isEmpty() ? image : image.copy(wanted);
    }
    if (set.tileWidth == 0 || set.tileHeight == 0) {
        return {};
    }
    const QImage sheet = file(set.sheet);
    const QSize step(set.tileWidth + set.spacing, set.tileHeight + set.spacing);
    const int columns = (sheet.width() - set.margin + set.spacing) / step.width();
    const int rows = (sheet.height() - set.margin + set.spacing) / step.height();
    if (columns <= 0 || std::cmp_greater_equal(id / columns, rows)) {
        return {};
    }
    return sheet.copy(set.margin + static_cast<int>(id % columns) * step.width(),
                      set.margin + static_cast<int>(id / columns) * step.height(), set.tileWidth,
                      set.tileHeight);
}

QImage TiledImages::placeholder(const tiled::TileRef& tile) const
{
    constexpr int largestPx = 1024;
    QImage image = transparentImage(
        QSize(m_map->tileWidth(), m_map->tileHeight()).boundedTo({largestPx, largestPx}));
    const QColor byId = QColor::fromHsv(static_cast<int>(noise(tile.id) % 360), 50, 170);
    const QColor colour = QColor::fromRgba(
        tiled::colourOf(tiled::propertyOf(tile.record(), tiled::plainColourProperty), {byId.rgba()})
            .argb);
    if (m_map->orientation() != tiled::Orientation::Isometric) {
        image.fill(colour);
        return image;
    }
    QPainter painter(&image);
    painter.setPen(QPen(colour, 0));
    painter.setBrush(colour);
    painter.scale(image.width() / 2.0, image.height() / 2.0);
    painter.drawConvexPolygon(QPolygonF({{1, 0}, {2, 1}, {1, 2}, {0, 1}}));
    return image;
}

} // namespace roam::render
