#include "core/modules/sail/earth/earth.h"

#include "core/base/portable_math.h"
#include "core/base/text.h"

namespace roam::sail {

using portable::degrees;
using portable::radians;

double distanceNm(LatLon from, LatLon to)
{
    // The haversine keeps its precision over the few metres of a step on painted water.
    const double north = portable::sin(radians(to.lat - from.lat) / 2);
    const double east = portable::sin(radians(to.lon - from.lon) / 2);
    const double haversine =
        north * north + parallelScale(from.lat) * parallelScale(to.lat) * east * east;
    return 2 * nmPerDegree * degrees(portable::asin(std::sqrt(std::clamp(haversine, 0.0, 1.0))));
}

bool isNearerThan(LatLon from, LatLon to, double limitNm)
{
    // The distance is at least the difference in latitude, and at least 2 / pi of that in longitude
    // along the shorter parallel, whose scale is at least `minScale`. Both factors leave some
    // slack.
    const double minScale = 1 - std::max(std::abs(from.lat), std::abs(to.lat)) / 90;
    const double minDeg = std::max(0.99 * std::abs(to.lat - from.lat),
                                   0.63 * minScale * std::abs(wrap180(to.lon - from.lon)));
    return minDeg * nmPerDegree <= limitNm && distanceNm(from, to) < limitNm;
}

double bearingDeg(LatLon from, LatLon to)
{
    const double apart = radians(to.lon - from.lon);
    const double scale = parallelScale(to.lat);
    const double halfSine = portable::sin(apart / 2);
    const double north = portable::sin(radians(to.lat - from.lat)) +
                         2 * portable::sin(radians(from.lat)) * scale * halfSine * halfSine;
    return wrap360(degrees(portable::atan2(portable::sin(apart) * scale, north)));
}

LatLon stepFrom(LatLon from, double headingDeg, double lengthNm)
{
    const double arcDeg = lengthNm / nmPerDegree;
    const auto [east, north] = portable::sinCos(radians(headingDeg));
    const double lat = from.lat + arcDeg * north;
    return fromLonLat({from.lon + arcDeg * east / parallelScale((from.lat + lat) / 2), lat});
}

LatLon displaced(LatLon from, Point offsetNm)
{
    const double lat = from.lat + offsetNm.y / nmPerDegree;
    return fromLonLat(
        {from.lon + offsetNm.x / nmPerDegree / parallelScale((from.lat + lat) / 2), lat});
}

Point offsetNm(LatLon from, LatLon to)
{
    return LocalPlane(from, (from.lat + to.lat) / 2)(to);
}

double compassDeg(Point offset)
{
    return wrap360(degrees(portable::atan2(offset.x, offset.y)));
}

LatLon along(LatLon from, LatLon to, double fraction)
{
    const Point start{from.lon, from.lat};
    return fromLonLat(start + (lonLatPoint(to, from.lon) - start) * fraction);
}

std::vector<LatLon> greatCircle(LatLon from, LatLon to)
{
    constexpr double strideNm = 30;
    std::vector<LatLon> places{from};
    for (int left = static_cast<int>(distanceNm(from, to) / strideNm); left > 0; --left) {
        places.push_back(stepFrom(places.back(), bearingDeg(places.back(), to), strideNm));
    }
    places.push_back(to);
    return places;
}

double parallelScale(double latDeg)
{
    return portable::sinCos(radians(latDeg)).cos;
}

double nearestFraction(Point a, Point b, Point point)
{
    const double lengthSquared = dot(b - a, b - a);
    return lengthSquared > 0 ? std::clamp(dot(point - a, b - a) / lengthSquared, 0.0, 1.0) : 0;
}

Message distanceText(double lengthNm)
{
    if (lengthNm < 0.2) {
        const double metres = lengthNm * metresPerNm;
        return msg("%1 m", decimal(metres, metres < 10 ? 1 : 0));
    }
    return msg("%1 nm", decimal(lengthNm, lengthNm < 10 ? 2 : 1));
}

} // namespace roam::sail
