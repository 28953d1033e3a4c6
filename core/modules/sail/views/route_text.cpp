#include "core/modules/sail/views/route_text.h"

#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/route.h"

#include <filesystem>
#include <ranges>

namespace roam::sail {
namespace {

Message steeringText(const VoyageLeg& leg)
{
    if (leg.isStill) {
        return msg("Wait");
    }
    Message pilot = orderText({leg.mode, leg.angleDeg});
    switch (leg.manoeuvre) {
    case Manoeuvre::Tack: return msg("Tack: %1", pilot);
    case Manoeuvre::Gybe: return msg("Gybe: %1", pilot);
    case Manoeuvre::None: break;
    }
    return pilot;
}

} // namespace

bool hasPlan(const Fleet& fleet, std::size_t index)
{
    const Entrant& entrant = fleet.race().design->boats[index];
    return !fleet.race().gates.empty() &&
           (entrant.routedPilots() > 0 ||
            (!entrant.orders.empty() && entrant.orders.back().pilot.holdsAngle()));
}

Message outlookText(const Race& race, const Voyage& voyage, const Message& name)
{
    const Boat& boat = voyage.boat;
    if (voyage.isFinished()) {
        return msg("%1 arrives at %2 UTC, %3 after the start.", name,
                   dateText(race.wind.startUtc + static_cast<UtcSeconds>(boat.finishS)),
                   clockText(std::llround(boat.finishS * ticksPerSecond)));
    }
    if (voyage.lacksRoute) {
        return msg("The rest of its route is found when it gets there.");
    }
    return boat.route && boat.route->failure
               ? msg("It has no route. %1.", boat.route->failure->text)
               : msg("With these orders it does not finish.");
}

std::vector<Message> routeLines(const Race& race, const Route& route)
{
    const Voyage& voyage = route.voyage;
    std::vector<Message> lines{
        join(std::array{distanceText(voyage.lengthNm), plural("%n order(s)", route.orders.size())}),
        join(std::array{plural("%n tack(s)", voyage.tacks), plural("%n gybe(s)", voyage.gybes)})};
    Tick waitTicks = 0;
    double mostWindKn = 0;
    for (const VoyageLeg& leg : voyage.legs) {
        const bool isLastStop = route.failure && &leg == &voyage.legs.back();
        waitTicks += leg.isStill && !isLastStop ? leg.to - leg.from : 0;
        mostWindKn = std::max(mostWindKn, leg.isStill ? 0 : leg.maxTwsKn);
    }
    lines.push_back(msg("Wind up to %1 kn", fixed(mostWindKn, 0)));
    if (waitTicks > 0) {
        lines.push_back(msg("It waits for %1", durationText(waitTicks)));
    }
    if (race.design->routing.marginNm > 0) {
        lines.push_back(
            msg("It keeps %1 off the shore, except within %2 of the start and the gates",
                distanceText(race.design->routing.marginNm), distanceText(route.waiverNm)));
    }
    if (voyage.pastPolarKn > 0) {
        lines.push_back(
            msg("The wind goes %1 kn past the polar's last column", fixed(voyage.pastPolarKn, 1)));
    }
    if (voyage.boat.sailedInHeldWind) {
        lines.push_back(msg("Its time rests on wind that is held where the forecast has none"));
    }
    return lines;
}

std::vector<Message> sourceLines(const Race& race, std::size_t index, const Voyage& voyage)
{
    if (race.frame.kind != MapKind::Chart) {
        return {};
    }
    const RaceDesign& design = *race.design;
    const std::string polar = design.boats[index].polar.value_or(design.polar).file;
    const auto nameOf = [](const std::string& file) {
        return std::filesystem::path(file).stem().string();
    };
    std::vector lines{
        polar.starts_with(":/") ? msg("The polar is the built-in %1, a made-up boat", nameOf(polar))
                                : msg("Polar: %1", nameOf(polar)),
        race.wind.forecast ? msg("Forecast: %1", nameOf(design.weather.file.value_or("")))
                           : msg("The wind is built in, and is no forecast")};
    // Every polar begins at a few knots.
    constexpr double usualGapKn = 6;
    if (const double firstKn = race.polars[index]->firstWindKn();
        std::ranges::any_of(voyage.legs, [&](const VoyageLeg& leg) {
            return !leg.isStill && leg.meanTwsKn < firstKn - usualGapKn;
        })) {
        lines.push_back(msg("The polar begins at %1 kn of wind, so its speeds in less are guessed",
                            fixed(firstKn, 0)));
    }
    return lines;
}

Message passageText(Tick ticks)
{
    constexpr Tick minute = 60 * ticksPerSecond;
    const Tick minutes = ticks / minute % 60;
    return ticks >= minute * 60 * 24 && minutes > 0
               ? msg("%1 %2", durationText(ticks), durationText(minutes * minute))
               : durationText(ticks);
}

Table legsTable(const Race& race, const Voyage& voyage)
{
    constexpr std::size_t mostRows = 2 * RaceDesign::longestList;
    const bool inMiles = race.frame.kind == MapKind::Chart;
    Table table{{msg("Leg"), msg("From (UTC)"), msg("Position"), msg("Steer"), msg("Lasts"),
                 inMiles ? msg("Sailed (nm)") : msg("Sailed (m)"), msg("Course (°)"),
                 msg("Speed (kn)"), msg("Wind (kn)"), msg("Wind angle (°)")}};
    for (const VoyageLeg& leg : std::views::take(voyage.legs, mostRows)) {
        table.rows.push_back({table.rows.size() + 1,
                              dateText(race.wind.startUtc + leg.from / ticksPerSecond),
                              race.frame.placeText(race.frame.toMap(voyage.track[leg.firstFix])),
                              steeringText(leg), durationText(leg.to - leg.from),
                              roundToDecimals(leg.lengthNm * (inMiles ? 1 : metresPerNm), 1),
                              leg.isStill ? Value("") : Value(std::round(voyage.courseDeg(leg))),
                              roundToDecimals(leg.speedKn(), 1), roundToDecimals(leg.meanTwsKn, 1),
                              std::round(leg.meanTwaDeg)});
    }
    return table;
}

} // namespace roam::sail
