#include "core/modules/sail/views/step_explanation.h"

#include "core/base/text.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/steering.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

std::string offsetText(int offsetDeg)
{
    return offsetDeg == 0 ? "straight at it"
                          : fmt::format("{}° to the {}", std::abs(offsetDeg),
                                        offsetDeg > 0 ? "right" : "left");
}

class StepExplanation {
public:
    StepExplanation(const Fleet& fleet, std::size_t index, const Step& step)
        : m_race(fleet.race()),
          m_boat(fleet.boats()[index]),
          m_polar(*m_race.polars[index]),
          m_step(step)
    {
    }

    std::vector<std::string> phases() const
    {
        std::vector<std::string> lines{fmt::format("Last update, at {}:", clockText(m_step.tick)),
                                       "1. Orders: " + orders(), "2. Wind: " + wind()};
        if (m_step.outcome == Step::Outcome::HadNoForecast) {
            return lines;
        }
        if (m_step.isStill()) {
            lines.emplace_back(m_step.outcome == Step::Outcome::ServedPenalty
                                   ? "3. It stays put, serving its penalty."
                                   : "3. It stays put, being within 1° of the wind.");
            return lines;
        }
        lines.push_back("3. Angle: " + heading());
        lines.push_back(fmt::format("4. Speed: the polar gives {:.2f} kn at {:.1f}° in {:.1f} kn.",
                                    m_step.speedKn, std::abs(twaDeg()), m_step.wind.speedKn));
        lines.push_back(fmt::format("5. Distance: {:.2f} kn for {} s is {}.", m_step.speedKn,
                                    (m_step.tick - m_step.since) / ticksPerSecond,
                                    distanceText(m_step.lengthNm)));
        lines.push_back("6. Crossings: " + crossings());
        return lines;
    }

    std::string crossings() const
    {
        std::vector<std::string> parts;
        if (m_step.gatesGained != 0) {
            parts.push_back(fmt::format("it {} {}.", m_step.gatesGained > 0 ? "passed" : "lost",
                                        counted(std::abs(m_step.gatesGained), "gate")));
        }
        parts.push_back(stop());
        parts.push_back(otherRule());
        if (m_step.reachedWaypoint) {
            parts.emplace_back("it came within a step of its waypoint, which is reached.");
        }
        std::erase(parts, "");
        for (std::size_t i = 1; i < parts.size(); ++i) {
            parts[i].front() = static_cast<char>(std::toupper(parts[i].front()));
        }
        return parts.empty() ? "none." : join(parts, " ");
    }

private:
    double twaDeg() const { return m_step.wind.angleOf(m_step.headingDeg); }

    std::string orders() const
    {
        if (m_step.ordersTaken < 2) {
            return m_step.ordersTaken == 0 ? "none was due." : "one was due, and was taken.";
        }
        return fmt::format("{} were due, and the last superseded the rest.", m_step.ordersTaken);
    }

    std::string wind() const
    {
        const Wind& wind = m_step.wind;
        if (!wind.isKnown()) {
            return fmt::format("none. {}.", coverText(wind.cover));
        }
        const double pastKn = m_polar.pastTableKn(wind.speedKn);
        return fmt::format("{:.1f} kn from {:03.0f}° where it lay.", wind.speedKn, wind.fromDeg) +
               (wind.cover == Cover::Covered ? "" : fmt::format(" {}.", coverText(wind.cover))) +
               (pastKn > 0 ? fmt::format(" That is {:.1f} kn past the polar's last column.", pastKn)
                           : "");
    }

    std::string heading() const
    {
        return fmt::format("heading {:05.1f}°, {:.1f}° off the wind on {} tack. {}",
                           m_step.headingDeg, std::abs(twaDeg()),
                           twaDeg() < 0 ? "starboard" : "port", reason());
    }

