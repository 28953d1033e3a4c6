#include "core/modules/sail/race/course.h"

#include "core/base/portable_math.h"

#include <numeric>

namespace roam::sail {
namespace {

Point toMercator(Point lonLat)
{
    return {lonLat.x, mercatorNorthing(lonLat.y)};
}

LatLon fromMercator(Point point)
{
    return fromLonLat({point.x, latitudeAtNorthing(point.y)});
}

/// Where the line from a single buoy ends, in unprojected longitude and latitude.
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

/// The step as (longitude, latitude) points, shifted by a multiple of 360 degrees to lie nearest to
/// `bounds`. Nothing if it stays clear of them.
std::optional<std::pair<Point, Point>> stepNear(const Box& bounds, LatLon from, LatLon to)
{
    if (std::max(from.lat, to.lat) < bounds.min.y || std::min(from.lat, to.lat) > bounds.max.y) {
        return std::nullopt;
    }
    const Point start = lonLatPoint(from, bounds.centre().x);
    const Point end = lonLatPoint(to, start.x);
    if (std::max(start.x, end.x) < bounds.min.x || std::min(start.x, end.x) > bounds.max.x) {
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
                                              : lonLatPoint(gate.to->latLon(frame), start.x);
    end.y = isIce() ? start.y : end.y;
    m_a = toMercator(start);
    m_b = toMercator(end);
    m_bounds = Box::around(std::array{start, end});
    if (m_kind == Gate::Kind::IceSouth) {
        m_bounds.min.y = -90;
    } else if (m_kind == Gate::Kind::IceNorth) {
        m_bounds.max.y = 90;
    }
}

LatLon GateLine::pointAt(double fraction) const
{
    return fromMercator(m_a + (m_b - m_a) * fraction);
}

LatLon GateLine::nearestPoint(LatLon place) const
{
    const Point point = toMercator(lonLatPoint(place, m_bounds.centre().x));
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
    const Point point = toMercator(lonLatPoint(place, m_bounds.centre().x));
    return pointAt(std::clamp(nearestFraction(m_a, m_b, point), margin, 1 - margin));
}

std::array<Point, 2> GateLine::seenFrom(LatLon place) const
{
    const Point point = toMercator(lonLatPoint(place, m_bounds.centre().x));
    const double nmPerUnit = nmPerDegree * parallelScale(place.lat);
    return {(m_a - point) * nmPerUnit, (m_b - point) * nmPerUnit};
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
    if (!endsBeyond || end.x < m_bounds.min.x || end.x > m_bounds.max.x) {
        return std::nullopt;
    }
    const double meridian = std::clamp(start.x, m_bounds.min.x, m_bounds.max.x);
    const double fraction = meridian == start.x ? 1 : (meridian - start.x) / (end.x - start.x);
    return GateCrossing{fraction, fromMercator(start + (end - start) * fraction)};
}

ZoneArea::ZoneArea(const Zone& zone, const MapFrame& frame)
{
    for (const Place& corner : zone.corners) {
        const LatLon place = corner.latLon(frame);
        m_ring.push_back(lonLatPoint(place, m_ring.empty() ? place.lon : m_ring.back().x));
    }
    m_ring.push_back(lonLatPoint(zone.corners.front().latLon(frame), m_ring.back().x));
    m_bounds = Box::around(m_ring);
    m_isSouthern = m_bounds.centre().y < 0;
    if (m_bounds.width() > 180) {
        m_bounds = {{-360, m_bounds.min.y}, {360, m_bounds.max.y}};
    }
}

std::vector<Point> ZoneArea::outline(int moreTurns) const
{
    if (!goesRoundPole()) {
        return {m_ring.begin(), m_ring.end() - 1};
    }
    const Point turn = m_ring.back() - m_ring.front();
    std::vector<Point> points{m_ring.front() - turn * moreTurns};
    for (int copy = -moreTurns; copy <= moreTurns; ++copy) {
        for (const Point corner : std::span(m_ring).subspan(1)) {
            points.push_back(corner + turn * copy);
        }
    }
    const int quarters = 4 * (2 * moreTurns + 1);
    const double lastLon = points.back().x;
    for (int quarter = 0; quarter <= quarters; ++quarter) {
        points.push_back(
            {lastLon - turn.x * quarter / 4, m_isSouthern ? -highestLatDeg : highestLatDeg});
    }
    return points;
}

bool ZoneArea::contains(LatLon place) const
{
    // Counts the sides that the meridian meets on its way to the further pole, which is outside.
    bool inside = false;
    for (std::size_t i = 1; i < m_ring.size(); ++i) {
        const double fromLon = wrap180(m_ring[i - 1].x - place.lon);
        const double toLon = wrap180(m_ring[i].x - place.lon);
        if ((fromLon > 0) != (toLon > 0) && std::abs(toLon - fromLon) <= 180) {
            const double lat = std::lerp(m_ring[i - 1].y, m_ring[i].y, fromLon / (fromLon - toLon));
            inside = inside != ((lat > place.lat) == m_isSouthern);
        }
    }
    return inside;
}

std::optional<double> ZoneArea::entry(LatLon from, LatLon to) const
{
    if (!stepNear(m_bounds, from, to) || contains(from)) {
        return std::nullopt;
    }
    std::optional<double> first;
    for (std::size_t i = 1; i < m_ring.size(); ++i) {
        const Point start = lonLatPoint(from, std::midpoint(m_ring[i - 1].x, m_ring[i].x));
        const std::optional<double> fraction =
            crossingFraction(start, lonLatPoint(to, start.x), m_ring[i - 1], m_ring[i]);
        if (fraction && (!first || fraction < first)) {
            first = fraction;
        }
    }
    return first;
}

} // namespace roam::sail
