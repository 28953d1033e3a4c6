#include "core/modules/sail/race/boat.h"

#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/steering.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/race/voyage.h"

namespace roam::sail {
namespace {

/// The first thing along a step that stops the boat.
struct Obstacle {
    double fraction = 0;
    std::optional<std::size_t> zone; ///< Empty if the obstacle is the shore.
};

class Update {
public:
    Update(const Race& race, std::size_t index, Boat& boat, Tick now, Recorder& recorder)
        : m_race(race),
          m_rules(race.rules()),
          m_orders(race.design->boats[index].orders),
          m_index(index),
          m_boat(boat),
          m_step(boat.lastStep),
          m_now(now),
          m_recorder(recorder)
    {
    }

    void run()
    {
        const std::optional<double> lastTwaDeg = tackToHold();
        begin();
        takeOrders();
        if (m_now <= m_boat.lockedUntil || m_boat.pilot->isHeadToWind() ||
            m_boat.pilot->isRouted()) {
            stayPut();
            return;
        }
        if (!m_step.wind.isKnown()) {
            m_step.outcome = Step::Outcome::HadNoForecast;
            m_step.headingDeg = m_boat.headingDeg;
            m_boat.status = Boat::Status::NoForecast;
            return;
        }
        m_boat.sailedInHeldWind = m_boat.sailedInHeldWind || m_step.wind.cover == Cover::Held;
        steer(lastTwaDeg);
        payForManoeuvre();
        sail();
        const std::optional<Obstacle> obstacle = firstObstacle();
        crossGates(obstacle ? obstacle->fraction : 1);
        if (obstacle && m_boat.isRacing()) {
            penalise(*obstacle);
        }
        record();
    }

private:
    void report(const EventKind& kind, LatLon where, double value = 0)
    {
        if (m_recorder.isKeeping()) {
            m_recorder.event(m_now, kind, boatId(m_boat.number), m_race.frame.toMap(where), value);
        }
    }

    /// The wind angle of the last step, if the boat may have to stay on that tack.
    std::optional<double> tackToHold() const
    {
        const bool wasSailing = m_step.outcome == Step::Outcome::Sailed && m_step.speedKn > 0;
        return m_rules.tackS > 0 && wasSailing
                   ? std::optional(m_step.wind.angleOf(m_step.headingDeg))
                   : std::nullopt;
    }

    void begin()
    {
        const Wind wind = m_race.wind.at(m_boat.at, m_now);
        if (wind.cover != Cover::Covered && wind.cover != m_step.wind.cover) {
            report(events::noForecast, m_boat.at);
        }
        static constexpr Step blank;
        m_step = blank;
        m_step.since = std::exchange(m_boat.updatedAt, m_now);
        m_step.tick = m_now;
        m_step.wind = wind;
        m_step.from = m_step.to = m_boat.at;
    }

    void takeOrders()
    {
        takeDue(m_orders, m_boat.ordersDone);
        if (m_step.ordersTaken > 0 && !m_boat.pilot->isRouted()) {
            m_boat.follow(nullptr);
        }
        if (m_boat.route) {
            m_step.ordersTaken = 0; // An order to be routed is not superseded by the route's.
            takeDue(m_boat.route->orders, m_boat.routeOrdersDone);
        }
        m_step.mode = m_boat.pilot->mode;
    }

    void takeDue(const std::vector<Order>& orders, std::size_t& done)
    {
        const auto isDue = [&] { return done < orders.size() && orders[done].tick() <= m_now; };
        while (isDue()) {
            const Order& order = orders[done++];
            m_boat.takeOrder(order.pilot);
            m_boat.idleSince = std::max(m_boat.idleSince, order.tick());
            ++m_step.ordersTaken;
            report(isDue() ? events::superseded : events::order, m_boat.at,
                   static_cast<double>(done));
        }
    }

    void stayPut()
    {
        m_step.outcome = m_now <= m_boat.lockedUntil ? Step::Outcome::ServedPenalty
                                                     : Step::Outcome::LayHeadToWind;
        m_boat.headingDeg = m_step.headingDeg = m_step.wind.fromDeg;
        if (m_boat.pilot->isHeadToWind() && m_now - m_boat.idleSince >= longestIdle) {
            m_boat.status = Boat::Status::Disqualified;
            report(events::disqualified, m_boat.at);
        }
    }

