#include "core/modules/sail/views/drawing.h"

#include "core/modules/sail/race/vocabulary.h"

namespace roam::sail {

Colour boatColour(int number)
{
    // The common palette's yellow is hard to see on a chart, and so is its sky blue on any water.
    constexpr std::array palette{colours::vermilion,   colours::blue,   colours::green,
                                 colours::purple,      colours::orange, Colour::rgb(0x6a4c93),
                                 Colour::rgb(0x8c5a2b)};
    return palette[static_cast<unsigned>(number - 1) % palette.size()];
}

Colour lineColour(const MapFrame& frame)
{
    return frame.kind == MapKind::Chart ? colours::ink : colours::white;
}

std::vector<Point> Canvas::path(std::span<const LatLon> places) const
{
    std::vector<Point> points;
    points.reserve(places.size());
    for (const LatLon place : places) {
        points.push_back(
            m_frame.copyNear(m_frame.toMap(place), points.empty() ? m_near : points.back()));
    }
    if (m_frame.kind == MapKind::Chart && !points.empty()) {
        const Point middle = Box::around(points).centre();
        const Point shift = m_frame.copyNear(middle, m_near) - middle;
        for (Point& point : points) {
            point = point + shift;
        }
    }
    return points;
}

void Canvas::line(const Style& style, std::span<const LatLon> places, EntityId entity) const
{
    if (places.size() > 1) {
        list.shapes(style).line(path(places), entity);
    }
}

void Canvas::mark(LatLon place, Glyph glyph, Colour colour, double sizePx, EntityId entity) const
{
    list.markers.push_back(
        {.at = at(place), .glyph = glyph, .colour = colour, .sizePx = sizePx, .entity = entity});
}

void Canvas::label(LatLon place, Message text) const
{
    list.labels.push_back({at(place), std::move(text)});
}

void Canvas::append(DrawList drawing) const
{
    if (!drawing.batches.empty()) {
        const Point middle = Box::around(drawing.batches.front().points).centre();
        const Point shift = m_frame.copyNear(middle, m_near) - middle;
        const auto move = [&](Point& point) { point = point + shift; };
        std::ranges::for_each(drawing.batches.front().points, move);
        std::ranges::for_each(drawing.markers, move, &Marker::at);
        std::ranges::for_each(drawing.labels, move, &Label::at);
    }
    list.append(drawing);
}

void Canvas::boat(LatLon place, double headingDeg, double twaDeg, int number, double opacity) const
{
    if (m_frame.kind == MapKind::Chart) {
        mark(place, Glyph::Hull, boatColour(number).withAlpha(opacity), 20, boatId(number));
        list.markers.back().bearingDeg = headingDeg;
        return;
    }
    list.sprites.push_back({.figure = Figure::Boat,
                            .at = at(place),
                            .headingDeg = m_frame.spriteHeadingDeg(headingDeg),
                            .variant = static_cast<int>(std::lround(twaDeg)),
                            .tint = boatColour(number),
                            .opacity = opacity,
                            .entity = boatId(number)});
}

void Canvas::gate(const Gate& gate, bool isFinish, EntityId entity) const
{
    const GateLine ends(gate, m_frame);
    const bool isChart = m_frame.kind == MapKind::Chart;
    const Colour colour = gate.isIce() ? colours::blue : lineColour(m_frame);
    line({.stroke = colour.withAlpha(isChart ? 0.9 : 0.45), .dashed = !isFinish},
         std::array{ends.from(), ends.pointAt(0.5), ends.to()}, entity);

    const Glyph buoy = gate.isIce() ? Glyph::Diamond : Glyph::Dot;
    const auto drawBuoy = [&](LatLon place) {
        mark(place, isFinish ? Glyph::Flag : buoy, gate.isIce() ? colour : colours::orange,
             isFinish ? 16 : 9, entity);
    };
    drawBuoy(ends.from());
    if (gate.kind != Gate::Kind::OneBuoy) {
        drawBuoy(ends.to());
    }

    const auto arrow = [&](double bearingDeg) {
        mark(ends.middle(), Glyph::Arrow, colour, 14, entity);
        list.markers.back().bearingDeg = bearingDeg;
    };
    if (gate.isIce()) {
        arrow(gate.kind == Gate::Kind::IceSouth ? 180 : 0);
    } else if (gate.sense != Gate::Sense::Either) {
        arrow(bearingDeg(ends.from(), ends.pointAt(0.01)) +
              (gate.sense == Gate::Sense::Clockwise ? 90 : -90));
    }
}

void Canvas::zone(const ZoneArea& zone, EntityId entity) const
{
    // A side that is straight in longitude and latitude is bent in Mercator.
    constexpr int partsPerSide = 8;
    std::vector<LatLon> outline;
    const std::vector<Point> corners = zone.cornersToDraw();
    Point a = corners.back();
    for (const Point b : corners) {
        for (int i = 0; i < partsPerSide; ++i) {
            outline.push_back(fromLonLat(a + (b - a) * (1.0 * i / partsPerSide)));
        }
        a = b;
    }
    list.shapes(zoneStyle).polygon(path(outline), entity);
}

void Canvas::start(LatLon place) const
{
    mark(place, Glyph::Ring, colours::green, 16, startId);
}

} // namespace roam::sail
