#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/advisor/district.h"
#include "core/modules/city/city_module.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/views/layout_brush.h"
#include "tests/core/modules/city/caesar3/roman_fixtures.h"

using namespace roam;
using namespace roam::test;

/// What the editor says of a Roman city, and what it lets be built.
class TestCaesarPlanning : public QObject {
    Q_OBJECT

    /// A street of large tents with a well, whose desirability lets them rise.
    static Scene tentStreet()
    {
        Scene scene = blankRomanCity();
        edit(scene, city::BuildRoad{{{4, 10, 14, 1}}, city::RoadKind::Plaza});
        for (const int x : {8, 12}) {
            place(scene, "large_tent", {x, 9});
        }
        place(scene, "well", {10, 8});
        return scene;
    }

    static QString previewOf(const Scene& scene, const Command& command)
    {
        Scene after = scene;
        edit(after, command);
        const auto analysis = city::cityModule().analyse(scene, {});
        return linesOf(city::cityModule().previewEdit(scene, after, analysis.get(), {}).lines);
    }

    static QString refusalOf(const Scene& scene, const Command& command)
    {
        const CheckResult result = command.check(scene);
        return asQString(result ? city::cityModule().checkNewEdit(scene, command).reason
                                : result.reason);
    }

private Q_SLOTS:
    void aLargeStatueSpreadsInRings()
    {
        Scene scene = blankRomanCity();
        place(scene, "large_statue", {10, 10});
        const auto graph = city::CityGraph::of(scene);
        for (int x = 12; const int expected : {0, 14, 14, 12, 12, 10, 0}) {
            QCOMPARE(caesar3::Town::of(*graph).desirability()[(Tile{x++, 11})], expected);
        }
        ROAM_CONTAINS(CityView(scene).why({&city::tileKind, {15, 11}}), "Desirability 12");
    }

    void anAqueductFillsAReservoirButNotAtItsCorner()
    {
        for (const auto& [y, piped] : {std::pair(4, "yes"), {5, "no"}}) {
            Scene scene = blankRomanCity();
            edit(scene, PaintLand{Land::Water, {{0, 0, 1, 9}}});
            road(scene, {9, 0, 1, 9});
            place(scene, "reservoir", {1, 4});
            place(scene, "reservoir", {20, y});
            edit(scene, stroke(scene, "city.aqueduct", {4, 5}, {19, 5}).command.value());
            QCOMPARE(scene.design<city::Design>().at({9, 5})->type, "aqueduct_arch");
            QVERIFY(structure::isRoad(scene.world.building.at({9, 5}).id));
            ROAM_CONTAINS(caesarTable(scene, "tiles"), QString("\n30,5,0,%1,no").arg(piped));
        }
    }

    void aNewHouseIsJudgedByItsForecast()
    {
        Scene scene = tentStreet();
        ROAM_CONTAINS(CityView(scene).why(houseAt(8, 9)),
                      "Held back: the next level, small shack, needs 1 kind of food (it has 0).");
        const QString preview = previewOf(scene, city::PlaceBuildings{{{{14, 11}, "market"}}});
        ROAM_CONTAINS(preview, "2 houses: rising");
        ROAM_CONTAINS(preview, "Its four walks pass 2 houses");
        ROAM_CONTAINS(preview, "2 houses gain a trader's visits");
        ROAM_CONTAINS(preview, "Costs 40 denarii");

        const QString dry = previewOf(scene, city::Demolish{{{10, 8, 1, 1}}});
        ROAM_CONTAINS(dry, "2 houses: falling, for lack of water");
        ROAM_CONTAINS(dry, "2 houses lose water");
    }

    void aRoadTellsTheWalksThatItChanges()
    {
        Scene scene = tentStreet();
        place(scene, "prefecture", {17, 9});
        const QString cut = previewOf(scene, city::Demolish{{{15, 10, 1, 1}}});
        ROAM_CONTAINS(cut, "4 walks change, at 1 building");
        ROAM_CONTAINS(cut, "2 houses lose a prefect's visits");
        ROAM_CONTAINS(previewOf(scene, city::BuildRoad{{{30, 30, 3, 1}}}), "No walk changes");
    }

