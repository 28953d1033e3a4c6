#pragma once

#include "app/render/close_ups.h"
#include "app/render/pixel_grid.h"
#include "app/render/tiled/tile_art.h"

#include <QCache>

namespace roam::render {

/// Paints sprites back to front from cached images, and finds the one under a point.
class SpritePainter {
public:
    /// Takes the art of Figure::Tile from this scene's map.
    void setScene(const Scene& scene) { m_tiles.setScene(scene); }

    /// Unless `fullQuality` is set, only a few images are redrawn after a zoom and the others are
    /// stretched. Returns whether a later call would look different.
    bool paint(QPainter& painter, const PixelGrid& grid, std::span<const Sprite> sprites,
               double seconds, bool fullQuality);

    /// Whether the last paint() showed any image at draft quality.
    bool leftRough() const { return m_isDraft; }

    EntityId pick(const PixelGrid& grid, std::span<const Sprite> sprites, QPointF window);

private:
    /// A whole sprite, or the pixel columns from `left` up to `right` of an oblong building.
    struct Slice {
        float depth;
        std::uint32_t sprite;
        QPoint anchor;
        int left;
        int right;
    };
    struct Entry {
        art::CachedDrawing cached;
        bool animated;
    };

    void addColumns(const Sprite& sprite, const Slice& whole, double scale);
    void arrange(const PixelGrid& grid, std::span<const Sprite> sprites);
    Entry& entryFor(const art::SpriteKey& key);
    /// Redraws a sprite's image for `scale`, unless time is short and the current one is usable.
    void refresh(const art::SpriteKey& key, art::CachedDrawing& cached, double scale,
                 TimeBudget& budget);
    /// Returns whether the sprite has an animated part.
    bool paintSprite(Blitter& blitter, art::SpriteKey key, QPoint anchor, double scale,
                     const QRect& window);

    QCache<art::SpriteKey, Entry> m_entries{192 << 20}; ///< The cost is in bytes.
    std::vector<Slice> m_slices;                        ///< Those in view, from back to front.
    TileArt m_tiles;
    CloseUps m_closeUps;
    TimeBudget m_figureBudget;
    TimeBudget m_buildingBudget;
    double m_lastScale = 0;
    bool m_zooming = false; ///< Whether the scale has changed since the previous paint().
    bool m_isDraft = false;
};

} // namespace roam::render
