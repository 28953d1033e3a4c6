#include "core/modules/sail/earth/projection.h"

#include "core/base/portable_math.h"

#include <algorithm>

namespace roam::sail {
namespace {

using portable::degrees;
using portable::radians;

/// The poles themselves are infinitely far north and south on a conformal map.
portable::SinCos sinCosOffPole(double latDeg)
{
    constexpr double nearPoleDeg = 90 - 1e-7;
    return portable::sinCos(radians(std::clamp(latDeg, -nearPoleDeg, nearPoleDeg)));
}

/// How much the Earth's flattening takes off the isometric latitude.
double flatteningTerm(double eccentricity, double sinLat)
{
    const double product = eccentricity * sinLat;
    return eccentricity == 0 ? 0 : eccentricity / 2 * portable::log((1 + product) / (1 - product));
}

/// Mercator's northing in radians, from which all conformal projections follow.
double isometricLatitude(double eccentricity, double latDeg)
{
    const auto [sin, cos] = sinCosOffPole(latDeg);
    return std::copysign(portable::log((1 + std::abs(sin)) / cos), sin) -
           flatteningTerm(eccentricity, sin);
}

double latitudeOfIsometric(double eccentricity, double isometric)
{
    // Each round gains two digits.
    constexpr int rounds = 6;
    double lat = 0;
    for (int i = 0; i < rounds; ++i) {
        const double onSphere = isometric + flatteningTerm(eccentricity, portable::sin(lat));
        lat = 2 * portable::atan2(portable::exp(onSphere), 1) - std::numbers::pi / 2;
    }
    return degrees(lat);
}

/// As a share of the equator's.
double parallelRadius(double eccentricity, double latDeg)
{
    const auto [sin, cos] = sinCosOffPole(latDeg);
    return cos / std::sqrt(1 - eccentricity * eccentricity * sin * sin);
}

/// Slides a place southward by an angle, about the axis through longitudes 90 and -90.
LatLon tilted(LatLon place, double sinTilt, double cosTilt)
{
    const portable::SinCos lat = portable::sinCos(radians(place.lat));
    const portable::SinCos lon = portable::sinCos(radians(place.lon));
    const Point level{cosTilt * lat.cos * lon.cos + sinTilt * lat.sin, lat.cos * lon.sin};
    const double up = cosTilt * lat.sin - sinTilt * lat.cos * lon.cos;
    return {degrees(portable::asin(std::clamp(up, -1.0, 1.0))),
            degrees(portable::atan2(level.y, level.x))};
}

} // namespace

Projection Projection::rotated(LatLon southPole)
{
    Projection result;
    result.m_kind = Kind::Rotated;
    result.m_centralLon = wrap180(southPole.lon);
    result.m_sinTilt = portable::sin(radians(90 + southPole.lat));
    result.m_cosTilt = portable::cos(radians(90 + southPole.lat));
    return result;
}

Projection Projection::lambert(double eccentricity, double centralLon, double firstLat,
                               double secondLat)
{
    const bool isTangent = std::abs(firstLat - secondLat) < 1e-6;
    const double cone = isTangent ? portable::sin(radians(firstLat))
                                  : portable::log(parallelRadius(eccentricity, firstLat) /
                                                  parallelRadius(eccentricity, secondLat)) /
                                        (isometricLatitude(eccentricity, secondLat) -
                                         isometricLatitude(eccentricity, firstLat));
    return conic(eccentricity, centralLon, firstLat, cone);
}

Projection Projection::polarStereographic(double eccentricity, double centralLon, double trueLat)
{
    return conic(eccentricity, centralLon, trueLat, std::copysign(1.0, trueLat));
}

Projection Projection::mercator(double eccentricity)
{
    Projection result;
    result.m_kind = Kind::Mercator;
    result.m_eccentricity = eccentricity;
    return result;
}

Projection Projection::conic(double eccentricity, double centralLon, double trueLat, double cone)
{
    Projection result;
    result.m_kind = Kind::Conic;
    result.m_centralLon = wrap180(centralLon);
    result.m_eccentricity = eccentricity;
    result.m_cone = cone;
    result.m_equatorRadius = degrees(parallelRadius(eccentricity, trueLat)) / cone *
                             portable::exp(cone * isometricLatitude(eccentricity, trueLat));
    return result;
}

Point Projection::project(LatLon place) const
{
    const double lon = wrap180(place.lon - m_centralLon);
    if (m_kind == Kind::Rotated) {
        const LatLon turned = tilted({place.lat, lon}, m_sinTilt, m_cosTilt);
        return {turned.lon, turned.lat};
    }
    const double isometric = isometricLatitude(m_eccentricity, place.lat);
    if (m_kind == Kind::Mercator) {
        return {lon, degrees(isometric)};
    }
    const auto [sin, cos] = portable::sinCos(radians(m_cone * lon));
    return Point{sin, -cos} * (m_equatorRadius * portable::exp(-m_cone * isometric));
}

LatLon Projection::toEarth(Point point) const
{
    LatLon place{point.y, point.x};
    switch (m_kind) {
    case Kind::Plain: break;
    case Kind::Rotated: place = tilted(place, -m_sinTilt, m_cosTilt); break;
    case Kind::Mercator: place.lat = latitudeOfIsometric(m_eccentricity, radians(point.y)); break;
    case Kind::Conic: {
        const Point scaled = point * (1 / m_equatorRadius);
        place = {latitudeOfIsometric(m_eccentricity, -portable::log(scaled.length()) / m_cone),
                 degrees(portable::atan2(scaled.x, -scaled.y)) / m_cone};
        break;
    }
    }
    return {place.lat, wrap180(place.lon + m_centralLon)};
}

Point Projection::northAt(Point point) const
{
    Point north;
    if (m_kind == Kind::Conic) {
        north = point * -m_cone;
    } else if (m_kind == Kind::Rotated) {
        const portable::SinCos lat = portable::sinCos(radians(point.y));
        const portable::SinCos lon = portable::sinCos(radians(point.x));
        north = {-m_sinTilt * lon.sin, m_cosTilt * lat.cos - m_sinTilt * lat.sin * lon.cos};
    }
    const double length = north.length();
    return length > 0 ? north * (1 / length) : Point{0, 1};
}

} // namespace roam::sail
