#include "core/modules/sail/race/simplify_track.h"

#include "core/modules/sail/earth/earth.h"

#include <queue>

#include <set>

namespace roam::sail {
namespace {

/// A stretch between two kept points, and the point that lies furthest from its chord.
struct Stretch {
    double offNm = 0;
    std::size_t first = 0;
    std::size_t furthest = 0;
    std::size_t last = 0;

    auto operator<=>(const Stretch&) const = default;
};

/// `points` are in Mercator, and `scales` give the miles in a degree at each.
Stretch measureStretch(std::span<const Point> points, std::span<const double> scales,
                       std::size_t first, std::size_t last)
{
    Stretch stretch{0, first, first, last};
    const Point a = points[first];
    const Point b = points[last];
    for (std::size_t i = first + 1; i < last; ++i) {
        const Point foot =
            a == b ? a : a + (b - a) * std::clamp(nearestFraction(a, b, points[i]), 0.0, 1.0);
        stretch = std::max(stretch, {(points[i] - foot).length() * scales[i], first, i, last});
    }
    return stretch;
}

} // namespace

std::vector<NamedRoute::Stop> simplifyTrack(const std::vector<NamedRoute::Stop>& track,
                                            std::size_t maxStops)
{
    std::vector<Point> points;
    std::vector<double> scales;
    double lengthNm = 0;
    LatLon before = track.front().at;
    for (const NamedRoute::Stop& stop : track) {
        const double lon = lonLatPoint(stop.at, points.empty() ? 0 : points.back().x).x;
        points.push_back({lon, mercatorNorthing(stop.at.lat)});
        scales.push_back(nmPerDegree * parallelScale(stop.at.lat));
        lengthNm += distanceNm(std::exchange(before, stop.at), stop.at);
    }
    const double toleranceNm = std::max(25 / metresPerNm, lengthNm / 5000);

    std::set<std::size_t> kept{0, track.size() - 1};
    std::priority_queue<Stretch> stretches;
    stretches.push(measureStretch(points, scales, 0, track.size() - 1));
    while (kept.size() < maxStops && stretches.top().offNm > toleranceNm) {
        const Stretch worst = stretches.top();
        stretches.pop();
        kept.insert(worst.furthest);
        stretches.push(measureStretch(points, scales, worst.first, worst.furthest));
        stretches.push(measureStretch(points, scales, worst.furthest, worst.last));
    }
    std::vector<NamedRoute::Stop> stops;
    stops.reserve(kept.size());
    for (const std::size_t index : kept) {
        stops.push_back(track[index]);
    }
    return stops;
}

} // namespace roam::sail
