#include "core/base/random.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/route.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

constexpr Tick oneUpdate = 5 * minutes;
constexpr double stepDeg = 1.0 / 120;

RaceDesign northward(std::vector<Gate> gates = {}, std::vector<Order> orders = {})
{
    RaceDesign design = steadyRace();
    design.gates = std::move(gates);
    design.boats = {boatOn(0, {0, 0})};
    design.boats[0].orders = std::move(orders);
    return design;
}

Order turnTo(double headingDeg, int timeS)
{
    return {timeS, {PilotMode::Heading, headingDeg}};
}

/// One step, which VLM's server logged, runs onto the shore of Lake Geneva at 94 % of its length.
RaceDesign towardsGeneva(std::vector<Gate> gates = {})
{
    const LatLon from{46.212813, 6.156320};
    const LatLon to{46.206633, 6.154905};
    RaceDesign design = steadyRace();
    design.rules.coast = Resolution::Full;
    design.rules.updateS = static_cast<int>(std::lround(distanceNm(from, to) / 6 * 3600));
    design.gates = std::move(gates);
    design.boats = {boatOn(bearingDeg(from, to), {from.lat, from.lon})};
    return design;
}

Gate genevaGate(double latDeg)
{
    return {.from = {latDeg, 6.14}, .to = Place{latDeg, 6.17}};
}

Regatta afterOneUpdate(const RaceDesign& design)
{
    Regatta race(design);
    race.runTo(design.rules.updateTicks());
    return race;
}

} // namespace