    void problemsAreListedByCause()
    {
        Scene scene = tentStreet();
        place(scene, "fountain", {20, 20});
        place(scene, "wheat_farm", {25, 25});
        QStringList kinds;
        for (const Problem& problem : city::cityModule().problems(scene)) {
            kinds << asQString(problem.kind) + QString::number(problem.otherEntities.size() + 1);
        }
        kinds.sort();
        QCOMPARE(kinds.join(' '), "dry1 house_held2 no_engineer1 no_exit1 no_prefect3");
    }

    void theAdvisorPlacesAServiceThatReachesTheHouses()
    {
        const Scene scene = tentStreet();
        const city::Advice advice = city::findPlaces(scene, {"clinic"}, {2}).value();
        QVERIFY(advice.isExact);
        ROAM_NEAR(advice.suggestions.at(0).effect.value().gain, 2, 1e-9);
        const QString days =
            caesarTable(advice.suggestions[0].plan.builtOn(scene), "services", 9600);
        for (const CsvRow& house : csvRows(days)) {
            QVERIFY(house["days"].section(' ', 10, 10).toInt() > 0);
        }
        const city::Suggestion served =
            city::serveDistrict(scene, {.types = {"prefecture", "barber"}}, {2})
                .value()
                .suggestions.at(0);
        QCOMPARE(served.plan.buildings.size(), 2U);
        QVERIFY(served.plan.roadblocks.empty() && served.effect.value().unserved.empty());
        QVERIFY(!city::PlaceQuestion{"roadblock"}.check(*scene.design<city::Design>().catalogue));
    }

    void theGamesLimitsOnPlacesHold()
    {
        Scene scene = tentStreet();
        const auto refusal = [&](const char* type, std::optional<int> turn = {}) {
            return refusalOf(scene, city::PlaceBuildings{{{{20, 20}, type, turn}}});
        };
        ROAM_CONTAINS(refusal("wheat_farm"), "meadow");
        ROAM_CONTAINS(refusal("clay_pit"), "water");
        ROAM_CONTAINS(refusal("hippodrome", 1), "cannot turn");
        place(scene, "senate", {30, 2});
        ROAM_CONTAINS(refusal("senate"), "only one");
        edit(scene, PaintLand{Land::Meadow, {{22, 22, 1, 1}}});
        QCOMPARE(refusal("wheat_farm"), "");
        for (const Brush& brush : city::cityModule().brushes(scene)) {
            QVERIFY(brush.id != "city.roadblock" && brush.id != "city.avenue" &&
                    brush.id != "city.rubble");
        }
    }

    void aPasteKeepsToTheLandRules()
    {
        Scene scene = blankRomanCity();
        edit(scene, PaintLand{Land::Water, {{0, 0, 1, 40}}});
        place(scene, "clay_pit", {1, 4});
        const TileRect pit{1, 4, 2, 2};
        const city::Layout alone = city::copyLayout(scene, pit);
        ROAM_CONTAINS(refusalOf(scene, city::PasteLayout{{20, 20}, alone}), "touch some water");
        ROAM_CONTAINS(refusalOf(scene, city::PasteLayout{{20, 20}, alone, pit}),
                      "touch some water");
        QCOMPARE(refusalOf(scene, city::PasteLayout{{1, 20}, alone}), "");
        QCOMPARE(refusalOf(scene, city::PasteLayout{{1, 5}, alone, pit}), "");
        QCOMPARE(
            refusalOf(scene, city::PasteLayout{{20, 20}, city::copyLayout(scene, {0, 4, 3, 2})}),
            "");

        const TileRect wide{1, 4, 6, 2};
        const city::Layout turned =
            city::transformed(city::copyLayout(scene, wide), 2, false, false);
        ROAM_CONTAINS(refusalOf(scene, city::PasteLayout{wide.corner(), turned, wide}),
                      "touch some water");
    }

    void aPasteKeepsToTheLimits_data()
    {
        QTest::addColumn<QString>("type");
        for (const char* type : {"senate", "barracks", "hippodrome"}) {
            QTest::newRow(type) << type;
        }
    }

