#include "app/render/ground_cache.h"

#include "app/render/land.h"
#include "app/render/shapes.h"
#include "app/render/thumbnails.h"

#include <QPainter>

namespace roam::render {
namespace {

constexpr int usualPiecePx = 256;
constexpr qsizetype pieceOverheadBytes = 256;
/// Slow ground uses small pieces, because one of the usual size would overrun any deadline.
constexpr int smallPiecePx = 64;
constexpr std::chrono::milliseconds slowPatchTime{3};

/// Returns the size limit of the cache: enough for four windows, and at least 64 MB.
qsizetype cacheLimitBytes(QSize window)
{
    const QSize covered = window + 2 * QSize(usualPiecePx, usualPiecePx);
    return std::max<qsizetype>(64 << 20,
                               4 * qsizetype{sizeof(QRgb)} * covered.width() * covered.height());
}

/// A scale at which a few pieces cover the window.
double coarseScale(double scale)
{
    return std::exp2(std::floor(std::log2(scale)) - 2);
}

/// The backdrop's shapes, without its background. The image is null if there are none.
QImage backdropImage(const Backdrop& backdrop, const PixelGrid& grid)
{
    constexpr double strokeMarginPx = 4;
    DrawList list;
    if (backdrop.draw) {
        backdrop.draw(
            {grid.visible().grown(strokeMarginPx / grid.pixelsPerUnit()), grid.pixelsPerUnit()},
            list);
    }
    if (std::ranges::all_of(list.batches,
                            [](const ShapeBatch& batch) { return batch.shapes.empty(); })) {
        return {};
    }
    QImage image = transparentImage(grid.size);
    QPainter painter(&image);
    for (const ShapeBatch& batch : list.batches) {
        paintShapes(painter, grid, batch);
    }
    return image;
}

} // namespace

void GroundCache::show(const World& world)
{
    const World* last = std::get_if<World>(&m_source);
    if (last != nullptr && last->bounds() == world.bounds() && last->land.hasSameBase(world.land)) {
        invalidate(last->land.differences(world.land));
        invalidate(last->building.differences(world.building));
        invalidate(last->roof.differences(world.roof));
    } else {
        m_pieces.clear();
    }
    m_source = world;
}

void GroundCache::show(const Backdrop& backdrop)
{
    const Backdrop* last = std::get_if<Backdrop>(&m_source);
    if (last == nullptr || last->key != backdrop.key) {
        m_pieces.clear();
    }
    m_source = backdrop;
}

void GroundCache::setTiledMap(const tiled::Design* design, const World& world)
{
    if (m_tiled && (design == nullptr || !m_tiled->isFor(*design, world))) {
        m_tiled.reset();
        m_pieces.clear();
    }
    if (m_tiled) {
        invalidate(m_tiled->update(*design, world));
    } else if (design != nullptr) {
        m_tiled.emplace(*design, world);
        m_pieces.clear();
    }
}

void GroundCache::setVoidColour(const QColor& colour)
{
    if (std::exchange(m_voidColour, colour) != colour) {
        m_pieces.clear();
    }
}

void GroundCache::invalidate(const std::vector<TileRect>& changes)
{
    if (changes.empty()) {
        return;
    }
    for (const Key& key : m_pieces.keys()) {
        const PixelGrid grid = gridOf(key);
        const auto touches = [&](const TileRect& change) {
            const QRectF area = grid.around(change.grown(Ground::reachTiles).box());
            return area.adjusted(-2, -2, 2, 2).intersects(grid.rect());
        };
        if (std::ranges::any_of(changes, touches)) {
            m_pieces.object(key)->outdated = true;
        }
    }
}

bool GroundCache::isSlowToRender(double scale) const
{
    const World* world = std::get_if<World>(&m_source);
    return world != nullptr && world->blockSource() != nullptr && scale < minDetailedScale;
}

int GroundCache::piecePx(double scale) const
{
    return isSlowToRender(scale) ? smallPiecePx : usualPiecePx;
}

std::vector<GroundCache::Placement> GroundCache::placements(const PixelGrid& grid,
                                                            double scale) const
{
    const double side = piecePx(scale) * (grid.scale / scale);
    const auto indexAt = [&](double position) { return std::llround(std::floor(position / side)); };
    // Neighbours round their shared edge to the same pixel, so stretched pieces leave no gap.
    const auto cornerOf = [&](qint64 column, qint64 row) {
        return QPoint(PixelGrid::wholePixel(static_cast<double>(column) * side - grid.corner.x()),
                      PixelGrid::wholePixel(static_cast<double>(row) * side - grid.corner.y()));
    };
    const QPointF end = grid.corner + QPointF(grid.size.width() - 0.5, grid.size.height() - 0.5);
    std::vector<Placement> result;
    for (qint64 row = indexAt(grid.corner.y()); row <= indexAt(end.y()); ++row) {
        for (qint64 column = indexAt(grid.corner.x()); column <= indexAt(end.x()); ++column) {
            const QRect area(cornerOf(column, row), cornerOf(column + 1, row + 1) - QPoint(1, 1));
            result.push_back({{scale, column, row}, area});
        }
    }
    return result;
}

PixelGrid GroundCache::gridOf(const Key& key) const
{
    const int side = piecePx(key.scale);
    return {.isometric = m_lastGrid->isometric,
            .scale = key.scale,
            .ratio = m_lastGrid->ratio,
            .corner = QPointF(static_cast<double>(key.column), static_cast<double>(key.row)) * side,
            .size = {side, side}};
}

void GroundCache::renderPiece(const Key& key)
{
    const World* world = std::get_if<World>(&m_source);
    const auto ownGround = [&] {
        return world != nullptr ? m_ground.image(*world, gridOf(key), m_voidColour)
                                : backdropImage(std::get<Backdrop>(m_source), gridOf(key));
    };
    QImage image = m_tiled ? m_tiled->image(gridOf(key), m_voidColour, ownGround) : ownGround();
    if (world != nullptr && m_voidColour.alpha() == 255) { // Opaque images are copied, not blended.
        image.reinterpretAsFormat(QImage::Format_RGB32);
    }
    m_pieces.insert(key, new Piece{image}, image.sizeInBytes() + pieceOverheadBytes);
}

bool GroundCache::renderMissing(const PixelGrid& grid, double scale, QDeadlineTimer deadline)
{
    std::vector<Placement> wanted = placements(grid, scale);
    std::erase_if(wanted, [&](const Placement& place) {
        const Piece* piece = m_pieces.object(place.key);
        return piece != nullptr && !piece->outdated;
    });
    std::ranges::sort(wanted, {}, [&](const Placement& place) {
        return (place.area.center() - grid.rect().center()).manhattanLength();
    });
    for (const Placement& place : wanted) {
        if (&place != wanted.data() && deadline.hasExpired()) {
            return false;
        }
        renderPiece(place.key);
    }
    return true;
}

void GroundCache::paintCached(QPainter& painter, const PixelGrid& grid, double scale,
                              QRegion& unpainted)
{
    if (unpainted.isEmpty()) {
        return;
    }
    painter.save();
    painter.setClipRegion(unpainted, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale != grid.scale);
    for (const Placement& place : placements(grid, scale)) {
        const Piece* piece =
            unpainted.intersects(place.area) ? m_pieces.object(place.key) : nullptr;
        if (piece != nullptr) {
            painter.drawImage(place.area, piece->image);
            unpainted -= place.area;
        }
    }
    painter.restore();
}

void GroundCache::renderAndPaint(QPainter& painter, const PixelGrid& grid, double scale,
                                 QRegion& unpainted, QDeadlineTimer deadline)
{
    for (const Placement& place : placements(grid, scale)) {
        if (unpainted.intersects(place.area) && !m_pieces.contains(place.key) &&
            !deadline.hasExpired()) {
            renderPiece(place.key);
        }
    }
    paintCached(painter, grid, scale, unpainted);
}

bool GroundCache::paint(QPainter& painter, const PixelGrid& grid, QDeadlineTimer deadline)
{
    if (grid.size.isEmpty()) {
        return true;
    }
    if (m_lastGrid &&
        (m_lastGrid->isometric != grid.isometric || m_lastGrid->ratio != grid.ratio)) {
        m_pieces.clear();
    }
    const bool zooming = m_lastGrid && m_lastGrid->scale != grid.scale && !deadline.isForever();
    m_lastGrid = grid;
    m_pieces.setMaxCost(cacheLimitBytes(grid.size));

    const double scale = m_recentScales.use(grid.scale, zooming);
    const double coarse = coarseScale(grid.scale);
    // A generated world's forests are slow too, so the last resort is a scale that has no scenery.
    const bool isSlow = isSlowToRender(minDetailedScale / 2);
    const double coarsest = isSlow ? std::min(coarse / 4, 2.0) : coarse;
    if (zooming && isSlow) {
        // These cannot wait, so they come first, and the others get what time is left.
        renderMissing(grid, coarsest, QDeadlineTimer::Forever);
    }
    const bool complete = renderMissing(grid, scale, deadline);

    QRegion unpainted(grid.rect());
    for (const double recent : m_recentScales.all()) {
        if (RecentScales::canStandIn(recent, grid.scale)) {
            paintCached(painter, grid, recent, unpainted);
        }
    }
    if (isSlow) {
        renderAndPaint(painter, grid, coarse, unpainted, deadline + slowPatchTime.count());
    }
    renderAndPaint(painter, grid, coarsest, unpainted, QDeadlineTimer::Forever);
    return complete && scale == grid.scale;
}

} // namespace roam::render
