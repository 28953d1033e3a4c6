#pragma once

#include "app/render/pixel_grid.h"
#include "app/render/tiled/tiled_images.h"
#include "core/modules/tiled/design.h"

namespace roam::render {

/// The ground of a world that lies on a Tiled map: the map's art, and our own wherever the user has
/// painted something else.
class TiledGround {
public:
    /// Gives the world's own ground for the same window.
    using OwnGround = std::function<QImage()>;

    TiledGround(const tiled::Design& design, const World& world);

    bool isFor(const tiled::Design& design, const World& world) const;
    /// Takes a later version of its design and world. True if the design now looks different.
    bool update(const tiled::Design& design, const World& world);

    QImage image(const PixelGrid& grid, const QColor& voidColour, const OwnGround& ownGround);

private:
    /// The tiles of one block that are not as their roles make them.
    const std::vector<TileRect>& paintedIn(Tile corner);
    std::vector<TileRect> paintedIn(const PixelGrid& grid);

    tiled::Design m_design;
    World m_world;
    TiledImages m_images;
    std::vector<Tile> m_blocksWithRoles;
    std::map<Tile, std::vector<TileRect>> m_painted;
};

} // namespace roam::render
