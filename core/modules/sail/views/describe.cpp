#include "core/base/text.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/route_text.h"
#include "core/modules/sail/views/step_explanation.h"
#include "core/modules/sail/views/views.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::sail {
namespace {

std::vector<Message> standingText(const Boat& boat, Tick now)
{
    switch (boat.status) {
    case Boat::Status::Finished:
        if (boat.sailedInHeldWind) {
            return {msg("Its time rests on wind that was held where the forecast has none.")};
        }
        return {};
    case Boat::Status::NoForecast:
        return {
            msg("It has stopped, and has no race time. %1.", coverText(boat.lastStep.wind.cover))};
    case Boat::Status::OnLand: return {msg("It is on land, and cannot sail until that is water.")};
    case Boat::Status::Disqualified: return {msg("It was disqualified after 72 h head to wind.")};
    case Boat::Status::Racing: break;
    }
    std::vector<Message> lines;
    if (now < boat.lockedUntil) {
        lines.push_back(msg("Its penalty has %1 to run.", durationText(boat.lockedUntil - now)));
    }
    if (boat.pilot->isHeadToWind()) {
        lines.push_back(msg("It lies head to wind. Without an order it is disqualified in %1.",
                            durationText(std::max<Tick>(boat.idleSince + longestIdle - now, 0))));
    }
    if (boat.crossedWrongWay) {
        lines.push_back(msg("It has crossed its next gate the wrong way, and must undo that."));
    }
    return lines;
}

/// Its place in the race, and how it is going.
Message progressText(const Fleet& fleet, std::size_t index, std::ptrdiff_t rank, Tick now)
{
    const Boat& boat = fleet.boats()[index];
    const Message place = msg("Place %1 of %2", rank, fleet.boats().size());
    if (boat.status == Boat::Status::Finished) {
        return msg("%1: finished in %2.", place,
                   clockText(std::llround(boat.finishS * ticksPerSecond)));
    }
    const Instruments shown = fleet.instruments(index, now);
    const std::string speed = fixed(shown.speedKn, 1);
    const std::optional<std::size_t> gate = fleet.race().gateToSteerFor(boat.nextGate);
    return gate ? msg("%1, at %2 kn, with %3 to go to %4.", place, speed,
                      distanceText(*fleet.distanceToGateNm(boat, shown.at)),
                      fleet.race().design->gateTitle(*gate))
                : msg("At %1 kn, with no gate to steer for.", speed);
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

Field distanceFact(std::string_view name, double lengthNm)
{
    return Field::ofText(std::string(name), distanceText(lengthNm));
}

std::vector<Field> boatFacts(const Fleet& fleet, std::size_t index, std::ptrdiff_t rank, LatLon at)
{
    const RaceDesign& design = *fleet.race().design;
    const std::filesystem::path polar = design.boats[index].polar.value_or(design.polar).file;
    std::vector<Field> facts{
        {std::string(translatable("rank")), {}, rank},
        Field::ofText(std::string(translatable("pilot")), pilotText(*fleet.boats()[index].pilot)),
        {std::string(translatable("polar")), {}, polar.filename().string()},
        Field::ofText(std::string(translatable("shore")), fleet.race().shore->name())};
    if (const std::optional<double> shoreNm = distanceToShoreNm(*fleet.race().shore, at)) {
        facts.push_back(distanceFact(translatable("nearest_shore"), *shoreNm));
    }
    return facts;
}

Description describeBoat(const Fleet& fleet, std::size_t index, Tick now)
{
    const RaceDesign& design = *fleet.race().design;
    const Boat& boat = fleet.boats()[index];
    const LatLon at = fleet.instruments(index, now).at;
    const std::vector<Standing> ranking = fleet.ranking();
    const auto rank = std::ranges::find(ranking, index, &Standing::index) - ranking.begin() + 1;
    Description description{design.boats[index].title(), boxRound(fleet.race().frame, {&at, 1}),
                            standingText(boat, now), boatFacts(fleet, index, rank, at)};
    if (boat.status <= Boat::Status::Racing) {
        description.answer.insert(description.answer.begin(),
                                  progressText(fleet, index, rank, now));
    }
    if (const auto voyage =
            boat.isRacing() && hasPlan(fleet, index) ? fleet.voyage(index) : nullptr) {
        description.answer.push_back(outlookText(fleet.race(), *voyage, description.title));
    }
    std::vector<Message>& workings = description.workings;
    if (boat.lastCollision) {
        description.answer.push_back(msg("At %1 %2", clockText(boat.lastCollision->tick),
                                         crossingsOf(fleet, index, *boat.lastCollision)));
    }
    if (boat.lastStep.tick > 0) {
        std::ranges::move(phasesOf(fleet, index, boat.lastStep), std::back_inserter(workings));
    } else if (boat.isRacing()) {
        workings.push_back(msg("Its first update is at %1.",
                               clockText(nextMultiple(now, design.rules.updateTicks()))));
    }
    if (boat.isRacing() && !design.gates.empty()) {
        description.links.push_back(
            {msg("Next: %1", design.gateTitle(boat.nextGate)), gateId(boat.nextGate)});
    }
    return description;
}

Message gateRule(const Gate& gate)
{
    if (gate.isIce()) {
        return gate.kind == Gate::Kind::IceSouth
                   ? msg("It is passed by crossing it, or by ending a step south of it.")
                   : msg("It is passed by crossing it, or by ending a step north of it.");
    }
    if (gate.sense == Gate::Sense::Either) {
        return msg("It is passed by crossing it either way.");
    }
    return gate.sense == Gate::Sense::Clockwise
               ? msg("It is passed with the first buoy to starboard. A crossing the other way must "
                     "be undone first.")
               : msg("It is passed with the first buoy to port. A crossing the other way must be "
                     "undone first.");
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
        {msg("It is number %1 of %2, and counts only in its turn.", index + 1, design.gates.size()),
         gateRule(gate)}};
    const std::vector<Race::Mark> marks = race.marks();
    double courseNm = 0;
    for (std::size_t i = 1; i < marks.size(); ++i) {
        const double legNm = distanceNm(marks[i - 1].at, marks[i].at);
        courseNm += legNm;
        if (marks[i].gate == index) {
            description.facts = {distanceFact(translatable("leg"), legNm),
                                 distanceFact(translatable("course_so_far"), courseNm)};
        }
    }
    for (const std::size_t other : {index - 1, index + 1}) {
        if (other < design.gates.size()) {
            const Message title = design.gateTitle(other);
            description.links.push_back(
                {other < index ? msg("After: %1", title) : msg("Before: %1", title),
                 gateId(other)});
        }
    }
    return description;
}

Description describeZone(const Race& race, std::size_t index)
{
    std::vector<LatLon> corners;
    std::ranges::transform(race.zones[index].corners(), std::back_inserter(corners), fromLonLat);
    return {race.design->zoneTitle(index),
            boxRound(race.frame, corners),
            {msg("A boat that enters it is put back, head to wind, and held for %1.",
                 durationText(race.rules().penaltyS * ticksPerSecond))}};
}

} // namespace

