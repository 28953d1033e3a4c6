#include "app/editor/quick/timeline_item.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/render/thumbnails.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace roam::editor {
namespace {

constexpr double marginPx = 8;
constexpr double rulerHeightPx = 17;
constexpr double markSpacingPx = 3;
constexpr double labelSpacingPx = 72;
/// At first the timeline spans this many real seconds at the default playback speed.
constexpr double firstSpanRealS = 60;

QColor paletteColour(QPalette::ColorRole role, double opacity = 1)
{
    QColor colour = QGuiApplication::palette().color(role);
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor colourOf(const EventKind& kind)
{
    return render::toQColor(colours::category(qChecksum(QByteArrayView(kind.name))));
}

} // namespace

TimelineItem::TimelineItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    connect(this, &TimelineItem::inkChanged, this, [this] { update(); });
}

void TimelineItem::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(m_clock, &ClockModel::changed, this, &TimelineItem::onCursorChanged);
    connect(m_playback, &Playback::loopChanged, this, [this] { update(); });
    connect(m_zoom, &TimeZoom::changed, this, &TimelineItem::onCursorChanged);
    connect(m_cursor, &TimeCursor::sceneChanged, this, &TimelineItem::onSceneChanged);
    connect(m_cursor, &TimeCursor::snapshotChanged, this, [this] {
        if (m_cursor->snapshot().scene().replay) { // Its span may have grown.
            onSceneChanged();
        }
    });
    onSceneChanged();
}

double TimelineItem::xOf(Tick tick) const
{
    const double share =
        static_cast<double>(tick - m_shown.from) / static_cast<double>(m_shown.to - m_shown.from);
    return marginPx + std::clamp(share, -1.0, 2.0) * (width() - 2 * marginPx);
}

Tick TimelineItem::tickAt(double x) const
{
    const double share = std::clamp((x - marginPx) / (width() - 2 * marginPx), 0.0, 1.0);
    return m_shown.from + std::llround(share * static_cast<double>(m_shown.to - m_shown.from));
}

void TimelineItem::paint(QPainter* painter)
{
    const TimeCursor& cursor = *m_cursor;
    painter->fillRect(band(m_shown.from, m_shown.to), paletteColour(QPalette::Base));
    painter->fillRect(band(0, cursor.snapshot().run.horizon),
                      paletteColour(QPalette::Highlight, 0.3));
    paintRuler(*painter);
    paintSpans(*painter);
    paintMarks(*painter);
    paintSpanLabels(*painter);
    if (const auto& loop = m_playback->loop()) {
        painter->setPen(render::toQColor(colours::orange));
        painter->setBrush(render::toQColor(colours::orange.withAlpha(0.25)));
        painter->drawRect(band(loop->from, loop->to));
    }

    const double x = std::round(xOf(cursor.tick()));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_ink);
    painter->drawRect(QRectF(x - 1, rulerHeightPx - 4, 2, height()));
    painter->drawPolygon(QPolygonF(
        {{x - 5, rulerHeightPx - 5}, {x + 5, rulerHeightPx - 5}, {x, rulerHeightPx + 2}}));
}

void TimelineItem::hoverMoveEvent(QHoverEvent* event)
{
    if (std::exchange(m_hovered, event->position()) == m_hovered) {
        return;
    }
    const Event* mark = m_hovered.y() > rulerHeightPx ? markNear(m_hovered.x()) : nullptr;
    const QString time =
        m_clock->ruler().text(mark != nullptr ? mark->tick : tickAt(m_hovered.x()));
    QString spans;
    for (const TimeSpan& span : m_spans) {
        spans +=
            tr("%1: from %2 to %3")
                .arg(translated(span.label), m_clock->ruler().text(std::max<Tick>(span.from, 0)),
                     m_clock->ruler().text(std::max<Tick>(span.to, 0))) +
            '\n';
    }
    Q_EMIT tipRequested(plainTip(
        time + '\n' + spans +
        (mark != nullptr ? translated(eventText(*mark))
                         : tr("Drag to scrub, Shift+drag to loop, turn the wheel to zoom"))));
}

void TimelineItem::mousePressEvent(QMouseEvent* event)
{
    m_drag = event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Loop : Drag::Scrub;
    m_pressedTick = tickAt(event->position().x());
    const Event* mark =
        event->position().y() > rulerHeightPx ? markNear(event->position().x()) : nullptr;
    if (m_drag == Drag::Scrub && mark != nullptr) {
        m_playback->goTo(mark->tick);
    } else {
        mouseMoveEvent(event);
    }
}

void TimelineItem::mouseMoveEvent(QMouseEvent* event)
{
    const Tick tick = tickAt(event->position().x());
    if (m_drag == Drag::Loop) {
        m_playback->setLoop(
            TickRange{std::min(tick, m_pressedTick), std::max(tick, m_pressedTick)});
    } else {
        m_playback->goTo(tick);
        update();
    }
}

void TimelineItem::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag = Drag::None;
    onCursorChanged();
}

void TimelineItem::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_zoom->setRange(std::nullopt);
}

