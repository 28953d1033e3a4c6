#include "core/base/random.h"
#include "core/io/files.h"
#include "core/modules/sail/fleet/route_job.h"
#include "core/modules/sail/formats/route_export.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/routing/isochrones.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

/// Six knots on every heading, so that the fastest way is the shortest. The wind is from the west.
RaceDesign passageNorth(double miles)
{
    RaceDesign design = steadyRace();
    design.weather.fromDeg = 270;
    design.routing.quality = Quality::Fast;
    design.start = Place{0, 0};
    design.gates = {{.from = {miles / 60, 0.002}, .to = Place{miles / 60, -0.002}}};
    design.boats = {Entrant()};
    return design;
}

RaceDesign beatNorth(double miles)
{
    RaceDesign design = passageNorth(miles);
    design.polar = RaceDesign().polar;
    design.weather = {.speedKn = 12, .fromDeg = 0};
    design.gates = {test::gateAcross(miles / 60)};
    return design;
}

/// From the left of islandWith()'s island to its right.
RaceDesign roundTheIsland()
{
    RaceDesign design = passageNorth(1);
    design.rules = RaceDesign::emptyFor(MapKind::Tiles).rules;
    design.weather.fromDeg = 0;
    design.start = Place{20, 100};
    design.gates = {{.from = {180, 99}, .to = Place{180, 101}}};
    return design;
}

Zone zoneOver(double southDeg, double westDeg, double northDeg, double eastDeg)
{
    return {
        .corners = {
            {southDeg, westDeg}, {southDeg, eastDeg}, {northDeg, eastDeg}, {northDeg, westDeg}}};
}

Route routeOf(const Scene& scene, int threads = 2, const OnSurvey& onSurvey = {})
{
    return findRoute(must(RouteJob::fromStart(scene, {})).request, {threads}, onSurvey).value();
}

/// The boat at the end of a run in which it has the route's orders.
Boat sailedBy(Scene scene, const Route& route)
{
    for (const Command& command : must(RouteJob::fromStart(scene, {})).editsFor(route)) {
        must(command.applyTo(scene) ? Status() : fail(msg("refused")));
    }
    return Regatta(scene).runTo(route.voyage.boat.updatedAt + hours).boat();
}

/// The race time of the route, which a run must confirm to the last bit.
double confirmedS(const Scene& scene)
{
    const Route route = routeOf(scene);
    const Boat boat = sailedBy(scene, route);
    if (route.failure || boat.finishS != route.voyage.boat.finishS || boat.lastCollision) {
        abortTest(route.failure ? asQString(route.failure->text)
                                : "the run differs from the route");
    }
    return boat.finishS;
}

QString causeOf(const Scene& scene)
{
    const Route route = routeOf(scene);
    return route.failure ? asQString(nameOf(route.failure->cause)) : "none";
}

constexpr double secondsPerMile = 600;

/// A time may be a little over the best, but never under it.
void expectNearBest(double seconds, double bestS, double percent,
                    const std::source_location& where = std::source_location::current())
{
    if (!(seconds >= bestS * (1 - 1e-4) && seconds <= bestS * (1 + percent / 100))) {
        abortTest(QString("%1 s, and the best is %2").arg(seconds).arg(bestS), where);
    }
}

} // namespace

