#include "core/modules/sail/earth/wind.h"

#include "core/base/portable_math.h"
#include "core/base/random.h"
#include "core/modules/sail/earth/earth.h"

namespace roam::sail {
namespace {

/// A smooth, seeded wave between -1 and 1, with about one crest for each unit of `time`.
double smoothNoise(std::uint64_t seed, double time)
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
    return {weather.speedKn * (1 + gustShare * smoothNoise(noise(seed, 1), 1.37 * time + 0.25)),
            wrap360(weather.fromDeg + weather.shiftDeg * smoothNoise(noise(seed, 2), time + 0.25))};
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

Wind WindField::at(LatLon place, Tick tick) const
{
    const Tick second = tick / ticksPerSecond;
    switch (weather.kind) {
    case Weather::Kind::Steady: break;
    case Weather::Kind::Shifting: return shiftingWind(weather, seed, static_cast<double>(second));
    case Weather::Kind::Lows:
        return windAmongLows(weather, seed, place, static_cast<double>(second));
    case Weather::Kind::Forecast: {
        const Wind wind = forecast->at(place, startUtc + second, weather.interpolation);
        const bool mayHold = wind.cover == Cover::TooLate || wind.cover == Cover::InGap;
        return mayHold && weather.holdLastWind
                   ? forecast->lastBefore(place, startUtc + second, weather.interpolation)
                   : wind;
    }
    }
    return {weather.speedKn, wrap360(weather.fromDeg)};
}

} // namespace roam::sail
