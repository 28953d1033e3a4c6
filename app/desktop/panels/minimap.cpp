#include "app/desktop/panels/minimap.h"

#include "app/editor/time/view_state.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/map_content.h"
#include "app/editor/view/navigator.h"
#include "app/render/land.h"
#include "app/render/thumbnails.h"

#include <QMouseEvent>
#include <QPainter>

namespace roam::desktop {
namespace {

constexpr std::chrono::milliseconds minimapBudget{5};
/// How many times as wide as the race a chart's minimap is.
constexpr double raceSurroundings = 2.5;
constexpr double minOutlinePx = 9;

QPointF nearestOnScreen(const render::Projection& projection, Point point)
{
    return projection.toScreen(projection.frame.copyNear(point, projection.centre));
}

/// Draws a white outline with a dark edge, which shows on any ground.
void drawEdged(QPainter& painter, const QRectF& outline)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(Qt::white, 1.2)}) {
        painter.setPen(pen);
        painter.drawRect(outline);
    }
}

} // namespace

Minimap::Minimap(const editor::ViewState& viewState, editor::Playback& playback,
                 const editor::MapContent& mapContent, const editor::Camera& camera,
                 editor::Navigator& navigator)
    : Panel(viewState, playback), m_mapContent(mapContent), m_camera(camera), m_navigator(navigator)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("Click or drag to move the view"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(80);
    connect(&m_camera, &editor::Camera::changed, this, [this] {
        if (isVisible() && wantedProjection() != m_projection) {
            scheduleRefresh();
        }
        update();
    });
}

void Minimap::refresh()
{
    const Scene& scene = viewState().scene();
    if (!m_dragging) {
        m_projection = wantedProjection();
    }
    // At a closer zoom the ground would leave out buildings, which sprites then draw.
    const double closest = 0.99 * render::minDetailedScale / m_projection.pixelsPerUnit;
    const double ratio =
        scene.isChart() ? devicePixelRatio() : std::min(devicePixelRatio(), closest);
    render::Projection inPixels = m_projection;
    inPixels.pixelsPerUnit *= ratio;
    inPixels.size *= ratio;
    m_ground = QImage(inPixels.size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    QPainter painter(&m_ground);
    m_painter.setVoidColour(palette().base().color());
    if (!m_painter.paintGround(painter, inPixels, scene, editor::backdropOf(scene),
                               minimapBudget)) {
        scheduleRefresh();
    }

    m_markedPlaces.clear();
    if (scene.isChart()) {
        for (const Sprite& boat : m_mapContent.draw(m_projection.viewport()).list.sprites) {
            m_markedPlaces.push_back(boat.at);
        }
    } else if (const auto player = scene.playerAt(viewState().snapshot().tick())) {
        m_markedPlaces.push_back(player->tile().centre());
    }
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_ground.isNull()) {
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF({}, m_projection.size), m_ground);

    QRectF outline = viewOutline(m_projection);
    if (outline.width() < minOutlinePx) {
        const QPointF half(minOutlinePx / 2, minOutlinePx / 2);
        outline = QRectF(outline.center() - half, outline.center() + half);
    }
    drawEdged(painter, outline);
    painter.setPen(Qt::black);
    painter.setBrush(render::toQColor(colours::orange));
    for (const Point place : m_markedPlaces) {
        painter.drawEllipse(nearestOnScreen(m_projection, place), 2.5, 2.5);
    }
}

void Minimap::resizeEvent(QResizeEvent* /*event*/)
{
    scheduleRefresh();
}

void Minimap::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        scheduleRefresh();
    }
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    m_dragging = true;

    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_navigator.centreOn(m_projection.toMap(event->position()));
}

void Minimap::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragging = false;
    scheduleRefresh();
}

render::Projection Minimap::wantedProjection() const
{
    const Scene& scene = viewState().scene();
    editor::Camera camera;
    camera.setMap(scene);
    camera.setViewSize(size());
    camera.setTopDown(!m_camera.projection().isIsometric());
    camera.fit(scene);
    render::Projection whole = camera.projection();
    if (scene.isChart()) {
        const double wholeEarth = width() / 360.0;
        whole.pixelsPerUnit /= raceSurroundings;
        if (whole.pixelsPerUnit < wholeEarth ||
            !QRectF(rect()).contains(viewOutline(whole).center())) {
            whole.pixelsPerUnit = wholeEarth;
            whole.centre.y = 0;
        }
    }
    return whole;
}

QRectF Minimap::viewOutline(const render::Projection& projection) const
{
    const render::Projection& view = m_camera.projection();
    QRectF outline({}, view.size * (projection.pixelsPerUnit / view.pixelsPerUnit));
    outline.moveCenter(nearestOnScreen(projection, view.centre));
    return outline;
}

} // namespace roam::desktop
