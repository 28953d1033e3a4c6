#include "app/editor/view/camera.h"

#include "core/engine/modules.h"

#include <QRectF>

namespace roam::editor {
namespace {

constexpr double zoomPerNotch = 1.25;
constexpr int zoomMs = 110;
constexpr double usualTileZoom = 16;
constexpr double closestTileZoom = 400;
/// At this zoom a pixel is about a metre.
constexpr double closestChartZoom = 200'000;
constexpr Box wholeChart{{-180, -140}, {180, 140}};
/// A document opens with no more half-tiles across the view than this.
constexpr double widestOpening = 116;

/// A view that is wider than this, for its height, shows more and is not zoomed in further.
constexpr double widestAspect = 2.05;
/// An empty map opens closer, so that a road and the reach of a building can be made out.
constexpr double widestEmptyOpening = 72;
/// A map opens whole, and not cropped, if that needs at least this share of the cropped zoom.
constexpr double nearlyFits = 0.7;

/// Returns the box round the roads and buildings, if there are any.
std::optional<Box> builtArea(const World& world)
{
    constexpr std::size_t maxBlocksRead = 64;
    constexpr int marginTiles = 8;
    if (world.building.touchedBlocks().size() > maxBlocksRead) {
        return world.bounds().box();
    }
    std::optional<TileRect> built;
    for (const auto& run : world.building.runs()) {
        built = built.value_or(run.tiles()).united(run.tiles());
    }
    return built ? std::optional(built->grown(marginTiles).intersected(world.bounds()).box())
                 : std::nullopt;
}

/// Returns the box round the race, with room below for the legend, which takes several lines.
Box raceArea(const Scene& scene)
{
    constexpr double legendShare = 0.16;
    Box area = contentOf(scene).value_or(wholeChart);
    area.max.y += legendShare * area.height();
    return area;
}

} // namespace

std::optional<Box> contentOf(const Scene& scene)
{
    std::optional<Box> content;
    for (const Module* module : modulesOf(scene)) {
        if (const std::optional<Box> own = module->extent(scene)) {
            content = content.value_or(*own).united(*own);
        }
    }
    return content;
}

Camera::Camera()
{
    m_zoom.setDuration(zoomMs);
    m_zoom.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_zoom, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (!isMoving()) {
            return;
        }
        render::Projection zoomed = m_projection;
        zoomed.pixelsPerUnit = value.toDouble();
        moveTo(zoomed.centre + m_projection.toMap(m_zoomAnchor) - zoomed.toMap(m_zoomAnchor),
               zoomed.pixelsPerUnit);
    });
}

void Camera::setMap(const Scene& scene)
{
    m_projection.frame = scene.frame;
    m_bounds = scene.isChart() ? wholeChart : scene.world.bounds().box();
}

void Camera::setViewSize(QSizeF size)
{
    m_projection.size = size;
    showOpeningView();
    Q_EMIT changed();
}

void Camera::setTopDown(bool topDown)
{
    using Mode = render::Projection::Mode;
    m_projection.mode = topDown ? Mode::TopDown : Mode::Isometric;
    Q_EMIT changed();
}

void Camera::fit(const Scene& scene)
{
    m_zoom.stop();
    const Box area = scene.isChart() ? raceArea(scene) : m_bounds;
    moveTo(area.centre(), zoomToShow(area));
    Q_EMIT movedByUser();
}

void Camera::open(const Scene& scene)
{
    m_zoom.stop();
    setMap(scene);

    if (scene.world.generator() != nullptr) {
        m_opening = {m_bounds};
    } else if (scene.isChart()) {
        m_opening = {.area = raceArea(scene), .closestZoom = closestChartZoom / 20};
    } else {
        const std::optional<Box> own = contentOf(scene);
        const std::optional<Box> content = own ? own : builtArea(scene.world);
        m_opening = {content.value_or(m_bounds), usualTileZoom,
                     content ? widestOpening : widestEmptyOpening};
    }
    showOpeningView();
}

