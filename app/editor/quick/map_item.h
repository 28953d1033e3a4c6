#pragma once

#include "app/editor/tools/arrow_key_handler.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/map_content.h"
#include "app/render/map_painter.h"

#include <QElapsedTimer>
#include <QQuickPaintedItem>
#include <QTimer>

namespace roam::editor {

/// Shows the map in QML, pans and zooms the camera, and hands the left button to the current tool.
/// Each video frame has two steps: updatePolish() builds the draw list, and paint() only paints it.
class MapItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(roam::editor::MapContent* mapContent MEMBER m_mapContent REQUIRED)
    Q_PROPERTY(roam::editor::Camera* camera MEMBER m_camera REQUIRED)
    Q_PROPERTY(roam::editor::Toolbox* toolbox MEMBER m_toolbox REQUIRED)
    Q_PROPERTY(roam::editor::ArrowKeyHandler* arrowKeys MEMBER m_arrowKeys REQUIRED)
    Q_PROPERTY(QColor voidColour MEMBER m_voidColour NOTIFY voidColourChanged)
    /// The height of the strip at the bottom that the legend covers.
    Q_PROPERTY(double coveredPx MEMBER m_coveredPx NOTIFY coveredChanged)
    /// The rectangles of the cards that float over the map, which its labels keep out of.
    Q_PROPERTY(QVariantList obstacles MEMBER m_obstacles NOTIFY coveredChanged)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY pointerMoved)

public:
    explicit MapItem(QQuickItem* parent = nullptr);

    QPointF pointer() const { return m_pointer.value_or(QPointF()); }

    /// Paints the map at full quality, without the tool's preview.
    QImage toImage(double devicePixelRatio);
    /// Paints all the ground at once from now on, however long it takes, as a screenshot needs.
    void paintInFull();

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void voidColourChanged();
    void coveredChanged();
    void pointerMoved();
    /// The pointer is over `place` on the map, or has left the map.
    void pointedAt(std::optional<roam::Point> place);

protected:
    void componentComplete() override;
    void updatePolish() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Drag { None, Pan, Tool };

    void scheduleVideoFrame();
    void paintMap(QPainter& painter, const DrawList& list, const Preview& preview,
                  std::vector<QRectF> obstacles, std::chrono::milliseconds groundBudget);

    Pointer pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers);
    void hoverAgain(Qt::KeyboardModifiers modifiers);
    void updateCursor();
    /// Lets the keys do the pointer's work. Returns false for a key that is not one of those.
    bool pointByKey(const QKeyEvent& event);
    void stepPointer(Point steps);

    MapContent* m_mapContent = nullptr;
    Camera* m_camera = nullptr;
    Toolbox* m_toolbox = nullptr;
    ArrowKeyHandler* m_arrowKeys = nullptr;
    render::MapPainter m_painter;
    QColor m_voidColour;
    double m_coveredPx = 0;
    QVariantList m_obstacles;
    std::chrono::milliseconds m_groundBudget{8};
    DrawList m_drawn; ///< The latest video frame, which is also used for picking.
    QElapsedTimer m_age;
    QTimer m_nextVideoFrame;

    std::optional<QPointF> m_pointer;
    Drag m_drag = Drag::None;
    bool m_spaceHeld = false;
    bool m_isPointingByKey = false; ///< The pointer is then drawn, since the mouse's is elsewhere.
    QPointF m_mouse;                ///< Where the mouse last hovered.
};

} // namespace roam::editor
