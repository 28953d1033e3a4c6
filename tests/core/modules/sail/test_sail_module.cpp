#include "core/base/text.h"
#include "core/document/document.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/sail_module.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

namespace {

template <class Item>
Item withId(const std::vector<Item>& items, const std::string& id)
{
    return items.at(std::ranges::find(items, id, &Item::id) - items.begin());
}

Scene example(const std::string& name)
{
    const Value document = must(readJsonFile(":/examples/" + name + ".roam"));
    Scene scene = chartWith(must(fromValue<RaceDesign>(document["modules"]["sail"])));
    scene.seed = *document["seed"].as<std::int64_t>();
    return scene;
}

Proposal stroke(const Scene& scene, const std::string& brush, const std::vector<LatLon>& places,
                EntityId selection = {})
{
    Stroke made{.pixelsPerUnit = 5000, .selection = selection};
    for (const LatLon place : places) {
        made.points.push_back(scene.frame.toMap(place));
    }
    return withId(sailModule().brushes(scene), brush).propose(scene, made);
}

void enact(Scene& scene, const std::optional<Command>& command)
{
    const CheckResult checkResult = command.value().applyTo(scene);
    must(checkResult ? Status() : fail(checkResult.reason));
}

void set(Scene& scene, EntityId entity, const std::string& form, const std::string& setting,
         const Value& value)
{
    enact(scene, must(withId(withId(sailModule().forms(scene, entity), form).settings, setting)
                          .change(value)));
}

DrawList drawn(const ViewContext& context, const std::string& overlay, const Box& area)
{
    DrawList list;
    withId(sailModule().overlays(context.scene), overlay)
        .draw(context, {area, 1200 / area.width()}, list);
    return list;
}

Plot plotted(const ViewContext& context, const std::string& id)
{
    return withId(sailModule().plots(context.scene), id).build(context);
}

std::string warningsOf(const Scene& scene)
{
    std::string text;
    const std::shared_ptr<const Analysis> analysis = sailModule().analyse(scene, {});
    for (const Problem& problem : analysis->problems) {
        text += problem.text.english() + ". ";
    }
    return text;
}

RaceDesign brestWaters()
{
    RaceDesign design = steadyRace();
    design.rules.coast = Resolution::Full;
    return design;
}

} // namespace

