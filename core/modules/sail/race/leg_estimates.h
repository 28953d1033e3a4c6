#pragma once

#include "core/modules/sail/race/polar.h"
#include "core/modules/sail/race/steering.h"

namespace roam::sail {

/// The legs on one side of a bearing, in single precision, so that a search can scan them several
/// at a time. No estimate is slower than its leg, apart from rounding. A leg is named by its
/// degrees off the bearing, from 1 to widestOffsetDeg.
class LegEstimates {
public:
    struct Range {
        int first = 0;
        int last = 0;
    };

    /// A leg's wind angle is `twaDeg`, from -180 to 180, plus its degrees off the bearing.
    LegEstimates(const Polar::Curve& curve, double twaDeg);

    /// A guess at the leg here that makes the fastest pair with a leg of the other side.
    int bestPartnerOf(const LegEstimates& otherSide, int otherDeg) const;

    /// Includes every leg whose velocity is on or beyond the line
    /// ahead = onCourseKn + slope * aside, where aside is positive on this side.
    Range legsReaching(double onCourseKn, double slope) const;

private:
    alignas(16) Polar::Curve::Fan m_speedsKn;
};

} // namespace roam::sail
