#pragma once

#include "core/modules/tiled/design.h"

#include <QCache>
#include <QImage>

namespace roam::render {

/// The art of one Tiled map, read from its files as it is needed.
class TiledImages {
public:
    /// Of one image, unpacked: 16,384 pixels square.
    static constexpr int maxImageMib = 1024;

    explicit TiledImages(std::shared_ptr<const tiled::Map> map) : m_map(std::move(map)) {}

    const tiled::Map& map() const { return *m_map; }

    /// Null if it cannot be read.
    QImage file(const tiled::ImageFile& image);
    /// Flipped, and multiplied by `tint`. A tile whose art is missing is a plain cell, in a colour
    /// of its own.
    QImage tile(const tiled::TileRef& tile, Colour tint = colours::white);
    /// The same, smoothly scaled.
    QImage tile(const tiled::TileRef& tile, Colour tint, QSize size);
    /// What a tile comes to when its cell is one pixel, premultiplied.
    QRgb average(const tiled::TileRef& tile, Colour tint);
    /// The most pixels across any tile of the tileset.
    int largestSide(const tiled::Tileset& tileset);

private:
    struct Key {
        const tiled::Tileset* tileset;
        tiled::Gid id;
        tiled::Gid flips;
        std::uint32_t tint;
        int width = 0; ///< Both are 0 for its own size.
        int height = 0;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.tileset, key.id, key.flips, key.tint, key.width,
                              key.height);
        }
    };

    QImage cut(const tiled::TileRef& tile);
    QImage standIn(tiled::Gid id) const;

    std::shared_ptr<const tiled::Map> m_map;
    QCache<const tiled::ImageFile*, QImage> m_files{qsizetype{2} * maxImageMib
                                                    << 20}; ///< The costs are in bytes.
    QCache<Key, QImage> m_tiles{128 << 20};
    QHash<Key, QRgb> m_averages;
    QHash<const tiled::Tileset*, int> m_largestSides;
};

/// A warning for each image that is there but cannot be drawn.
QStringList unreadableImages(const Scene& scene);

QImage tinted(QImage image, Colour tint);

} // namespace roam::render
