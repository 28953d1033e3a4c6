#include "core/modules/sail/race/voyage.h"

namespace roam::sail {
namespace {

/// Adds the boat's latest update to the voyage.
void logUpdate(Voyage& voyage, const Boat& boat, bool beginsLeg)
{
    const Step& step = boat.lastStep;
    if (beginsLeg || voyage.legs.empty() || step.manoeuvre != Manoeuvre::None ||
        step.isStill() != voyage.legs.back().isStill) {
        voyage.legs.push_back({.from = step.since,
                               .firstFix = voyage.track.size() - 1,
                               .mode = step.mode,
                               .angleDeg = boat.pilot->angleDeg,
                               .manoeuvre = step.manoeuvre,
                               .isStill = step.isStill()});
    }
    VoyageLeg& leg = voyage.legs.back();
    leg.to = boat.status == Boat::Status::Finished ? std::llround(boat.finishS * ticksPerSecond)
                                                   : step.tick;
    leg.lastFix = voyage.track.size();
    leg.lengthNm += step.lengthNm * step.keptFraction;
    const double share = 1 / static_cast<double>(leg.lastFix - leg.firstFix);
    leg.meanTwaDeg = std::lerp(leg.meanTwaDeg, step.isStill() ? 0 : boat.twaDeg, share);
    leg.meanTwsKn = std::lerp(leg.meanTwsKn, step.wind.speedKn, share);
    leg.maxTwsKn = std::max(leg.maxTwsKn, step.wind.speedKn);

    voyage.track.push_back(boat.at);
    voyage.lengthNm += step.lengthNm * step.keptFraction;
    voyage.tacks += step.manoeuvre == Manoeuvre::Tack ? 1 : 0;
    voyage.penalties += step.isPenalised() ? 1 : 0;
    voyage.gybes += step.manoeuvre == Manoeuvre::Gybe ? 1 : 0;
}

} // namespace

bool awaitsOrder(const Race& race, std::size_t index, const Boat& boat)
{
    return boat.ordersDone < race.design->boats[index].orders.size() ||
           (boat.route && boat.routeOrdersDone < boat.route->orders.size());
}

bool isStoppedForGood(const Race& race, std::size_t index, const Boat& boat)
{
    return (boat.pilot->isHeadToWind() || (boat.pilot->isRouted() && boat.route)) &&
           !awaitsOrder(race, index, boat);
}

Voyage sailAhead(const Race& race, std::size_t index, Boat boat, const GiveRoute& giveRoute,
                 int maxUpdates)
{
    Voyage voyage{.track = {boat.at}};
    Recorder noRecording(Recorder::Mode::Discard);
    for (int i = 0; i < maxUpdates && boat.isRacing(); ++i) {
        const Tick now = nextMultiple(boat.updatedAt, race.rules().updateTicks());
        const bool isToBeRouted = needsRoute(race, index, boat, now);
        voyage.lacksRoute = isToBeRouted && !(giveRoute && giveRoute(boat));
        if (voyage.lacksRoute || (!isToBeRouted && isStoppedForGood(race, index, boat))) {
            break;
        }
        const bool hadWaypoint = boat.lastStep.reachedWaypoint;
        update(race, index, boat, now, noRecording);
        logUpdate(voyage, boat, hadWaypoint || boat.lastStep.ordersTaken > 0);
        voyage.pastPolarKn = std::max(voyage.pastPolarKn,
                                      race.polars[index]->pastTableKn(boat.lastStep.wind.speedKn));
    }
    voyage.boat = std::move(boat);
    return voyage;
}

} // namespace roam::sail
