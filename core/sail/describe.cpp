#include "core/base/text.h"
#include "core/sail/fleet.h"
#include "core/sail/route.h"
#include "core/sail/steering.h"
#include "core/sail/views.h"
#include "core/sail/vocabulary.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::sail {
namespace {

std::string offsetText(int offsetDeg)
{
    return offsetDeg == 0 ? "straight at it"
                          : fmt::format("{}° to the {}", std::abs(offsetDeg),
                                        offsetDeg > 0 ? "right" : "left");
}

std::string clockText(Tick tick)
{
    return elapsedText(tick - tick % ticksPerSecond);
}

/// Puts one step of one boat into words, with the code that the update ran.
class StepStory {
public:
    StepStory(const Fleet& fleet, std::size_t index, const Step& step)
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
        return fmt::format("{:.1f} kn from {:03.0f}° where it lay.", wind.speedKn, wind.fromDeg) +
               (wind.cover == Cover::Covered ? "" : fmt::format(" {}.", coverText(wind.cover)));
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

std::vector<std::string> standingText(const Boat& boat, Tick now)
{
    switch (boat.status) {
    case Boat::Status::Finished: return {};
    case Boat::Status::OnLand: return {"It is on land, and cannot sail until that is water."};
    case Boat::Status::Disqualified: return {"It was disqualified after 72 h head to wind."};
    case Boat::Status::Racing: break;
    }
    std::vector<std::string> lines;
    if (now < boat.lockedUntil) {
        lines.push_back(
            fmt::format("Its penalty has {} to run.", clockText(boat.lockedUntil - now)));
    }
    if (boat.pilot->isHeadToWind()) {
        lines.push_back(
            fmt::format("It lies head to wind. Without an order it is disqualified in {}.",
                        clockText(std::max<Tick>(boat.idleSince + longestIdle - now, 0))));
    }
    if (boat.wrongWayCrossings > 0) {
        lines.push_back(fmt::format("It has {} of its next gate to undo.",
                                    counted(boat.wrongWayCrossings, "wrong-way crossing")));
    }
    return lines;
}

Box boxRound(const MapFrame& frame, std::span<const LatLon> places)
{
    std::vector<Point> points;
    for (const LatLon place : places) {
        const Point point = frame.toMap(place);
        points.push_back(frame.copyNear(point, points.empty() ? point : points.back()));
    }
    return Box::around(points);
}

std::vector<Field> boatFacts(const Fleet& fleet, std::size_t index, LatLon at)
{
    const RaceDesign& design = *fleet.race().design;
    const std::vector<Standing> ranking = fleet.ranking();
    const auto rank = std::ranges::find(ranking, index, &Standing::index) - ranking.begin() + 1;
    const std::filesystem::path polar = design.boats[index].polar.value_or(design.polar).file;
    std::vector<Field> facts{{"rank", {}, rank},
                             {"pilot", {}, pilotText(*fleet.boats()[index].pilot)},
                             {"polar", {}, polar.filename().string()},
                             {"shore", {}, fleet.race().shore->name()}};
    if (const std::optional<double> shoreNm = distanceToShoreNm(*fleet.race().shore, at)) {
        facts.push_back({"nearest_shore", {}, distanceText(*shoreNm)});
    }
    return facts;
}

Description describeBoat(const Fleet& fleet, std::size_t index, Tick now)
{
    const RaceDesign& design = *fleet.race().design;
    const Boat& boat = fleet.boats()[index];
    const LatLon at = fleet.instruments(index, now).at;
    Description description{design.boats[index].title(), boxRound(fleet.race().frame, {&at, 1}),
                            standingText(boat, now), boatFacts(fleet, index, at)};
    std::vector<std::string>& why = description.why;
    if (boat.lastMishap && boat.lastMishap->tick != boat.updatedAt) {
        why.push_back(fmt::format("At {} {}", clockText(boat.lastMishap->tick),
                                  StepStory(fleet, index, *boat.lastMishap).crossings()));
    }
    if (boat.lastStep.tick > 0) {
        std::ranges::move(StepStory(fleet, index, boat.lastStep).phases(), std::back_inserter(why));
    } else if (boat.isRacing()) {
        why.push_back(fmt::format("Its first update is at {}.",
                                  clockText(nextMultiple(now, design.rules.updateTicks()))));
    }
    if (boat.isRacing() && !design.gates.empty()) {
        description.links.push_back(
            {"Next: " + design.gateTitle(boat.nextGate), gateId(boat.nextGate)});
    }
    return description;
}

std::string gateRule(const Gate& gate)
{
    if (gate.isIce()) {
        return fmt::format("It is passed by crossing it, or by ending a step {} of it.",
                           gate.kind == Gate::Kind::IceSouth ? "south" : "north");
    }
    if (gate.sense == Gate::Sense::Either) {
        return "It is passed by crossing it either way.";
    }
    return fmt::format("It is passed with the first buoy to {}. A crossing the other way must be "
                       "undone first.",
                       gate.sense == Gate::Sense::Clockwise ? "starboard" : "port");
}

Description describeGate(const Race& race, std::size_t index)
{
    const RaceDesign& design = *race.design;
    const Gate& gate = design.gates[index];
    const GateLine& line = race.gates[index];
    Description description{
        design.gateTitle(index),
        boxRound(race.frame, std::array{line.from(), gate.kind == Gate::Kind::OneBuoy ? line.from()
                                                                                      : line.to()}),
        {fmt::format("It is number {} of {}, and counts only in its turn.", index + 1,
                     design.gates.size()),
         gateRule(gate)}};
    const std::vector<Race::Mark> marks = race.marks();
    double courseNm = 0;
    for (std::size_t i = 1; i < marks.size(); ++i) {
        const double legNm = distanceNm(marks[i - 1].at, marks[i].at);
        courseNm += legNm;
        if (marks[i].gate == index) {
            description.facts = {{"leg", {}, distanceText(legNm)},
                                 {"course_so_far", {}, distanceText(courseNm)}};
        }
    }
    for (const std::size_t other : {index - 1, index + 1}) {
        if (other < design.gates.size()) {
            description.links.push_back(
                {(other < index ? "After: " : "Before: ") + design.gateTitle(other),
                 gateId(other)});
        }
    }
    return description;
}

Description describeZone(const Race& race, std::size_t index)
{
    std::vector<LatLon> corners;
    std::ranges::transform(race.zones[index].corners(), std::back_inserter(corners), fromPlain);
    return {race.design->zoneTitle(index),
            boxRound(race.frame, corners),
            {fmt::format("A boat that enters it is put back, head to wind, and held for {} s.",
                         race.rules().penaltyS)}};
}

} // namespace

std::optional<Description> describeInRace(const Moment& moment, EntityId entity)
{
    const auto& fleet = moment.systemAs<Fleet>();
    const Race& race = fleet.race();
    if (const std::optional<std::size_t> boat = fleet.indexOf(entity)) {
        return describeBoat(fleet, *boat, moment.tick);
    }
    if (const auto gate = indexOf(entity, gateKind, race.gates.size())) {
        return describeGate(race, *gate);
    }
    if (const auto zone = indexOf(entity, zoneKind, race.zones.size())) {
        return describeZone(race, *zone);
    }
    if (entity == startId && race.design->start) {
        const Point at = race.design->start->point(race.frame);
        return Description{"Start", {at, at}, {"Boats with no place of their own begin here."}};
    }
    return std::nullopt;
}

} // namespace roam::sail
