#include "core/sim/map_frame.h"

#include "core/base/portable_math.h"
#include "core/base/range.h"

namespace roam {
namespace {

constexpr double metresPerDegree = metresPerNm * nmPerDegree;
constexpr double halfRoot2 = std::numbers::sqrt2 / 2;

/// Turns (east, south) into the map's axes, and back.
Point toMapAxes(const MapFrame& frame, Point compass)
{
    return frame.kind == MapKind::Chart || frame.northUp
               ? compass
               : Point{compass.y + compass.x, compass.y - compass.x} * halfRoot2;
}

Point toCompassAxes(const MapFrame& frame, Point vector)
{
    return frame.kind == MapKind::Chart || frame.northUp
               ? vector
               : Point{vector.x - vector.y, vector.x + vector.y} * halfRoot2;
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
    return toMapAxes(*this, degrees * (metresPerDegree / tileM));
}

LatLon MapFrame::toLatLon(Point point) const
{
    if (kind == MapKind::Chart) {
        return {latitudeAtNorthing(-point.y), wrap180(point.x)};
    }
    const Point degrees = toCompassAxes(*this, point) * (tileM / metresPerDegree);
    return {origin.lat - degrees.y, wrap180(origin.lon + degrees.x / parallelScale(origin.lat))};
}

Point MapFrame::direction(double bearingDeg) const
{
    const double angle = portable::radians(bearingDeg);
    return toMapAxes(*this, {portable::sin(angle), -portable::cos(angle)});
}

double MapFrame::bearingDeg(Point vector) const
{
    const Point compass = toCompassAxes(*this, vector);
    return wrap360(portable::degrees(portable::atan2(compass.x, -compass.y)));
}

std::string_view MapFrame::directionName(Tile step) const
{
    constexpr std::array names{translatable("north"), translatable("north-east"),
                               translatable("east"),  translatable("south-east"),
                               translatable("south"), translatable("south-west"),
                               translatable("west"),  translatable("north-west")};
    return names[std::lround(bearingDeg({1.0 * step.x, 1.0 * step.y}) / 45) % std::ssize(names)];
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

void MapFrame::addToHash(Hasher& hasher) const
{
    hashInto(hasher, kind);
    hashInto(hasher, tileM);
    hashInto(hasher, origin);
    if (northUp) {
        hashInto(hasher, northUp);
    }
}

} // namespace roam
