#include "core/base/text.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/zeus/overlays.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

Value::List valuesOf(const Table::Row& row)
{
    Value::List values;
    std::ranges::transform(row, std::back_inserter(values), &Table::Cell::value);
    return values;
}

constexpr EntityId firstWalker{&walkerKind, {0, 0, 1}};
constexpr int framesBeforeAWatchman = 30;

Result<Command> change(const Scene& scene, EntityId entity, std::string_view form,
                       std::string_view setting, const Value& value)
{
    const std::vector<Form> forms = cityModule().forms(scene, entity);
    const std::vector<Setting>& settings = std::ranges::find(forms, form, &Form::id)->settings;
    return std::ranges::find(settings, setting, &Setting::id)->change(value);
}

/// Latin-1 with CRLF. The clerk is record 7 and the water carrier 60, whatever their printed index.
QByteArray figureModel(int records)
{
    QByteArray text = "Mod\xe8le: ALL FIGURES are listed as {a, b}\r\n1,Example,{,1,2,}\r\nALL "
                      "FIGURES,,,\r\n\r\n";
    for (int id = 0; id < records; ++id) {
        const std::map<int, QByteArray> speeds{{7, "25"}, {60, "11"}};
        text += "99,\"Name, the \"\"caf\xe9\"\"\",{,1,2,3,4,5,6,7,8," +
                (speeds.contains(id) ? speeds.at(id) : "6") + ",10,11,12,13,14,},,\r\n";
    }
    return text + "ALL ENEMIES\r\n0,Other,{,1,}\r\n";
}

std::size_t shapesIn(const DrawList& list, const Style& style)
{
    std::size_t count = 0;
    for (const ShapeBatch& batch : list.batches) {
        count += batch.style.fill == style.fill && batch.style.hatched == style.hatched
                     ? batch.shapes.size()
                     : 0;
    }
    return count;
}

} // namespace

