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

} // namespace

std::vector<GribFile> Weather::forecastFiles() const
{
    std::vector<GribFile> files = moreFiles;
    if (file) {
        files.insert(files.begin(), {*file});
    }
    return files;
}

void Weather::setForecastFiles(std::vector<GribFile> files)
{
    file.reset();
    if (!files.empty()) {
        file = files.front().file;
        files.erase(files.begin());
    }
    moreFiles = std::move(files);
}

WindField::WindField(Weather weather, std::uint64_t seed, UtcSeconds start)
    : startUtc(start), m_weather(std::move(weather)), m_seed(seed)
{
    const double source = portable::radians(m_weather.fromDeg);
    m_steadyFlowKn = Point{portable::sin(source), portable::cos(source)} * -m_weather.speedKn;
    for (const bool isSouth : {false, true}) {
        for (int i = 0; i < lowsRoundEarth; ++i) {
            RandomStream random{noise(seed, isSouth, i)};
            Low& low = m_lows[isSouth ? 1 : 0][i];
            low.centre.lon = i * 360.0 / lowsRoundEarth + random.real(-12, 12);
            low.centre.lat = random.real(42, 60) * (isSouth ? -1 : 1);
            low.peakKn = random.real(16, 34);
        }
    }
}

/// In knots. It is strongest a quarter of the way to the low's rim.
Point WindField::Low::flowAt(LatLon place, double parallelScale, double hours) const
{
    constexpr double rimDeg = 22;
    constexpr double driftDegPerHour = 0.45;
    constexpr double inflow = 0.25;
    if (std::abs(place.lat - centre.lat) > rimDeg + 1) {
        return {};
    }
    // Most places need no wrapping, which is slow.
    const double eastDeg = place.lon - (centre.lon + driftDegPerHour * hours);
    const Point out = Point{(std::abs(eastDeg) < 179 ? eastDeg : wrap180(eastDeg)) * parallelScale,
                            place.lat - centre.lat} *
                      (1 / rimDeg);
    const double reach = dot(out, out);
    if (reach >= 1) {
        return {};
    }
    // Anticlockwise in the north, clockwise in the south. 10.4 brings the profile's top to 1.
    const double profile = 10.4 * (1 - reach) * (1 - reach) / (1 + 20 * reach);
    const Point round = Point{-out.y, out.x} * std::copysign(1.0, centre.lat);
    return (round - out * inflow) * (peakKn * profile);
}

/// The steady wind, with a train of lows drifting east through the middle latitudes.
Wind WindField::amongLows(LatLon place, double seconds) const
{
    const double scale = parallelScale(place.lat);
    Point flow = m_steadyFlowKn;
    for (const Low& low : m_lows[place.lat < 0 ? 1 : 0]) {
        flow = flow + low.flowAt(place, scale, seconds / secondsPerHour);
    }
    return {flow.length(), sourceDeg(flow)};
}

Wind WindField::unscaled(LatLon place, Tick second) const
{
    switch (m_weather.kind) {
    case Weather::Kind::Steady: break;
    case Weather::Kind::Shifting:
        return shiftingWind(m_weather, m_seed, static_cast<double>(second));
    case Weather::Kind::Lows: return amongLows(place, static_cast<double>(second));
    case Weather::Kind::Forecast: {
        const UtcSeconds time = startUtc + second;
        const Wind wind = forecast->at(place, time, m_weather.interpolation, m_variant.member);
        const bool mayHold = wind.cover == Cover::TooLate || wind.cover == Cover::InGap;
        return mayHold && m_weather.holdLastWind
                   ? forecast->lastBefore(place, time, m_weather.interpolation, m_variant.member)
                   : wind;
    }
    }
    return {m_weather.speedKn, wrap360(m_weather.fromDeg)};
}

Wind WindField::at(LatLon place, Tick tick) const
{
    Wind wind = unscaled(place, secondOf(tick) + (forecast ? 0 : m_weather.offsetS.value_or(0)));
    wind.speedKn *= m_variant.scale;
    return wind;
}

Current WindField::current(LatLon place, Tick tick) const
{
    return currents ? currents->currentAt(place, startUtc + secondOf(tick))
                    : Current{.cover = Cover::OffGrid};
}

std::vector<Message> WindField::warnings() const
{
    std::vector<Message> all = forecast ? forecast->warnings() : std::vector<Message>();
    for (const Message& warning : currents ? currents->warnings() : std::vector<Message>()) {
        if (std::ranges::find(all, warning) == all.end()) {
            all.push_back(warning);
        }
    }
    return all;
}

WindField WindField::varied(const WindVariant& variant) const
{
    WindField result = *this;
    result.m_variant = variant;
    if (variant.member < 0 || variant.member >= memberCount()) {
        result.m_variant.member = 0;
    }
    return result;
}

} // namespace roam::sail