class TestRace : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lastOrderOfAnUpdateWins()
    {
        Regatta race(northward({}, {turnTo(180, 290), turnTo(90, 10), turnTo(270, 301)}));
        race.runTo(oneUpdate);
        QCOMPARE(race.story(), "order_superseded order");
        ROAM_NEAR(race.boat().at.lat, -stepDeg, 1e-12);
        const Entrant& entrant = race.fleet().race().design->boats[0];
        QVERIFY(entrant.isSuperseded(0, oneUpdate) && !entrant.isSuperseded(1, oneUpdate));
        QCOMPARE(race.runTo(2 * oneUpdate).boat().headingDeg, 270);
    }

    void gatesCountInOrderAndSeveralFallInOneStep()
    {
        QCOMPARE(
            afterOneUpdate(northward({gateAcross(0.002), gateAcross(0.004), gateAcross(0.006)}))
                .story(),
            "gate gate gate finish");
        const Regatta backwards = afterOneUpdate(northward({gateAcross(0.004), gateAcross(0.002)}));
        QCOMPARE(backwards.story(), "gate");
    }

    void oneCrossingIsOneLap()
    {
        RaceDesign design = northward({gateAcross(0.004)}, {turnTo(180, 600), turnTo(0, 900)});
        design.rules.laps = 3;
        Regatta race(design);
        QCOMPARE(race.runTo(oneUpdate).field("lap"), 2);
        QCOMPARE(race.runTo(1 * hours).story(), "gate order gate order gate finish");
    }

    void finishersOfOneUpdateAreRankedByCrossingTime()
    {
        RaceDesign design = northward({gateAcross(0.005)});
        design.boats.push_back(boatOn(0, {0.002, 0.01}, 2));
        const Regatta race = afterOneUpdate(design);
        ROAM_NEAR(race.boat(0).finishS, 180, 1e-4); // 0.3 nm at 6 kn
        ROAM_NEAR(race.boat(1).finishS, 108, 1e-4);
        QCOMPARE(race.fleet().ranking().front().index, 1U);
        QCOMPARE(race.simulation.nextDue(), never);
    }

    void rankingGoesByGateThenDistance()
    {
        RaceDesign design = northward({gateAcross(0.005), gateAcross(1)});
        design.boats.push_back(boatOn(0, {0.5, 0}, 2)); // Near the finish, but it skipped a gate.
        design.boats.push_back(boatOn(0, {0.001, 0}, 3));
        const std::vector<Standing> ranking = afterOneUpdate(design).fleet().ranking();
        QCOMPARE((std::array{ranking[0].index, ranking[1].index, ranking[2].index}),
                 (std::array<std::size_t, 3>{2, 0, 1}));
        ROAM_NEAR(*ranking[1].toGateNm, 59.5, 1e-6);
    }

    void wrongWayCrossingMustBeUndone()
    {
        Gate gate = gateAcross(0.004);
        gate.sense = Gate::Sense::Clockwise; // The first buoy is east: to starboard going north.
        QCOMPARE(afterOneUpdate(northward({gate})).story(), "gate finish");
        gate.sense = Gate::Sense::Anticlockwise;
        Regatta race(northward({gate}, {turnTo(180, 600)}));
        QVERIFY(race.runTo(oneUpdate).boat().crossedWrongWay);
        QCOMPARE(race.runTo(2 * oneUpdate).story(), "wrong_way order");
        QVERIFY(!race.boat().crossedWrongWay);
    }

    void crossOnceGateIsLostByCrossingAgain()
    {
        RaceDesign design =
            northward({gateAcross(0.004), gateAcross(1)}, {turnTo(180, 600), turnTo(0, 900)});
        QCOMPARE(Regatta(design).runTo(3 * oneUpdate).story(), "gate order order");
        design.gates[0].crossOnce = true;
        QCOMPARE(Regatta(design).runTo(3 * oneUpdate).story(), "gate order gate_lost order gate");
    }

    void pilotsSteerPastIceGates()
    {
        RaceDesign design =
            northward({{.kind = Gate::Kind::IceNorth, .from = {-1, 0.05}, .to = Place{-1, 0.06}},
                       {.from = {-0.1, 0.1}, .to = Place{0.1, 0.1}}});
        design.boats[0].pilot = {PilotMode::Ortho};
        Regatta race(design);
        ROAM_NEAR(race.runTo(oneUpdate).boat().headingDeg, 90, 1e-6);
        QCOMPARE(race.runTo(2 * hours).story(), "gate gate finish");
    }

    void everySeekingPilotGetsThroughAnyGate()
    {
        RandomStream random{11};
        for (int i = 0; i < 300; ++i) {
            const auto near = [&](double lat) {
                return Place{lat + random.real(-0.1, 0.1), random.real(-0.1, 0.1)};
            };
            RaceDesign design = steadyRace();
            design.polar = {std::string(builtInPolars[i / 3 % 3])};
            design.weather.fromDeg = random.real(0, 360);
            design.gates = {{.from = near(45), .to = near(45)}};
            design.boats = {{.at = near(45.3), .pilot = {static_cast<PilotMode>(2 + i % 3)}}};
            design.polar = i % 3 == 0 ? steadyRace().polar : design.polar; // Ortho cannot tack.
            QVERIFY2(Regatta(design).runTo(24 * hours).boat().status == Boat::Status::Finished,
                     qPrintable(QString::number(i)));
        }
    }

    void routeLeadsOnToTheGateOrHoldsAHeading()
    {
        RaceDesign design = northward({{.from = {-1, 0.1}, .to = Place{1, 0.1}}});
        design.boats[0].pilot = {.mode = PilotMode::Ortho, .route = {{{0.02, 0}}, {{0.02, -0.02}}}};
        QCOMPARE(Regatta(design).runTo(3 * hours).story(), "waypoint waypoint gate finish");
        design.boats[0].pilot.route[0].headingDeg = 200;
        QCOMPARE(Regatta(design).runTo(3 * hours).boat().headingDeg, 200);

        design.gates.clear();
        design.boats[0].pilot.route = {{{0, 0.02}}};
        ROAM_NEAR(Regatta(design).runTo(3 * hours).boat().at.lon, 0.3, 1e-6);
    }

    void shortestTackIsKept()
    {
        RaceDesign design = northward();
        design.polar = {std::string(builtInPolars[1])};
        design.rules.updateS = 10;
        design.boats[0].pilot = {.mode = PilotMode::Vmg, .route = {{{5, 0}}}};
        const auto tacks = [&] {
            Regatta race(design);
            int count = 0;
            for (Tick tick = 0; tick < hours;) {
                const bool wasEast = race.boat().headingDeg < 180;
                count += wasEast != (race.runTo(tick += 600).boat().headingDeg < 180);
            }
            return count;
        };
        QVERIFY(tacks() > 100);
        design.rules.tackS = 600;
        QVERIFY(tacks() >= 3 && tacks() <= 7);
    }

    void loggedGroundingOnLakeGeneva()
    {
        const Regatta race = afterOneUpdate(
            towardsGeneva({{.from = {46.212, 6.137}, .to = Place{46.207, 6.157}}, gateAcross(0)}));
        QCOMPARE(race.story(), "gate grounding");
        const LatLon hit = race.simulation.scene().frame.toLatLon(race.recorder.events[1].where);
        ROAM_NEAR(distanceNm(hit, {46.206978, 6.154984}) * metresPerNm, 0, 1);
        ROAM_NEAR(distanceNm(race.boat().at, {46.207561, 6.155118}) * metresPerNm, 0, 1);
        ROAM_NEAR(race.boat().lochNm, distanceNm({46.212813, 6.156320}, race.boat().at), 1e-6);
        QVERIFY(race.boat().pilot->isHeadToWind());
    }

    void finishAndShoreInOneUpdate()
    {
        QCOMPARE(afterOneUpdate(towardsGeneva({genevaGate(46.2071)})).story(), "gate finish");
    }

    void gateBehindLandDoesNotCount()
    {
        QCOMPARE(afterOneUpdate(towardsGeneva({genevaGate(46.2068)})).story(), "grounding");
    }

    void penaltyIsServedOnce()
    {
        RaceDesign design = towardsGeneva();
        const Tick period = design.rules.updateTicks();
        design.rules.penaltyS = 4 * design.rules.updateS;
        design.boats[0].orders = {turnTo(10, 2 * design.rules.updateS)};
        Regatta race(design);
        const double lochNm = race.runTo(period).boat().lochNm;
        QCOMPARE(race.field("penalty_left_s"), design.rules.penaltyS);
        QCOMPARE(race.runTo(5 * period).boat().lochNm, lochNm);
        // It makes up none of the time that it lay still.
        ROAM_NEAR(race.runTo(6 * period).boat().lochNm - lochNm, design.rules.updateS / 600.0,
                  1e-9);
        QCOMPARE(race.runTo(8 * period).story(), "grounding order");
    }

    void disqualificationCountsFromTheGrounding()
    {
        RaceDesign design = towardsGeneva();
        design.rules.updateS = 300;
        design.rules.penaltyS = 10 * 3600;
        Regatta race(design);
        QCOMPARE(race.runTo(72 * hours).field("disqualified_in_s"), 300);
        QCOMPARE(race.runTo(72 * hours + oneUpdate).story(), "grounding disqualified");
        QCOMPARE(race.simulation.nextDue(), never);

        design.boats[0].orders = {{3600, {PilotMode::Twa, -1}}};
        QCOMPARE(Regatta(design).runTo(100 * hours).recorder.events.back().tick, 73 * hours);
    }

    void startOnLandNeverSails()
    {
        RaceDesign design = towardsGeneva();
        design.boats[0].at = Place{48.85, 2.35};
        Regatta race(design);
        QCOMPARE(race.runTo(hours).story(), "grounding");
        QCOMPARE(race.boat().status, Boat::Status::OnLand);
        QCOMPARE(race.boat().lochNm, 0);
    }

    void highLatitudesAreAground()
    {
        RaceDesign design = northward();
        design.boats[0].at = Place{87.995, 0};
        const Regatta race = afterOneUpdate(design);
        QCOMPARE(race.story(), "grounding");
        ROAM_NEAR(race.boat().at.lat, 87.9995, 1e-9);
    }

    void zonePutsTheBoatBack()
    {
        RaceDesign design = northward({gateAcross(0.012)});
        design.zones = {{.corners = {{0.01, -1}, {0.01, 1}, {1, 0}}}};
        Regatta race(design);
        QCOMPARE(race.runTo(hours).story(), "zone_entered");
        ROAM_NEAR(race.boat().at.lat, stepDeg, 1e-12);
        QCOMPARE(race.boat().lockedUntil, 2 * oneUpdate + hours);
    }

    void zoneIsNotHitFromAfarAcrossTheAntimeridian()
    {
        RaceDesign design = steadyRace();
        design.boats = {boatOn(90, {-50, 179.995})};
        design.zones = {{.corners = {{-55, 10}, {-55, 20}, {-45, 20}, {-45, 10}}},
                        {.corners = {{-55, -10}, {-55, 1}, {-45, 1}, {-45, -10}}}};
        QCOMPARE(Regatta(design).runTo(hours).story(), "");
        design.zones = {{.corners = {{-51, 179.999}, {-51, -179}, {-49, -179}, {-49, 179.999}}}};
        QCOMPARE(afterOneUpdate(design).story(), "zone_entered");
    }

    void stormGivesNoNegativeSpeed()
    {
        RaceDesign design = northward();
        design.polar = {dataFile("sailing/polar.csv")}; // Its speeds are falling at 60 kn.
        design.weather = {.speedKn = 150, .fromDeg = 315};
        const double speedKn = afterOneUpdate(design).boat().lastStep.speedKn;
        design.weather.speedKn = 60;
        QVERIFY(speedKn > 0);
        QCOMPARE(speedKn, afterOneUpdate(design).boat().lastStep.speedKn);
    }

    void theLastWindIsHeldOnlyOnRequest()
    {
        RaceDesign design = steadyRace();
        design.weather = {.kind = Weather::Kind::Forecast,
                          .file = dataFile("sailing/wind_smooth.grb2")};
        design.boats = {{.at = Place{45, -20}, .pilot = {PilotMode::Twa, 0}}};
        Regatta race(design);
        const Forecast& forecast = *race.fleet().race().wind.forecast;
        const Wind last = forecast.at({45, -20}, forecast.lastTime(), Interpolation::Hybrid);
        QCOMPARE(race.runTo(48 * hours).story(), "no_forecast");
        QCOMPARE(race.boat().lastStep.wind.cover, Cover::TooLate);
        QVERIFY(!race.boat().lastStep.wind.isKnown());

        design.weather.holdLastWind = true;
        Regatta held(design);
        QVERIFY(held.runTo(48 * hours).boat().lastStep.wind.cover == Cover::Held &&
                last.speedKn > 0);
        QCOMPARE(held.boat().lastStep.wind.speedKn, last.speedKn);
    }

    void builtInWeatherIsSeededAndBounded()
    {
        const WindField shifting(
            {.kind = Weather::Kind::Shifting, .speedKn = 10, .fromDeg = 5, .shiftDeg = 20});
        double widestDeg = 0;
        for (Tick tick = 0; tick < 12 * hours; tick += minutes) {
            const Wind wind = shifting.at({}, tick);
            widestDeg = std::max(widestDeg, std::abs(wrap180(wind.fromDeg - 5)));
            ROAM_NEAR(wind.speedKn, 10, 1.5);
        }
        QVERIFY(widestDeg > 15 && widestDeg <= 20);

        const WindField lows({.kind = Weather::Kind::Lows}, 1);
        const WindField others(lows.weather(), 2);
        QVERIFY(lows.at({-48, 170}, 0).speedKn != others.at({-48, 170}, 0).speedKn);
        QVERIFY(lows.at({-48, 170}, 0).speedKn != lows.at({-48, 170}, hours).speedKn);
        ROAM_NEAR(lows.at({-48, 179.9999}, 0).speedKn, lows.at({-48, -179.9999}, 0).speedKn, 0.01);
    }

    void distancesOverHoursStayExactWhileTheTrackIsThinned()
    {
        RaceDesign design = steadyRace();
        design.rules.updateS = 60;
        design.boats = {boatOn(90, {0, 0})};
        design.boats[0].orders = {{96 * 3600 + 1, {PilotMode::Twa, 0}}, turnTo(90, 98 * 3600 + 1)};
        Regatta race(design);
        ROAM_NEAR(race.runTo(2 * hours).field("last_24h_nm"), 12, 1e-6);
        race.runTo(100 * hours);
        ROAM_NEAR(race.field("last_1h_nm"), 6, 1e-6);
        ROAM_NEAR(race.field("last_3h_nm"), 12, 1e-6);
        ROAM_NEAR(race.field("last_24h_nm"), 132, 1e-6);
        QVERIFY(race.fleet().track(0).size() <= Track::maxOld + 2 * Track::minRecent);
        std::vector<Tick> ticks;
        race.fleet().track(0).forEach([&](const Fix& fix) { ticks.push_back(fix.tick); });
        QVERIFY(std::ranges::is_sorted(ticks) && ticks.front() == 0 && ticks.back() == 100 * hours);
    }

    void boatsAreShownBetweenUpdates()
    {
        Regatta race(northward());
        ROAM_NEAR(race.runTo(oneUpdate * 3 / 2).field("lat"), 1.5 * stepDeg, 1e-12);
        ROAM_NEAR(race.field("loch_nm"), 0.75, 1e-12);
        ROAM_NEAR(race.field("vmg_kn"), 6, 1e-12);
        ROAM_NEAR(race.boat().at.lat, stepDeg, 1e-12);
    }

    void liveOrderKeepsTheBoatWhereItIs_data()
    {
        QTest::addColumn<Tick>("given");
        QTest::newRow("on an update") << oneUpdate;
        QTest::newRow("between updates") << oneUpdate + 7001;
    }

    void liveOrderKeepsTheBoatWhereItIs()
    {
        QFETCH(Tick, given);
        Regatta race(northward());
        const double shownLat = race.runTo(given).field("lat");
        race.apply(edit(GiveOrder{1, {PilotMode::Heading, 90}}));
        race.apply(edit(AddBoats{{boatOn(0, {1, 1}, 2)}}));
        QCOMPARE(race.field("lat"), shownLat);
        QCOMPARE(race.runTo(2 * oneUpdate).story(), "order");
        ROAM_NEAR(race.boat().at.lat, stepDeg, 1e-12);
        ROAM_NEAR(race.boat().at.lon, stepDeg, 1e-9);
        ROAM_NEAR(race.boat(1).lochNm, 6.0 * static_cast<double>(2 * oneUpdate - given) / hours,
                  1e-12);

        race.apply(edit(SetRules{{.penaltyS = 1, .coast = Resolution::None}}));
        QCOMPARE(race.runTo(hours).story(), "order");
        Simulation replay(race.scenario);
        replay.runTo(hours);
        QCOMPARE(replay.hash(), race.simulation.hash());
    }

    void liveChangeOfCourseKeepsProgress()
    {
        Regatta race(northward({gateAcross(0.002), gateAcross(0.004), gateAcross(0.02)}));
        race.runTo(oneUpdate).apply(edit(RemoveFromRace{.gates = {1}}));
        QCOMPARE(race.boat().nextGate, 1U);
        QCOMPARE(race.runTo(hours).story(), "gate gate gate finish");
    }

    void wrongWayCrossingIsOwedToItsOwnGateOnly()
    {
        Gate wrong = gateAcross(0.004);
        wrong.sense = Gate::Sense::Anticlockwise;
        Gate renamed = wrong;
        renamed.name = "Narrows";
        const Gate other = gateAcross(0.02);
        const auto owedAfter = [&](const std::vector<Gate>& gates) {
            Regatta race(northward({wrong, other}));
            race.runTo(oneUpdate).apply(edit(SetCourse{.gates = gates}));
            return race.boat().crossedWrongWay;
        };
        QVERIFY(owedAfter({renamed, other}));
        QVERIFY(owedAfter({wrong}));
        QVERIFY(!owedAfter({other}));
        QVERIFY(!owedAfter({other, wrong}));
        QVERIFY(!owedAfter({gateAcross(0.004), other}));
        QVERIFY(!owedAfter({}));
    }

    void tacksAndGybesCostTheirSeconds()
    {
        // In the north wind: port tack, a tack that outlasts an update, a run, then a gybe.
        RaceDesign design = steadyRace();
        design.rules.tackCostS = 420;
        design.rules.gybeCostS = 60;
        design.boats = {boatOn(45, {0, 0})};
        design.boats[0].orders = {{301, {PilotMode::Heading, 315}},
                                  {901, {PilotMode::Twa, 180}},
                                  {1201, {PilotMode::Heading, 200}},
                                  {1501, {PilotMode::Heading, 160}}};
        Regatta race(design);
        Tick update = 0;
        for (const double sailedS : {300, 300, 480, 780, 1080, 1320}) {
            race.runTo(++update * oneUpdate);
            ROAM_NEAR(race.boat().lochNm, 6 * sailedS / secondsPerHour, 1e-9);
        }
    }

    void aDeadRunStaysWithinThePolar()
    {
        const Race race = Race::of(chartWith(northward()));
        for (const double edgeDeg : {-540, -180, 180, 540}) {
            for (const double angleDeg :
                 {std::nextafter(edgeDeg, -1e9), edgeDeg, std::nextafter(edgeDeg, 1e9)}) {
                QVERIFY(wrap180(angleDeg) >= -180 && wrap180(angleDeg) < 180);
                QCOMPARE(race.speedKn(0, 10, angleDeg), 6);
            }
        }
    }

    void aWaypointMayLieBetweenGates()
    {
        RaceDesign design = northward({gateAcross(0.1), gateAcross(0.3)});
        design.boats.front().pilot = {.mode = PilotMode::Ortho,
                                      .route = must(parseRoute("0.2,0.3 After 1"))};
        QCOMPARE(routeText(design.boats.front().pilot.route), "0.2,0.3 after 1");
        QCOMPARE(Regatta(design).runTo(12 * hours).story(), "gate waypoint gate finish");
        ROAM_CONTAINS(failureOf(parseRoute("0.2,0.3 after lunch")),
                      "does not end in a gate's number");
    }

    void quickTestOfNearnessAgreesWithTheDistance()
    {
        RandomStream random{8};
        for (int i = 0; i < 20'000; ++i) {
            const LatLon from{random.real(-90, 90), random.real(-180, 180)};
            // From a metre to half the globe, and often along a parallel or a meridian.
            const double spanDeg = std::pow(10, random.real(-5, 2.5));
            const double northDeg = i % 3 == 0 ? 0 : random.real(-spanDeg, spanDeg);
            const double eastDeg = i % 3 == 1 ? 0 : random.real(-spanDeg, spanDeg);
            const LatLon to{std::clamp(from.lat + northDeg, -90.0, 90.0),
                            wrap180(from.lon + eastDeg)};
            const double apartNm = distanceNm(from, to);
            QVERIFY(isNearerThan(from, to, std::nextafter(apartNm, 1e9)));
            QVERIFY(!isNearerThan(from, to, apartNm));
        }
    }
};

ROAM_TEST(TestRace)
#include "test_race.moc"
