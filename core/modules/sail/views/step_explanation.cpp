#include "core/modules/sail/views/step_explanation.h"

#include "core/base/text.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/steering.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

Message offsetText(int offsetDeg)
{
    if (offsetDeg == 0) {
        return msg("straight at it");
    }
    return offsetDeg > 0 ? msg("%1° to the right", offsetDeg) : msg("%1° to the left", -offsetDeg);
}

Message joinSentences(std::span<const Message> sentences)
{
    return join(sentences, verbatim(" "));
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

    std::vector<Message> phases() const
    {
        std::vector<Message> lines{msg("Last update, at %1:", clockText(m_step.tick)),
                                   msg("1. Orders: %1", orders()), msg("2. Wind: %1", wind())};
        if (m_step.outcome == Step::Outcome::HadNoForecast) {
            return lines;
        }
        if (m_step.isStill()) {
            const Message unsteered = m_step.mode == PilotMode::Routed
                                          ? msg("3. It stays put, having no route.")
                                          : msg("3. It stays put, being within 1° of the wind.");
            lines.push_back(m_step.outcome == Step::Outcome::ServedPenalty
                                ? msg("3. It stays put, serving its penalty.")
                                : unsteered);
            return lines;
        }
        lines.push_back(msg("3. Angle: %1", heading()));
        lines.push_back(msg("4. Speed: %1", speed()));
        lines.push_back(msg("5. Distance: %1", distance()));
        lines.push_back(msg("6. Crossings: %1", crossings()));
        return lines;
    }

    Message crossings() const
    {
        std::vector<Message> parts;
        if (m_step.gatesGained != 0) {
            parts.push_back(m_step.gatesGained > 0
                                ? plural("it passed %n gate(s).", m_step.gatesGained)
                                : plural("it lost %n gate(s).", -m_step.gatesGained));
        }
        parts.push_back(stop());
        parts.push_back(otherRule());
        if (m_step.reachedWaypoint) {
            parts.push_back(msg("it came within a step of its waypoint, which is reached."));
        }
        std::erase(parts, Message());
        for (std::size_t i = 1; i < parts.size(); ++i) {
            parts[i] = parts[i].capitalized();
        }
        return parts.empty() ? msg("none.") : joinSentences(parts);
    }

private:
    double twaDeg() const { return m_step.wind.angleOf(m_step.headingDeg); }

    Message orders() const
    {
        if (m_step.ordersTaken < 2) {
            return m_step.ordersTaken == 0 ? msg("none was due.")
                                           : msg("one was due, and was taken.");
        }
        return msg("%1 were due, and the last superseded the rest.", m_step.ordersTaken);
    }

    Message wind() const
    {
        const Wind& wind = m_step.wind;
        if (!wind.isKnown()) {
            return msg("none. %1.", coverText(wind.cover));
        }
        std::vector<Message> sentences{msg("%1 kn from %2° where it lay.", fixed(wind.speedKn, 1),
                                           fmt::format("{:03.0f}", wind.fromDeg))};
        if (wind.cover != Cover::Covered) {
            sentences.push_back(msg("%1.", coverText(wind.cover)));
        }
        if (const double pastKn = m_polar.pastTableKn(wind.speedKn); pastKn > 0) {
            sentences.push_back(
                msg("That is %1 kn past the polar's last column.", fixed(pastKn, 1)));
        }
        return joinSentences(sentences);
    }

    Message speed() const
    {
        const Message fromPolar = msg("the polar gives %1 kn at %2° in %3 kn.",
                                      fixed(m_polar.speedKn(m_step.wind.speedKn, twaDeg()), 2),
                                      fixed(std::abs(twaDeg()), 1), fixed(m_step.wind.speedKn, 1));
        const double percent = m_race.rules().polarPercent;
        return percent == 100
                   ? fromPolar
                   : joinSentences(std::array{
                         fromPolar, msg("Boats sail at %1 % of that.", decimal(percent, 1))});
    }

    Message distance() const
    {
        const double stepS = secondsOf(m_step.tick - m_step.since);
        std::vector<Message> sentences{msg("%1 kn for %2 s is %3.", fixed(m_step.speedKn, 2),
                                           decimal(stepS - m_step.lostS, 0),
                                           distanceText(m_step.lengthNm))};
        if (m_step.lostS > 0) {
            sentences.push_back(
                msg("A tack or a gybe has cost the other %1 s.", decimal(m_step.lostS, 0)));
        }
        if (m_step.currentKn != Point()) {
            sentences.push_back(
                msg("The current sets it %1 towards %2°.",
                    distanceText(m_step.currentKn.length() * stepS / secondsPerHour),
                    fmt::format("{:03.0f}", compassDeg(m_step.currentKn))));
        }
        return joinSentences(sentences);
    }

    Message heading() const
    {
        const std::string course = fmt::format("{:05.1f}", m_step.headingDeg);
        const std::string offWind = fixed(std::abs(twaDeg()), 1);
        return twaDeg() < 0 ? msg("heading %1°, %2° off the wind on starboard tack. %3", course,
                                  offWind, reason())
                            : msg("heading %1°, %2° off the wind on port tack. %3", course, offWind,
                                  reason());
    }

    Message reason() const
    {
        if (m_step.mode < PilotMode::Ortho) {
            return m_step.mode == PilotMode::Heading ? msg("The pilot holds that heading.")
                                                     : msg("The pilot holds that wind angle.");
        }
        if (!m_step.target) {
            return msg("With no waypoint and no gate to steer for, it holds its heading.");
        }
        const double bearing = bearingDeg(m_step.from, *m_step.target);
        const double toGoNm = distanceNm(m_step.from, *m_step.target);
        std::vector<Message> sentences{msg("The target is %1 off on %2°.", distanceText(toGoNm),
                                           fmt::format("{:05.1f}", bearing)),
                                       choice(bearing, toGoNm)};
        if (m_step.heldTack) {
            sentences.push_back(msg("That is the other tack, and this one has not yet lasted %1 s.",
                                    m_race.rules().tackS));
        }
        return joinSentences(sentences);
    }

    Message choice(double bearing, double toGoNm) const
    {
        const double straightKn =
            m_polar.speedKn(m_step.wind.speedKn, m_step.wind.angleOf(bearing));
        if (m_step.mode == PilotMode::Ortho) {
            return msg("Ortho steers straight at it, whatever the wind.");
        }
        if (m_step.mode == PilotMode::Vmg) {
            const Leg leg = bestVmgLeg(m_polar, m_step.wind, bearing);
            return msg("VMG closes on it fastest %1: %2 kn, against %3 kn straight.",
                       offsetText(leg.offsetDeg), fixed(leg.vmgKn(), 2), fixed(straightKn, 2));
        }
        const TwoLegPlan plan = bestTwoLegPlan(m_polar, m_step.wind, bearing);
        if (plan.steered == plan.other) {
            return msg("VBVMG finds no two legs that beat going straight.");
        }
        return msg("VBVMG's fastest plan is %1 at %2 kn, then %3 at %4 kn: %5 h, "
                   "making good %6 kn against %7 kn straight.",
                   offsetText(plan.steered.offsetDeg), fixed(plan.steered.speedKn, 2),
                   offsetText(plan.other.offsetDeg), fixed(plan.other.speedKn, 2),
                   decimal(toGoNm * plan.hoursPerNm, 2), fixed(1 / plan.hoursPerNm, 2),
                   fixed(straightKn, 2));
    }

    Message placeAlong(double fraction) const
    {
        const Point point = m_race.frame.toMap(along(m_step.from, m_step.to, fraction));
        return msg("%1 % along the step, at %2", fixed(100 * fraction, 1),
                   m_race.frame.placeText(point));
    }

    Message stop() const
    {
        const Message where = placeAlong(m_step.stopFraction);
        switch (m_step.outcome) {
        case Step::Outcome::Finished:
            return msg("it finished %1, %2 s after the start.", where, fixed(m_boat.finishS, 2));
        case Step::Outcome::EnteredZone:
            return msg("it entered an exclusion zone %1, and was put back.", where);
        case Step::Outcome::Grounded:
            return msg("it hit the shore (%1) %2, and was put head to wind %3 short of it.",
                       m_race.shore->name(), where,
                       distanceText(m_step.lengthNm * (m_step.stopFraction - m_step.keptFraction)));
        default: return {};
        }
    }

    /// What the other coast rule would do with the step. It is empty if the boat did not run
    /// aground and that rule finds no hit either.
    Message otherRule() const
    {
        const CoastRule other =
            m_race.rules().coastRule == CoastRule::Exact ? CoastRule::Sampled : CoastRule::Exact;
        const auto hit = firstHit(*m_race.shore, other, m_step.from, m_step.to);
        if (hit) {
            return msg("the %1 rule would hit the shore %2.", nounFor(nameOf(other)),
                       placeAlong(hit->fraction));
        }
        return m_step.outcome == Step::Outcome::Grounded
                   ? msg("the %1 rule would miss it.", nounFor(nameOf(other)))
                   : Message();
    }

    const Race& m_race;
    const Boat& m_boat;
    const Polar& m_polar;
    const Step& m_step;
};

} // namespace

std::vector<Message> phasesOf(const Fleet& fleet, std::size_t index, const Step& step)
{
    return StepExplanation(fleet, index, step).phases();
}

Message crossingsOf(const Fleet& fleet, std::size_t index, const Step& step)
{
    return StepExplanation(fleet, index, step).crossings();
}

} // namespace roam::sail