    std::string reason() const
    {
        if (m_step.mode < PilotMode::Ortho) {
            return fmt::format("The pilot holds that {}.", lowered(modeLabel(m_step.mode)));
        }
        if (!m_step.target) {
            return "With no waypoint and no gate to steer for, it holds its heading.";
        }
        const double bearing = bearingDeg(m_step.from, *m_step.target);
        const double toGoNm = distanceNm(m_step.from, *m_step.target);
        return fmt::format("The target is {} off on {:05.1f}°. {}", distanceText(toGoNm), bearing,
                           choice(bearing, toGoNm)) +
               (m_step.heldTack ? fmt::format(" That is the other tack, and this one has not yet "
                                              "lasted {} s.",
                                              m_race.rules().tackS)
                                : "");
    }

    std::string choice(double bearing, double toGoNm) const
    {
        const double straightKn =
            m_polar.speedKn(m_step.wind.speedKn, m_step.wind.angleOf(bearing));
        if (m_step.mode == PilotMode::Ortho) {
            return "Ortho steers straight at it, whatever the wind.";
        }
        if (m_step.mode == PilotMode::Vmg) {
            const Leg leg = bestVmgLeg(m_polar, m_step.wind, bearing);
            return fmt::format(
                "VMG closes on it fastest {}: {:.2f} kn, against {:.2f} kn straight.",
                offsetText(leg.offsetDeg), leg.vmgKn(), straightKn);
        }
        const TwoLegPlan plan = bestTwoLegPlan(m_polar, m_step.wind, bearing);
        if (plan.steered == plan.other) {
            return "VBVMG finds no two legs that beat going straight.";
        }
        return fmt::format("VBVMG's fastest plan is {} at {:.2f} kn, then {} at {:.2f} kn: {} h, "
                           "making good {:.2f} kn against {:.2f} kn straight.",
                           offsetText(plan.steered.offsetDeg), plan.steered.speedKn,
                           offsetText(plan.other.offsetDeg), plan.other.speedKn,
                           decimal(toGoNm * plan.hoursPerNm, 2), 1 / plan.hoursPerNm, straightKn);
    }

    std::string placeAlong(double fraction) const
    {
        const Point point = m_race.frame.toMap(along(m_step.from, m_step.to, fraction));
        return fmt::format("{:.1f} % along the step, at {}", 100 * fraction,
                           m_race.frame.placeText(point));
    }

    std::string stop() const
    {
        const std::string where = placeAlong(m_step.stopFraction);
        switch (m_step.outcome) {
        case Step::Outcome::Finished:
            return fmt::format("it finished {}, {:.2f} s after the start.", where, m_boat.finishS);
        case Step::Outcome::EnteredZone:
            return fmt::format("it entered an exclusion zone {}, and was put back.", where);
        case Step::Outcome::Grounded:
            return fmt::format(
                "it hit the shore ({}) {}, and was put head to wind {} short of it.",
                m_race.shore->name(), where,
                distanceText(m_step.lengthNm * (m_step.stopFraction - m_step.keptFraction)));
        default: return {};
        }
    }

    /// What the rule that is not in use makes of the step, where there is anything to say.
    std::string otherRule() const
    {
        const CoastRule other =
            m_race.rules().coastRule == CoastRule::Exact ? CoastRule::Sampled : CoastRule::Exact;
        const auto hit = firstHit(*m_race.shore, other, m_step.from, m_step.to);
        if (hit) {
            return fmt::format("the {} rule would hit the shore {}.", nameOf(other),
                               placeAlong(hit->fraction));
        }
        return m_step.outcome == Step::Outcome::Grounded
                   ? fmt::format("the {} rule would miss it.", nameOf(other))
                   : "";
    }

    const Race& m_race;
    const Boat& m_boat;
    const Polar& m_polar;
    const Step& m_step;
};

} // namespace

std::vector<std::string> phasesOf(const Fleet& fleet, std::size_t index, const Step& step)
{
    return StepExplanation(fleet, index, step).phases();
}

std::string crossingsOf(const Fleet& fleet, std::size_t index, const Step& step)
{
    return StepExplanation(fleet, index, step).crossings();
}

} // namespace roam::sail
