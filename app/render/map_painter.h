#pragma once

#include "app/render/projection.h"

#include <QColor>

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

    /// Covers the whole view with the scene's land and roads or, on a chart, with the backdrop.
    /// It fills its cache for about `budget` at most, showing older or coarser images meanwhile,
    /// and returns false if it should be called again. With a budget of milliseconds::max() the
    /// ground, and what paint() then puts on it, is sharp at once.
    bool paintGround(QPainter& painter, const Projection& projection, const Scene& scene,
                     const std::optional<Backdrop>& backdrop, std::chrono::milliseconds budget);

    /// Shapes, sprites back to front, markers, then labels. `seconds` is real time, which moves
    /// water, flags and flames at 12 pictures a second. Returns whether a later call would look
    /// different: something in view is so animated, or was left rough to save time.
    bool paint(QPainter& painter, const Projection& projection, const DrawList& list,
               double seconds);

    /// Whether the last paint() left anything rough, so that the next should come at once.
    bool leftRough() const;

    /// The entity under a point: a marker's, else a figure's, a building's or a shape's.
    EntityId pick(const Projection& projection, const DrawList& list, QPointF screen);

    /// What lies off a tile map.
    void setVoidColour(QColor colour);

private:
    struct Caches;
    std::unique_ptr<Caches> m_caches;
    bool m_unhurried = false;
};

} // namespace roam::render
