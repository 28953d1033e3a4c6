#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/modules/sail/earth/land.h"
#include "core/modules/sail/earth/painted_shore.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/sail_module.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

/// A place in the water, close to a shore that is picked at random from all of the Earth's.
LatLon waterNearAShore(RandomStream& random, double withinNm)
{
    const BinnedShores& shores = fullCoast().shores();
    for (;;) {
        const Tile bin{random.between(-180, 179), random.between(15, 170)};
        const auto pieces = shores.piecesIn(bin);
        if (pieces.empty()) {
            continue;
        }
        const auto vertices = shores.verticesOf(bin, pieces[random.next() % pieces.size()]);
        const LatLon onShore =
            fromLonLat(shores.toLonLat(bin, vertices[random.next() % vertices.size()].point()));
        const double bearing = random.real(0, 360);
        const LatLon place = stepFrom(onShore, bearing, random.real(0.001, withinNm));
        if (fullCoast().isWater(place)) {
            return place;
        }
    }
}

std::optional<double> firstOfAll(const std::vector<ShoreEdge>& edges, LatLon from, LatLon to)
{
    const auto plain = [&](LatLon place) { return lonLatPoint(place, from.lon); };
    std::optional<double> first;
    for (const ShoreEdge& edge : edges) {
        const auto fraction =
            crossingFraction(plain(from), plain(to), plain(edge.from), plain(edge.to));
        first = fraction && (!first || fraction < first) ? fraction : first;
    }
    return first;
}

/// Every edge of the bins round a place, read without the index.
std::vector<ShoreEdge> edgesOfBinsRound(LatLon from, LatLon to)
{
    const BinnedShores& shores = fullCoast().shores();
    std::vector<ShoreEdge> edges;
    for (const Tile bin : shores.binsIn(
             Box::around(std::array{lonLatPoint(from, from.lon), lonLatPoint(to, from.lon)}))) {
        for (const BinnedShores::Piece& piece : shores.piecesIn(bin)) {
            const auto at = [&](std::size_t i) {
                return fromLonLat(shores.toLonLat(bin, shores.verticesOf(bin, piece)[i].point()));
            };
            for (std::size_t i = 1; i < piece.vertexCount; ++i) {
                edges.push_back({at(i - 1), at(i)});
            }
        }
    }
    return edges;
}

bool encloses(const LandShapes::Path& polygon, Point point)
{
    bool inside = false;
    Point a = polygon.back();
    for (const Point b : polygon) {
        inside = inside != ((a.y > point.y) != (b.y > point.y) &&
                            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y));
        a = b;
    }
    return inside;
}

bool isPaintedAsLand(const LandShapes& shapes, Point point)
{
    bool isLand = false;
    for (std::size_t level = 0; level < shapes.fills.size(); ++level) {
        const auto covers = [&](const LandShapes::Path& path) { return encloses(path, point); };
        isLand = std::ranges::any_of(shapes.fills[level], covers) ? level % 2 == 0 : isLand;
    }
    return isLand;
}

Pilot randomPilot(RandomStream& random, LatLon near)
{
    const LatLon target = stepFrom(near, random.real(0, 360), 5);
    return {static_cast<PilotMode>(random.below(5)),
            random.real(-180, 180),
            {{{target.lat, target.lon}}}};
}

RaceDesign paintedRace()
{
    RaceDesign design = RaceDesign::emptyFor(MapKind::Tiles);
    design.polar = steadyRace().polar;
    return design;
}

} // namespace

