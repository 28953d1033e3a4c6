#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace roam {

inline constexpr double metresPerNm = 1852;
inline constexpr double nmPerDegree = 60;

/// Degrees, north and east positive.
struct LatLon {
    double lat = 0;
    double lon = 0;

    bool operator==(const LatLon&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"lat", "°"}, self.lat);
        visit({"lon", "°"}, self.lon);
    }
};

/// Wraps an angle into the range [-180, 180).
inline double wrap180(double angleDeg)
{
    // Just under 180, the sum rounds up to a whole turn.
    const double wrapped = angleDeg - 360 * std::floor((angleDeg + 180) / 360);
    return wrapped < -180 ? wrapped + 360 : wrapped;
}

/// Wraps an angle into the range [0, 360).
inline double wrap360(double angleDeg)
{
    const double wrapped = angleDeg - 360 * std::floor(angleDeg / 360);
    return wrapped >= 0 && wrapped < 360 ? wrapped : 0;
}

/// Mercator's northing in degrees of longitude, and back.
double mercatorNorthing(double latDeg);
double latitudeAtNorthing(double northingDeg);

/// Reads "LAT,LON" in decimal degrees.
Result<LatLon> parseLatLon(std::string_view text);

/// "48.3400°N 4.5700°W"
std::string latLonText(LatLon place);

} // namespace roam