    void aPasteKeepsToTheLimits()
    {
        QFETCH(QString, type);
        const Scene blank = blankRomanCity();
        Scene scene = blank;
        place(scene, type.toStdString(), {2, 2});
        const TileRect area{2, 2, 15, 5};
        const city::Layout one = city::copyLayout(scene, area);
        ROAM_CONTAINS(refusalOf(scene, city::PasteLayout{{2, 20}, one}), "only one");
        QCOMPARE(refusalOf(scene, city::PasteLayout{{2, 20}, one, area}), "");
        QCOMPARE(refusalOf(blank, city::PasteLayout{{2, 20}, one}), "");

        place(scene, type.toStdString(), {2, 8});
        const city::Layout two = city::copyLayout(scene, {2, 2, 15, 11});
        ROAM_CONTAINS(refusalOf(blank, city::PasteLayout{{2, 20}, two}), "only one");
        ROAM_CONTAINS(refusalOf(blank, city::PlaceBuildings{two.buildings}), "only one");
        // A document that is over the limit already can still be tidied.
        QCOMPARE(refusalOf(scene, city::PasteLayout{{2, 20}, one, area}), "");
    }

    void aPastedHippodromeCannotBeTurned()
    {
        Scene scene = blankRomanCity();
        place(scene, "hippodrome", {2, 2});
        const TileRect area{2, 2, 15, 5};
        const auto turned = [&](int quarters) {
            return city::PasteLayout{
                {2, 20},
                city::transformed(city::copyLayout(scene, area), quarters, false, false),
                area};
        };
        ROAM_CONTAINS(refusalOf(scene, turned(1)), "cannot turn");
        QCOMPARE(refusalOf(scene, turned(2)), "");
    }

    void aFountainIsDryOnlyWithoutPipes()
    {
        Scene scene = blankRomanCity();
        edit(scene, PaintLand{Land::Water, {{0, 0, 1, 9}}});
        place(scene, "reservoir", {1, 4});
        // The pipes end at x = 13, and the first fountain's water at x = 17.
        place(scene, "fountain", {13, 5});
        place(scene, "fountain", {15, 5});
        const auto graph = city::CityGraph::of(scene);
        const caesar3::Town& town = caesar3::Town::of(*graph);
        QVERIFY(!town.water().isDry(*town.siteAt({1, 4})));
        QVERIFY(!town.water().isDry(*town.siteAt({13, 5})));
        QVERIFY(town.water().isDry(*town.siteAt({15, 5})));
    }

    void aCopyKeepsItsPlazas()
    {
        Scene scene = tentStreet();
        edit(scene, city::PasteLayout{{4, 20}, city::copyLayout(scene, {4, 8, 14, 3})});
        QCOMPARE(scene.world.building.at({4, 22}).id, structure::plaza);
        QCOMPARE(csvRows(caesarTable(scene, "houses")).size(), 4);
    }

    void layoutTextKeepsItsRules()
    {
        const Scratch scratch;
        const Scenario town = must(openScenario("example:roman-town"));
        must(saveScenario(town, scratch.path("town.txt")));
        const Scene again = must(openScenario(scratch.path("town.txt"))).scene;
        QCOMPARE(again.design<city::Design>().rules().name(), "caesar3");
        QCOMPARE(caesarTable(again, "cycles"), caesarTable(town.scene, "cycles"));
        const Scene spaced =
            must(openScenario(scratch.write(
                     "spaced.txt",
                     "# rules\u00a0= caesar3\n# origin = 2,\u00a03 on a map of 9 x 9\n===\n")))
                .scene;
        QCOMPARE(spaced.design<city::Design>().rules().name(), "caesar3");
        QCOMPARE(spaced.world.building.at({2, 3}).id, structure::road);
        const std::string huge = scratch.write(
            "huge.txt", "# rules = caesar3\n# origin = 0, 0 on a map of 200 x 9\n===\n");
        ROAM_CONTAINS(failureOf(openScenario(huge)), "at most 160");
    }

    void noHouseOfTheExampleFalls()
    {
        for (const Problem& problem :
             city::cityModule().problems(must(openScenario("example:roman-town")).scene)) {
            QCOMPARE(problem.kind, "house_held");
        }
    }

    void aBlockWithAPlazaCanBePasted()
    {
        const Scene scene = tentStreet();
        const Brush paste = city::layoutBrush(city::copyLayout(scene, {4, 8, 14, 3}));
        const Proposal proposal = paste.propose(scene, {.points = {{20, 30}}});
        Scene after = scene;
        edit(after, proposal.command.value());
        QCOMPARE(after.world.building.at({20, 31}).id, structure::plaza);
    }
};

ROAM_TEST(TestCaesarPlanning)
#include "test_caesar_planning.moc"
