#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QLocale>

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

namespace {

Scene suppliedBlock()
{
    Scene scene = sceneIn("zeus/block_17x26.roam");
    choose(scene, "supplied", true);
    place(scene, "monument", {14, 38}); // It keeps the fountains at full speed.
    return scene;
}

QStringList hoverLines(const CityView& view, const Command& command)
{
    Scene after = view.scene;
    edit(after, command);
    QStringList lines;
    for (const Message& line :
         cityModule().previewEdit(view.scene, after, view.analysis.get(), {}).lines) {
        lines << asQString(line);
    }
    return lines;
}

} // namespace

class TestPlanViews : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStuckHouseSaysWhatItLacksAndByHowMuch()
    {
        Scene scene = blankCity(40, 30);
        choose(scene, "supplied", true);
        edit(scene, BuildRoad{{{0, 10, 26, 1}}, RoadKind::Avenue, {{0, 11, 14, 1}}});
        place(scene, "house", {8, 8});
        for (const auto& [type, at] : {std::pair("common_agora", Tile{20, 8}),
                                       {"theatre", {14, 11}},
                                       {"gymnasium", {20, 11}},
                                       {"fountain", {18, 8}},
                                       {"maintenance_office", {16, 8}}}) {
            place(scene, type, at);
        }
        const CityView view(scene);
        QCOMPARE(cityModule().describe(view.context(), houseAt(8, 8))->answer.front(),
                 "Apartment, 48 people. Needs 3 more appeal to become a townhouse.");
        ROAM_CONTAINS(view.why({&tileKind, {8, 9}}), "+27 avenue");
        QCOMPARE(std::ranges::count(view.overlay("city").sprites, "apartment", &Sprite::spriteName),
                 1);
        QCOMPARE(view.overlay("warnings").markers.size(), 1U);
        QCOMPARE(hoverLines(view, PlaceBuildings{{{{7, 9}, "park"}}}),
                 (QStringList{"1 house becomes a townhouse, +12 people", "Appeal +1 to +3",
                              "Costs 12 drachmas"}));
        QCOMPARE(hoverLines(view, Demolish{{{18, 8, 1, 1}}}).first(),
                 "1 house falls to a shack, −32 people");
    }

    void aHoverInASmallCityTellsWhatTheClickGives()
    {
        RandomStream random{7};
        const CityView view(suppliedBlock());
        const std::int64_t before = measuredPlan(view.scene).totalsOf({}).balance.people();
        const std::vector<Building>& buildings = view.scene.design<Design>().buildings;
        for (int i = 0; i < 12; ++i) {
            const Command command = Demolish{
                {TileRect::of(buildings[random.below(static_cast<int>(buildings.size()))].at)}};
            Scene after = view.scene;
            edit(after, command);
            const std::int64_t loss = before - measuredPlan(after).totalsOf({}).balance.people();
            const QString lines = hoverLines(view, command).join('\n');
            QVERIFY2(loss == 0 ? !lines.contains("people")
                               : lines.contains("−" + QLocale(QLocale::English).toString(loss) +
                                                " people"),
                     qPrintable(lines));
        }
    }

    void theSummaryOfASelectionCountsWhatLiesWhollyInIt()
    {
        const CityView view(cityOf("HHHHHH\nHHHHHH\n======"));
        ViewContext context = view.context();
        QCOMPARE(cityModule().summarise(context).lines()[1], "3 houses · 24 people · 78 drachmas");
        context.area = TileRect{0, 0, 5, 3};
        const Summary summary = cityModule().summarise(context);
        QCOMPARE(summary.lines()[0], "Selection, Hero · 5 × 3");
        QCOMPARE(summary.lines()[1], "2 houses · 16 people · 55 drachmas");
        QCOMPARE(summary.shares.front().label, "2 huts");
    }

    void theLoopLeavesOutDeadEndsAndWhatIsBeyondRoadblocks()
    {
        const Scene scene = cityOf("=====..\n=...===\n=====..\n..X.X..\n..===..");
        QCOMPARE(givenPlan(scene, {}).totalsOf({}).loopTiles, std::vector{12});
    }

    void reportAndAppealGiveTheSameFromAScript()
    {
        const std::string block = dataFile("zeus/block_17x26.roam");
        const Value bare = runCli({"report", block, "--json"}).json();
        QCOMPARE(bare["levels"], Value(Value::Record{{"hut", 42}}));
        QCOMPARE(bare["houses"].as<Value::List>()->front()["lacks"], Value(Value::List{"food"}));

        const Value served =
            runCli({"report", block, "--assume-served", "--difficulty", "Mortal", "--json"}).json();
        QCOMPARE(served["difficulty"], Value("mortal"));
        QCOMPARE(served["people"], Value(2520));
        QCOMPARE(served["workers"], Value(2520 * 47 / 100));
        QCOMPARE(served["needs"]["farms"], Value(10));
        QCOMPARE(served["has"]["farms"], Value(0));
        ROAM_CONTAINS(runCli({"report", block}).out, "is a hut, and needs food");
        ROAM_CONTAINS(runCli({"report", block, "--area", "100,100,5,5"}).err, "no tile of the map");

        const Scratch scratch;
        QCOMPARE(runCli({"appeal", scratch.write("park.txt", "*...\n....\n....\n....\n....\n"),
                         "--area", "0,0,9,1"})
                     .out,
                 "x,y,appeal\n1,0,3\n2,0,2\n3,0,1\n");
    }

    void aSweepCollectsThePlansFigures()
    {
        const Scratch scratch;
        const std::string street =
            scratch.write("street.txt", "HHHHAAAAAA\nHHHHAAAAAA\n==========\n");
        const Outcome outcome = runCli(
            {"sweep", street, "--for", "1s", "--vary", "city.supplied=false,true", "--collect",
             "city.people", "--collect", "city.levels.shack", "--collect", "city.needs.farms"});
        const QList<CsvRow> rows = csvRows(outcome.out);
        QVERIFY2(rows.size() == 2, qPrintable(outcome.err));
        const auto figuresOf = [](const CsvRow& row) {
            return QStringList{row["city.people"], row["city.levels.shack"],
                               row["city.needs.farms"]};
        };
        QCOMPARE(figuresOf(rows[0]), (QStringList{"16", "0", "0"}));
        QCOMPARE(figuresOf(rows[1]), (QStringList{"32", "2", "1"}));
    }

    void theSummarySaysWhatLapsesCost()
    {
        // One carrier cannot keep water on so long a road, but he does pass the house.
        Scene scene = blankCity(90, 30);
        choose(scene, "supplied", true);
        edit(scene, BuildRoad{{{0, 10, 90, 1}}});
        place(scene, "house", {70, 8});
        place(scene, "common_agora", {72, 8});
        place(scene, "gymnasium", {68, 11});
        place(scene, "monument", {67, 7});
        place(scene, "fountain", {48, 8});
        edit(scene, TuneBuilding{{48, 8}, {.staffingPercent = 10}});
        const CityView view(scene);
        ROAM_CONTAINS(view.why(houseAt(70, 8)), "Needs water");
        ROAM_CONTAINS(join(cityModule().summarise(view.context()).lines()),
                      "people if no service lapsed");
    }
};

ROAM_TEST(TestPlanViews)
#include "test_plan_views.moc"
