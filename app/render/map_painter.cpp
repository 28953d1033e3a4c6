#include "app/render/map_painter.h"

#include "app/render/ground_cache.h"
#include "app/render/labels.h"
#include "app/render/markers.h"
#include "app/render/shapes.h"
#include "app/render/sprites.h"
#include "app/render/thumbnails.h"
#include "core/sim/scene.h"

#include <QPainter>

#include <ranges>

namespace roam::render {

struct MapPainter::Caches {
    GroundCache ground;
    SpritePainter sprites;
    MarkerPainter markers;
    LabelPainter labels;
};

MapPainter::MapPainter() : m_caches(std::make_unique<Caches>()) {}

MapPainter::~MapPainter() = default;

bool MapPainter::paintGround(QPainter& painter, const Projection& projection, const Scene& scene,
                             const std::optional<Backdrop>& backdrop,
                             std::chrono::milliseconds budget, const DrawList& list)
{
    m_fullQuality = budget == std::chrono::milliseconds::max();
    m_caches->ground.setTiledMap(tiled::designOf(scene), scene.world);
    m_caches->sprites.setScene(scene);
    const DevicePixels pixels(painter);
    const PixelGrid grid = PixelGrid::of(projection, pixels.ratio());
    if (scene.isChart()) {
        m_caches->ground.show(backdrop.value_or(Backdrop{}));
        painter.fillRect(grid.rect(), backdrop && backdrop->background.isVisible()
                                          ? toQColor(backdrop->background)
                                          : m_caches->ground.voidColour());
        for (const ShapeBatch& batch : list.batches) {
            if (batch.style.underLand) {
                paintShapes(painter, grid, batch);
            }
        }
    } else {
        m_caches->ground.show(scene.world);
    }
    return m_caches->ground.paint(painter, grid,
                                  m_fullQuality ? QDeadlineTimer(QDeadlineTimer::Forever)
                                                : QDeadlineTimer(budget, Qt::PreciseTimer));
}

bool MapPainter::paint(QPainter& painter, const Projection& projection, const DrawList& list,
                       double seconds)
{
    const DevicePixels pixels(painter);
    const PixelGrid grid = PixelGrid::of(projection, pixels.ratio());
    for (const ShapeBatch& batch : list.batches) {
        if (!batch.style.underLand || projection.frame.kind != MapKind::Chart) {
            paintShapes(painter, grid, batch);
        }
    }
    const bool changing =
        m_caches->sprites.paint(painter, grid, list.sprites, seconds, m_fullQuality);
    m_caches->markers.paint(painter, projection, grid, list.markers);
    m_caches->labels.paint(painter, projection, grid, list, m_obstacles);
    return changing;
}

bool MapPainter::leftRough() const
{
    return m_caches->sprites.leftRough();
}

EntityId MapPainter::pick(const Projection& projection, const DrawList& list, QPointF screen)
{
    const PixelGrid grid = PixelGrid::of(projection, 1);
    if (const EntityId entity = pickMarker(grid, list.markers, screen)) {
        return entity;
    }
    if (const EntityId entity = m_caches->sprites.pick(grid, list.sprites, screen)) {
        return entity;
    }
    for (const ShapeBatch& batch : std::views::reverse(list.batches)) {
        if (const EntityId entity = pickShape(grid, batch, screen)) {
            return entity;
        }
    }
    return {};
}

void MapPainter::setVoidColour(QColor colour)
{
    m_caches->ground.setVoidColour(colour);
}

} // namespace roam::render
