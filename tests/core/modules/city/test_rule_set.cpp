#include "core/base/text.h"
#include "core/document/document_formats.h"
#include "core/engine/breakpoints/breakpoint_monitor.h"
#include "core/engine/calendars.h"
#include "core/io/json.h"
#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/formats/city_formats.h"
#include "core/modules/city/zeus/zeus_rules.h"
#include "core/sim/interned.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/core/modules/city/lantern_rules.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;

namespace {

const Registry& registryWithLanterns()
{
    static Registry registry;
    [[maybe_unused]] static const bool isFilled = [] {
        addDocumentFormats(registry);
        city::addToRegistry(registry);
        city::addFormatsToRegistry(registry);
        zeus::addToRegistry(registry);
        registry.add<RuleSet>(lanternRules());
        return true;
    }();
    return registry;
}

/// A road of 40 tiles, so a round takes 40 frames, or 10 days. The baker starts at x = 0, and
/// passes the hut at 10, 0 in frames 9 to 11 of each round. The hut at 20, 3 is one tile out of
/// range.
Scenario lanternStreet()
{
    Scenario scenario = must(roam::newTileWorld(registryWithLanterns(), 40, 6, {}));
    must(cityModule().load(Value::Record{{"rules", "lantern"}}, scenario.scene));
    road(scenario.scene, {0, 1, 40, 1});
    place(scenario.scene, "bakery", {0, 2});
    place(scenario.scene, "lamp_post", {2, 2});
    place(scenario.scene, "hut", {10, 0});
    place(scenario.scene, "hut", {20, 3});
    return scenario;
}

constexpr EntityId theBaker{&walkerKind, {0, 2, 1}};

template <class Item>
QString idsOf(const std::vector<Item>& items)
{
    QStringList ids;
    for (const Item& item : items) {
        ids << asQString(item.id);
    }
    return ids.join(' ');
}

/// The tick at which a breakpoint first fires, or `never` if it does not within 1,000 ticks.
Tick tickOfFirstHit(const Scenario& scenario, std::string_view condition)
{
    Simulation simulation(scenario);
    BreakpointMonitor monitor({must(parseCondition(condition, scenario.scene))}, simulation);
    while (simulation.tick() < 1000) {
        Recorder recorder;
        simulation.runTo(monitor.nextCheck(simulation), recorder);
        if (const std::optional<Hit> hit = monitor.check(simulation, recorder.events)) {
            return hit->tick;
        }
    }
    return never;
}

} // namespace

