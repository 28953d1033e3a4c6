#pragma once

#include "app/editor/session.h"
#include "app/render/map_painter.h"

#include <QElapsedTimer>
#include <QQuickPaintedItem>
#include <QTimer>

#include <set>

namespace roam::editor {

/// The map in QML. It paints the session's snapshot, pans and zooms the camera, and hands the left
/// button to the present tool.
class MapItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        roam::editor::Session* session READ session WRITE setSession REQUIRED NOTIFY sessionChanged)
    Q_PROPERTY(QColor voidColour MEMBER m_voidColour NOTIFY voidColourChanged)
    /// How much of its height, from the bottom, lies under the legend.
    Q_PROPERTY(double coveredPx MEMBER m_coveredPx NOTIFY coveredChanged)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY pointerMoved)

public:
    explicit MapItem(QQuickItem* parent = nullptr);

    Session* session() const { return m_session; }
    void setSession(Session* session);
    QPointF pointer() const { return m_pointer.value_or(QPointF()); }

    /// The whole picture, sharp, without the tool's preview.
    QImage toImage(double devicePixelRatio);
    /// Paints all the ground at once from now on, however long it takes, as a screenshot needs.
    void paintInFull();

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void sessionChanged();
    void voidColourChanged();
    void coveredChanged();
    void pointerMoved();

protected:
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

    void paintMap(QPainter& painter, const Preview& preview,
                  std::chrono::milliseconds groundBudget);
    void showLegendsOf(std::set<std::string> overlays);
    Pointer pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers);
    void hoverAgain(Qt::KeyboardModifiers modifiers);
    void updateCursor();

    Session* m_session = nullptr;
    render::MapPainter m_painter;
    QColor m_voidColour;
    double m_coveredPx = 0;
    std::chrono::milliseconds m_groundBudget{8};
    DrawList m_drawn; ///< The last picture, for picking.
    QElapsedTimer m_age;
    QTimer m_nextVideoFrame;

    std::optional<QPointF> m_pointer;
    Drag m_drag = Drag::None;
    bool m_spaceHeld = false;
};

} // namespace roam::editor
