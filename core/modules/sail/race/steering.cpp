#include "core/modules/sail/race/steering.h"

#include "core/base/portable_math.h"
#include "core/modules/sail/race/leg_estimates.h"

namespace roam::sail {
namespace {

/// The sines of 0 to 180 whole degrees.
const std::array<double, 181> sines = [] {
    std::array<double, 181> table{};
    for (int angle = 0; angle <= 180; ++angle) {
        table[angle] = portable::sin(portable::radians(std::min(angle, 180 - angle)));
    }
    return table;
}();

double cosineOf(int offsetDeg)
{
    return sines[90 - std::abs(offsetDeg)];
}

/// Speeds by offset from one bearing.
class SpeedByOffset {
public:
    SpeedByOffset(const Polar& polar, const Wind& wind, double bearingDeg)
        : m_curve(polar.at(wind.speedKn)), m_twaDeg(wind.angleOf(bearingDeg))
    {
    }

    Leg leg(int offsetDeg) const
    {
        const double angle = std::abs(m_twaDeg + offsetDeg);
        return {offsetDeg, m_curve.speedOffWindKn(std::min(angle, 360 - angle))};
    }

    /// `side` is 1 for the right and -1 for the left. The polar is alike on both tacks.
    LegEstimates estimates(int side) const { return {m_curve, side * m_twaDeg}; }

private:
    Polar::Curve m_curve;
    double m_twaDeg;
};

/// A straight line in the plane of velocities: ahead = onCourseKn + slope * aside.
struct Chord {
    double onCourseKn = 0;
    double slope = 0;
};

double asideKn(const Leg& leg)
{
    return std::copysign(leg.speedKn * sines[std::abs(leg.offsetDeg)], leg.offsetDeg);
}

/// Where a line of this slope through the leg's velocity meets the bearing.
double heightKn(const Leg& leg, double slope)
{
    return leg.vmgKn() - slope * asideKn(leg);
}

/// The legs on one side of the bearing. Their estimates rule out nearly all of them, and only the
/// rest are worked out exactly.
class Side {
public:
    Side(const SpeedByOffset& speeds, int sign)
        : m_speeds(speeds), m_sign(sign), m_estimates(speeds.estimates(sign))
    {
    }

    const LegEstimates& estimates() const { return m_estimates; }
    Leg leg(int degrees) const { return m_speeds.leg(m_sign * degrees); }

    /// Finds the legs that move and are on or above the chord, give or take rounding. Returns the
    /// highest, or one with no speed if there is none.
    Leg findLegsReaching(const Chord& chord)
    {
        const double minKn = chord.onCourseKn - 1e-9 * (1 + std::abs(chord.slope));
        const auto [first, last] = m_estimates.legsReaching(minKn, m_sign * chord.slope);
        Leg highest;
        double highestKn = minKn;
        m_foundCount = 0;
        for (int i = 0; i <= last - first; ++i) {
            const Leg here = leg(m_sign > 0 ? first + i : last - i);
            if (const double hereKn = heightKn(here, chord.slope);
                here.speedKn > 0 && hereKn >= minKn) {
                m_foundDeg[m_foundCount++] = static_cast<std::uint8_t>(std::abs(here.offsetDeg));
                highest = hereKn >= highestKn ? here : highest;
                highestKn = std::max(highestKn, hereKn);
            }
        }
        return highest;
    }