class TestSailModule : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examplesAreSavedAsTheyAreWritten()
    {
        for (const std::string name : {"brest-race", "ocean-race"}) {
            const Scratch scratch;
            const std::string path = ":/examples/" + name + ".roam";
            must(writeDocument(must(readDocument(path)), scratch.path("copy.roam")));
            QCOMPARE(scratch.read("copy.roam").toStdString(), must(readFile(path, mebibyte)));
        }
    }

    void brestRaceHasOneGroundingAndAllFinish()
    {
        Regatta race(example("brest-race"));
        const Value summary = race.runTo(4 * hours).fleet().summary();
        QCOMPARE(summary["groundings"].number(), 1);
        QCOMPARE(summary["finished"].number(), 5);
        QCOMPARE(warningsOf(race.scenario.scene), "");
    }

    void oceanRaceCrossesTheAntimeridianInOneLine()
    {
        Regatta race(example("ocean-race"));
        const ViewContext context = race.runTo(hours * 24 * 20).context();
        QCOMPARE(race.fleet().summary()["finished"].number(), race.fleet().boats().size());
        QCOMPARE(warningsOf(context.scene), "");
        const Box extent = sailModule().extent(context.scene).value();
        QVERIFY(extent.min.x < 180 && extent.max.x > 180 && extent.width() < 60);

        const DrawList tracks = drawn(context, "tracks", extent);
        QCOMPARE(tracks.batches.size(), race.fleet().boats().size());
        for (const ShapeBatch& batch : tracks.batches) {
            const Box box = Box::around(batch.points);
            QVERIFY(batch.shapes.size() == 1 && box.min.x < 180 && box.max.x > 180 &&
                    box.width() < 60);
        }
        const Box inPlot = Box::around(plotted(context, "tracks").series.at(1).points);
        QVERIFY(inPlot.min.x < 180 && inPlot.max.x > 180 && inPlot.width() < 60);
    }

    void brushesLayOutARace()
    {
        Scene scene = chartWith(brestWaters());
        enact(scene, stroke(scene, "sail.start", {{48.2, -5}}).command);
        QVERIFY(!stroke(scene, "sail.buoy", {{48.25, -5.05}}).command);
        QCOMPARE(stroke(scene, "sail.gate", {{48.25, -5}}).hint,
                 "Click, or drag from buoy to buoy; leg of 3 nm on 000°");
        const Proposal gate = stroke(scene, "sail.gate", {{48.25, -5.05}, {48.25, -4.95}});
        QCOMPARE(gate.hint, "4 nm wide; leg of 3 nm on 000°");
        enact(scene, gate.command);
        enact(scene, stroke(scene, "sail.fleet", {{48.2, -5}}).command);
        enact(scene, stroke(scene, "sail.boat", {{48.1, -5}, {48.1, -4.9}}).command);
        enact(scene, stroke(scene, "sail.zone", {{48.05, -4.95}, {48.15, -4.9}}).command);
        enact(scene, stroke(scene, "sail.waypoint", {{48.2, -5.02}}, boatId(5)).command);
        QCOMPARE(stroke(scene, "sail.send", {{48.2, -5.02}}).hint, "Select a boat first");
        QCOMPARE(stroke(scene, "sail.boat", {{48.4, -4.3}}).command->check(scene).reason,
                 "A boat needs water");
        ROAM_CONTAINS(stroke(scene, "sail.ruler", {{48.3, -4.6}, {48.4, -4.6}}).hint,
                      "6 nm on 000°, over land");

        const auto& design = scene.design<RaceDesign>();
        QVERIFY(design.boats.size() == 7 && !design.boats[0].at);
        QVERIFY(design.boats[6].pilot == (Pilot{PilotMode::Heading, 90}));
        Regatta race(scene);
        // The gate is dead upwind, so the boat that holds a wind angle sails past it.
        QCOMPARE(race.runTo(2 * hours).fleet().summary()["finished"].number().value(), 5);
        QVERIFY(race.boat(1).isRacing() && race.boat(1).pilot->angleDeg == 45);
        QCOMPARE(race.boat(6).zonesEntered, 1);

        const Point start = scene.frame.toMap({48.2, -5});
        enact(scene, sailModule().erase(scene, std::array{Box{start, start}.grown(0.001)}).command);
        enact(scene, sailModule().remove(scene, zoneId(0)));
        QVERIFY(!sailModule().remove(scene, zoneId(0)));
        QCOMPARE(sailModule().contents(scene)["boats"].number(), 1);
    }

    void aWaypointGoesBetweenTheGatesThatItLiesBetween()
    {
        RaceDesign design = steadyRace();
        design.gates = {test::gateAcross(1), test::gateAcross(2)};
        design.boats = {{.at = Place{0, 0}}};
        Scene scene = chartWith(design);
        enact(scene, stroke(scene, "sail.waypoint", {{1.5, 0.25}}, boatId(1)).command);
        enact(scene, stroke(scene, "sail.waypoint", {{0.5, 0.25}}, boatId(1)).command);
        QCOMPARE(routeText(scene.design<RaceDesign>().boats.front().pilot.route),
                 "0.5,0.25; 1.5,0.25 after 1");
    }

    void translatesOnlyTheFleetsBoatNames()
    {
        struct Bracketing : Translator {
            std::optional<std::string>
            translate(const std::string& source,
                      std::optional<std::int64_t> /*count*/) const override
            {
                return '[' + source + ']';
            }
            std::string capitalize(std::string text) const override { return text; }
        };
        const auto shown = [](const char* name) {
            const Entrant boat{.number = 2, .name = name, .pilot = {PilotMode::Twa}};
            return boat.title().text(Bracketing());
        };
        QCOMPARE(shown("2 Wind angle"), "2 [Wind angle]");
        QCOMPARE(shown("3 Wind angle"), "3 Wind angle");
        QCOMPARE(shown("Wind angle"), "Wind angle");
        QCOMPARE(shown(""), "[Boat 2]");
    }

    void previewSailsTheNewBoat()
    {
        const Scene before = chartWith(brestWaters());
        Scene after = before;
        enact(after, stroke(before, "sail.boat", {{48.3, -4.7}, {48.4, -4.7}}).command);
        const Tick grounded = Regatta(after).runTo(hours).recorder.events.at(0).tick;
        QCOMPARE(join(sailModule().previewEdit(before, after, nullptr, {}).lines).english(),
                 "Boat 1 meets the shore at " + elapsedText(grounded).english());
    }

    void warnsOfABadCourse()
    {
        RaceDesign design = brestWaters();
        design.start = Place{48.4, -4.3};
        design.gates = {{.from = {48.3, -4.7}, .to = Place{48.3, -4.7}},
                        {.from = {48.45, -4.4}, .to = Place{48.46, -4.4}}};
        design.weather = {.kind = Weather::Kind::Forecast,
                          .file = dataFile("sailing/wind_smooth.grb2")};
        const std::string warnings = warningsOf(chartWith(design));
        for (const char* expected :
             {"The start is on land", "Gate 1 is empty", "Finish is empty: it is wholly on land",
              "The leg to Gate 1 goes over land", "outside the forecast's area"}) {
            ROAM_CONTAINS(warnings, expected);
        }
    }

    void everySettingTakesItsOwnValueAndSurvivesSaving()
    {
        const Scene scene = example("ocean-race");
        std::vector<EntityId> entities = Regatta(scene).fleet().entities();
        entities.emplace_back();
        for (const EntityId entity : entities) {
            for (const Form& form : sailModule().forms(scene, entity)) {
                for (const Setting& setting : form.settings) {
                    if (setting.kind == Setting::Kind::File) {
                        continue;
                    }
                    const Command command = must(setting.change(setting.value));
                    Scene changed = scene;
                    enact(changed, must(readCommand(scene, command.name(), command.arguments())));
                    QVERIFY(withId(withId(sailModule().forms(changed, entity), form.id).settings,
                                   setting.id)
                                .value == setting.value);
                    QCOMPARE(setting.alwaysLive, form.id == "sail.helm");
                }
            }
        }
    }

    void settingsCanShowWhateverADocumentMayHold()
    {
        RaceDesign design = steadyRace();
        design.weather = {.speedKn = 200, .fromDeg = -90};
        design.gates = {{.kind = Gate::Kind::OneBuoy, .leaveDeg = -45}};
        design.boats = {boatOn(-10, {1, 1})};
        const Scene scene = chartWith(design);
        const auto shown = [&](EntityId entity, const std::string& form, const std::string& id) {
            const Setting setting =
                withId(withId(sailModule().forms(scene, entity), form).settings, id);
            return std::clamp(setting.value.number().value(), setting.min, setting.max);
        };
        QCOMPARE(shown({}, "sail.weather", "speed_kn"), 200);
        QCOMPARE(shown({}, "sail.weather", "from_deg"), 270);
        QCOMPARE(shown(gateId(0), "sail.gate", "leave_deg"), 315);
        QCOMPARE(shown(boatId(1), "sail.pilot", "angle_deg"), 350);
    }

    void ordersAreEditedInForms()
    {
        RaceDesign design = steadyRace();
        design.boats = {boatOn(0, {0, 0})};
        Scene scene = chartWith(design);
        for (int i = 0; i < 2; ++i) {
            enact(scene,
                  withId(sailModule().forms(scene, boatId(1)), "sail.helm").buttons.at(0).command);
        }
        set(scene, boatId(1), "sail.order.2", "mode", "ortho");
        set(scene, boatId(1), "sail.order.2", "route", "0,1@45; ");
        set(scene, boatId(1), "sail.order.1", "time_s", 400);
        ROAM_CONTAINS(withId(sailModule().forms(scene, boatId(1)), "sail.order.1").title,
                      "superseded");

        Regatta race(scene);
        ROAM_NEAR(race.runTo(10 * minutes).boat().headingDeg, 90.5, 0.1);
        const Table table = plotted(race.context(), "orders").table.value();
        QCOMPARE(table.rows.at(0).back().text, "Superseded");
        QCOMPARE(table.rows.at(1).back().text, "Taken");
        QCOMPARE(edit(GiveOrder{1, {}, 10}).check(race.simulation.scene()).reason,
                 "The order's time has passed");
    }

    void groundingIsExplainedAndDrawn()
    {
        Regatta race(example("brest-race"));
        while (race.boat(4).groundings == 0) {
            race.runTo(race.simulation.nextDue());
        }
        const ViewContext context = race.context(boatId(5));
        const Description description = sailModule().describe(context, boatId(5)).value();
        for (const char* part : {"penalty has 10 min to", "disqualified in 3 d", "1. Orders",
                                 "2. Wind", "3. Angle: heading 247.0°", "4. Speed", "5. Distance",
                                 "6. Crossings: it hit the shore (GSHHG, full resolution)",
                                 "The sampled rule would"}) {
            ROAM_CONTAINS(explanationOf(description), part);
        }
        ROAM_CONTAINS(explanationOf(*sailModule().describe(context, boatId(1))), "VBVMG");

        const DrawList check = drawn(context, "shore_check", description.where.grown(0.005));
        QCOMPARE(std::ranges::count(check.markers, Glyph::Dot, &Marker::glyph), 25);
        QCOMPARE(std::ranges::count(check.markers, Glyph::Cross, &Marker::glyph), 1);
        const Plot shore = plotted(context, "shore_distance");
        QVERIFY(shore.series.at(0).points.back().y < 0.02 &&
                shore.series[0].points.front().y > 0.3);
    }

    void everyViewWorksOnEveryMap()
    {
        RaceDesign painted = RaceDesign::emptyFor(MapKind::Tiles);
        const Scene emptyIsland = islandWith(painted);
        painted.gates = {{.kind = Gate::Kind::OneBuoy, .from = {50, 50}, .leaveDeg = 180}};
        painted.boats = {{.at = Place{20, 100}}};
        for (const Scene& scene :
             {example("brest-race"), chartWith(steadyRace()), islandWith(painted), emptyIsland}) {
            Regatta race(scene);
            const ViewContext context = race.runTo(10 * minutes + 7).context(boatId(1));
            const std::size_t boats = race.fleet().boats().size();
            const Box area =
                scene.isChart() ? *sailModule().extent(scene) : scene.world.bounds().box();
            DrawList all;
            for (const Overlay& overlay : sailModule().overlays(scene)) {
                QVERIFY(!overlay.legend.empty() || overlay.id == "race_names"); // Names need none.
                all.append(drawn(context, overlay.id, area));
            }
            QCOMPARE(all.sprites.size(), scene.isChart() ? 0 : boats);
            QCOMPARE(std::ranges::count(all.markers, Glyph::Hull, &Marker::glyph),
                     scene.isChart() ? boats : 0);
            QVERIFY(std::ranges::count(all.markers, Glyph::Barb, &Marker::glyph) > 10);
            for (const char* id :
                 {"tracks", "polar", "boat_speed", "wind_angle", "shore_distance"}) {
                QCOMPARE(plotted(context, id).series.empty(), boats == 0);
            }
            QCOMPARE(plotted(context, "ranking").table.value_or(Table()).rowCount(), boats);
            for (const EntityId entity : race.fleet().entities()) {
                QVERIFY(!sailModule().describe(context, entity).value().answer.empty());
            }
            QVERIFY(!sailModule().describe(context, boatId(99)) &&
                    !sailModule().describe(context, {&gateKind, {0}}));
        }
    }

    void theWayAheadIsDrawnAsItsLegendSays()
    {
        RaceDesign design = steadyRace();
        design.gates = {gateAcross(0.1)};
        design.boats = {boatOn(0, {0, 0})};
        const Box area{{-1, -1}, {1, 1}};
        QVERIFY(drawn(Regatta(design).context(), "way_ahead", area).batches.empty());

        design.boats[0].orders = {{600, {PilotMode::Heading, 10}}};
        const Regatta race(design);
        const DrawList list = drawn(race.context(), "way_ahead", area);
        const Overlay overlay = withId(sailModule().overlays(race.scenario.scene), "way_ahead");
        QCOMPARE(list.batches.size(), 1U);
        const auto& swatch = std::get<Style>(overlay.legend.front().swatch);
        QVERIFY(swatch.dashed && list.batches.front().style.dashed);
        QVERIFY(list.batches.front().style.stroke == swatch.stroke);
    }

    void backdropKeepsItsDetailInBounds()
    {
        const Scene scene = example("brest-race");
        const Backdrop backdrop = sailModule().backdrop(scene).value();
        const Point brest = scene.frame.toMap({48.35, -4.5}) + Point{360, 0};
        for (double widthDeg = 360; widthDeg > 0.1; widthDeg /= 3) {
            const Point half{widthDeg / 2, widthDeg / 4};
            DrawList list;
            backdrop.draw({{brest - half, brest + half}, 1600 / widthDeg}, list);
            const std::size_t shorePoints = list.batches.back().points.size();
            QVERIFY2(shorePoints > 100 && shorePoints < 50'000,
                     qPrintable(QString::number(shorePoints)));
        }
    }

    void badSectionsNameThePlace_data()
    {
        QTest::addColumn<QString>("section");
        QTest::newRow("rules.update_s: 0 is outside") << R"({"rules": {"update_s": 0}})";
        QTest::newRow("rules.coast: a tile world") << R"({"rules": {"coast": "full"}})";
        QTest::newRow("weather.file: a forecast needs") << R"({"weather": {"kind": "forecast"}})";
        QTest::newRow("polar: /nowhere.pol: no such file")
            << R"({"polar": {"file": "/nowhere.pol"}})";
        QTest::newRow("gates[0].to: this kind") << R"({"gates": [{"from": [1, 1]}]})";
        QTest::newRow("zones[0].corners: a zone needs") << R"({"zones": [{"corners": []}]})";
        QTest::newRow("boats[0].at: a boat needs a place") << R"({"boats": [{"number": 1}]})";
        QTest::newRow("start: the place is off the map") << R"({"start": [1e300, 0]})";
        QTest::newRow("two boats have the number 1")
            << R"({"start": [1, 1], "boats": [{"number": 1}, {"number": 1}]})";
        QTest::newRow("boats[0].orders[0].time_s")
            << R"({"start": [1, 1], "boats": [{"number": 1, "orders": [{"time_s": 9000000000000000000, "pilot": {"mode": "vmg"}}]}]})";
    }

    void badSectionsNameThePlace()
    {
        QFETCH(QString, section);
        Scene scene = islandWith(RaceDesign::emptyFor(MapKind::Tiles));
        ROAM_CONTAINS(failureOf(sailModule().load(must(parseJson(section.toStdString())), scene)),
                      QTest::currentDataTag());
    }
};

ROAM_TEST(TestSailModule)
#include "test_sail_module.moc"
