#include "core/modules/sail/earth/shore.h"

namespace roam::sail {
namespace {

/// Calls `search` with the edges around `place`, doubling the radius each time. `search` returns
/// the distance of what it found, and the first distance that is within the radius is the result.
std::optional<double> searchOutward(const Shore& shore, LatLon place, const auto& search)
{
    constexpr int doublings = 8;
    for (int left = doublings; left >= 0; --left) {
        const double radiusNm = shore.horizonNm() / (1 << left);
        if (const double foundNm = search(shore.edgesNear(place, radiusNm)); foundNm <= radiusNm) {
            return foundNm;
        }
    }
    return std::nullopt;
}

struct ShorePoint {
    LatLon at;
    int shoreline = 0;
    double awayNm = std::numeric_limits<double>::infinity();
};

std::array<ShorePoint, 2> twoNearest(const std::vector<ShoreEdge>& edges, const LocalPlane& plane)
{
    std::array<ShorePoint, 2> nearest;
    for (const ShoreEdge& edge : edges) {
        for (const LatLon end : {edge.from, edge.to}) {
            const ShorePoint point{end, edge.shoreline, plane(end).length()};
            // Each point ends two edges, and counts once.
            if (point.awayNm < nearest[1].awayNm &&
                (plane(end) - plane(nearest[0].at)).length() > 1e-9) {
                nearest[1] = point;
                if (nearest[1].awayNm < nearest[0].awayNm) {
                    std::swap(nearest[0], nearest[1]);
                }
            }
        }
    }
    return nearest;
}

std::optional<ShoreHit> firstSampledHit(const Shore& shore, LatLon from, LatLon to)
{
    const Point start = lonLatPoint(from, from.lon);
    const Point stride = (lonLatPoint(to, from.lon) - start) * (1.0 / sampledPieces);
    for (int piece = 0; piece < sampledPieces; ++piece) {
        const std::optional<ShoreEdge> edge = sampledEdge(shore, from, to, piece);
        if (!edge) {
            continue;
        }
        const Point a = start + stride * piece;
        if (const auto part =
                crossingFraction(a, start + stride * (piece + 1), lonLatPoint(edge->from, a.x),
                                 lonLatPoint(edge->to, a.x))) {
            return ShoreHit{(piece + *part) / sampledPieces, *edge};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ShoreEdge> sampledEdge(const Shore& shore, LatLon from, LatLon to, int piece)
{
    const LatLon middle = along(from, to, (piece + 0.5) / sampledPieces);
    const LocalPlane plane(middle);
    std::array<ShorePoint, 2> nearest;
    const auto search = [&](const std::vector<ShoreEdge>& edges) {
        nearest = twoNearest(edges, plane);
        return nearest[1].awayNm;
    };
    if (!searchOutward(shore, middle, search) || nearest[0].shoreline != nearest[1].shoreline) {
        return std::nullopt;
    }
    return ShoreEdge{nearest[0].at, nearest[1].at, nearest[0].shoreline};
}

std::optional<ShoreHit> firstHit(const Shore& shore, CoastRule rule, LatLon from, LatLon to)
{
    return rule == CoastRule::Exact ? shore.firstHit(from, to) : firstSampledHit(shore, from, to);
}

std::optional<LatLon> firstLandfall(const Shore& shore, std::span<const LatLon> way)
{
    for (std::size_t i = 1; i < way.size(); ++i) {
        if (const std::optional<ShoreHit> hit = shore.firstHit(way[i - 1], way[i])) {
            return along(way[i - 1], way[i], hit->fraction);
        }
    }
    return std::nullopt;
}

LatLon waterNear(const Shore& shore, LatLon place, double radiusNm)
{
    constexpr int rings = 10;
    constexpr int stepDeg = 15;
    for (int ring = 1; ring <= rings && !shore.isWater(place); ++ring) {
        for (int bearing = 0; bearing < 360; bearing += stepDeg) {
            if (const LatLon near = stepFrom(place, bearing, radiusNm * ring / rings);
                shore.isWater(near)) {
                return near;
            }
        }
    }
    return place;
}

std::optional<double> distanceToShoreNm(const Shore& shore, LatLon place)
{
    const LocalPlane plane(place);
    return searchOutward(shore, place, [&](const std::vector<ShoreEdge>& edges) {
        double minNm = std::numeric_limits<double>::infinity();
        for (const ShoreEdge& edge : edges) {
            const Point a = plane(edge.from);
            const Point b = plane(edge.to);
            minNm = std::min(minNm, distanceToSegment({}, a, b));
        }
        return minNm;
    });
}

double refloatFraction(const Shore& shore, LatLon from, LatLon to, double hitFraction)
{
    // Without a clearance, a boat that keeps trying would creep to within rounding of the shore.
    constexpr double clearanceNm = 0.01 / metresPerNm;
    const LatLon hit = along(from, to, hitFraction);
    for (int tenths = 9; tenths > 0; --tenths) {
        const double fraction = hitFraction * tenths / 10;
        const LatLon place = along(from, to, fraction);
        if (distanceNm(place, hit) >= clearanceNm && shore.isWater(place)) {
            return fraction;
        }
    }
    return 0;
}

} // namespace roam::sail
