#pragma once

#include "app/render/ground.h"
#include "app/render/recent_scales.h"
#include "app/render/tiled/tiled_ground.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QRegion>

namespace roam::render {

/// Caches the rendered ground in square pieces, at several zoom levels.
class GroundCache {
public:
    /// Sets the world to paint, and keeps the cached pieces that have not changed since the last
    /// one.
    void show(const World& world);
    void show(const Backdrop& backdrop);
    /// Sets the Tiled map whose art is painted under `world`. `design` is null if there is none.
    void setTiledMap(const tiled::Design* design, const World& world);
    const QColor& voidColour() const { return m_voidColour; }
    void setVoidColour(const QColor& colour);

    /// Paints the whole window, rendering missing pieces until the deadline. Returns true if all of
    /// it is up to date and at full quality. A backdrop is painted without its background.
    bool paint(QPainter& painter, const PixelGrid& grid, QDeadlineTimer deadline);

private:
    struct Key {
        double scale;
        qint64 column;
        qint64 row;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.scale, key.column, key.row);
        }
    };
    struct Piece {
        QImage image;
        bool outdated = false;
    };
    /// A piece, and the part of the window that it covers.
    struct Placement {
        Key key;
        QRect area;
    };

    /// Whether this is a zoomed-out generated or paged map, whose pixels take ten times as long.
    bool isSlowToRender(double scale) const;
    int piecePx(double scale) const;
    std::vector<Placement> placements(const PixelGrid& grid, double scale) const;
    PixelGrid gridOf(const Key& key) const;
    void invalidate(const std::vector<TileRect>& changes);
    void renderPiece(const Key& key);
    bool renderMissing(const PixelGrid& grid, double scale, QDeadlineTimer deadline);
    /// Paints the pieces cached at `scale` inside `unpainted`, and removes them from that region.
    void paintCached(QPainter& painter, const PixelGrid& grid, double scale, QRegion& unpainted);
    /// Renders the missing pieces of `unpainted` until the deadline, then calls paintCached().
    void renderAndPaint(QPainter& painter, const PixelGrid& grid, double scale, QRegion& unpainted,
                        QDeadlineTimer deadline);

    std::variant<Backdrop, World> m_source;
    QColor m_voidColour{0x1d, 0x23, 0x2b};
    Ground m_ground;
    std::optional<TiledGround> m_tiled;
    QCache<Key, Piece> m_pieces; ///< The cost is in bytes.
    std::optional<PixelGrid> m_lastGrid;
    RecentScales m_recentScales;
};

} // namespace roam::render
