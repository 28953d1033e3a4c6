#include "app/render/tiled/tile_art.h"

#include "app/render/tiled/tiled_images.h"

#include <QPainter>

namespace roam::render {

bool TileArt::setScene(const Scene& scene)
{
    const tiled::Design* design = tiled::designOf(scene);
    if ((design != nullptr ? design->map.get() : nullptr) ==
        (m_images ? &m_images->map() : nullptr)) {
        return false;
    }
    m_images = design != nullptr ? std::make_shared<TiledImages>(design->map) : nullptr;
    return true;
}

QStringList TileArt::tilesets() const
{
    QStringList names;
    if (m_images) {
        for (const tiled::Tileset& tileset : m_images->map().tilesets()) {
            names << QString::fromStdString(tileset.name);
        }
    }
    return names;
}

std::vector<std::string> TileArt::tilesOf(int tileset) const
{
    std::vector<std::string> names;
    if (m_images && tileset >= 0 && tileset < std::ssize(m_images->map().tilesets())) {
        const tiled::Map& map = m_images->map();
        for (const tiled::Gid gid : map.gidsOf(map.tilesets()[tileset])) {
            names.push_back(map.tileOf(gid).name());
        }
    }
    return names;
}

QImage TileArt::thumbnail(const Sprite& sprite, int sizePx) const
{
    if (const QImage art = imageOf(sprite); !art.isNull()) {
        return fittedInSquare(art, sizePx);
    }
    QImage image = transparentImage({sizePx, sizePx});
    QPainter painter(&image);
    paint(painter, sprite, image.rect().marginsRemoved(QMargins() + sizePx / 6));
    return image;
}

QRect TileArt::areaOf(const Sprite& sprite, double scale, bool isometric) const
{
    constexpr double discTiles = 0.7;
    QSizeF tiles(discTiles, discTiles);
    if (const QImage art = imageOf(sprite); !art.isNull()) {
        // An isometric cell is two map units wide.
        const bool hasDiamonds = m_images->map().orientation() == tiled::Orientation::Isometric;
        tiles = QSizeF(art.size()) * (hasDiamonds ? 2 : 1) / m_images->map().tileWidth();
        tiles = tiles.scaled(tiles.boundedTo({largestSpriteTiles, largestSpriteTiles}),
                             Qt::KeepAspectRatio);
    }
    const QSize size = (tiles * scale).toSize().expandedTo({1, 1});
    // It stands on the bottom of its cell, as a tile of the map does.
    const int belowPx =
        std::min(qRound(scale / 2), isometric ? size.height() / 4 : size.height() / 2);
    return {{-size.width() / 2, belowPx - size.height()}, size};
}

void TileArt::paint(QPainter& painter, const Sprite& sprite, const QRect& area) const
{
    if (const QImage art = imageOf(sprite); art.isNull()) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor::fromRgba(colours::ink.argb));
        painter.setBrush(
            QColor::fromRgba((sprite.tint.isVisible() ? sprite.tint : colours::grey).argb));
        painter.drawEllipse(area);
        painter.restore();
    } else if (area.width() >= art.width()) {
        painter.drawImage(area, art);
    } else {
        painter.drawImage(area.topLeft(),
                          m_images->tile(m_images->map().tileNamed(sprite.spriteName),
                                         colours::white, area.size()));
    }
}

QImage TileArt::imageOf(const Sprite& sprite) const
{
    return m_images ? m_images->art(m_images->map().tileNamed(sprite.spriteName)) : QImage();
}

} // namespace roam::render
