#include "core/modules/sail/race/steering.h"

#include "core/base/portable_math.h"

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

private:
    Polar::Curve m_curve;
    double m_twaDeg;
};

/// A straight line in the plane of velocities: ahead = onCourseKn + slope * aside.
struct Chord {
    double onCourseKn = 0;
    double slope = 0;
};

/// The velocities of the legs on one side of the bearing, indexed by their angle from it minus one.
struct Side {
    int sign;
    std::array<double, widestOffsetDeg> speedKn;
    std::array<double, widestOffsetDeg> aheadKn;
    std::array<double, widestOffsetDeg> asideKn; ///< Negative on the left.
    int best = 0;

    Side(const SpeedByOffset& speeds, int side) : sign(side)
    {
        for (int i = 0; i < widestOffsetDeg; ++i) {
            speedKn[i] = speeds.leg(sign * (i + 1)).speedKn;
            // A leg with no speed is placed so far back that no chord can touch it.
            aheadKn[i] = speedKn[i] > 0 ? speedKn[i] * cosineOf(i + 1) : -1e300;
            asideKn[i] = sign * speedKn[i] * sines[i + 1];
        }
        findTangent(0);
    }

    bool moves() const { return speedKn[best] > 0; }
    Leg leg(int index) const { return {sign * (index + 1), speedKn[index]}; }
    double height(int index, double slope) const { return aheadKn[index] - slope * asideKn[index]; }

    /// Moves `best` to the velocity that a line of this slope touches first, coming from ahead.
    void findTangent(double slope)
    {
        double top = height(best, slope);
        for (int i = 0; i < widestOffsetDeg; ++i) {
            if (const double here = height(i, slope); here > top) [[unlikely]] {
                top = here;
                best = i;
            }
        }
    }

    /// The legs on the chord, give or take rounding, in rising signed order.
    std::span<const Leg> legsOn(const Chord& chord, std::span<Leg> buffer) const
    {
        const double min = chord.onCourseKn - 1e-9 * (1 + std::abs(chord.slope));
        std::size_t count = 0;
        for (int i = 0; i < widestOffsetDeg; ++i) {
            if (height(i, chord.slope) >= min) {
                buffer[count++] = leg(i);
            }
        }
        if (sign < 0) {
            std::ranges::reverse(buffer.first(count));
        }
        return buffer.first(count);
    }
};

Chord chordBetween(const Side& a, const Side& b)
{
    const double slope =
        (a.aheadKn[a.best] - b.aheadKn[b.best]) / (a.asideKn[a.best] - b.asideKn[b.best]);
    return {a.height(a.best, slope), slope};
}

/// Sharing time between two legs gives any velocity on the chord between theirs, so the fastest
/// pair is the edge of their convex hull that spans the bearing. Each round lifts the chord onto
/// the velocities that stand highest above it, until none does.
Chord highestChord(Side& a, Side& b)
{
    Chord chord = chordBetween(a, b);
    for (;;) {
        a.findTangent(chord.slope);
        b.findTangent(chord.slope);
        const Chord lifted = chordBetween(a, b);
        if (!(lifted.onCourseKn > chord.onCourseKn)) {
            return chord;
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
    Side away(speeds, wrap180(wind.fromDeg - bearingDeg) >= 0 ? -1 : 1);
    Side toward(speeds, -away.sign);
    if (!away.moves() || !toward.moves()) {
        return plan;
    }

    // Nearly always, only one pair of legs lies on the chord. If there are more, ties are broken as
    // in a search of every pair.
    const Chord chord = highestChord(away, toward);
    std::array<Leg, std::size_t{2} * widestOffsetDeg> buffer;
    const std::span<const Leg> legsA = away.legsOn(chord, buffer);
    const std::span<const Leg> legsB =
        toward.legsOn(chord, std::span(buffer).subspan(legsA.size()));
    for (const Leg& a : legsA) {
        for (const Leg& b : legsB) {
            if (const double hours = hoursPerNm(a, b); hours < plan.hoursPerNm) {
                plan = a.vmgKn() > b.vmgKn() ? TwoLegPlan{a, b, hours} : TwoLegPlan{b, a, hours};
            }
        }
    }
    return plan;
}

} // namespace roam::sail
