#pragma once

#include "app/editor/time/clock_model.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "core/sim/module.h"

#include <QQuickPaintedItem>

namespace roam::editor {

/// The timeline in QML: a ruler, what has been played, the modules' spans, the events, the loop
/// and the cursor.
/// A drag scrubs, Shift+drag sets the loop, the wheel zooms and a double click shows everything.
class TimelineItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(roam::editor::TimeCursor* cursor MEMBER m_cursor REQUIRED)
    Q_PROPERTY(roam::editor::Playback* playback MEMBER m_playback REQUIRED)
    Q_PROPERTY(roam::editor::ClockModel* clock MEMBER m_clock REQUIRED)
    Q_PROPERTY(roam::editor::TimeZoom* zoom MEMBER m_zoom REQUIRED)
    /// Bind the theme's text colour to this property so that a change of theme repaints the
    /// timeline.
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY inkChanged)

public:
    explicit TimelineItem(QQuickItem* parent = nullptr);

    double xOf(Tick tick) const;
    Tick tickAt(double x) const;
    const std::vector<TimeSpan>& spans() const { return m_spans; }

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void inkChanged();
    void tipRequested(const QString& markup);

protected:
    void componentComplete() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag { None, Scrub, Loop };

    void onSceneChanged();
    void onCursorChanged();
    /// Returns the marked event within a few pixels of `x`, if there is one.
    const Event* markNear(double x) const;
    QRectF band(Tick from, Tick to) const;
    void paintRuler(QPainter& painter) const;
    void paintSpans(QPainter& painter) const;
    void paintSpanLabels(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    TimeCursor* m_cursor = nullptr;
    Playback* m_playback = nullptr;
    ClockModel* m_clock = nullptr;
    TimeZoom* m_zoom = nullptr;
    QColor m_ink;
    TickRange m_shown{0, 1};
    std::vector<TimeSpan> m_spans;
    Tick m_lastCursor = 0;
    Drag m_drag = Drag::None;
    Tick m_pressedTick = 0;
    QPointF m_hovered;
};

} // namespace roam::editor
