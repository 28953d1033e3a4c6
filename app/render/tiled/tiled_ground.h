#pragma once

#include "app/render/pixel_grid.h"
#include "app/render/tiled/tiled_images.h"
#include "core/modules/tiled/design.h"

namespace roam::render {

/// Paints the ground of a world that was imported from a Tiled map. It uses the map's own art, and
/// Roamscope's art wherever the user has painted over it.
class TiledGround {
public:
    /// Renders the same window with Roamscope's own ground art.
    using OwnGround = std::function<QImage()>;

    TiledGround(const tiled::Design& design, const World& world);

    bool isFor(const tiled::Design& design, const World& world) const;
    /// Switches to a newer version of the design and world. Returns the parts of the world in which
    /// the design's art has changed.
    std::vector<TileRect> update(const tiled::Design& design, const World& world);

    QImage image(const PixelGrid& grid, const QColor& voidColour, const OwnGround& ownGround);

private:
    /// Returns the tiles of one block that the user has painted, so that they differ from what
    /// their Tiled roles give.
    const std::vector<TileRect>& paintedIn(Tile corner);
    std::vector<TileRect> paintedIn(const PixelGrid& grid);

    tiled::Design m_design;
    World m_world;
    TiledImages m_images;
    std::vector<Tile> m_blocksWithRoles;
    std::map<Tile, std::vector<TileRect>> m_painted;
};

} // namespace roam::render