class TestShore : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knowsLandFromWaterAtEveryResolution()
    {
        for (const LatLon water :
             {LatLon{48.34, -4.57}, {46.45, 6.5}, {42, 50.5}, {43, 34}, {0, -180}}) {
            QVERIFY(fullCoast().isWater(water));
        }
        for (const LatLon land : {LatLon{48.85, 2.35},
                                  {48.46, -5.09},
                                  {48, -88.85},
                                  {-16.85, 179.99},
                                  {-16.82, -179.95},
                                  {-80.5, -175.5},
                                  {-90, 0}}) {
            QVERIFY(!fullCoast().isWater(land));
        }
        for (const Resolution resolution :
             {Resolution::Crude, Resolution::Low, Resolution::Intermediate, Resolution::High}) {
            const auto coast = must(loadCoast(*sharedAssets(), resolution));
            QVERIFY(coast->isWater({42, 50.5}) && coast->isWater({45, -20}) &&
                    !coast->isWater({47, 2}));
            // The Landes coast, which is straight, at 44 north.
            ROAM_NEAR(along({44, -3}, {44, 0}, coast->firstHit({44, -3}, {44, 0})->fraction).lon,
                      -1.36, 0.25);
        }
    }

    void loggedHitOffChios()
    {
        const LatLon from{38.611814, 26.355345};
        const LatLon to{38.624416, 26.358189};
        const LatLon hit = along(from, to, fullCoast().firstHit(from, to).value().fraction);
        ROAM_NEAR(distanceNm(hit, {38.613021, 26.355617}) * metresPerNm, 0, 0.5);
    }

    void indexAgreesWithBruteForce()
    {
        RandomStream random{1};
        int hits = 0;
        for (int i = 0; i < 400; ++i) {
            const LatLon from = waterNearAShore(random, 2);
            const LatLon to = stepFrom(from, random.real(0, 360), i % 4 == 0 ? 40 : 2);
            const std::optional<ShoreHit> hit = fullCoast().firstHit(from, to);
            ROAM_NEAR(hit ? hit->fraction : 2,
                      firstOfAll(edgesOfBinsRound(from, to), from, to).value_or(2), 1e-7);
            if (hit) {
                ++hits;
                QVERIFY(*distanceToShoreNm(fullCoast(), from) <=
                        1.01 * hit->fraction * distanceNm(from, to));
            }
        }
        QVERIFY(hits > 100);
    }

    void noBoatIsEverOnLand()
    {
        RandomStream random{2};
        int groundings = 0;
        for (int i = 0; i < 1000; ++i) {
            const LatLon start = waterNearAShore(random, 1);
            RaceDesign design = steadyRace();
            design.rules = {
                .updateS = i % 2 == 0 ? 60 : 300, .penaltyS = 0, .coast = Resolution::Full};
            design.polar = {std::string(builtInPolars[i % 3])};
            design.weather = {Weather::Kind::Shifting, random.real(5, 35), random.real(0, 360)};
            design.boats = {{.at = Place{start.lat, start.lon}}};
            // An order at each update sends the boat straight back at the shore that it hit.
            Pilot pilot;
            for (int step = 0; step < 60; ++step) {
                pilot = step % 20 == 0 ? randomPilot(random, start) : pilot;
                design.boats[0].orders.push_back(
                    {std::int64_t{step + 1} * design.rules.updateS, pilot});
            }
            Regatta race(design);
            for (int step = 1; step <= 60; ++step) {
                const LatLon before = race.boat().at;
                const LatLon after = race.runTo(step * design.rules.updateTicks()).boat().at;
                QVERIFY2(fullCoast().isWater(after) && !fullCoast().firstHit(before, after),
                         qPrintable(QStringLiteral("race %1, step %2").arg(i).arg(step)));
            }
            groundings += race.boat().groundings;
        }
        QVERIFY(groundings > 10'000);
    }

    void sampledRuleLetsSomeBoatsOntoLandAndSaysSo()
    {
        RandomStream random{3};
        int missed = 0;
        int caught = 0;
        for (int i = 0; i < 150; ++i) {
            const LatLon start = waterNearAShore(random, 0.2);
            RaceDesign design = steadyRace();
            design.rules = {.coast = Resolution::Full, .coastRule = CoastRule::Sampled};
            design.boats = {boatOn(random.real(0, 360), {start.lat, start.lon})};
            Regatta race(design);
            const Step& step = race.runTo(5 * minutes).boat().lastStep;
            if (fullCoast().firstHit(step.from, step.to)) {
                QVERIFY(race.story() == "grounding" || race.story() == "shore_missed");
                ++(race.story() == "grounding" ? caught : missed);
            }
        }
        QVERIFY(missed > 0 && caught > missed);
    }

    void filledLandIsTheLandThatBoatsHit()
    {
        RandomStream random{4};
        for (const LatLon centre :
             {LatLon{48.3, -4.6}, {-16.8, 180}, {47.8, -88.5}, {61.5, 28}, {-78, -170}, {51, 0}}) {
            const Point middle{centre.lon, centre.lat};
            const Box area = Box{middle, middle}.grown(0.7);
            const LandShapes shapes = landShapes(fullCoast().shores(), area, 1e-7);
            for (int i = 0; i < 150; ++i) {
                const Point point = middle + Point{random.real(-0.7, 0.7), random.real(-0.7, 0.7)};
                QCOMPARE(isPaintedAsLand(shapes, point), !fullCoast().isWater(fromLonLat(point)));
            }
        }
        const auto low = must(loadCoast(*sharedAssets(), Resolution::Low));
        const LandShapes globe = landShapes(low->shores(), {{0, -90}, {360, 90}}, 1e-7);
        for (int i = 0; i < 600; ++i) {
            const Point point{random.real(0, 360), random.real(-89, 89)};
            QCOMPARE(isPaintedAsLand(globe, point), !low->isWater(fromLonLat(point)));
        }
    }

    void paintedShoreAgreesWithItsOutline()
    {
        RandomStream random{6};
        Scene scene = islandWith(paintedRace());
        for (int i = 0; i < 600; ++i) {
            scene.world.land.set({random.below(200), random.below(200)}, Land::Rock);
        }
        const PaintedShore shore(scene.world, scene.frame);
        const std::vector<ShoreEdge> edges = shore.outline(scene.world.bounds(), 1);
        for (int i = 0; i < 300; ++i) {
            const LatLon from = scene.frame.toLatLon({random.real(0, 200), random.real(0, 200)});
            const LatLon to = stepFrom(from, random.real(0, 360), random.real(0, 0.05));
            const std::optional<ShoreHit> hit = shore.firstHit(from, to);
            ROAM_NEAR(hit ? hit->fraction : 2, firstOfAll(edges, from, to).value_or(2), 1e-6);
        }
    }

    void boatsGroundOnPaintedLandAndOnTheMapsEdge()
    {
        RaceDesign design = paintedRace();
        design.boats = {boatOn(135, {20, 100}),
                        boatOn(315, {20, 100}, 2)}; // Along x, and against it.
        Regatta race(islandWith(design));
        ROAM_NEAR(*distanceToShoreNm(*race.fleet().race().shore, race.boat().at) * metresPerNm, 40,
                  0.01);
        QCOMPARE(race.runTo(minutes).story(), "grounding grounding");
        ROAM_NEAR(race.recorder.events[0].where.x, 0, 1e-6);
        ROAM_NEAR(race.recorder.events[1].where.x, 60, 1e-6);
        QCOMPARE(race.recorder.events[1].tick, 26 * ticksPerSecond); // 80 m at 3.087 m/s
    }

    void landPaintedUnderABoatHoldsItUntilItIsWaterAgain()
    {
        RaceDesign design = paintedRace();
        design.boats = {boatOn(135, {20, 20})};
        Regatta race(islandWith(design));
        race.runTo(ticksPerSecond).apply(PaintLand{Land::Sand, {{15, 15, 10, 10}}});
        const double lochNm = race.boat().lochNm;
        QCOMPARE(race.runTo(minutes).boat().status, Boat::Status::OnLand);
        race.apply(PaintLand{Land::Water, {{15, 15, 10, 10}}});
        ROAM_NEAR(race.runTo(minutes + ticksPerSecond).boat().lochNm, 2 * lochNm, 1e-12);
    }

    void routeTakesABoatRoundTheIslandForLaps()
    {
        RaceDesign design = RaceDesign::emptyFor(MapKind::Tiles);
        design.rules.laps = 5;
        design.rules.tackS = 6;
        design.gates = {{.from = {140, 100}, .to = Place{200, 100}},
                        {.from = {60, 100}, .to = Place{0, 100}}};
        design.boats = {
            {.at = Place{30, 30},
             .pilot = {
                 PilotMode::Vbvmg, 0, {{{170, 30}}, {{170, 170}}, {{30, 170}}, {{30, 30}}}, true}}};
        Regatta race(islandWith(design));
        QCOMPARE(race.runTo(2 * hours).boat().status, Boat::Status::Finished);
        QCOMPARE(race.field("gates_passed"), 10);
    }

    void boatsSailAndGround700KmFromTheOrigin()
    {
        Scene scene = must(newGeneratedWorld(builtInRegistry(), 714'143, 714'143, {}, 4)).scene;
        const Tile start{700'000, 700'000};
        for (const Tile tile : TileRect::of(start).grown(90)) {
            scene.world.land.set(tile, tile.x < start.x + 80 ? Land::Water : Land::Sand);
        }
        RaceDesign design = paintedRace();
        design.boats = {boatOn(135, {start.x + 0.0, start.y + 0.5})};
        must(sailModule().load(toValue(design), scene));

        Regatta race(scene);
        QCOMPARE(race.runTo(30 * ticksPerSecond).story(), "grounding");
        ROAM_NEAR(race.recorder.events[0].where.x, start.x + 80, 1e-4);
        // At 9 degrees south a tile is 1.2 % narrower from east to west than at the origin.
        ROAM_NEAR(race.recorder.events[0].where.y, start.y + 0.5, 0.5);
        QCOMPARE(race.recorder.events[0].tick, 26 * ticksPerSecond); // 80 m at 3.087 m/s
    }

    void hugePaintedSeaCostsNothing()
    {
        RaceDesign design = paintedRace();
        design.boats = {boatOn(135, {100, 100})};
        Scene scene = islandWith(design);
        scene.world =
            must(World::create(World::maxTilesAcross, World::maxTilesAcross, Land::Water));
        ROAM_NEAR(Regatta(scene).runTo(hours).boat().lochNm, 6, 1e-9);
    }
};

ROAM_TEST(TestShore)
#include "test_shore.moc"
