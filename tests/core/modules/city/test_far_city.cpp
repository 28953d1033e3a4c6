#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/advisor/district.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <numeric>

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

constexpr Tile farCorner{700'000, 700'000};

/// The same city on the generated land of the open world, with its north corner at `farCorner`.
Scene farAway(const Scene& scene)
{
    Scene moved = must(openScenario("example:open-world")).scene;
    must(addModule(moved, Design::module));
    moved.seed = scene.seed;
    // Rock round it stands for the edge of the small map.
    const TileRect area{farCorner.x, farCorner.y, scene.world.width, scene.world.height};
    edit(moved, PaintLand{Land::Rock, {area.grown(1)}});
    edit(moved, PaintLand{Land::Grass, {area}});
    edit(moved, PasteLayout{farCorner, copyLayout(scene, scene.world.bounds())});
    return moved;
}

/// The city's events of a year in the engine, placed from `corner`.
QStringList yearOf(const Scene& scene, Tile corner)
{
    Recorder recorder;
    Simulation({scene}, {&cityModule()}, recorder).runTo(framesPerYear * ticksPerFrame, recorder);
    QStringList events;
    for (const Event& event : recorder.events) {
        events << QString("%1 %2 %3 %4 %5")
                      .arg(event.tick)
                      .arg(asQString(event.kind->name))
                      .arg(event.where.x - corner.x, 0, 'f', 4)
                      .arg(event.where.y - corner.y, 0, 'f', 4)
                      .arg(event.value);
    }
    return events;
}

} // namespace

/// Random choices depend on position, so only results without any can match exactly.
class TestFarCity : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itRunsAsAtTheOrigin()
    {
        const Scene lab = exampleWithout("speed-lab", {});
        const QStringList events = yearOf(lab, {});
        QVERIFY(events.size() > 100);
        QCOMPARE(yearOf(farAway(lab), farCorner), events);
    }

    void itIsAnalysedAsAtTheOrigin()
    {
        // Only its gods and heroes leave their blocks, and so meet junctions. Whether water lapses
        // depends on which way its carriers set out.
        const Scene town = closedBlocksWithout({"heros_hall", "sanctuary_athena", "fountain"});
        QVERIFY(sharesIn(farAway(town), 1, 2) == sharesIn(town, 1, 2));

        Scene street = straightRoad("fountain", 60);
        place(street, "house", {40, 1});
        ROAM_CONTAINS(CityView(street).why(houseAt(40, 1)),
                      "10 tiles beyond the water carrier's reach from the fountain at 0, 0");
        const CityView view(farAway(street));
        ROAM_CONTAINS(
            view.why(houseAt(700'040, 700'001)),
            "10 tiles beyond the water carrier's reach from the fountain at 700000, 700000");
        QCOMPARE(view.analysis->problems.size(), CityView(street).analysis->problems.size());
    }

    void itsLuckIsAsGoodAsAtTheOrigin()
    {
        RandomStream random{51};
        const Scene junctions = randomCity(random, {"fountain"});
        const auto housesServedIn = [](const Scene& scene) {
            const std::vector<double> shares = sharesIn(scene, 1, 200).at("water_carrier");
            return std::reduce(shares.begin(), shares.end());
        };
        ROAM_NEAR(housesServedIn(farAway(junctions)), housesServedIn(junctions), 0.3);
    }

    void itIsAdvisedAsAtTheOrigin()
    {
        const Scene town = closedBlocksWithout({"fountain"});
        const Scene farTown = farAway(town);
        const Advice advice = findPlaces(town, {"fountain"}, {2}).value();
        Advice moved = findPlaces(farTown, {"fountain"}, {2}).value();
        for (Place& spot : moved.heat) {
            spot.tiles.x -= farCorner.x;
            spot.tiles.y -= farCorner.y;
        }
        QVERIFY(moved.heat == advice.heat);
        QCOMPARE(moved.suggestions.size(), 5U);
        const double best = advice.suggestions.at(0).effect->gain;
        ROAM_NEAR(moved.suggestions[0].effect->gain, best, best / 30);

        const auto planFor = [](const Scene& scene, Tile corner) {
            const TileRect block{corner.x + 10, corner.y + 10, 21, 14};
            return serveDistrict(scene, {block, {"fountain"}}, {2}).value().suggestions.at(0);
        };
        const Suggestion plan = planFor(farTown, farCorner);
        QVERIFY(plan.effect->unserved.empty());
        QVERIFY(plan.plan.firstCorner() == planFor(town, {}).plan.firstCorner() + farCorner);
    }

    void theCommandsTakeItFromAFile()
    {
        const Scratch scratch;
        const std::string file = scratch.path("far.roamdb");
        const std::string served = scratch.path("served.roam");
        must(saveScenario({farAway(exampleWithout("linear-city", {"fountain"}))}, file));
        const Value advice =
            runCli({"advise", file, "--add=fountain", "--out", served, "--json"}).json();
        QCOMPARE(advice["plan"]["houses_gained"].number(), 126);
        QCOMPARE(runCli({"verify", served, "--for=2d"}).status, 0);
        const Value coverage = runCli({"coverage", served, "--runs=2", "--json"}).json();
        QCOMPARE(std::ranges::count_if(*coverage["houses"].as<Value::List>(),
                                       [](const Value& house) {
                                           return house["x"].number() >= farCorner.x &&
                                                  house["served"]["water_carrier"].number() == 1;
                                       }),
                 126);
    }
};

ROAM_TEST(TestFarCity)
#include "test_far_city.moc"