std::optional<Description> describeInRace(const ViewContext& context, EntityId entity)
{
    const auto& fleet = context.systemAs<Fleet>();
    const Race& race = fleet.race();
    if (const std::optional<std::size_t> boat = fleet.indexOf(entity)) {
        return describeBoat(fleet, *boat, context.tick);
    }
    if (const auto gate = indexOf(entity, gateKind, race.gates.size())) {
        return describeGate(race, *gate);
    }
    if (const auto zone = indexOf(entity, zoneKind, race.zones.size())) {
        return describeZone(race, *zone);
    }
    if (entity == startId && race.design->start) {
        const Point at = race.design->start->point(race.frame);
        return Description{
            msg("Start"), {at, at}, {msg("Boats with no place of their own begin here.")}};
    }
    return std::nullopt;
}

Summary summariseRace(const ViewContext& context)
{
    const std::vector<Boat>& boats = context.systemAs<Fleet>().boats();
    const auto racing = std::ranges::count_if(boats, &Boat::isRacing);
    const auto finished = std::ranges::count(boats, Boat::Status::Finished, &Boat::status);
    int groundings = 0;
    for (const Boat& boat : boats) {
        groundings += boat.groundings;
    }
    return {msg("Race"),
            {Summary::count(racing, plural("boat(s) racing", racing)),
             Summary::count(finished, plural("boat(s) finished", finished)),
             Summary::count(groundings, plural("grounding(s)", groundings))}};
}

Message windText(const ViewContext& context, Point where)
{
    const Race& race = context.systemAs<Fleet>().race();
    const LatLon place = race.frame.toLatLon(where);
    if (!context.scene.isChart() && !race.shore->isWater(place)) {
        return {};
    }
    const auto bearing = [](double angleDeg) {
        return fmt::format("{:03.0f}", wrap360(std::round(angleDeg)));
    };
    const Wind wind = race.wind.at(place, context.tick);
    const std::string speed = fixed(wind.speedKn, 1);
    Message text = coverText(wind.cover).capitalized();
    if (wind.isKnown()) {
        text = wind.cover == Cover::Held
                   ? msg("Held wind %1 kn from %2°", speed, bearing(wind.fromDeg))
                   : msg("Wind %1 kn from %2°", speed, bearing(wind.fromDeg));
    }
    if (!race.wind.hasCurrents() || !race.shore->isWater(place)) {
        return text;
    }
    const Current current = race.wind.current(place, context.tick);
    return current.isKnown() ? msg("%1 · Current %2 kn towards %3°", text,
                                   fixed(current.speedKn(), 1), bearing(current.towardsDeg()))
                             : msg("%1 · No data on the current", text);
}

} // namespace roam::sail
