#pragma once

/// \file
/// The two pilots that search for a heading. Offsets are whole degrees from the bearing to the
/// target, positive to the right.

#include "core/modules/sail/earth/wind.h"
#include "core/modules/sail/race/polar.h"

namespace roam::sail {

inline constexpr int widestOffsetDeg = 89;

struct Leg {
    int offsetDeg = 0;
    double speedKn = 0;

    /// The speed made good towards the target.
    double vmgKn() const;
    bool operator==(const Leg&) const = default;
};

/// VMG: the leg that closes on the target fastest just now.
Leg bestVmgLeg(const Polar& polar, const Wind& wind, double bearingDeg);

struct TwoLegPlan {
    Leg steered;
    Leg other; ///< The same as `steered` when going straight is best.
    /// The hours that the plan takes for each mile to the target; infinite if it never gets there.
    double hoursPerNm = 0;

    bool operator==(const TwoLegPlan&) const = default;
};

/// VBVMG: the fastest way to the target in two legs, if the wind does not change.
TwoLegPlan bestTwoLegPlan(const Polar& polar, const Wind& wind, double bearingDeg);

} // namespace roam::sail