class TestViews : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWalkerShowsItsState()
    {
        const CityView view(straightRoad("watchpost", 60), framesBeforeAWatchman + 25);
        Value fields;
        for (const Field& field : view.system.fields(view.scene, 0, firstWalker)) {
            fields.set(field.name, field.value);
        }
        QCOMPARE(fields["state"].text(), "patrolling");
        QCOMPARE(fields["frame"].text(), "25");
        QCOMPARE(fields["picture"].text(), "1");
        QCOMPARE(fields["subdivision"].text(), "10");
        QCOMPARE(fields["x"].text(), "4");
        QCOMPARE(fields["budget"].text(), "3690");
        ROAM_CONTAINS(view.why(firstWalker), "budget of 3840");
        QCOMPARE(cityModule().describe(view.context(), firstWalker)->facts.front().value.text(),
                 "2");
        QVERIFY(!cityModule().describe(view.context(), {&walkerKind, {0, 0, 2}}));
    }

    void aWalkerExplainsItsLastChoice()
    {
        Scene scene = straightRoad("watchpost", 60);
        road(scene, {5, 1, 1, 9});
        ROAM_CONTAINS(CityView(scene, framesBeforeAWatchman + 50).why(firstWalker),
                      "At 5, 0 the marks were south-east 0, south-west 0, north-west 3: 2 ways "
                      "tied for the lowest, and it kept its heading");
        edit(scene, SetRoadblock{{4, 0}});
        ROAM_CONTAINS(CityView(scene, framesBeforeAWatchman + 20).why(firstWalker),
                      "At 3, 0 a roadblock");
    }

    void walkersFaceTheirWayAndHopDiagonally()
    {
        // The clerk turns 3 subdivisions past a corner, and goes home along the other road.
        Scene scene = straightRoad("tax_office", 35);
        road(scene, {36, 1, 1, 5});
        const auto bearingAt = [&](int frame) {
            return CityView(scene, 30 + frame).overlay("city").sprites.back().headingDeg;
        };
        QCOMPARE(bearingAt(100), 135);
        QCOMPARE(bearingAt(513), 225);
        QCOMPARE(bearingAt(514), 0);
        QCOMPARE(bearingAt(515), 315);
        ROAM_CONTAINS(CityView(scene, 30 + 515).why(firstWalker), "hopped 3 subdivisions back");
    }

    void aGymnasiumTellsItsPeriodInDays()
    {
        ROAM_CONTAINS(CityView(straightRoad("gymnasium", 60)).why({&buildingKind, {0, 0}}),
                      "athlete every 10 days");
    }

    void value7LeavesThreeSubdivisionsEmpty()
    {
        Scene scene = straightRoad("watchpost", 60);
        edit(scene, must(change(scene, firstWalker, "city.building", "speed_value", 7)));
        const CityView view(scene, framesBeforeAWatchman + 24);
        const Plot plot = view.plot("occupancy", firstWalker);
        for (const Point bar : plot.series.front().points) {
            QCOMPARE(bar.y, bar.x == 4 || bar.x == 9 || bar.x == 14 ? 0 : 2);
        }
        QCOMPARE(shapesIn(view.overlay("patrol", firstWalker, 80), occupancyStyle(1)), 24);
        QCOMPARE(shapesIn(view.overlay("patrol", firstWalker, 10), occupancyStyle(1)), 0);
        QCOMPARE(view.plot("patrol_heat", firstWalker).series.front().points.size(), 24 * 5);
    }

    void theReachPlotHasTheSpeedTable()
    {
        const Plot plot = CityView(blankCity(4, 4)).plot("reach");
        QCOMPARE(plot.series[2].points[1].y, 65);
        QCOMPARE(Value(valuesOf(plot.table->rows[7])).text(),
                 "7, 1.25, 12, 31.875, 2.125, , 1/1/1/0/1, 7.143, 28, 331, 38, 440, 47, 550");
        const QList<CsvRow> published = csvFileRows(dataFile("walkers/speed_table.csv"));
        for (int value = 1; value <= 18; ++value) {
            const Value::List row = valuesOf(plot.table->rows[value]);
            ROAM_NEAR(32 * *row[4].number(), published[value]["tiles_per_month"].toDouble(), 0.03);
            ROAM_NEAR(*row[7].number(), published[value]["deviation_pct"].toDouble(), 0.01);
        }
    }

    void overlaysAndPlotsShowCoverage()
    {
        Scene scene = straightRoad("fountain", 60);
        place(scene, "house", {10, 1});
        place(scene, "house", {40, 1});
        const CityView view(scene);
        const DrawList coverage = view.overlay("coverage");
        QCOMPARE(coverage.markers.size(), 2);
        QVERIFY(coverage.markers[0].glyph == Glyph::Dot &&
                coverage.markers[1].glyph == Glyph::Cross);
        QCOMPARE(shapesIn(view.overlay("reach"), certainStyle), 27);
        QCOMPARE(shapesIn(view.overlay("patrol", buildingAt(0, 0)), certainStyle), 27);
        QCOMPARE(view.overlay("patrol", houseAt(40, 1)).batches.front().shapes.size(), 10);
        QCOMPARE(view.overlay("heat").batches.front().shapes.size(), 60 - 27);
        QCOMPARE(view.plot("waiting").series.front().points.back().y, 50);
        QCOMPARE(Value(valuesOf(view.plot("houses").table->rows[0])).text(), "10, 1, 100");
    }

    void formsSetAndResetEachLevel()
    {
        Scene scene = straightRoad("fountain", 60);
        edit(scene, must(change(scene, {}, "city", "speed_value", 9)));
        edit(scene, must(change(scene, buildingAt(0, 0), "city.walker.water_carrier",
                                "patrol_class", "long")));
        edit(scene, must(change(scene, buildingAt(0, 0), "city.building", "speed_value", 11)));
        QCOMPARE(SteppedCity(scene).runTo(turnAround).value, 351);
        edit(scene, cityModule().forms(scene, buildingAt(0, 0)).front().buttons.front().command);
        QCOMPARE(SteppedCity(scene).runTo(turnAround).value, 428);
        edit(scene, cityModule().forms(scene, {}).front().buttons.front().command);
        QCOMPARE(SteppedCity(scene).runTo(turnAround).value, 385);
    }

    void formsMakeABuildingType()
    {
        Scene scene = blankCity(9, 9);
        edit(scene, must(change(scene, {}, "city", "new_type", " Town Well")));
        edit(scene, must(change(scene, {}, "city.type.town_well", "sends", "healer")));
        edit(scene, must(change(scene, {}, "city.type.town_well", "width", 3)));
        const BuildingType& type = *scene.design<Design>().catalogue->find("town_well");
        QCOMPARE(type.sends, "healer");
        QCOMPARE(type.width, 3);
    }

    void importsSpeedsFromAFigureModel()
    {
        const Scratch scratch;
        Scene scene = blankCity(4, 4);
        const auto import = [&](const QByteArray& text) {
            return change(scene, {}, "city", "figure_model",
                          scratch.write("Figure_model_normal.txt", text));
        };
        const auto speedOf = [&](const char* walker) {
            const auto& design = scene.design<Design>();
            return *design.tuningOf(must(design.catalogue->walkerIndex(walker))).speedValue;
        };
        edit(scene, must(import(figureModel(62))));
        QCOMPARE(speedOf("water_carrier"), 11);
        QCOMPARE(speedOf("clerk"), 18);
        QCOMPARE(speedOf("god"), 7);
        edit(scene, must(import(
                        figureModel(80).replace(",11,10,", ",3,10,").replace(',', ';').toLower())));
        QCOMPARE(speedOf("water_carrier"), 3);
        QCOMPARE(speedOf("god"), 6);

        ROAM_CONTAINS(failureOf(import("Hello")),
                      "Figure_model_normal.txt: not a Figure_Model file");
        ROAM_CONTAINS(failureOf(import(figureModel(62).chopped(30))), "cut off");
        ROAM_CONTAINS(failureOf(import(figureModel(62).replace(",25,", ",fast,"))),
                      "line 12: \"fast\" is not a number");
        ROAM_CONTAINS(failureOf(import(figureModel(62).replace(",25,", ",,"))),
                      "line 12: a record has 14 numbers, not 13");
        ROAM_CONTAINS(failureOf(import(figureModel(3))), "records end before");
    }
};

ROAM_TEST(TestViews)
#include "test_views.moc"
