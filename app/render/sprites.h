#pragma once

#include "app/render/close_ups.h"
#include "app/render/pixel_grid.h"

#include <QCache>

namespace roam::render {

/// Paints sprites back to front from cached images, and finds the one under a point.
class SpritePainter {
public:
    /// Unless it is `unhurried`, it redraws only so many images for a new zoom, and stretches the
    /// others. Returns whether a later call would look different.
    bool paint(QPainter& painter, const PixelGrid& grid, std::span<const Sprite> sprites,
               double seconds, bool unhurried);

    /// Whether the last painting used a stand-in for some image.
    bool leftRough() const { return m_provisional; }

    EntityId pick(const PixelGrid& grid, std::span<const Sprite> sprites, QPointF window);

private:
    /// A sprite or, of an oblong building, the columns from `left` up to `right`.
    struct Slice {
        float depth;
        std::uint32_t sprite;
        QPoint anchor;
        int left;
        int right;
    };
    struct Entry {
        art::Stamp stamp;
        bool animated;
    };

    void addColumns(const Sprite& sprite, const Slice& whole, double scale);
    void arrange(const PixelGrid& grid, std::span<const Sprite> sprites);
    Entry& entryFor(const art::Look& look);
    /// Redraws a look's image for `scale`, unless the one that it has must do for now.
    void refresh(const art::Look& look, art::Stamp& stamp, double scale, TimeBudget& budget);
    /// Returns whether the look has a moving part.
    bool paintLook(QPainter& painter, art::Look look, QPoint anchor, double scale,
                   const QRect& window);

    QCache<art::Look, Entry> m_entries{192 << 20}; ///< The cost is in bytes.
    std::vector<Slice> m_slices;                   ///< In view, back to front.
    CloseUps m_closeUps;
    TimeBudget m_forFigures;
    TimeBudget m_forBuildings;
    double m_lastScale = 0;
    bool m_zooming = false; ///< The scale is not that of the painting before.
    bool m_provisional = false;
};

} // namespace roam::render
