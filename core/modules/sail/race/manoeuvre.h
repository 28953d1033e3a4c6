#pragma once

/// \file
/// Tacks and gybes.

#include "core/modules/sail/race/design.h"

namespace roam::sail {

enum class Manoeuvre { None, Tack, Gybe };

constexpr std::array<std::string_view, 3> namesOf(Manoeuvre /*manoeuvre*/)
{
    return {"", "tack", "gybe"};
}

/// The wind angle of a boat that turns from `lastDeg` to `twaDeg`, signed by the tack that it is
/// then on. Dead before the wind or head to it, the boom stays where it was. A boat that is on no
/// tack yet has the angle 0.
inline double angleOnTack(double lastDeg, double twaDeg)
{
    constexpr double slackDeg = 0.5;
    const double offWindDeg = std::abs(twaDeg);
    if (offWindDeg > slackDeg && offWindDeg < 180 - slackDeg) {
        return twaDeg;
    }
    return lastDeg == 0 ? 0 : std::copysign(std::max(offWindDeg, slackDeg), lastDeg);
}

/// What takes a boat from one angleOnTack() to the next. It turns the shorter way.
inline Manoeuvre manoeuvreBetween(double lastDeg, double nextDeg)
{
    if (lastDeg * nextDeg >= 0) {
        return Manoeuvre::None;
    }
    return std::abs(nextDeg - lastDeg) < 180 ? Manoeuvre::Tack : Manoeuvre::Gybe;
}

inline int costS(const Rules& rules, Manoeuvre manoeuvre)
{
    if (manoeuvre == Manoeuvre::None) {
        return 0;
    }
    return manoeuvre == Manoeuvre::Tack ? rules.tackCostS : rules.gybeCostS;
}

} // namespace roam::sail