    /// The degrees off the bearing of the legs last found, in rising order of their signed offsets.
    std::span<const std::uint8_t> found() const
    {
        return std::span(m_foundDeg).first(m_foundCount);
    }

private:
    const SpeedByOffset& m_speeds;
    int m_sign;
    LegEstimates m_estimates;
    std::array<std::uint8_t, widestOffsetDeg> m_foundDeg;
    std::size_t m_foundCount = 0;
};

/// If a leg has no speed, this is a line that every moving leg is above.
Chord chordBetween(const Leg& a, const Leg& b)
{
    if (!(a.speedKn > 0 && b.speedKn > 0)) {
        return {};
    }
    const double slope = (a.vmgKn() - b.vmgKn()) / (asideKn(a) - asideKn(b));
    return {heightKn(a, slope), slope};
}

/// The chord of a pair that is nearly always the fastest: each side in turn picks the best partner
/// for the other's leg. A poor guess costs only time.
Chord guessChord(const Side& a, const Side& b)
{
    constexpr int maxRounds = 4;
    int degreesA = 1;
    int degreesB = 0;
    const auto improves = [](const Side& side, int& degrees, const Side& other, int otherDeg) {
        const int partner = side.estimates().bestPartnerOf(other.estimates(), otherDeg);
        return partner != std::exchange(degrees, partner);
    };
    for (int round = 0; round < maxRounds; ++round) {
        if (!improves(b, degreesB, a, degreesA) || !improves(a, degreesA, b, degreesB)) {
            break;
        }
    }
    return chordBetween(a.leg(degreesA), b.leg(degreesB));
}

/// Sharing time between two legs gives any velocity on the chord between theirs, so the fastest
/// pair is the edge of their convex hull that spans the bearing. Each round lifts the chord onto
/// the velocities that stand highest above it, until none does.
void findLegsOnHull(Side& a, Side& b)
{
    for (Chord chord = guessChord(a, b);;) {
        const Chord lifted = chordBetween(a.findLegsReaching(chord), b.findLegsReaching(chord));
        if (!(lifted.onCourseKn > chord.onCourseKn)) {
            return;
        }
        chord = lifted;
    }
}

double hoursPerNm(const Leg& a, const Leg& b)
{
    const int offA = std::abs(a.offsetDeg);
    const int offB = std::abs(b.offsetDeg);
    return (sines[offB] / a.speedKn + sines[offA] / b.speedKn) / sines[offA + offB];
}

} // namespace

double Leg::vmgKn() const
{
    return speedKn * cosineOf(offsetDeg);
}

Leg bestVmgLeg(const Polar& polar, const Wind& wind, double bearingDeg)
{
    constexpr double giveUpShare = 0.95;
    const SpeedByOffset speeds(polar, wind, bearingDeg);
    Leg best = speeds.leg(0);
    for (const int side : {1, -1}) {
        double sideBestKn = 0;
        for (int offset = 0; offset <= widestOffsetDeg; ++offset) {
            const Leg leg = speeds.leg(side * offset);
            if (leg.vmgKn() < giveUpShare * sideBestKn) {
                break;
            }
            sideBestKn = std::max(sideBestKn, leg.vmgKn());
            if (leg.vmgKn() > best.vmgKn()) {
                best = leg;
            }
        }
    }
    return best;
}

TwoLegPlan bestTwoLegPlan(const Polar& polar, const Wind& wind, double bearingDeg)
{
    const SpeedByOffset speeds(polar, wind, bearingDeg);
    const Leg straight = speeds.leg(0);
    TwoLegPlan plan{straight, straight,
                    straight.speedKn > 0 ? 1 / straight.speedKn
                                         : std::numeric_limits<double>::infinity()};
    const int awaySign = wrap180(wind.fromDeg - bearingDeg) >= 0 ? -1 : 1;
    Side away(speeds, awaySign);
    Side toward(speeds, -awaySign);
    findLegsOnHull(away, toward);

    // Nearly always, only one pair of legs lies on the hull's edge. If there are more, ties are
    // broken as in a search of every pair.
    for (const int degreesA : away.found()) {
        const Leg a = away.leg(degreesA);
        for (const int degreesB : toward.found()) {
            const Leg b = toward.leg(degreesB);
            if (const double hours = hoursPerNm(a, b); hours < plan.hoursPerNm) {
                plan = a.vmgKn() > b.vmgKn() ? TwoLegPlan{a, b, hours} : TwoLegPlan{b, a, hours};
            }
        }
    }
    return plan;
}

} // namespace roam::sail
