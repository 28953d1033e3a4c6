#include "app/editor/quick/map_item.h"

#include "app/render/map_decorations.h"
#include "core/engine/modules.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>

namespace roam::editor {
namespace {

using namespace std::chrono_literals;

constexpr auto buildingAnimationPeriod = 83ms; // Buildings animate even while paused.
constexpr QSizeF scaleBarRoom(150, 30);

} // namespace

MapItem::MapItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setOpaquePainting(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    m_age.start();
    m_nextVideoFrame.setSingleShot(true);
    connect(&m_nextVideoFrame, &QTimer::timeout, this, &MapItem::scheduleVideoFrame);
    connect(this, &MapItem::coveredChanged, this, [this] { update(); });
    connect(this, &MapItem::voidColourChanged, this, [this] {
        m_painter.setVoidColour(m_voidColour);
        update();
    });
}

void MapItem::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(m_mapContent, &MapContent::changed, this, &MapItem::scheduleVideoFrame);
    connect(this, &MapItem::pointedAt, m_mapContent, &MapContent::setPointer);
    connect(m_camera, &Camera::changed, this, &MapItem::scheduleVideoFrame);
    connect(m_toolbox, &Toolbox::previewChanged, this, &MapItem::scheduleVideoFrame);

    const auto hoverInPlace = [this] { hoverAgain(QGuiApplication::keyboardModifiers()); };
    connect(m_toolbox, &Toolbox::toolChanged, this, hoverInPlace);
    connect(m_camera, &Camera::changed, this, hoverInPlace);
}

void MapItem::scheduleVideoFrame()
{
    polish();
    update();
}

void MapItem::updatePolish()
{
    const Viewport viewport = m_camera->projection().viewport();
    MapDrawing drawing = m_mapContent->draw(viewport);
    m_drawn = std::move(drawing.list);
    m_mapContent->drawSelection(viewport, m_drawn);
    m_drawn.append(m_toolbox->tool().preview().ghost);
    m_mapContent->updateLegends(std::move(drawing.overlays), m_toolbox->brushId());
}

QImage MapItem::toImage(double devicePixelRatio)
{
    const Viewport viewport = m_camera->projection().viewport();
    DrawList list = m_mapContent->draw(viewport).list;
    m_mapContent->drawSelection(viewport, list);

    QImage image((size() * devicePixelRatio).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio);
    QPainter painter(&image);
    paintMap(painter, list, {}, {}, std::chrono::milliseconds::max());
    return image;
}

void MapItem::paintInFull()
{
    m_groundBudget = std::chrono::milliseconds::max();
    update();
}

void MapItem::paint(QPainter* painter)
{
    std::vector<QRectF> obstacles(m_obstacles.size());
    std::ranges::transform(m_obstacles, obstacles.begin(), &QVariant::toRectF);
    paintMap(*painter, m_drawn, m_toolbox->tool().preview(), std::move(obstacles), m_groundBudget);
    if (m_isPointingByKey && m_pointer) {
        const DrawList cross{.markers = {{.at = m_camera->projection().toMap(*m_pointer),
                                          .glyph = Glyph::Cross,
                                          .colour = colours::white,
                                          .sizePx = 14}}};
        m_painter.paint(*painter, m_camera->projection(), cross, 0);
    }
}

void MapItem::paintMap(QPainter& painter, const DrawList& list, const Preview& preview,
                       std::vector<QRectF> obstacles, std::chrono::milliseconds groundBudget)
{
    const render::Projection& projection = m_camera->projection();

    const Scene& scene = m_mapContent->scene();

    const bool complete =
        m_painter.paintGround(painter, projection, preview.ground ? *preview.ground : scene,
                              backdropOf(scene), groundBudget, list);
    const QPointF scaleCorner(10, height() - m_coveredPx - 10);
    obstacles.emplace_back(scaleCorner - QPointF(0, scaleBarRoom.height()), scaleBarRoom);
    if (scene.isChart()) {
        render::paintGraticule(painter, projection, obstacles);
    } else if (m_mapContent->showsGrid()) {
        render::paintTileGrid(painter, projection, scene.world.bounds());
    }

    m_painter.setObstacles(std::move(obstacles));
    const double seconds = static_cast<double>(m_age.elapsed()) / 1000;
    const bool animated = m_painter.paint(painter, projection, list, seconds);
    const bool sharp = complete && !m_painter.leftRough();
    m_painter.paint(painter, projection, preview.marks, seconds);
    render::paintScaleBar(painter, projection,
                          realUnitsOf(scene).metres ? render::ScaleUnit::Metres
                                                    : render::ScaleUnit::Tiles,
                          scaleCorner);

    if (!complete || animated) {
        m_nextVideoFrame.start(sharp ? buildingAnimationPeriod : 0ms);
    }
}

void MapItem::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (m_camera != nullptr && !now.isEmpty()) {
        m_camera->setViewSize(now.size());
    }
}

void MapItem::hoverMoveEvent(QHoverEvent* event)
{
    // Qt Quick repeats the last hover event with every video frame.
    if (std::exchange(m_mouse, event->position()) != m_mouse || !m_pointer) {
        if (std::exchange(m_isPointingByKey, false) && m_drag == Drag::Tool) {
            m_toolbox->tool().cancel();
            m_drag = Drag::None;
        }
        m_pointer = m_mouse;
        hoverAgain(event->modifiers());
    }
}

