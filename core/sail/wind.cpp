#include "core/sail/wind.h"

#include "core/base/portable_math.h"
#include "core/base/random.h"
#include "core/sail/earth.h"

namespace roam::sail {
namespace {

constexpr double knotsPerMs = secondsPerHour / metresPerNm;

/// Where air that moves by (east, north) comes from.
double sourceDeg(Point flow)
{
    return flow == Point() ? 0 : wrap360(portable::degrees(portable::atan2(-flow.x, -flow.y)));
}

/// A weighted sum over grid nodes.
struct Blend {
    Point flowMs;
    double speedMs = 0;

    void add(WindGrid::Node node, double weight)
    {
        // A masked node that has no say must not spoil the sum.
        if (weight > 0) {
            const Point flow{node.eastMs, node.northMs};
            flowMs = flowMs + flow * weight;
            speedMs += flow.length() * weight;
        }
    }
};

/// Adds the four nodes round `place`; false when the grid does not reach there.
bool blendGrid(const WindGrid& grid, LatLon place, double weight, Blend& blend)
{
    constexpr double slack = 1e-9; // A place on the grid's border is inside, however it rounds.
    const double y = (place.lat - grid.southWest.lat) / grid.latStepDeg;
    const double x = (wrap360(place.lon - grid.southWest.lon + slack) - slack) / grid.lonStepDeg;
    const int lastColumn = grid.circlesEarth() ? grid.columns : grid.columns - 1;
    if (y < -slack || y > grid.rows - 1 + slack ||
        (x > lastColumn + slack && !grid.circlesEarth())) {
        return false;
    }
    const int row = std::min(static_cast<int>(y), grid.rows - 2);
    const int west = std::min(static_cast<int>(x), lastColumn - 1);
    const int east = west + 1 < grid.columns ? west + 1 : 0;
    const double northward = std::clamp(y - row, 0.0, 1.0);
    const double eastward = std::clamp(x - west, 0.0, 1.0);
    const WindGrid::Node* south = &grid.nodes[static_cast<std::size_t>(row) * grid.columns];
    const WindGrid::Node* north = south + grid.columns;
    blend.add(south[west], weight * (1 - northward) * (1 - eastward));
    blend.add(south[east], weight * (1 - northward) * eastward);
    blend.add(north[west], weight * northward * (1 - eastward));
    blend.add(north[east], weight * northward * eastward);
    return true;
}

/// A smooth, seeded wave between -1 and 1, with about one crest for each unit of `time`.
double swing(std::uint64_t seed, double time)
{
    const double turn = std::floor(2 * time);
    const auto extreme = [&](double index) {
        const auto whole = static_cast<std::int64_t>(index);
        return RandomStream{noise(seed, whole)}.real(0.3, 1) * (whole % 2 == 0 ? 1 : -1);
    };
    const double part = 2 * time - turn;
    return std::lerp(extreme(turn), extreme(turn + 1), part * part * (3 - 2 * part));
}

Wind shiftingWind(const Weather& weather, std::uint64_t seed, double seconds)
{
    constexpr double gustShare = 0.15;
    const double time = seconds / weather.periodS;
    return {weather.speedKn * (1 + gustShare * swing(noise(seed, 1), 1.37 * time + 0.25)),
            wrap360(weather.fromDeg + weather.shiftDeg * swing(noise(seed, 2), time + 0.25))};
}

/// The flow round one low, in knots, which is strongest a quarter of the way to its rim.
Point flowRoundLow(RandomStream low, LatLon place, double scale, double slotLon, double hours)
{
    constexpr double rimDeg = 22;
    constexpr double driftDegPerHour = 0.45;
    constexpr double inflow = 0.25;
    const double centreLon = slotLon + low.real(-12, 12) + driftDegPerHour * hours;
    const double centreLat = std::copysign(low.real(42, 60), place.lat);
    const double peakKn = low.real(16, 34);
    const Point out =
        Point{wrap180(place.lon - centreLon) * scale, place.lat - centreLat} * (1 / rimDeg);
    const double reach = dot(out, out);
    if (reach >= 1) {
        return {};
    }
    // Anticlockwise in the north, clockwise in the south. 10.4 brings the profile's top to 1.
    const double profile = 10.4 * (1 - reach) * (1 - reach) / (1 + 20 * reach);
    const Point round = Point{-out.y, out.x} * std::copysign(1.0, place.lat);
    return (round - out * inflow) * (peakKn * profile);
}

/// The steady wind, with a train of lows drifting east through the middle latitudes.
Wind windAmongLows(const Weather& weather, std::uint64_t seed, LatLon place, double seconds)
{
    constexpr int lowsRoundEarth = 8;
    const double source = portable::radians(weather.fromDeg);
    const double scale = parallelScale(place.lat);
    Point flow = Point{portable::sin(source), portable::cos(source)} * -weather.speedKn;
    for (int i = 0; i < lowsRoundEarth; ++i) {
        flow = flow + flowRoundLow({noise(seed, place.lat < 0, i)}, place, scale,
                                   i * 360.0 / lowsRoundEarth, seconds / secondsPerHour);
    }
    return {flow.length(), sourceDeg(flow)};
}

} // namespace

std::string_view coverText(Cover cover)
{
    switch (cover) {
    case Cover::Covered: break;
    case Cover::TooEarly: return "The forecast has not begun, so its first wind holds";
    case Cover::TooLate: return "The forecast has run out, so its last wind holds";
    case Cover::OffGrid: return "The place is outside the forecast's area, so it is calm";
    case Cover::Masked: return "The forecast has no value there, so it is calm";
    }
    return {};
}

Box WindGrid::area() const
{
    const Point corner{southWest.lon, southWest.lat};
    return {corner, corner + Point{circlesEarth() ? 360 : (columns - 1) * lonStepDeg,
                                   (rows - 1) * latStepDeg}};
}

Wind Forecast::at(LatLon place, UtcSeconds time, Interpolation interpolation) const
{
    const UtcSeconds held = std::clamp(time, firstTime(), lastTime());
    const auto later = std::ranges::lower_bound(grids, held, {}, &WindGrid::time);
    const double share = later->time == held
                             ? 1
                             : static_cast<double>(held - later[-1].time) /
                                   static_cast<double>(later->time - later[-1].time);
    Blend blend;
    if (!blendGrid(*later, place, share, blend) ||
        (share < 1 && !blendGrid(later[-1], place, 1 - share, blend))) {
        return {.cover = Cover::OffGrid};
    }
    if (!std::isfinite(blend.speedMs)) {
        return {.cover = Cover::Masked};
    }
    const double speedMs =
        interpolation == Interpolation::Uv ? blend.flowMs.length() : blend.speedMs;
    const Cover outside = time < held ? Cover::TooEarly : Cover::TooLate;
    return {speedMs * knotsPerMs, sourceDeg(blend.flowMs), time == held ? Cover::Covered : outside};
}

Wind WindField::at(LatLon place, Tick tick) const
{
    const Tick second = tick / ticksPerSecond;
    switch (weather.kind) {
    case Weather::Kind::Steady: break;
    case Weather::Kind::Shifting: return shiftingWind(weather, seed, static_cast<double>(second));
    case Weather::Kind::Lows:
        return windAmongLows(weather, seed, place, static_cast<double>(second));
    case Weather::Kind::Forecast:
        return forecast->at(place, startUtc + second, weather.interpolation);
    }
    return {weather.speedKn, wrap360(weather.fromDeg)};
}

} // namespace roam::sail