/// Runs the shared city code under a rule set that is not Zeus's.
class TestRuleSet : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDocumentKeepsItsRules()
    {
        const Scratch folder;
        const Scenario scenario = lanternStreet();
        must(saveScenario(scenario, folder.path("street.roam")));
        ROAM_CONTAINS(QString(folder.read("street.roam")), R"("rules": "lantern")");

        const Scenario reopened =
            must(roam::openScenario(registryWithLanterns(), folder.path("street.roam")));
        QCOMPARE(&reopened.scene.design<Design>().rules(), &lanternRules());
        Simulation before(scenario);
        Simulation after(reopened);
        before.runTo(500);
        after.runTo(500);
        QCOMPARE(after.hash(), before.hash());

        const QString failure = failureOf(test::openScenario(folder.path("street.roam")));
        ROAM_CONTAINS(failure, "city.rules");
        ROAM_CONTAINS(failure, R"(unknown rule set "lantern")");
    }

    void zeusIsTheDefaultAndIsNotWritten()
    {
        for (const Value::Record& section : {Value::Record(), Value::Record{{"rules", "zeus"}}}) {
            Scene scene = must(roam::newTileWorld(registryWithLanterns(), 4, 4, {})).scene;
            must(cityModule().load(section, scene));
            QCOMPARE(&scene.design<Design>().rules(), &zeus::zeusRules());
            QVERIFY(cityModule().save(scene, scene.world)["rules"].isNull());
        }
    }

    void aDocumentThatNamesZeusOpens()
    {
        const Scene scene = must(test::openScenario(frozenFile("named-rules.roam"))).scene;
        QCOMPARE(&scene.design<Design>().rules(), &zeus::zeusRules());
    }

    void itHasItsOwnCalendar()
    {
        const Scenario scenario = lanternStreet();
        QCOMPARE(must(parseDuration("3night", scenario.scene)), 120);
        QVERIFY(!parseDuration("1mo", scenario.scene));
        QCOMPARE(Simulation(scenario).nextDue(), 10);
        QCOMPARE(cityModule().timeSteps(scenario.scene).front().label, "Pace");
    }

    void itRunsAndRecordsItsOwnServices()
    {
        Simulation simulation(lanternStreet());
        Recorder recorder;
        simulation.runTo(120, recorder);
        const System& system = *simulation.system("city");
        QCOMPARE(jsonLine(system.summary()["houses_served"]),
                 jsonLine(Value::Record{{"light", 1}, {"bread", 1}}));
        QCOMPARE(system.fields(simulation.scene(), 120, theBaker).front().value, Value(12));
        QCOMPARE(recorder.samples.back().metric->name, "bread");
        QCOMPARE(recorder.samples.back().value, 50.0);

        Simulation copy = simulation;
        simulation.runTo(160, recorder);
        QCOMPARE(recorder.events.size(), 1U);
        QCOMPARE(recorder.events.back().kind->label, "loses its fresh bread");
        QVERIFY(copy.hash() != simulation.hash());
        copy.runTo(160);
        QCOMPARE(copy.hash(), simulation.hash());
    }

    void itTakesLiveEditsAndRefusesZeusSettings()
    {
        Scenario scenario = lanternStreet();
        scenario.addInput(50, PlaceBuildings{{{{4, 2}, "brazier"}}});
        Simulation simulation(scenario);
        simulation.runTo(60);
        QCOMPARE(simulation.system("city")->summary()["walkers_out"], Value(3));

        QVERIFY(!Command(PlaceBuildings{{{{30, 2}, "fountain"}}}).check(scenario.scene));
        ROAM_CONTAINS(Command(TuneBuilding{{0, 2}, {.speedValue = 6}}).check(scenario.scene).reason,
                      "have no settings for walkers");
    }

    void itGivesCoverage()
    {
        const std::shared_ptr<const CityGraph> graph = CityGraph::of(lanternStreet().scene);
        const Coverage coverage = *Coverage::measure(graph, {.runs = 1});
        const int near = *graph->buildingAt({10, 0});
        const int far = *graph->buildingAt({20, 3});
        const int bread = graph->catalogue().serviceOf("baker");
        const int light = graph->catalogue().serviceOf("lamplighter");
        QCOMPARE(coverage.cycles, 40);
        // Bread lasts for 2 of the 10 days of a round. Light lasts for longer than a round.
        QCOMPARE(coverage.shareOf(near, bread), 0.2);
        QCOMPARE(coverage.longestWaitDays(near, bread), 10);
        QCOMPARE(coverage.gradeOf(near, light), Grade::Always);
        QCOMPARE(coverage.gradeOf(far, light), Grade::Never);

        const std::vector<Problem> problems = cityModule().problems(lanternStreet().scene);
        QCOMPARE(problems.size(), 2U);
        ROAM_CONTAINS(problems[0].text, "the hut at 10, 0 has it 20 % of the time");
        ROAM_CONTAINS(problems[1].text, "The hut at 20, 3 never has lamplight, fresh bread");
    }

    void itHasItsOwnVocabularyAndBreakpoints()
    {
        const Scenario scenario = lanternStreet();
        QCOMPARE(tickOfFirstHit(scenario, "house.bread > 0"), 90);
        QCOMPARE(tickOfFirstHit(scenario, "service_lapsed of house:10,0"), 160);
        QCOMPARE(tickOfFirstHit(scenario, "walker.paces >= 5"), 50);
        QCOMPARE(tickOfFirstHit(scenario, "lap_done of walker:0,2"), 400);
        QVERIFY(!parseCondition("house.water_carrier <= 0", scenario.scene));
        QVERIFY(!parseCondition("turn_around", scenario.scene));
        QVERIFY(!parseCondition("house.bread > 0", blankCity(1, 1)));
    }

    void serviceNamesOutliveTheirScene()
    {
        const Metric* bread = cityModule().vocabulary(lanternStreet().scene).metrics.back();
        QCOMPARE(bread->name, "bread");
        QCOMPARE(bread, cityModule().vocabulary(lanternStreet().scene).metrics.back());
        QCOMPARE(bread, &intern(Metric{"bread", labelFor("bread"), msg("% of houses")}));
        QVERIFY(bread != &intern(Metric{"bread", labelFor("bread"), msg("loaves")}));
    }

    void whatNeedsReachOrAnEstimateIsHidden()
    {
        const Scene scene = lanternStreet().scene;
        QCOMPARE(idsOf(cityModule().overlays(scene)), "city heat coverage glow");
        QCOMPARE(idsOf(cityModule().plots(scene)), "coverage waiting houses walkers_out");
        QVERIFY(cityModule().solvers(scene).empty());
        ROAM_CONTAINS(failureOf(checkHasAdvisor(lanternRules())), "no advisor");
        QVERIFY(!idsOf(cityModule().brushes(scene)).contains("stamp"));

        Scene edited = scene;
        place(edited, "brazier", {4, 2});
        QVERIFY(cityModule().previewEdit(scene, edited, nullptr, {}).lines.empty());
    }

    void theOtherViewsWork()
    {
        CityView view(lanternStreet().scene, 12);
        for (const EntityId selection :
             {EntityId(), theBaker, buildingAt(0, 2), houseAt(10, 0), houseAt(20, 3)}) {
            QCOMPARE(view.overlay("city", selection).sprites.size(), 6U);
            QCOMPARE(view.overlay("heat", selection).markers.size(), 40U);
            QCOMPARE(view.overlay("coverage", selection).markers.size(), 2U);
            QCOMPARE(view.overlay("glow", selection).markers.size(), 2U);
            QCOMPARE(view.plot("waiting", selection).series.size(), 2U);
            QCOMPARE(view.plot("houses", selection).table->columns.back(), "Bread (% of time)");
            QCOMPARE(idsOf(cityModule().forms(view.scene, selection)), selection ? "" : "city");
        }
        QCOMPARE(idsOf(cityModule().forms(view.scene, {}).front().settings), "new_type");
        QCOMPARE(stroke(view.scene, "city.bakery", {6, 2}, {6, 2}).command->label(),
                 "Place bakery");

        const auto describe = [&](EntityId entity) {
            return cityModule().describe(view.context(), entity).value();
        };
        QCOMPARE(view.why(theBaker), "It always walks straight on.");
        QCOMPARE(describe(theBaker).links.front().label, "Home: bakery at 0, 2");
        QVERIFY(describe(buildingAt(0, 2)).facts.empty());
        QCOMPARE(describe(houseAt(10, 0)).facts.back().value.text(),
                 "sometimes, 20 % of the time; waits up to 10 days");
        QCOMPARE(join(describe(houseAt(10, 0)).answer), "Sometimes lacks fresh bread.");
        ROAM_CONTAINS(view.why(houseAt(20, 3)), "no road passes within 1 tile of it");

        view.analysis = nullptr;
        QVERIFY(view.overlay("coverage").markers.empty());
        QCOMPARE(view.plot("waiting").emptyHint, "Coverage is being worked out");
    }
};

ROAM_TEST(TestRuleSet)
#include "test_rule_set.moc"
