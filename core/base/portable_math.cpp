#include "core/base/portable_math.h"

#include <sleef.h>

namespace roam::portable {

SinCos sinCos(double angleRad)
{
    const auto both = Sleef_cinz_sincosd1_u35purec(angleRad);
    return {both.x, both.y};
}

double sin(double angleRad)
{
    return Sleef_cinz_sind1_u10purec(angleRad);
}

double cos(double angleRad)
{
    return Sleef_cinz_cosd1_u10purec(angleRad);
}

double tan(double angleRad)
{
    return Sleef_cinz_tand1_u10purec(angleRad);
}

double asin(double sine)
{
    return Sleef_cinz_asind1_u10purec(sine);
}

double exp(double power)
{
    return Sleef_cinz_expd1_u10purec(power);
}

double log(double number)
{
    return Sleef_cinz_logd1_u10purec(number);
}

double atan2(double y, double x)
{
    return Sleef_cinz_atan2d1_u10purec(y, x);
}

} // namespace roam::portable
