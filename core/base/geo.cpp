#include "core/base/geo.h"

#include "core/base/portable_math.h"
#include "core/base/text.h"

#include <fmt/core.h>

namespace roam {

using namespace portable;

double mercatorNorthing(double latDeg)
{
    constexpr double nearPole = 89.9; // The poles are infinitely far.
    const double lat = std::clamp(latDeg, -nearPole, +nearPole);
    return degrees(portable::log(portable::tan(radians(45 + lat / 2))));
}

double latitudeAtNorthing(double northingDeg)
{
    return 2 * degrees(portable::atan2(portable::exp(radians(northingDeg)), 1)) - 90;
}

Result<LatLon> parseLatLon(std::string_view text)
{
    const std::size_t comma = text.find(',');
    const Result<double> lat = parseNumber(text.substr(0, comma));
    const Result<double> lon =
        parseNumber(comma == std::string_view::npos ? "" : text.substr(comma + 1));
    if (!lat || !lon) {
        return fail(fmt::format("\"{}\" is not LAT,LON in degrees, such as 48.34,-4.57", text));
    }
    if (std::abs(*lat) > 90) {
        return fail(fmt::format("latitude {} is outside -90 to 90", *lat));
    }
    if (std::abs(*lon) > 360) {
        return fail(fmt::format("longitude {} is outside -360 to 360", *lon));
    }
    return LatLon{*lat, wrap180(*lon)};
}

std::string latLonText(LatLon place)
{
    const double lon = wrap180(place.lon);
    return fmt::format("{:.4f}°{} {:.4f}°{}", std::abs(place.lat), place.lat < 0 ? 'S' : 'N',
                       std::abs(lon), lon < 0 ? 'W' : 'E');
}

} // namespace roam
