#include "app/editor/quick/timeline_item.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/render/thumbnails.h"
#include "core/engine/entities.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace roam::editor {
namespace {

constexpr double marginPx = 8;
constexpr double rulerHeightPx = 17;
constexpr double markSpacingPx = 3;
constexpr double labelSpacingPx = 72;
constexpr Tick shortestShown = 30;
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
    connect(m_cursor, &TimeCursor::restarted, this, [this] {
        m_zoomed = false;
        onCursorChanged();
    });
    onCursorChanged();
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
    paintMarks(*painter);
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
    Q_EMIT tipRequested(plainTip(
        time + '\n' +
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
            Playback::Range{std::min(tick, m_pressedTick), std::max(tick, m_pressedTick)});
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
    m_zoomed = false;
}

void TimelineItem::wheelEvent(QWheelEvent* event)
{
    const Tick anchor = tickAt(event->position().x());
    const double factor =
        std::pow(0.8, 1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
    const auto scaled = [&](Tick ticks) -> Tick {
        return std::llround(static_cast<double>(ticks) * factor);
    };
    const Tick span = std::clamp(scaled(m_shown.to - m_shown.from), shortestShown, longestRun);
    const Tick from = std::max<Tick>(0, anchor - scaled(anchor - m_shown.from));
    m_shown = {from, from + span};
    m_zoomed = true;
    update();
}

void TimelineItem::onCursorChanged()
{
    const TimeCursor& cursor = *m_cursor;
    const Tick span = m_shown.to - m_shown.from;
    if (m_drag != Drag::None) {
        // The scale must not change under the pointer.
    } else if (!m_zoomed) {
        const Tick reached = std::max(cursor.tick(), cursor.snapshot().run.horizon);
        m_shown = {0, std::llround(firstSpanRealS * ticksPerSecond *
                                   defaultRate(cursor.snapshot().scene()))};
        while (reached > m_shown.to - m_shown.to / 16) {
            m_shown.to *= 2;
        }
    } else if (cursor.tick() < m_shown.from || cursor.tick() > m_shown.to) {
        const Tick from = std::max<Tick>(0, cursor.tick() - span / 2);
        m_shown = {from, from + span};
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