    double pilotHeadingDeg()
    {
        const Pilot& pilot = *m_boat.pilot;
        if (pilot.holdsAngle()) {
            return pilot.angleDeg + (pilot.mode == PilotMode::Twa ? m_step.wind.fromDeg : 0);
        }
        m_step.target = targetOf(m_race, m_boat);
        if (!m_step.target) {
            return m_boat.headingDeg;
        }
        const double bearing = bearingDeg(m_boat.at, *m_step.target);
        const Polar& polar = *m_race.polars[m_index];
        switch (pilot.mode) {
        case PilotMode::Vmg: return bearing + bestVmgLeg(polar, m_step.wind, bearing).offsetDeg;
        case PilotMode::Vbvmg:
            return bearing + bestTwoLegPlan(polar, m_step.wind, bearing).steered.offsetDeg;
        default: return bearing;
        }
    }

    void steer(std::optional<double> lastTwaDeg)
    {
        double headingDeg = pilotHeadingDeg();
        if (m_step.mode >= PilotMode::Vmg && lastTwaDeg &&
            *lastTwaDeg * m_step.wind.angleOf(headingDeg) < 0) {
            m_step.heldTack =
                m_step.ordersTaken == 0 && m_now - m_boat.tackedAt < m_rules.tackS * ticksPerSecond;
            if (m_step.heldTack) {
                headingDeg = m_step.wind.fromDeg + *lastTwaDeg;
            } else {
                m_boat.tackedAt = m_now;
            }
        }
        m_boat.headingDeg = m_step.headingDeg = wrap360(headingDeg);
    }

    void payForManoeuvre()
    {
        const double twaDeg = angleOnTack(m_boat.twaDeg, m_step.wind.angleOf(m_step.headingDeg));
        m_step.manoeuvre = manoeuvreBetween(std::exchange(m_boat.twaDeg, twaDeg), twaDeg);
        m_boat.owedS += costS(m_rules, m_step.manoeuvre);
        m_step.lostS = std::min(m_boat.owedS, stepS());
        m_boat.owedS -= m_step.lostS;
    }

    double stepS() const { return secondsOf(m_now - m_step.since); }

    void sail()
    {
        m_step.speedKn =
            m_race.speedKn(m_index, m_step.wind.speedKn, m_step.headingDeg - m_step.wind.fromDeg);
        m_step.lengthNm = m_step.speedKn * (stepS() - m_step.lostS) / secondsPerHour;
        m_boat.stepLengthNm = m_step.lengthNm;
        m_step.to = stepFrom(m_step.from, m_step.headingDeg, m_step.lengthNm);
        m_step.currentKn = m_race.wind.currentAt(m_step.from, m_now);
        if (m_step.currentKn != Point()) {
            m_step.to = displaced(m_step.to, m_step.currentKn * (stepS() / secondsPerHour));
            m_boat.stepLengthNm = distanceNm(m_step.from, m_step.to);
        }
    }

    std::optional<Obstacle> firstObstacle()
    {
        std::optional<Obstacle> first;
        const auto meet = [&](double fraction, std::optional<std::size_t> zone = {}) {
            if (!first || fraction < first->fraction) {
                first = {fraction, zone};
            }
        };
        const LatLon from = m_step.from;
        const LatLon to = m_step.to;
        if (const auto hit = firstHit(*m_race.shore, m_rules.coastRule, from, to)) {
            meet(hit->fraction);
        } else if (m_rules.coastRule == CoastRule::Sampled) {
            noteMissedShore();
        }
        if (std::abs(to.lat) > highestLatDeg) {
            meet((std::copysign(highestLatDeg, to.lat) - from.lat) / (to.lat - from.lat));
        }
        for (std::size_t i = 0; i < m_race.zones.size(); ++i) {
            if (const std::optional<double> entry = m_race.zones[i].entry(from, to)) {
                meet(*entry, i);
            }
        }
        return first;
    }

    void noteMissedShore()
    {
        if (const auto hit = m_race.shore->firstHit(m_step.from, m_step.to)) {
            m_boat.lastCollision = std::make_shared<const Step>(m_step);
            report(events::shoreMissed, along(m_step.from, m_step.to, hit->fraction));
        }
    }

    std::optional<GateCrossing> crossingWithin(std::size_t gate, double min, double max) const
    {
        const GateLine& line = m_race.gates[gate];
        std::optional<GateCrossing> crossing = line.crossing(m_step.from, m_step.to);
        if (crossing && line.isIce()) {
            crossing->fraction = std::max(crossing->fraction, min);
        }
        return crossing && crossing->fraction >= min && crossing->fraction <= max ? crossing
                                                                                  : std::nullopt;
    }