class TestRouter : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openWaterIsOneStraightLeg()
    {
        const Scene scene = chartWith(passageNorth(30));
        expectNearBest(confirmedS(scene), 30 * secondsPerMile, 0.05);
        QCOMPARE(routeOf(scene).orders.size(), 1U);
    }

    void aBeatTakesThePolarsBestAngleAndPaysForItsTack()
    {
        // The racer makes 6.37 kn at 40 degrees in 12 kn. The gate is too narrow to fetch on one
        // tack.
        const double beatS = 20 / (6.37 * std::cos(40 * std::numbers::pi / 180)) * 3600;
        RaceDesign design = beatNorth(20);
        expectNearBest(confirmedS(chartWith(design)), beatS, 0.05);
        design.rules.tackCostS = 420;
        design.rules.polarPercent = 80;
        expectNearBest(confirmedS(chartWith(design)), beatS / 0.8 + 420, 0.05);
        QCOMPARE(routeOf(chartWith(design)).voyage.tacks, 1);
    }

    void aPaintedIslandIsRoundedOnATautString()
    {
        const double stringM = 2 * (2 * std::hypot(40, 40) + 80);
        expectNearBest(confirmedS(islandWith(roundTheIsland())),
                       stringM / metresPerNm * secondsPerMile * 0.997, 1.5);
    }

    void itBacksOutOfABayOfZones()
    {
        // A cup 4 miles deep and 8 wide, with walls a mile thick, opens away from the finish.
        RaceDesign design = passageNorth(20);
        design.rules.updateS = 60;
        const auto deg = [](double miles) { return miles / 60; };
        design.zones = {zoneOver(deg(-3), deg(-5), deg(2), deg(-4)),
                        zoneOver(deg(-3), deg(4), deg(2), deg(5)),
                        zoneOver(deg(1), deg(-5), deg(2), deg(5))};
        const double stringNm = std::hypot(4, 3) + 1 + 5 + std::hypot(5 - 0.12, 18);
        expectNearBest(confirmedS(chartWith(design)), stringNm * secondsPerMile, 1);
    }

    void itCrossesTheAntimeridian()
    {
        RaceDesign design = passageNorth(1);
        design.weather.fromDeg = 0;
        design.start = Place{0, 179.8};
        design.gates = {{.from = {0.01, -179.7}, .to = Place{-0.01, -179.7}}};
        expectNearBest(confirmedS(chartWith(design)), 30 * secondsPerMile, 0.1);
    }

    void lapsAndOneWayGatesAreSailedInTurn()
    {
        // North through the first gate, south through the second, and again: each must be rounded.
        RaceDesign design = passageNorth(1);
        design.rules = {.updateS = 30, .laps = 2, .coast = Resolution::None};
        design.gates = {{.from = {0.05, 0.001},
                         .to = Place{0.05, -0.001},
                         .sense = Gate::Sense::Clockwise,
                         .crossOnce = true},
                        {.from = {0, 0.001},
                         .to = Place{0, -0.001},
                         .sense = Gate::Sense::Anticlockwise,
                         .crossOnce = true}};
        design.start = Place{0.01, 0};
        expectNearBest(confirmedS(chartWith(design)), (2.4 + 3 * 3) * secondsPerMile, 3);
    }

    void aMarginIsKeptExceptNearTheMarks()
    {
        constexpr double marginTiles = 10;
        RaceDesign design = roundTheIsland();
        design.start = Place{58, 100};
        design.routing.marginNm = 2 * marginTiles / metresPerNm;
        const Scene scene = islandWith(design);
        const Route route = routeOf(scene);
        QVERIFY(!route.failure);
        double nearestTiles = 1e9;
        for (const LatLon place : route.voyage.track) {
            const Point at = scene.frame.toMap(place);
            if ((at - Point{58, 100}).length() > 3 * marginTiles + 2) {
                nearestTiles = std::min(nearestTiles, (at - Point{std::clamp(at.x, 60.0, 140.0),
                                                                  std::clamp(at.y, 60.0, 140.0)})
                                                          .length());
            }
        }
        ROAM_NEAR(nearestTiles, marginTiles + 0.5, 0.51);
    }

    void aLongStepFromAMarkKeepsTheMarginToo()
    {
        // One step would take the boat from its start right past the island's corner.
        RaceDesign design = roundTheIsland();
        design.rules.updateS = 60;
        design.start = Place{20, 57};
        design.gates = {{.from = {180, 50}, .to = Place{180, 58}}};
        design.routing.marginNm = 2 * 8 / metresPerNm;
        const Scene scene = islandWith(design);
        const Route route = routeOf(scene);
        QVERIFY(!route.failure);
        const std::vector<LatLon>& track = route.voyage.track;
        for (std::size_t i = 0; i + 1 < track.size(); ++i) {
            for (int percent = 0; percent <= 100; ++percent) {
                const Point at = scene.frame.toMap(along(track[i], track[i + 1], percent / 100.0));
                QVERIFY(at.x < 60 || at.x > 140 || at.y < 52.01);
            }
        }
    }

    void quickShiftsAreUsedAsWellAsByTheBestPilot()
    {
        RaceDesign design = beatNorth(40);
        design.weather.kind = Weather::Kind::Shifting;
        const double pilotS = Regatta(design).runTo(20 * hours).boat().finishS;
        QVERIFY(confirmedS(chartWith(design)) < 1.004 * pilotS);
        // A zone on the rhumb line stops that pilot, but costs a beating boat almost nothing.
        design.zones = {zoneOver(0.3, -0.03, 0.31, 0.03)};
        QVERIFY(confirmedS(chartWith(design)) < 1.015 * pilotS);
    }

    void twoGatesMayShareALine()
    {
        RaceDesign design = passageNorth(6);
        design.gates.front().sense = Gate::Sense::Clockwise;
        design.gates.push_back(design.gates.front());
        design.gates.back().sense = Gate::Sense::Anticlockwise;
        QVERIFY(confirmedS(chartWith(design)) < 9 * secondsPerMile);
    }

    void manyLapsAreRoutedAFewAtATime()
    {
        RaceDesign design = passageNorth(3);
        design.rules.laps = 150;
        design.gates.push_back({.from = {0.001, 0.002}, .to = Place{0.001, -0.002}});
        QCOMPARE(causeOf(chartWith(design)), "too_many_gates");
        design.boats.front().pilot.mode = PilotMode::Routed;
        // A lap of 6 miles takes an hour, and up to an update more at each turn.
        const int laps = Regatta(design).runTo(9 * hours).boat().lapsDone;
        QVERIFY(laps >= 7 && laps <= 9);
    }

    void itWaitsOutTheGustsThatAreOverItsLimit()
    {
        RaceDesign design = beatNorth(10);
        design.rules.updateS = 120;
        design.weather = {
            .kind = Weather::Kind::Shifting, .speedKn = 20, .fromDeg = 0, .periodS = 7200};
        design.routing.maxUpwindKn = 20;
        const Scene scene = chartWith(design);
        QVERIFY(confirmedS(scene) > 0);
        const std::vector<VoyageLeg> legs = routeOf(scene).voyage.legs;
        QVERIFY(std::ranges::any_of(legs, &VoyageLeg::isStill));
        for (const VoyageLeg& leg : legs) {
            QVERIFY(leg.isStill || std::abs(leg.meanTwaDeg) >= 90 || leg.maxTwsKn <= 20);
        }
    }

    void itWaitsDaysForAForecastWithoutBeingDisqualified()
    {
        RaceDesign design = passageNorth(1);
        design.weather = {.kind = Weather::Kind::Forecast,
                          .file = dataFile("cases/weather/six_hours.grb2")};
        design.start = Place{46, -6};
        design.gates = {{.from = {46.1, -6.01}, .to = Place{46.1, -5.99}}};
        Scene scene = chartWith(design);
        constexpr double earlyS = 5 * 86'400;
        scene.startUtc =
            Race::of(scene).wind.forecast->firstTime() - static_cast<UtcSeconds>(earlyS);
        const double raceS = confirmedS(scene);
        ROAM_NEAR(raceS, earlyS + 6 * secondsPerMile, 600);
    }

    void eachFailureHasItsOwnCause()
    {
        RaceDesign design = passageNorth(10);
        design.gates.clear();
        QCOMPARE(causeOf(chartWith(design)), "no_course");

        design = passageNorth(10);
        design.weather.speedKn = 0;
        design.polar = RaceDesign().polar;
        QCOMPARE(causeOf(chartWith(design)), "no_wind");

        design = beatNorth(10);
        design.routing.maxUpwindKn = 11;
        QCOMPARE(causeOf(chartWith(design)), "wind_limit");

        design = roundTheIsland();
        design.zones = {{.corners = {{170, 90}, {190, 90}, {190, 110}, {170, 110}}}};
        QCOMPARE(causeOf(islandWith(design)), "zone");

        design = roundTheIsland();
        design.gates = {{.from = {100, 99}, .to = Place{100, 101}}};
        Scene withPond = islandWith(design);
        QCOMPARE(causeOf(withPond), "gate_on_land");
        for (const Tile tile : TileRect{95, 95, 10, 10}) {
            withPond.world.land.set(tile, Land::Water);
        }
        QCOMPARE(causeOf(withPond), "land");

        design = passageNorth(1);
        design.weather = {.kind = Weather::Kind::Forecast,
                          .file = dataFile("cases/weather/six_hours.grb2")};
        design.start = Place{46, -6};
        design.gates = {{.from = {47, -6.01}, .to = Place{47, -5.99}}};
        Scene scene = chartWith(design);
        scene.startUtc = Race::of(scene).wind.forecast->firstTime();
        QCOMPARE(causeOf(scene), "forecast_ends");
        // The best partial route spends all six hours on the way, and then stops.
        const Route partial = routeOf(scene);
        ROAM_NEAR(partial.failure->place.lat, 46.6, 0.01);
        QCOMPARE(sailedBy(scene, partial).at, partial.failure->place);
    }

    void randomArchipelagoesAreSailedAsPromised()
    {
        RandomStream random{19};
        for (int round = 0; round < 6; ++round) {
            RaceDesign design = roundTheIsland();
            design.polar = {std::string(builtInPolars[round % 3])};
            design.rules.tackCostS = 3 * (round % 2);
            design.weather = {.kind = Weather::Kind::Shifting,
                              .speedKn = random.real(6, 14),
                              .fromDeg = random.real(0, 360),
                              .periodS = 180};
            design.start = Place{10, random.real(10, 190)};
            design.gates = {
                {.kind = Gate::Kind::OneBuoy, .from = {100, 185}, .leaveDeg = 45},
                {.from = {190, 20},
                 .to = Place{190, 30},
                 .sense = round % 2 == 0 ? Gate::Sense::Clockwise : Gate::Sense::Anticlockwise}};
            Scene scene = islandWith(design);
            for (int islet = 0; islet < 25; ++islet) {
                for (const Tile tile : TileRect{static_cast<int>(random.real(20, 170)),
                                                static_cast<int>(random.real(5, 170)), 6, 6}) {
                    scene.world.land.set(tile, Land::Grass);
                }
            }
            const Route route = routeOf(scene, 1);
            QVERIFY2(!route.failure, qPrintable(QString::number(round)));
            QVERIFY(routeOf(scene, 5).orders == route.orders);
            const Boat boat = sailedBy(scene, route);
            QCOMPARE(boat.finishS, route.voyage.boat.finishS);
            QVERIFY(!boat.lastCollision);
        }
    }

    void isochronesAreCirclesAndTheCorridorAnEllipse()
    {
        RaceDesign design = passageNorth(60);
        design.routing.quality = Quality::Normal;
        std::vector<Isochrone> isochrones;
        std::vector<Polyline> corridor;
        std::optional<BestWays> ways;
        routeOf(chartWith(design), 2, [&](const IsochroneSearch& survey, bool isDone) {
            if (isDone) {
                isochrones = isochronesOf(survey);
                corridor = corridorOf(survey, 0.01, {});
                ways.emplace(survey);
            }
        });
        QVERIFY(isochrones.size() >= 8);
        for (const auto& [ticks, lines] : isochrones) {
            QVERIFY(!lines.empty());
            const double radiusNm = secondsOf(ticks) / secondsPerMile;
            for (const LatLon place : std::views::join(lines)) {
                ROAM_NEAR(distanceNm({}, place), radiusNm, 0.4 + 0.02 * radiusNm);
            }
        }
        QCOMPARE(corridor.size(), 1U);
        const auto [west, east] = std::ranges::minmax(corridor.front(), {}, &LatLon::lon);
        ROAM_NEAR((east.lon - west.lon) * 60, 60 * std::sqrt(1.01 * 1.01 - 1), 2);
        const BestWays::Way way = ways->to({0.5, 0.3}).value();
        expectNearBest(secondsOf(way.ticks), std::hypot(30, 18) * secondsPerMile, 1.5);
        QCOMPARE(way.line.front(), LatLon());
    }

    void aStoppedSearchGivesNothing()
    {
        std::stop_source source;
        const RouteJob job = must(RouteJob::fromStart(chartWith(passageNorth(60)), {}));
        QVERIFY(!findRoute(job.request, {2, source.get_token()},
                           [&](const IsochroneSearch&, bool) { source.request_stop(); }));
    }

    void aBoatUnderWayIsRoutedOnAfterItsPenalty()
    {
        RaceDesign design = roundTheIsland();
        Regatta race(islandWith(design));
        race.runTo(40 * ticksPerSecond + 7);
        QCOMPARE(race.boat().groundings, 1);
        const RouteJob job = must(RouteJob::underWay(race.fleet(), {}, race.simulation.tick()));
        const Route route = findRoute(job.request, {}).value();
        QVERIFY(!route.failure);
        race.apply(job.editsFor(route).front());
        race.runTo(10 * minutes);
        QCOMPARE(race.boat().finishS, route.voyage.boat.finishS);
        QCOMPARE(race.boat().groundings, 1);
    }

    void afterAGroundingOnlyANewRouteIsExported()
    {
        const Scratch scratch;
        const std::string path = scratch.path("legs.csv");
        Regatta race(islandWith(roundTheIsland()));
        const auto exportLegs = [&] {
            return legsCsvExporter().write({race.scenario, path}, race.simulation.scene());
        };
        QCOMPARE(race.runTo(40 * ticksPerSecond + 7).boat().groundings, 1);
        ROAM_CONTAINS(failureOf(exportLegs()), "does not reach the finish clear of land");

        const LatLon aground = race.boat().at;
        race.apply(edit(GiveOrder{1, {PilotMode::Routed}}));
        must(exportLegs());
        const QList<CsvRow> legs = csvRows(asQString(must(readFile(path, mebibyte))));
        ROAM_NEAR(legs.first()["lat"].toDouble(), aground.lat, 1e-7);
        ROAM_NEAR(legs.first()["lon"].toDouble(), aground.lon, 1e-7);
        // The last leg ends with the update, of one second, in which the boat finishes.
        ROAM_NEAR(legs.last()["t_s"].toDouble() + legs.last()["duration_s"].toDouble(),
                  race.runTo(10 * minutes).boat().finishS, 1);
    }

    void aRoutedBoatSailsTheRouteAndFindsAnotherAfterAnEdit()
    {
        RaceDesign design = passageNorth(12);
        design.boats.front().pilot.mode = PilotMode::Routed;
        expectNearBest(Regatta(design).runTo(3 * hours).boat().finishS, 12 * secondsPerMile, 0.05);

        Regatta blocked(design);
        blocked.runTo(30 * minutes + 11).apply(edit(PutZone{zoneOver(0.1, -0.05, 0.11, 0.05)}));
        QCOMPARE(blocked.runTo(4 * hours).story().find("zone_entered"), std::string::npos);
        expectNearBest(blocked.boat().finishS,
                       (3 + std::hypot(3, 3) + 0.6 + std::hypot(2.88, 5.4)) * secondsPerMile, 2);

        Regatta overruled(design);
        overruled.runTo(30 * minutes).apply(edit(GiveOrder{1, {PilotMode::Heading, 90}}));
        ROAM_NEAR(overruled.runTo(4 * hours).boat().at.lat, 0.05, 1e-4);
        overruled.apply(edit(GiveOrder{1, {PilotMode::Routed}}));
        expectNearBest(overruled.runTo(9 * hours).boat().finishS,
                       (24 + std::hypot(9, 20.88)) * secondsPerMile, 0.5);
    }

    void tooManyRoutedBoatsAreRefused()
    {
        std::vector<Entrant> boats;
        for (int number = 2; number <= 102; ++number) {
            boats.push_back({.number = number, .pilot = {PilotMode::Routed}});
        }
        ROAM_CONTAINS(edit(AddBoats{boats}).check(chartWith(passageNorth(1))).reason,
                      "101 routed pilots are over the limit of 100");
    }
};

ROAM_TEST(TestRouter)
#include "test_router.moc"
