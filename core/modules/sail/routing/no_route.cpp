#include "core/modules/sail/routing/no_route.h"

#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/routing/passes.h"

namespace roam::sail {
namespace {

bool finishesWith(const Passage& passage, const Search& search,
                  const std::function<void(Race&)>& change)
{
    const Passage changed = passage.changed(change);
    return survey(changed, effortFor(Quality::Fast).survey, search).isFinished();
}

const BoatState& nearestOf(const IsochroneSearch& failed)
{
    return failed.nodes()[failed.best()].boat();
}

Message nextGateOf(const IsochroneSearch& failed)
{
    const Passage& passage = failed.passage();
    return passage.race().design->gateTitle(passage.gateIndex(nearestOf(failed).stage));
}

NoRoute tooLong(const IsochroneSearch& failed)
{
    return {
        NoRoute::Cause::SearchLimit,
        msg("The search reached its limit before %1: try a longer update, or add a gate on the way",
            nextGateOf(failed)),
        nearestOf(failed).at};
}

bool hasWindAtAnyTime(const WindField& wind, LatLon place, Tick tick)
{
    const Cover cover = wind.at(place, tick).cover;
    return cover != Cover::OffGrid && cover != Cover::Masked;
}

bool hasReachedForecastsEdge(const IsochroneSearch& failed)
{
    const WindField& wind = failed.passage().race().wind;
    return wind.forecast && std::ranges::any_of(failed.nodes(), [&](const Node& node) {
               return std::ranges::any_of(std::array{0, 90, 180, 270}, [&](int bearingDeg) {
                   const LatLon beyond =
                       stepFrom(node.boat().at, bearingDeg, failed.grid().legNm(node.level));
                   return !hasWindAtAnyTime(wind, beyond, node.boat().tick);
               });
           });
}

} // namespace

std::optional<NoRoute> whyNotRoutable(const Race& race, std::size_t index, const Boat& boat)
{
    const auto refuse = [&](NoRoute::Cause cause, Message text) {
        return NoRoute{cause, std::move(text), boat.at};
    };
    if (race.gates.empty()) {
        return refuse(NoRoute::Cause::NoCourse, msg("The race has no finish: lay a gate"));
    }
    if (!race.shore->isWater(boat.at)) {
        return refuse(NoRoute::Cause::StartOnLand, msg("The boat is on land"));
    }
    if (!boat.isRacing()) {
        return refuse(NoRoute::Cause::NotRacing, msg("The boat is no longer racing"));
    }
    if (race.polars[index]->isBlank()) {
        return refuse(NoRoute::Cause::BlankPolar, msg("The boat's polar holds no speeds"));
    }
    const auto gatesLeft = race.rules().laps * std::ssize(race.gates) - boat.gatesPassed(race);
    constexpr int mostGates = 200;
    if (gatesLeft > mostGates) {
        return refuse(
            NoRoute::Cause::TooManyGates,
            msg("%1 gates to pass are over the router's limit of %2", gatesLeft, mostGates));
    }
    for (std::size_t gate = boat.lapsDone + 1 < race.rules().laps ? 0 : boat.nextGate;
         gate < race.gates.size(); ++gate) {
        if (race.isOnLand(gate)) {
            return NoRoute{NoRoute::Cause::GateOnLand,
                           msg("%1 is on land", race.design->gateTitle(gate)),
                           race.gates[gate].middle()};
        }
    }
    return std::nullopt;
}

Passage inFairWeather(const Passage& passage)
{
    const double speedKn = std::max(0.75 * passage.polar().in({12}).topKn(), 1.0);
    return passage.changed([&](Race& race) {
        race.wind = WindField();
        race.polars = {
            std::make_shared<const Polar>(*Polar::create({{0, {{0, speedKn}, {180, speedKn}}}}))};
        race.design.edit().rules.polarPercent = 100;
        race.design.edit().routing.maxUpwindKn = race.design.edit().routing.maxDownwindKn = 0;
    });
}

NoRoute blameObstacles(const IsochroneSearch& failed, const Search& search)
{
    const Passage& passage = failed.passage();
    const LatLon place = nearestOf(failed).at;
    const auto dropMargin = [](Race& race) { race.design.edit().routing.marginNm = 0; };
    if (passage.settings().marginNm > 0 && finishesWith(passage, search, dropMargin)) {
        return {NoRoute::Cause::Margin,
                msg("No way to %1 keeps %2 off the shore", nextGateOf(failed),
                    distanceText(passage.settings().marginNm)),
                place};
    }
    const auto dropZones = [&](Race& race) {
        dropMargin(race);
        race.zones.clear();
    };
    if (!passage.race().zones.empty() && finishesWith(passage, search, dropZones)) {
        return {NoRoute::Cause::Zone,
                msg("An exclusion zone closes the way to %1", nextGateOf(failed)), place};
    }
    if (failed.isCutShort() && failed.front() >= maxUpdatesAhead * passage.updateTicks()) {
        return tooLong(failed);
    }
    const Gate& gate = passage.race().design->gates[passage.gateIndex(nearestOf(failed).stage)];
    const bool isAtGate =
        distanceNm(place, passage.gate(nearestOf(failed).stage).nearestPoint(place)) <
            failed.grid().legNm(0) &&
        !passage.race().isBlocked(place, passage.gate(nearestOf(failed).stage).nearestPoint(place));
    if (isAtGate) {
        return {NoRoute::Cause::Gate,
                gate.sense == Gate::Sense::Either
                    ? msg("%1 is too narrow, or too near the shore, for an update every %2 s",
                          nextGateOf(failed), passage.race().rules().updateS)
                    : msg("%1 cannot be crossed the right way", nextGateOf(failed)),
                place};
    }
    return {NoRoute::Cause::Land,
            msg("Land closes the way to %1, or the channel is too tight for an update every %2 s",
                nextGateOf(failed), passage.race().rules().updateS),
            place};
}

NoRoute blameWeather(const IsochroneSearch& failed, const Search& search)
{
    const Passage& passage = failed.passage();
    const WindField& wind = passage.race().wind;
    const BoatState& nearest = nearestOf(failed);
    const Message gate = nextGateOf(failed);
    const auto dropLimits = [](Race& race) {
        race.design.edit().routing.maxUpwindKn = race.design.edit().routing.maxDownwindKn = 0;
    };
    if (passage.settings().limitsWind() && finishesWith(passage, search, dropLimits)) {
        return {NoRoute::Cause::WindLimit,
                msg("Every way to %1 meets more wind than the limits allow", gate), nearest.at};
    }
    if (!hasWindAtAnyTime(wind, passage.departure().at, nearest.tick)) {
        return {NoRoute::Cause::OutsideForecast, msg("The boat is outside the forecast's area"),
                passage.departure().at};
    }
    if (const LatLon mark = passage.gate(nearest.stage).nearestPoint(nearest.at);
        !hasWindAtAnyTime(wind, mark, nearest.tick)) {
        return {NoRoute::Cause::OutsideForecast, msg("%1 is outside the forecast's area", gate),
                nearest.at};
    }
    // The last legs stop short of the forecast's end by up to their own length.
    const Tick soon =
        failed.front() + (failed.front() - passage.departure().tick) / 4 + passage.updateTicks();
    const Cover cover = wind.at(nearest.at, soon).cover;
    if (cover == Cover::TooLate) {
        return {NoRoute::Cause::ForecastEnds,
                msg("The forecast ends at %1 UTC, before the boat can reach %2",
                    dateText(wind.forecast->wind()
                                 .latestTime(nearest.at, wind.startUtc + soon / ticksPerSecond)
                                 .value_or(wind.forecast->lastTime())),
                    gate),
                nearest.at};
    }
    if (cover == Cover::TooEarly || cover == Cover::InGap) {
        return {NoRoute::Cause::NoForecast, coverText(cover), nearest.at};
    }
    if (failed.isCutShort()) {
        return tooLong(failed);
    }
    if (wind.hasCurrents() &&
        finishesWith(passage, search, [](Race& race) { race.wind.currents = nullptr; })) {
        return {NoRoute::Cause::Current,
                msg("The current is too strong for the boat to reach %1", gate), nearest.at};
    }
    if (passage.polar().in(wind.at(nearest.at, nearest.tick)).topKn() < 0.1) {
        return {NoRoute::Cause::NoWind, msg("There is too little wind to reach %1", gate),
                nearest.at};
    }
    if (hasReachedForecastsEdge(failed)) {
        return {NoRoute::Cause::OutsideForecast,
                msg("The way to %1 leaves the forecast's area", gate), nearest.at};
    }
    return {NoRoute::Cause::NotFound,
            msg("No way to %1 was found. The boat may not point high enough, or the water may be "
                "too tight for an update every %2 s",
                gate, passage.race().rules().updateS),
            nearest.at};
}

} // namespace roam::sail
