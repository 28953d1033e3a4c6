#pragma once

/// \file
/// The race's Earth: a sphere on which one minute of arc is one nautical mile.

#include "core/base/geo.h"

namespace roam::sail {

/// A boat that sails beyond this latitude is aground.
inline constexpr double highestLatDeg = 88;
inline constexpr double secondsPerHour = 3600;

/// The distance along the great circle.
double distanceNm(LatLon from, LatLon to);

/// Whether distanceNm() is under the limit. It is much quicker where the places are far apart.
bool isNearerThan(LatLon from, LatLon to, double limitNm);

/// The great circle's bearing as it leaves `from`.
double bearingDeg(LatLon from, LatLon to);

/// Where one step on a constant heading ends.
LatLon stepFrom(LatLon from, double headingDeg, double lengthNm);

/// The place that lies a short way off, given in miles east and north.
LatLon displaced(LatLon from, Point offsetNm);

/// The reverse of displaced(), the short way round the Earth.
Point offsetNm(LatLon from, LatLon to);

/// The bearing of such an offset, from 0 to 360.
double compassDeg(Point offset);

/// The place `fraction` of the way along a step, in unprojected longitude and latitude.
LatLon along(LatLon from, LatLon to, double fraction);

/// Places along the shortest way, close enough together to look curved.
std::vector<LatLon> greatCircle(LatLon from, LatLon to);

/// The length of a degree of longitude at that latitude, in degrees of latitude.
double parallelScale(double latDeg);

/// Projects places to miles east and north of an origin. It is accurate only near the origin, and
/// most accurate at the latitude `trueLatDeg`.
class LocalPlane {
public:
    explicit LocalPlane(LatLon origin) : LocalPlane(origin, origin.lat) {}
    LocalPlane(LatLon origin, double trueLatDeg)
        : m_origin(origin), m_scale(parallelScale(trueLatDeg))
    {
    }

    Point operator()(LatLon place) const
    {
        return Point{wrap180(place.lon - m_origin.lon) * m_scale, place.lat - m_origin.lat} *
               nmPerDegree;
    }

private:
    LatLon m_origin;
    double m_scale;
};

/// (longitude, latitude), with the longitude within 180 degrees of `nearLon`. Plane geometry on
/// such points works across the antimeridian.
inline Point lonLatPoint(LatLon place, double nearLon)
{
    const double offset = place.lon - nearLon;
    return {std::abs(offset) <= 180 ? place.lon : nearLon + wrap180(offset), place.lat};
}

inline LatLon fromLonLat(Point point)
{
    return {point.y, point.x >= -180 && point.x < 180 ? point.x : wrap180(point.x)};
}

constexpr double cross(Point u, Point v)
{
    return u.x * v.y - u.y * v.x;
}

constexpr double dot(Point u, Point v)
{
    return u.x * v.x + u.y * v.y;
}

/// How far along a-b, from 0 to 1, it comes nearest to `point`.
double nearestFraction(Point a, Point b, Point point);

inline double distanceToSegment(Point point, Point a, Point b)
{
    return (a + (b - a) * nearestFraction(a, b, point) - point).length();
}

/// "12.4 nm", or "85 m" under a fifth of a mile.
Message distanceText(double lengthNm);

} // namespace roam::sail
