#include "core/modules/sail/routing/passage.h"

#include "core/base/rounding.h"
#include "core/modules/sail/race/clock.h"

namespace roam::sail {
namespace {

Race raceWith(Race race, const auto& change)
{
    change(race.design.edit());
    return race;
}

double distanceBetween(Point a, Point b, Point c, Point d)
{
    return crossingFraction(a, b, c, d)
               ? 0
               : std::min({distanceToSegment(a, c, d), distanceToSegment(b, c, d),
                           distanceToSegment(c, a, b), distanceToSegment(d, a, b)});
}

} // namespace

Helm Helm::heading(double headingDeg)
{
    const double rounded = roundToDecimals(wrap360(headingDeg), 1);
    return {PilotMode::Heading, rounded < 360 ? rounded : 0};
}

Helm Helm::windAngle(double twaDeg)
{
    return {PilotMode::Twa, roundToDecimals(wrap180(twaDeg), 1)};
}

Passage::Passage(const Race& race, std::size_t index, const Boat& boat, Tick ordersFrom)
    : waiverNm(3 * race.design->routing.marginNm),
      m_race(raceWith(race,
                      [](RaceDesign& design) {
                          design.boats = {Entrant()};
                          design.rules.coastRule = CoastRule::Exact;
                      })),
      m_boat(boat),
      m_ordersFrom(ordersFrom),
      m_coastRule(race.rules().coastRule),
      m_polar(std::make_shared<const PolarTable>(race, index)),
      m_gatesPassed(boat.gatesPassed(race)),
      m_marks{boat.at}
{
    m_race.polars = {race.polars[index]};
    m_boat.ordersDone = 0;
    m_boat.follow(nullptr);
    const Tick free = std::max(boat.updatedAt, boat.lockedUntil - boat.lockedUntil % updateTicks());
    m_departure = {.at = boat.at,
                   .tick = free,
                   .twaDeg = boat.twaDeg,
                   .owedS = boat.owedS,
                   .crossedWrongWay = boat.crossedWrongWay,
                   .hasSailed = boat.lochNm > 0,
                   .seconds = secondsOf(free)};
    const int stages =
        std::max(race.rules().laps, boat.lapsDone + 1) * static_cast<int>(race.gates.size()) -
        m_gatesPassed;
    for (int stage = 0; stage < stages; ++stage) {
        m_marks.push_back(gate(stage).nearestPoint(m_marks.back()));
    }
}

double Passage::shiftPeriodS() const
{
    const Weather& weather = m_race.wind.weather();
    return weather.kind == Weather::Kind::Shifting ? weather.periodS
                                                   : std::numeric_limits<double>::infinity();
}

Passage Passage::changed(const std::function<void(Race&)>& change) const
{
    Passage passage = *this;
    change(passage.m_race);
    passage.m_polar = std::make_shared<const PolarTable>(passage.m_race, 0);
    return passage;
}

Passage Passage::postponed(Tick ticks) const
{
    Passage passage = *this;
    passage.m_isPostponed = true;
    passage.m_departure.tick = nextMultiple(m_departure.tick + ticks - 1, updateTicks());
    passage.m_departure.seconds = secondsOf(passage.m_departure.tick);
    return passage;
}

Route Passage::routeAlong(const SailedPath& path) const
{
    Route route{.waiverNm = waiverNm};
    const auto order = [&](Tick since, Helm helm) {
        // An order steers the whole step in which it falls, so it is given as that step begins.
        const Tick tick = std::max(since == 0 ? 0 : since + 1, m_ordersFrom);
        route.orders.push_back({(tick + ticksPerSecond - 1) / ticksPerSecond, helm.pilot()});
    };
    Tick since = m_boat.updatedAt;
    SailedPath legs = m_isPostponed ? SailedPath{{Helm(), m_departure}} : SailedPath();
    legs.insert(legs.end(), path.begin(), path.end());
    for (const auto& [helm, end] : legs) {
        if (route.orders.empty() || route.orders.back().pilot != helm.pilot()) {
            order(since, helm);
        }
        // A long wait is ordered again, or the boat would be disqualified.
        constexpr Tick longestWait = longestIdle * 2 / 3;
        while (helm.isWaiting() &&
               end.tick - route.orders.back().tick() > longestWait + updateTicks()) {
            order(route.orders.back().tick() + longestWait, helm);
        }
        since = end.tick;
    }
    if (path.empty() || !path.back().end.isFinished) {
        order(since, Helm()); // Or it would sail on, on its last heading.
    }
    const Race ordered = raceWith(m_race, [&](RaceDesign& design) {
        design.boats.front().orders = route.orders;
        design.rules.coastRule = m_coastRule;
    });
    route.voyage = sailAhead(ordered, 0, m_boat);
    return route;
}

LegSailer::LegSailer(const Passage& passage, const BoatState& from, Helm helm)
    : m_passage(passage),
      m_boat{.at = from.at,
             .updatedAt = from.tick,
             .lochNm = from.hasSailed ? 1.0 : 0.0,
             .twaDeg = from.twaDeg,
             .owedS = from.owedS,
             .pilot = CopyOnWrite(helm.pilot()),
             .lapsDone = static_cast<int>((passage.m_gatesPassed + from.stage) /
                                          passage.race().gates.size()),
             .nextGate = passage.gateIndex(from.stage),
             .crossedWrongWay = from.crossedWrongWay}
{
}

LegSailer::Hindrance LegSailer::stepTo(Tick tick)
{
    const bool wasWrong = m_boat.crossedWrongWay;
    m_boat.idleSince = tick;
    Recorder noRecording(Recorder::Mode::Discard);
    update(m_passage.race(), 0, m_boat, tick, noRecording);

    const Step& step = m_boat.lastStep;
    const RoutingSettings& settings = m_passage.settings();
    if (step.outcome == Step::Outcome::HadNoForecast) {
        return Hindrance::NoForecast;
    }
    if (step.isStill()) {
        // A boat may lie in harbour in any weather, but at sea only in a wind that it could sail
        // in.
        const bool isSafe = !m_boat.lastStep.wind.isKnown() || m_boat.lochNm == 0 ||
                            settings.allows(step.wind.speedKn, 0) ||
                            settings.allows(step.wind.speedKn, 180);
        return isSafe ? Hindrance::None : Hindrance::WindLimit;
    }
    if (!settings.allows(step.wind.speedKn, step.wind.angleOf(step.headingDeg))) {
        return Hindrance::WindLimit;
    }
    // A wrong crossing never helps, but cannot be avoided where two gates share a line.
    const bool isStopped = step.isPenalised() || step.gatesGained < 0 ||
                           (m_boat.crossedWrongWay && !wasWrong && step.gatesGained == 0) ||
                           (settings.marginNm > 0 && breaksMargin(step.from, m_boat.at)) ||
                           (m_passage.heedsSampledRule && hitsSampledShore());
    return isStopped ? Hindrance::Obstacle : Hindrance::None;
}

LegSailer::Hindrance LegSailer::sailTo(Tick until, Tick stepTicks)
{
    Hindrance hindrance = Hindrance::None;
    while (hindrance == Hindrance::None && m_boat.updatedAt < until && m_boat.isRacing()) {
        hindrance = stepTo(std::min(until, nextMultiple(m_boat.updatedAt, stepTicks)));
    }
    return hindrance;
}

BoatState LegSailer::state() const
{
    const bool isFinished = m_boat.status == Boat::Status::Finished;
    return {m_boat.at,
            m_boat.updatedAt,
            m_boat.twaDeg,
            m_boat.owedS,
            m_boat.gatesPassed(m_passage.race()) - m_passage.m_gatesPassed,
            m_boat.crossedWrongWay,
            m_boat.lochNm > 0,
            isFinished,
            isFinished ? m_boat.finishS : secondsOf(m_boat.updatedAt)};
}

bool LegSailer::isMarginWaived(LatLon from, LatLon to) const
{
    const Point way = offsetNm(from, to);
    const auto isNear = [&](Point a, Point b) {
        return std::max(distanceToSegment({}, a, b), distanceToSegment(way, a, b)) <=
               m_passage.waiverNm;
    };
    const auto isNearGate = [&](int stage) {
        if (stage < 0 || stage >= m_passage.stageCount()) {
            return false;
        }
        // The line of a single buoy or an ice gate is no mark, and may run along any shore.
        const Gate::Kind kind = m_passage.race().design->gates[m_passage.gateIndex(stage)].kind;
        const auto [first, second] = m_passage.gate(stage).seenFrom(from);
        return isNear(first, kind == Gate::Kind::TwoBuoys ? second : first);
    };
    const Point departure = offsetNm(from, m_passage.departure().at);
    const int stage = state().stage;
    return isNear(departure, departure) || isNearGate(stage - 1) || isNearGate(stage);
}

bool LegSailer::breaksMargin(LatLon from, LatLon to) const
{
    if (isMarginWaived(from, to)) {
        return false;
    }
    const double marginNm = m_passage.settings().marginNm;
    const Point way = offsetNm(from, to);
    const LatLon middle = along(from, to, 0.5);
    const double reachNm = marginNm + way.length() / 2;
    const LocalPlane plane(from, middle.lat);
    const auto isTooNear = [&](const ShoreEdge& edge) {
        const Point a = plane(edge.from);
        const Point b = plane(edge.to);
        // Most edges are plainly out of reach.
        return (a - way * 0.5).length() < reachNm + (b - a).length() &&
               distanceBetween({}, way, a, b) < marginNm;
    };
    // A long step may be near the shore only in the part that is waived.
    return std::ranges::any_of(m_passage.race().shore->edgesNear(middle, reachNm), isTooNear) &&
           (way.length() < marginNm || breaksMargin(middle, to) || breaksMargin(from, middle));
}

bool LegSailer::hitsSampledShore() const
{
    // That rule can join two shore points across water. It is slow, so it is tried only inshore.
    const Step& step = m_boat.lastStep;
    const Shore& shore = *m_passage.race().shore;
    return !shore.edgesNear(step.from, step.lengthNm + shore.horizonNm() / 64).empty() &&
           firstHit(shore, CoastRule::Sampled, step.from, step.to);
}

} // namespace roam::sail
