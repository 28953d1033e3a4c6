#include "core/sim/map_frame.h"

#include "core/base/portable_math.h"
#include "core/base/range.h"

namespace roam {
namespace {

constexpr double metresPerDegree = metresPerNm * nmPerDegree;
constexpr double halfRoot2 = std::numbers::sqrt2 / 2;

/// Turns (east, south) into the tile world's axes, and back.
Point toTileAxes(Point compass)
{
    return Point{compass.y + compass.x, compass.y - compass.x} * halfRoot2;
}

Point toCompassAxes(Point tiles)
{
    return Point{tiles.x - tiles.y, tiles.x + tiles.y} * halfRoot2;
}

double parallelScale(double latDeg)
{
    return portable::cos(portable::radians(latDeg));
}

} // namespace

Status MapFrame::check() const
{
    if (Status status = checkWithin(tileM, smallestTileM, largestTileM, "tile_m"); !status) {
        return status;
    }
    if (std::abs(origin.lat) > highestOriginDeg || std::abs(origin.lon) > 180) {
        return fail(
            msg("must be within %1 degrees of latitude and 180 of longitude", highestOriginDeg),
            "origin");
    }
    return {};
}

Point MapFrame::toMap(LatLon place) const
{
    if (kind == MapKind::Chart) {
        return {place.lon, -mercatorNorthing(place.lat)};
    }
    const Point degrees{wrap180(place.lon - origin.lon) * parallelScale(origin.lat),
                        origin.lat - place.lat};
    return toTileAxes(degrees * (metresPerDegree / tileM));
}

LatLon MapFrame::toLatLon(Point point) const
{
    if (kind == MapKind::Chart) {
        return {latitudeAtNorthing(-point.y), wrap180(point.x)};
    }
    const Point degrees = toCompassAxes(point) * (tileM / metresPerDegree);
    return {origin.lat - degrees.y, wrap180(origin.lon + degrees.x / parallelScale(origin.lat))};
}

Point MapFrame::direction(double bearingDeg) const
{
    const double angle = portable::radians(bearingDeg);
    const Point compass{portable::sin(angle), -portable::cos(angle)};
    return kind == MapKind::Chart ? compass : toTileAxes(compass);
}

double MapFrame::bearingDeg(Point vector) const
{
    const Point compass = kind == MapKind::Chart ? vector : toCompassAxes(vector);
    return wrap360(portable::degrees(portable::atan2(compass.x, -compass.y)));
}

double MapFrame::metresPerUnit(Point where) const
{
    return kind == MapKind::Chart ? metresPerDegree * parallelScale(toLatLon(where).lat) : tileM;
}

Point MapFrame::copyNear(Point point, Point near) const
{
    return kind == MapKind::Chart ? Point{near.x + wrap180(point.x - near.x), point.y} : point;
}

std::string MapFrame::placeText(Point point) const
{
    return kind == MapKind::Chart ? latLonText(toLatLon(point)) : Tile::containing(point).text();
}

} // namespace roam