void MapItem::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (m_drag == Drag::None && !m_isPointingByKey) {
        m_pointer.reset();
        m_toolbox->tool().leave();
        Q_EMIT pointedAt(std::nullopt);
    }
}

void MapItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    Toolbox& toolbox = *m_toolbox;
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (m_drag != Drag::None) {
        toolbox.tool().cancel();
    } else if (event->button() == Qt::MiddleButton || m_spaceHeld) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::RightButton) {
        toolbox.pickAt(pointer.at);
    } else {
        m_drag = Drag::Tool;
        toolbox.tool().press(pointer);
    }
    updateCursor();
}

void MapItem::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - pointer();
    const Pointer now = pointerAt(event->position(), event->modifiers());
    if (m_drag == Drag::Pan) {
        m_camera->panBy(moved);
    } else if (m_drag == Drag::Tool) {
        m_toolbox->tool().drag(now);
    }
    updateCursor();
}

void MapItem::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    if (m_drag == Drag::Tool) {
        m_toolbox->tool().release(pointerAt(event->position(), event->modifiers()));
    }
    m_drag = Drag::None;
    updateCursor();
}

void MapItem::wheelEvent(QWheelEvent* event)
{
    m_camera->zoomBy(static_cast<double>(event->angleDelta().y()) /
                         int{QWheelEvent::DefaultDeltasPerStep},
                     event->position());
}

void MapItem::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        updateCursor();
    } else if (event->key() == Qt::Key_Shift) {
        hoverAgain(event->modifiers() | Qt::ShiftModifier);
    } else if (!pointByKey(*event)) {
        event->setAccepted(m_arrowKeys->handleKey(*event));
    }
}

void MapItem::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = event->isAutoRepeat();
        updateCursor();
    } else if (event->key() == Qt::Key_Shift) {
        hoverAgain(event->modifiers() & ~Qt::ShiftModifier);
    } else {
        event->setAccepted(m_arrowKeys->handleKey(*event));
    }
}

void MapItem::focusOutEvent(QFocusEvent* event)
{
    QQuickPaintedItem::focusOutEvent(event);
    m_spaceHeld = false;
    m_arrowKeys->releaseKeys();
}

Pointer MapItem::pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers)
{
    const render::Projection& projection = m_camera->projection();
    const Point at = projection.toMap(screen);
    m_pointer = screen;
    Q_EMIT pointedAt(at);
    Q_EMIT pointerMoved();
    return {at, screen, projection.pixelsPerUnit, modifiers,
            m_drag == Drag::None ? m_painter.pick(projection, m_drawn, screen) : EntityId()};
}

void MapItem::hoverAgain(Qt::KeyboardModifiers modifiers)
{
    if (m_pointer && m_drag == Drag::None) {
        m_toolbox->tool().hover(
            pointerAt(*m_pointer, m_isPointingByKey ? Qt::NoModifier : modifiers));
    }
    updateCursor();
}

void MapItem::updateCursor()
{
    if (m_drag == Drag::Pan) {
        setCursor(Qt::ClosedHandCursor);
    } else {
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_toolbox->tool().cursorShape());
    }
}

bool MapItem::pointByKey(const QKeyEvent& event)
{
    constexpr int longStride = 5;
    const QPointF arrow = arrowOf(event.key());
    const bool hasShift = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool isReturn = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!isReturn && (arrow.isNull() || !hasShift)) {
        return false;
    }
    if (!isReturn) {
        stepPointer(Point{arrow.x(), arrow.y()} *
                    (event.modifiers().testFlag(Qt::ControlModifier) ? longStride : 1));
        return true;
    }
    if (!m_isPointingByKey) {
        stepPointer({}); // The first Return only shows where the pointer is.
        return true;
    }
    const Pointer here = pointerAt(pointer(), {});
    if (std::exchange(m_drag, Drag::Tool) == Drag::None) {
        m_toolbox->tool().press(here);
        if (hasShift) {
            return true;
        }
    }
    m_toolbox->tool().release(here);
    m_drag = Drag::None;
    return true;
}

void MapItem::stepPointer(Point steps)
{
    constexpr double shortestStepPx = 4;
    constexpr double chartStepPx = 12;
    const render::Projection& projection = m_camera->projection();
    const bool isChart = m_mapContent->scene().isChart();
    const double step = isChart ? chartStepPx / projection.pixelsPerUnit
                                : std::ceil(shortestStepPx / projection.pixelsPerUnit);
    Point at = (m_pointer ? projection.toMap(*m_pointer) : projection.centre) + steps * step;
    at = isChart ? at : Tile::containing(at).centre();
    m_isPointingByKey = true;
    m_camera->reveal(at);
    const Pointer moved =
        pointerAt(projection.toScreen(projection.frame.copyNear(at, projection.centre)), {});
    if (m_drag == Drag::Tool) {
        m_toolbox->tool().drag(moved);
    } else {
        m_toolbox->tool().hover(moved);
    }
    update();
}

} // namespace roam::editor
