#pragma once

#include "app/render/projection.h"

#include <QColor>
#include <QRectF>

#include <chrono>
#include <memory>
#include <optional>

class QPainter;

namespace roam {
struct Scene;
}

namespace roam::render {

/// Paints a view of the map, and holds the caches that make it quick. Use it from one thread. The
/// painter's origin is the view's top left corner, and its units are logical pixels.
class MapPainter {
public:
    MapPainter();
    ~MapPainter();
    Q_DISABLE_COPY_MOVE(MapPainter)

    /// Fills the view with the scene's land and roads or, on a chart, with the backdrop. It spends
    /// about `budget` at most on filling its cache, shows older or coarser images meanwhile, and
    /// returns false if it should be called again. With a budget of milliseconds::max(), both the
    /// ground and the following paint() are at full quality at once. Of `list`, only the shapes
    /// that lie under a chart's land are painted.
    bool paintGround(QPainter& painter, const Projection& projection, const Scene& scene,
                     const std::optional<Backdrop>& backdrop, std::chrono::milliseconds budget,
                     const DrawList& list = {});

    /// Paints shapes, sprites from back to front, markers, then labels. `seconds` is real time,
    /// which animates water, flags and flames at 12 frames a second. Returns whether a later call
    /// would look different, because something in view is animated or was painted at draft quality.
    bool paint(QPainter& painter, const Projection& projection, const DrawList& list,
               double seconds);

    /// Whether the last paint() left anything at draft quality, so that a repaint is needed at
    /// once.
    bool leftRough() const;

    /// Returns the entity under a point, trying markers, figures, buildings and then shapes.
    EntityId pick(const Projection& projection, const DrawList& list, QPointF screen);

    /// Sets the parts of the view that labels keep out of, because something else covers them.
    void setObstacles(std::vector<QRectF> areas) { m_obstacles = std::move(areas); }

    /// Sets the colour of the area outside a tile map.
    void setVoidColour(QColor colour);

private:
    struct Caches;
    std::unique_ptr<Caches> m_caches;
    std::vector<QRectF> m_obstacles;
    bool m_fullQuality = false;
};

} // namespace roam::render
