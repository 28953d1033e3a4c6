#pragma once

#include "core/modules/tiled/design.h"

#include <QCache>
#include <QImage>

namespace roam::render {

/// The art of one Tiled map, read from its files as it is needed.
class TiledImages {
public:
    /// The limit on one decoded image, which allows 16,384 pixels square.
    static constexpr int maxImageMib = 1024;

    explicit TiledImages(std::shared_ptr<const tiled::Map> map) : m_map(std::move(map)) {}

    const tiled::Map& map() const { return *m_map; }

    /// Returns a null image if the file cannot be read.
    QImage file(const tiled::ImageFile& image);
    /// Returns a tile's image, flipped and multiplied by `tint`. A tile whose art is missing gets a
    /// plain colour that depends on its id.
    QImage tile(const tiled::TileRef& tile, Colour tint = colours::white);
    /// Returns a tile's own art as it is, or a null image if it has none.
    QImage art(const tiled::TileRef& tile);
    /// Returns a tile's image, smoothly scaled to `size`.
    QImage tile(const tiled::TileRef& tile, Colour tint, QSize size);
    /// Returns a tile's average colour, premultiplied, for when its cell is only one pixel.
    QRgb average(const tiled::TileRef& tile, Colour tint);
    /// Returns the largest width or height of any tile in the tileset, in pixels.
    int largestSide(const tiled::Tileset& tileset);

private:
    struct Key {
        const tiled::Tileset* tileset;
        tiled::Gid id;
        tiled::Gid flips;
        std::uint32_t tint;
        int width = 0; ///< The width and height are 0 for an unscaled tile, and -1 for art().
        int height = 0;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.tileset, key.id, key.flips, key.tint, key.width,
                              key.height);
        }
    };

    QImage cut(const tiled::TileRef& tile);
    QImage placeholder(const tiled::TileRef& tile) const;

    std::shared_ptr<const tiled::Map> m_map;
    /// The costs of both caches are in bytes.
    QCache<std::pair<QString, QRgb>, QImage> m_files{qsizetype{2} * maxImageMib << 20};
    QCache<Key, QImage> m_tiles{128 << 20};
    QHash<Key, QRgb> m_averages;
    QHash<const tiled::Tileset*, int> m_largestSides;
};

/// Returns a warning for each image file that exists but cannot be drawn.
QStringList unreadableImages(const Scene& scene);

QImage tinted(QImage image, Colour tint);
/// Scales an image to fit a transparent square. Pixel art stays crisp.
QImage fittedInSquare(const QImage& art, int sizePx);

} // namespace roam::render
