#pragma once

#include <numbers>

/// Functions that give the same bits on every processor, which the C library's do not.
/// Simulation code uses these; std::sqrt, std::floor and the like are exact, and so are safe.
namespace roam::portable {

constexpr double radians(double angleDeg)
{
    return angleDeg * (std::numbers::pi / 180);
}

constexpr double degrees(double angleRad)
{
    return angleRad * (180 / std::numbers::pi);
}

struct SinCos {
    double sin = 0;
    double cos = 0;
};

/// Both in a quarter of the time of sin() and cos(), to within 3.5 units in the last place.
SinCos sinCos(double angleRad);

double sin(double angleRad);
double cos(double angleRad);
double tan(double angleRad);
double asin(double sine);
double atan2(double y, double x);
double exp(double power);
double log(double number);

} // namespace roam::portable
