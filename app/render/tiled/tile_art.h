#pragma once

#include "app/render/pixel_grid.h"

#include <memory>

namespace roam {
struct Scene;
}

namespace roam::render {

class TiledImages;

/// The tiles of a scene's Tiled map, by the names that Figure::Tile gives them. Copies share one
/// cache, so use them all from one thread.
class TileArt {
public:
    /// A sprite is at most this many map units wide and high.
    static constexpr double largestSpriteTiles = 16;

    /// Switches to the scene's map, or to none. Returns whether that is another than before.
    bool setScene(const Scene& scene);

    /// Returns the names of the tilesets.
    QStringList tilesets() const;
    /// Returns the names of the tiles in one of tilesets().
    std::vector<std::string> tilesOf(int tileset) const;

    /// Renders a sprite's tile to fit a transparent square. If there is no such tile, or its image
    /// is missing, this and paint() show a disc in the sprite's tint.
    QImage thumbnail(const Sprite& sprite, int sizePx) const;

    /// Returns the pixels that a sprite covers, from its anchor, at `scale` pixels to a map unit.
    QRect areaOf(const Sprite& sprite, double scale, bool isometric) const;
    void paint(QPainter& painter, const Sprite& sprite, const QRect& area) const;

private:
    QImage imageOf(const Sprite& sprite) const;

    std::shared_ptr<TiledImages> m_images;
};

} // namespace roam::render