    /// The gate before the next, if the boat would lose it by crossing it again.
    std::optional<std::size_t> losableGate() const
    {
        if (m_boat.nextGate == 0 && m_boat.lapsDone == 0) {
            return std::nullopt;
        }
        const std::size_t last = (m_boat.nextGate + m_race.gates.size() - 1) % m_race.gates.size();
        const Gate& gate = m_race.design->gates[last];
        return gate.crossOnce && !gate.isIce() && last != m_boat.nextGate ? std::optional(last)
                                                                          : std::nullopt;
    }

    /// Handles the gate crossings in their order along the step, up to the fraction `max`.
    void crossGates(double max)
    {
        // A step that ended on a gate has crossed it, and the next does not do so again.
        double min = m_boat.lochNm > 0 ? std::numeric_limits<double>::min() : 0;
        // A straight step crosses no gate twice.
        for (std::size_t i = 0; i < m_race.gates.size() && m_boat.isRacing(); ++i) {
            const auto ahead = crossingWithin(m_boat.nextGate, min, max);
            const auto losable = m_step.gatesGained > 0 ? std::nullopt : losableGate();
            const auto behind = losable ? crossingWithin(*losable, min, max) : std::nullopt;
            if (behind && (!ahead || behind->fraction < ahead->fraction)) {
                loseGate(*losable, *behind);
                min = std::nextafter(behind->fraction, 2.0);
            } else if (ahead && passGate(*ahead)) {
                min = ahead->fraction;
            } else {
                break;
            }
        }
    }

    void loseGate(std::size_t gate, const GateCrossing& crossing)
    {
        m_boat.lapsDone -= m_boat.nextGate == 0 ? 1 : 0;
        m_boat.nextGate = gate;
        m_boat.crossedWrongWay = false;
        --m_step.gatesGained;
        report(events::gateLost, crossing.at, static_cast<double>(gate + 1));
    }

    /// Whether the crossing counts.
    bool passGate(const GateCrossing& crossing)
    {
        const auto number = static_cast<double>(m_boat.nextGate + 1);
        if (!crossing.isRightWay) {
            m_boat.crossedWrongWay = true;
            report(events::wrongWay, crossing.at, number);
            return false;
        }
        if (std::exchange(m_boat.crossedWrongWay, false)) {
            return false;
        }
        ++m_step.gatesGained;
        report(events::gate, crossing.at, number);
        if (++m_boat.nextGate == m_race.gates.size()) {
            m_boat.nextGate = 0;
            if (++m_boat.lapsDone >= m_rules.laps) {
                finish(crossing);
            }
        }
        return true;
    }

    void finish(const GateCrossing& crossing)
    {
        const double hours =
            m_step.speedKn > 0 ? distanceNm(m_step.from, crossing.at) / m_step.speedKn : 0;
        m_boat.finishS = secondsOf(m_step.since) + (m_step.currentKn == Point()
                                                        ? m_step.lostS + hours * secondsPerHour
                                                        : crossing.fraction * stepS());
        m_boat.status = Boat::Status::Finished;
        m_step.outcome = Step::Outcome::Finished;
        m_step.stopFraction = m_step.keptFraction = crossing.fraction;
        report(events::finish, crossing.at, m_boat.finishS);
    }

    void penalise(const Obstacle& obstacle)
    {
        const LatLon where = along(m_step.from, m_step.to, obstacle.fraction);
        m_step.stopFraction = obstacle.fraction;
        if (obstacle.zone) {
            m_step.outcome = Step::Outcome::EnteredZone;
            m_step.keptFraction = 0;
            ++m_boat.zonesEntered;
            report(events::zoneEntered, where, static_cast<double>(*obstacle.zone + 1));
        } else {
            m_step.outcome = Step::Outcome::Grounded;
            m_step.keptFraction =
                refloatFraction(*m_race.shore, m_step.from, m_step.to, obstacle.fraction);
            ++m_boat.groundings;
            report(events::grounding, where, m_rules.penaltyS);
        }
        m_boat.takeOrder(Pilot::headToWind());
        m_boat.headingDeg = m_step.wind.fromDeg;
        m_boat.lockedUntil = m_now + m_rules.penaltyS * ticksPerSecond;
        m_boat.idleSince = m_now;
        m_boat.lastCollision = std::make_shared<const Step>(m_step);
    }

