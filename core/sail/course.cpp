#include "core/sail/course.h"

#include "core/base/portable_math.h"

namespace roam::sail {
namespace {

Point toMercator(Point plain)
{
    return {plain.x, mercatorNorthing(plain.y)};
}

LatLon fromMercator(Point point)
{
    return fromPlain({point.x, latitudeAtNorthing(point.y)});
}

/// Where the line from a single buoy ends, in plain longitude and latitude.
Point farEnd(LatLon buoy, double leaveDeg)
{
    constexpr double lengthDeg = 2000 / nmPerDegree;
    const double limitDeg = std::max(80.0, std::abs(buoy.lat));
    const double bearing = portable::radians(leaveDeg + 180);
    const double north = portable::cos(bearing);
    const double east = portable::sin(bearing);
    if (std::abs(north) < 1e-7) {
        return {buoy.lon + lengthDeg * east / parallelScale(buoy.lat), buoy.lat};
    }
    const double lat = std::clamp(buoy.lat + lengthDeg * north, -limitDeg, limitDeg);
    return {buoy.lon + east / north * (mercatorNorthing(lat) - mercatorNorthing(buoy.lat)), lat};
}

/// The step in plain longitude and latitude, on the turn of the Earth nearest to `bounds`; nothing
/// if it stays clear of them.
std::optional<std::pair<Point, Point>> stepNear(const Box& bounds, LatLon from, LatLon to)
{
    if (std::max(from.lat, to.lat) < bounds.least.y || std::min(from.lat, to.lat) > bounds.most.y) {
        return std::nullopt;
    }
    const Point start = plainPoint(from, bounds.centre().x);
    const Point end = plainPoint(to, start.x);
    if (std::max(start.x, end.x) < bounds.least.x || std::min(start.x, end.x) > bounds.most.x) {
        return std::nullopt;
    }
    return std::pair(start, end);
}

} // namespace

GateLine::GateLine(const Gate& gate, const MapFrame& frame)
    : m_kind(gate.kind), m_sense(gate.sense), m_from(gate.from.latLon(frame))
{
    const Point start{m_from.lon, m_from.lat};
    Point end = m_kind == Gate::Kind::OneBuoy ? farEnd(m_from, *gate.leaveDeg)
                                              : plainPoint(gate.to->latLon(frame), start.x);
    end.y = isIce() ? start.y : end.y;
    m_a = toMercator(start);
    m_b = toMercator(end);
    m_bounds = Box::around(std::array{start, end});
    if (m_kind == Gate::Kind::IceSouth) {
        m_bounds.least.y = -90;
    } else if (m_kind == Gate::Kind::IceNorth) {
        m_bounds.most.y = 90;
    }
}

LatLon GateLine::pointAt(double fraction) const
{
    return fromMercator(m_a + (m_b - m_a) * fraction);
}

LatLon GateLine::nearestPoint(LatLon place) const
{
    const Point point = toMercator(plainPoint(place, m_bounds.centre().x));
    const std::array candidates{from(), to(), pointAt(nearestFraction(m_a, m_b, point))};
    std::array<double, 3> distances{};
    std::ranges::transform(candidates, distances.begin(),
                           [&](LatLon candidate) { return distanceNm(place, candidate); });
    return candidates[std::ranges::min_element(distances) - distances.begin()];
}

LatLon GateLine::nearestInside(LatLon place, double marginNm) const
{
    const double marginDeg = marginNm / nmPerDegree / parallelScale(place.lat);
    const double margin = std::min(0.5, marginDeg / (m_b - m_a).length());
    const Point point = toMercator(plainPoint(place, m_bounds.centre().x));
    return pointAt(std::clamp(nearestFraction(m_a, m_b, point), margin, 1 - margin));
}

std::optional<GateCrossing> GateLine::crossing(LatLon from, LatLon to) const
{
    const auto step = stepNear(m_bounds, from, to);
    if (!step) {
        return std::nullopt;
    }
    const Point start = toMercator(step->first);
    const Point end = toMercator(step->second);
    return isIce() ? iceCrossing(start, end) : lineCrossing(start, end);
}

std::optional<GateCrossing> GateLine::lineCrossing(Point start, Point end) const
{
    const std::optional<double> fraction = crossingFraction(start, end, m_a, m_b);
    if (!fraction) {
        return std::nullopt;
    }
    const bool isClockwise = cross(end - start, m_b - m_a) >= 0;
    return GateCrossing{*fraction, fromMercator(start + (end - start) * *fraction),
                        m_sense == Gate::Sense::Either || isIce() ||
                            isClockwise == (m_sense == Gate::Sense::Clockwise)};
}

std::optional<GateCrossing> GateLine::iceCrossing(Point start, Point end) const
{
    if (const std::optional<GateCrossing> over = lineCrossing(start, end)) {
        return over;
    }
    const bool endsBeyond = m_kind == Gate::Kind::IceSouth ? end.y < m_a.y : end.y > m_a.y;
    if (!endsBeyond || end.x < m_bounds.least.x || end.x > m_bounds.most.x) {
        return std::nullopt;
    }
    const double meridian = std::clamp(start.x, m_bounds.least.x, m_bounds.most.x);
    const double fraction = meridian == start.x ? 1 : (meridian - start.x) / (end.x - start.x);
    return GateCrossing{fraction, fromMercator(start + (end - start) * fraction)};
}

ZoneArea::ZoneArea(const Zone& zone, const MapFrame& frame)
{
    for (const Place& corner : zone.corners) {
        const LatLon place = corner.latLon(frame);
        m_corners.push_back(plainPoint(place, m_corners.empty() ? place.lon : m_corners.back().x));
    }
    m_bounds = Box::around(m_corners);
}

bool ZoneArea::contains(LatLon place) const
{
    const Point point = plainPoint(place, m_bounds.centre().x);
    bool inside = false;
    Point a = m_corners.back();
    for (const Point b : m_corners) {
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

std::optional<double> ZoneArea::entry(LatLon from, LatLon to) const
{
    const auto step = stepNear(m_bounds, from, to);
    if (!step || contains(from)) {
        return std::nullopt;
    }
    std::optional<double> first;
    Point a = m_corners.back();
    for (const Point b : m_corners) {
        const std::optional<double> fraction = crossingFraction(step->first, step->second, a, b);
        if (fraction && (!first || fraction < first)) {
            first = fraction;
        }
        a = b;
    }
    return first;
}

} // namespace roam::sail