void Camera::openClose(const Scene& scene)
{
    open(scene);
    m_opening->closestZoom *= 2;
    showOpeningView();
}

void Camera::resetZoom()
{
    m_zoom.stop();
    const bool isChart = m_projection.frame.kind == MapKind::Chart;
    moveTo(m_projection.centre, isChart ? zoomToShow(m_bounds) : usualTileZoom);
}

void Camera::panBy(QPointF pixels)
{
    moveTo(m_projection.centre - m_projection.toUnits(pixels), m_projection.pixelsPerUnit);
    Q_EMIT movedByUser();
}

void Camera::centreOn(Point point)
{
    moveTo(point, m_projection.pixelsPerUnit);
}

void Camera::reveal(Point point)
{
    constexpr double marginPx = 45; // This clears the buttons above and the legend below.
    const QRectF view =
        QRectF({}, m_projection.size).adjusted(marginPx, marginPx, -marginPx, -marginPx);
    if (!view.contains(
            m_projection.toScreen(m_projection.frame.copyNear(point, m_projection.centre)))) {
        centreOn(point);
        Q_EMIT movedByUser();
    }
}

void Camera::zoomBy(double notches, QPointF anchor)
{
    const double from = isMoving() ? m_zoom.endValue().toDouble() : m_projection.pixelsPerUnit;
    m_zoom.stop();
    m_zoomAnchor = anchor;
    m_zoom.setStartValue(m_projection.pixelsPerUnit);
    m_zoom.setEndValue(clampedZoom(from * std::pow(zoomPerNotch, notches)));
    m_zoom.start();
}

void Camera::zoomBy(double notches)
{
    zoomBy(notches, QRectF({}, m_projection.size).center());
}

double Camera::zoomToShow(const Box& area) const
{
    constexpr double filledShare = 0.9;
    render::Projection unit = m_projection;
    unit.pixelsPerUnit = 1;
    const QPointF falling = unit.toPixels({area.width(), area.height()});
    const QPointF rising = unit.toPixels({area.width(), -area.height()});
    const auto extent = [](double a, double b) {
        return std::max({std::abs(a), std::abs(b), 1e-9});
    };
    return filledShare * std::min(unit.size.width() / extent(falling.x(), rising.x()),
                                  unit.size.height() / extent(falling.y(), rising.y()));
}

double Camera::clampedZoom(double pixelsPerUnit) const
{
    const bool isChart = m_projection.frame.kind == MapKind::Chart;
    // A chart is never narrower than the view, so nothing has to be drawn twice.
    const double farthest = isChart ? m_projection.size.width() / 360
                                    : std::min(zoomToShow(m_bounds) / 2, usualTileZoom);
    return std::clamp(pixelsPerUnit, std::max(farthest, 1e-6),
                      isChart ? closestChartZoom : closestTileZoom);
}

void Camera::showOpeningView()
{
    if (const std::optional<Opening> opening = m_opening) {
        const double whole = std::min(zoomToShow(opening->area), opening->closestZoom);
        const QSizeF size = m_projection.size;
        const double cropped =
            std::min(size.width(), widestAspect * size.height()) / opening->widestUnits;
        const bool fits = zoomToShow(opening->area) >= nearlyFits * cropped;
        moveTo(opening->area.centre(), fits ? whole : cropped);
        m_opening = opening;
    }
}

void Camera::moveTo(Point centre, double pixelsPerUnit)
{
    const bool wraps = m_projection.frame.kind == MapKind::Chart;
    m_opening.reset();
    m_projection.pixelsPerUnit = clampedZoom(pixelsPerUnit);
    m_projection.centre = {wraps ? wrap180(centre.x)
                                 : std::clamp(centre.x, m_bounds.min.x, m_bounds.max.x),
                           std::clamp(centre.y, m_bounds.min.y, m_bounds.max.y)};
    Q_EMIT changed();
}

} // namespace roam::editor