    void record()
    {
        m_boat.lochNm += m_step.lengthNm * m_step.keptFraction;
        if (m_step.outcome != Step::Outcome::Sailed) {
            m_boat.at = along(m_step.from, m_step.to, m_step.keptFraction);
            return;
        }
        m_boat.at = m_step.to;
        if (const Waypoint* waypoint = m_boat.waypoint()) {
            const LatLon place = waypoint->at.latLon(m_race.frame);
            if (isNearerThan(m_step.to, place, m_boat.stepLengthNm) ||
                isNearerThan(m_step.from, place, m_boat.stepLengthNm)) {
                reachWaypoint(*waypoint, place);
            }
        }
    }

    void reachWaypoint(const Waypoint& waypoint, LatLon place)
    {
        m_step.reachedWaypoint = true;
        report(events::waypoint, place, static_cast<double>(++m_boat.waypointsDone));
        // A new leg is a new plan, which may begin on either tack.
        m_boat.tackedAt = m_now - m_rules.tackS * ticksPerSecond;
        if (waypoint.headingDeg) {
            m_boat.setPilot({.mode = PilotMode::Heading, .angleDeg = *waypoint.headingDeg});
        } else if (m_boat.pilot->repeats) {
            m_boat.waypointsDone %= m_boat.pilot->route.size();
        }
    }

    const Race& m_race;
    const Rules& m_rules;
    const std::vector<Order>& m_orders;
    std::size_t m_index;
    Boat& m_boat;
    Step& m_step;
    Tick m_now;
    Recorder& m_recorder;
};

} // namespace

const Waypoint* Boat::waypoint() const
{
    if (!pilot->seeksTarget() || waypointsDone >= pilot->route.size()) {
        return nullptr;
    }
    const Waypoint& next = pilot->route[waypointsDone];
    const bool isDue = std::cmp_greater_equal(nextGate, next.afterGate.value_or(0)) ||
                       (lapsDone > 0 && !pilot->repeats);
    return isDue ? &next : nullptr;
}

void Boat::setPilot(Pilot next)
{
    // A change of mode alone does not send the boat back to the route's first waypoint.
    waypointsDone =
        next.route == pilot->route && waypointsDone < next.route.size() ? waypointsDone : 0;
    pilot = CopyOnWrite(std::move(next));
}

void Boat::takeOrder(Pilot next)
{
    if (next.route.empty() && waypointsDone < pilot->route.size()) {
        next.route = pilot->route;
        next.repeats = pilot->repeats;
    }
    setPilot(std::move(next));
}

void Boat::follow(std::shared_ptr<const Route> next)
{
    route = std::move(next);
    routeOrdersDone = 0;
}

void Boat::hash(Hasher& hasher) const
{
    const auto add = [&](const auto&... members) { (hashInto(hasher, members), ...); };
    add(number, status, at, updatedAt, headingDeg, lochNm, stepLengthNm, *pilot, waypointsDone,
        ordersDone, tackedAt, lapsDone, nextGate, crossedWrongWay, finishS, lockedUntil, idleSince,
        groundings, zonesEntered, sailedInHeldWind, lastStep.outcome, lastStep.speedKn,
        lastStep.wind.fromDeg, twaDeg, owedS, routeOrdersDone);
    if (route) {
        add(route->orders);
    }
}

Boat launch(const Race& race, std::size_t index, Tick now)
{
    const Entrant& entrant = race.design->boats[index];
    return {.number = entrant.number,
            .at = race.design->startOf(entrant).latLon(race.frame),
            .updatedAt = now,
            .headingDeg = wrap360(entrant.pilot.angleDeg),
            .pilot = CopyOnWrite(entrant.pilot),
            .tackedAt = now,
            .idleSince = now};
}

std::optional<LatLon> targetOf(const Race& race, const Boat& boat)
{
    if (const Waypoint* waypoint = boat.waypoint()) {
        return waypoint->at.latLon(race.frame);
    }
    const std::optional<std::size_t> gate = race.gateToSteerFor(boat.nextGate);
    return gate ? std::optional(race.aimPoint(*gate, boat.at, boat.stepLengthNm)) : std::nullopt;
}

bool needsRoute(const Race& race, std::size_t index, const Boat& boat, Tick now)
{
    const std::span toCome = std::span(race.design->boats[index].orders).subspan(boat.ordersDone);
    if (toCome.empty() || toCome.front().tick() > now) {
        return boat.route
                   ? boat.route->renewedAfterLaps.value_or(Rules::maxLaps + 1) <= boat.lapsDone
                   : boat.pilot->isRouted();
    }
    return std::ranges::upper_bound(toCome, now, {}, &Order::tick)[-1].pilot.isRouted();
}

void update(const Race& race, std::size_t index, Boat& boat, Tick now, Recorder& recorder)
{
    Update(race, index, boat, now, recorder).run();
}

} // namespace roam::sail