void TimelineItem::wheelEvent(QWheelEvent* event)
{
    const Tick anchor = tickAt(event->position().x());
    const double factor =
        std::pow(0.8, 1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
    const auto scaled = [&](Tick ticks) -> Tick {
        return std::llround(static_cast<double>(ticks) * factor);
    };
    const Tick from = anchor - scaled(anchor - m_shown.from);
    m_zoom->setRange(TickRange{from, from + scaled(m_shown.to - m_shown.from)});
}

void TimelineItem::onSceneChanged()
{
    const Scene& scene = m_cursor->snapshot().scene();
    m_spans.clear();
    for (const Module* module : modulesOf(scene)) {
        std::ranges::move(module->timeSpans(scene), std::back_inserter(m_spans));
    }
    onCursorChanged();
}

void TimelineItem::onCursorChanged()
{
    const Tick now = m_cursor->tick();
    const bool hasMoved = std::exchange(m_lastCursor, now) != now;
    if (m_drag != Drag::None) {
        // The scale must not change under the pointer.
    } else if (const std::optional<TickRange> zoom = m_zoom->range()) {
        m_shown = *zoom;
        if (const Tick half = (zoom->to - zoom->from) / 2;
            hasMoved && (now < zoom->from || now > zoom->to)) {
            m_zoom->setRange(TickRange{now - half, now + half});
        }
    } else {
        Tick reached = std::max(now, m_cursor->snapshot().run.horizon);
        for (const TimeSpan& span : m_spans) {
            reached = std::max(reached, std::min(span.to, longestRun));
        }
        m_shown = {0, std::llround(firstSpanRealS * ticksPerSecond *
                                   defaultRate(m_cursor->snapshot().scene()))};
        while (reached > m_shown.to - m_shown.to / 16) {
            m_shown.to *= 2;
        }
    }
    update();
}

const Event* TimelineItem::markNear(double x) const
{
    const EventLog& marks = m_cursor->snapshot().run.recording.marks();
    const std::size_t first = marks.firstFrom(tickAt(x - markSpacingPx));
    return first < marks.end() && marks.at(first).tick <= tickAt(x + markSpacingPx)
               ? &marks.at(first)
               : nullptr;
}

QRectF TimelineItem::band(Tick from, Tick to) const
{
    const QRectF track(marginPx, rulerHeightPx, width() - 2 * marginPx,
                       height() - rulerHeightPx - 2);
    return QRectF(QPointF(xOf(from), 0), QPointF(xOf(to), height())) & track;
}

void TimelineItem::paintRuler(QPainter& painter) const
{
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter.setFont(font);
    painter.setPen(paletteColour(QPalette::PlaceholderText));
    for (const auto& [tick, label] :
         m_clock->ruler().marks(m_shown.from, m_shown.to, qRound(width() / labelSpacingPx))) {
        const double x = std::round(xOf(tick));
        painter.drawLine(QLineF(x, 3, x, rulerHeightPx));
        if (x + 4 + painter.fontMetrics().horizontalAdvance(label) <= width()) {
            painter.drawText(QPointF(x + 4, rulerHeightPx - 5), label);
        }
    }
}

void TimelineItem::paintSpans(QPainter& painter) const
{
    painter.setPen(render::toQColor(colours::green));
    painter.setBrush(render::toQColor(colours::green.withAlpha(0.25)));
    for (const TimeSpan& span : m_spans) {
        painter.drawRect(band(span.from, span.to));
    }
}

void TimelineItem::paintSpanLabels(QPainter& painter) const
{
    painter.setPen(m_ink);
    QRectF labelled; // Spans may end together, and their labels must not overprint.
    for (const TimeSpan& span : m_spans) {
        const QRectF area = band(span.from, span.to);
        const QString label = translated(span.label);
        // A label follows its span, where it hides none of the span's marks, if it fits there.
        QRectF room(area.right() + 2, area.top() + 2,
                    painter.fontMetrics().horizontalAdvance(label) + 8, area.height() - 3);
        if (room.right() > width() - marginPx) {
            room.moveRight(area.right() - 1);
        }
        if (!area.isEmpty() && room.left() > area.left() && !room.intersects(labelled)) {
            labelled = room;
            painter.fillRect(room, paletteColour(QPalette::Base, 0.8)); // Fades the marks behind.
            painter.drawText(room, Qt::AlignCenter, label);
        }
    }
}

void TimelineItem::paintMarks(QPainter& painter) const
{
    // At most one mark is drawn every few pixels, however many events there are.
    const EventLog& marks = m_cursor->snapshot().run.recording.marks();
    for (std::size_t number = marks.firstFrom(m_shown.from);
         number < marks.end() && marks.at(number).tick <= m_shown.to;) {
        const Event& mark = marks.at(number);
        const double x = std::round(xOf(mark.tick));
        painter.fillRect(QRectF(x - 1, rulerHeightPx + 4, 2, height() - rulerHeightPx - 10),
                         colourOf(*mark.kind));
        number = marks.firstFrom(std::max(mark.tick + 1, tickAt(x + markSpacingPx)));
    }
}

} // namespace roam::editor
