#pragma once

#include "app/render/ground.h"
#include "app/render/recent_scales.h"
#include "app/render/tiled/tiled_ground.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QRegion>

namespace roam::render {

/// The ground as square pieces of the pixel plane, kept for several zooms.
class GroundCache {
public:
    /// Keeps the pieces that are as they were in the last world shown.
    void show(const World& world);
    void show(const Backdrop& backdrop);
    /// The Tiled map that `world` lies on, or null.
    void setTiledMap(const tiled::Design* design, const World& world);
    void setVoidColour(const QColor& colour);

    /// Covers the window, making pieces until the deadline. True if all of it is sharp and current.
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

    /// A generated or paged map seen from afar, of which a pixel takes ten times as long.
    bool isCostly(double scale) const;
    int piecePx(double scale) const;
    std::vector<Placement> placements(const PixelGrid& grid, double scale) const;
    PixelGrid gridOf(const Key& key) const;
    void outdate(const std::vector<TileRect>& changes);
    void make(const Key& key);
    bool fill(const PixelGrid& grid, double scale, QDeadlineTimer deadline);
    /// Paints what there is at one scale onto `bare`, and takes that away from it.
    void cover(QPainter& painter, const PixelGrid& grid, double scale, QRegion& bare);
    /// The same, having first made what is missing there, until the deadline.
    void patch(QPainter& painter, const PixelGrid& grid, double scale, QRegion& bare,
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
