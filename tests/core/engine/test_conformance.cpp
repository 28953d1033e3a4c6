#include "core/document/document.h"
#include "core/document/open.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"
#include "core/engine/runner.h"
#include "core/io/json.h"
#include "tests/support/built_in.h"
#include "tests/support/random_edits.h"
#include "tests/support/test.h"

#include <set>

using namespace roam;
using namespace roam::test;

namespace {

/// One module on one example, with Live edits along the way so that onSceneEdited() is tried too.
struct Subject {
    const Module* module;
    Scenario scenario;
    Tick end;

    Simulation start(Recorder& recorder) const { return {scenario, {module}, recorder}; }

    std::uint64_t straightHash() const
    {
        Recorder reports;
        Simulation simulation = start(reports);
        simulation.runTo(end);
        return simulation.hash();
    }
};

const std::vector<const Module*>& runningModules()
{
    static const std::vector<const Module*> modules = [] {
        std::vector<const Module*> all = documentModules(builtInRegistry());
        std::erase_if(all, [](const Module* module) { return !module->hasRun(); });
        return all;
    }();
    return modules;
}

Subject currentSubject()
{
    const QStringList words = QString(QTest::currentDataTag()).split(" on ");
    Subject subject{*std::ranges::find(runningModules(), words[0].toStdString(), &Module::name),
                    openForRandomEdits(words[1].toStdString())};
    subject.end = usefulLength(subject.scenario);
    RandomStream random{qChecksum(QTest::currentDataTag())};
    Scene scene = subject.scenario.scene;
    for (int i = 1; i <= 12; ++i) {
        scene.tick = subject.end * i / 14;
        const Command edit = randomEdit(scene, random);
        edit.applyTo(scene);
        subject.scenario.addInput(scene.tick, edit);
    }
    return subject;
}

/// Asks for all that the window could show, as a moving camera and a clicking user would.
std::size_t lookAt(const Module& module, const Simulation& simulation, RandomStream& random)
{
    const Scene& scene = simulation.scene();
    const System& system = *simulation.system(module.name());
    const std::vector<EntityId> entities = system.entities();
    const EntityId selection =
        entities.empty() ? EntityId() : entities[random.below(static_cast<int>(entities.size()))];
    const ViewContext context{scene, system, simulation.tick(), nullptr, selection};
    const Box all = module.extent(scene).value_or(scene.world.bounds().box());
    const Box view = all.grown(random.real(-0.4, 0.4) * std::min(all.width(), all.height()));

    DrawList list;
    for (const Overlay& overlay : module.overlays(scene)) {
        overlay.draw(context, {view, 1500 / view.width()}, list);
    }
    for (const PlotSource& plot : module.plots(scene)) {
        if (plot.build) {
            plot.build(context);
        }
    }
    describe(simulation, selection);
    module.forms(scene, selection);
    return list.batches.size() + list.sprites.size() + list.markers.size();
}

} // namespace

/// What every module must do. A new module is tried as soon as an example uses it.
class TestConformance : public QObject {
    Q_OBJECT

    static void addSubjects()
    {
        QTest::addColumn<bool>("unused");
        std::set<const Module*> tried;
        for (const std::string& example : exampleNames()) {
            for (const Module* module : modulesOf(must(openScenario("example:" + example)).scene)) {
                if (module->hasRun()) {
                    QTest::newRow((std::string(module->name()) + " on " + example).c_str()) << true;
                    tried.insert(module);
                }
            }
        }
        QCOMPARE(tried.size(), runningModules().size());
    }

private Q_SLOTS:
    void restoreEqualsAContinuousRun_data() { addSubjects(); }
    void restoreEqualsAContinuousRun()
    {
        const Subject subject = currentSubject();
        Recorder reports;
        Simulation running = subject.start(reports);
        const std::uint64_t first = running.hash();
        std::vector<std::pair<Simulation, std::uint64_t>> keyframes;
        for (int i = 0; i < 4; ++i) {
            running.runTo(subject.end * i / 4 + i);
            keyframes.emplace_back(running, running.hash());
        }
        running.runTo(subject.end);
        QVERIFY(running.hash() != first);
        QCOMPARE(running.hash(), subject.straightHash());
        for (auto& [keyframe, hashWhenTaken] : keyframes) {
            QCOMPARE(keyframe.hash(), hashWhenTaken);
            keyframe.runTo(subject.end);
            QCOMPARE(keyframe.hash(), running.hash());
        }
    }

    void backwardScrubEqualsForward_data() { addSubjects(); }
    void backwardScrubEqualsForward()
    {
        const Subject subject = currentSubject();
        QVERIFY(must(verifyScenario(subject.scenario, subject.end / 6)) > 10);
    }

    void paceAndCameraChangeNothing_data() { addSubjects(); }
    void paceAndCameraChangeNothing()
    {
        const Subject subject = currentSubject();
        Recorder atOnce;
        subject.start(atOnce).runTo(subject.end, atOnce);

        RandomStream random{5};
        Recorder inPieces;
        Simulation watched = subject.start(inPieces);
        std::size_t drawn = 0;
        while (watched.tick() < subject.end) {
            const Tick piece = random.between(1, static_cast<int>(subject.end / 12));
            watched.runTo(std::min(subject.end, watched.tick() + piece), inPieces);
            drawn += lookAt(*subject.module, watched, random);
        }
        QVERIFY(drawn > 0);
        QCOMPARE(watched.hash(), subject.straightHash());
        QVERIFY(inPieces.events == atOnce.events);
        QVERIFY(inPieces.samples == atOnce.samples);
    }

    void threadsAndOtherModulesChangeNothing_data() { addSubjects(); }
    void threadsAndOtherModulesChangeNothing()
    {
        const Subject subject = currentSubject();
        Recorder unused;
        Simulation alone = subject.start(unused);
        alone.runTo(subject.end);

        std::vector<Recorder> reports(2);
        for (const int threads : {1, 4}) {
            Recorder& own = reports[threads / 4];
            Simulation joint(subject.scenario, modulesOf(subject.scenario.scene), own);
            joint.runTo(subject.end, own, threads);
            QCOMPARE(Simulation::hashOf(*joint.system(subject.module->name())),
                     Simulation::hashOf(*alone.runningModules().front().system));
        }
        QVERIFY(reports[0].events == reports[1].events);
        QVERIFY(std::ranges::is_sorted(reports[0].events, {}, &Event::tick));
    }

    void aSavedDocumentRunsTheSame_data() { addSubjects(); }
    void aSavedDocumentRunsTheSame()
    {
        Subject subject = currentSubject();
        RandomStream random{9};
        for (int i = 0; i < 20; ++i) {
            randomEdit(subject.scenario.scene, random).applyTo(subject.scenario.scene);
        }
        const std::string text = jsonText(scenarioToValue(subject.scenario, "/"));
        const Subject reopened{subject.module, must(scenarioFromValue(must(parseJson(text)), "/")),
                               subject.end};
        QCOMPARE(jsonText(scenarioToValue(reopened.scenario, "/")), text);
        QCOMPARE(reopened.straightHash(), subject.straightHash());
    }

    void everyNameIsDeclared_data() { addSubjects(); }
    void everyNameIsDeclared()
    {
        const Subject subject = currentSubject();
        const Vocabulary names = subject.module->vocabulary(subject.scenario.scene);
        Recorder reports;
        Simulation simulation = subject.start(reports);
        simulation.runTo(subject.end, reports);

        QVERIFY(reports.events.size() + reports.samples.size() > 0);
        for (const Event& event : reports.events) {
            QVERIFY2(std::ranges::count(names.events, event.kind) == 1,
                     eventText(event).english().c_str());
        }
        for (const Sample& sample : reports.samples) {
            QCOMPARE(std::ranges::count(names.metrics, sample.metric), 1);
        }
        std::set<std::string> ids;
        for (const EntityId entity : simulation.runningModules().front().system->entities()) {
            QVERIFY2(ids.insert(entity.text()).second, entity.text().c_str());
            QVERIFY(must(parseEntity(entity.text(), simulation.scene())) == entity);
            QVERIFY2(!describe(simulation, entity).value_or(Description()).answer.empty(),
                     entity.text().c_str());
            const auto kind =
                std::ranges::find(names.entities, entity.kind, &Vocabulary::Entity::kind);
            for (const Field& field : fieldsOf(simulation, entity, simulation.tick())) {
                QVERIFY2(std::ranges::count(kind->fields, field.name) == 1, field.name.c_str());
            }
        }
        QVERIFY(!ids.empty());
        const Value summary = simulation.runningModules().front().system->summary();
        for (const auto& [name, value] : *summary.as<Value::Record>()) {
            QVERIFY2(std::ranges::count(names.totals, name) == (value.number() ? 1 : 0),
                     name.c_str());
        }
    }

    void theQuickWayToAFieldAgreesWithAllFields_data() { addSubjects(); }
    void theQuickWayToAFieldAgreesWithAllFields()
    {
        const Subject subject = currentSubject();
        Recorder reports;
        Simulation simulation = subject.start(reports);
        simulation.runTo(subject.end, reports);
        const Tick tick = simulation.tick();
        for (const auto& [kind, fields] :
             subject.module->vocabulary(subject.scenario.scene).entities) {
            std::map<std::string, std::vector<Field>> expected;
            for (const EntityId entity : entitiesOf(simulation, *kind)) {
                expected[entity.text()] = fieldsOf(simulation, entity, tick);
            }
            for (const std::string& field : fields) {
                std::size_t agreed = 0;
                visitField(simulation, *kind, field, tick,
                           [&](EntityId entity, const Value& value) {
                               QCOMPARE(value, fieldAt(expected.at(entity.text()), field));
                               ++agreed;
                           });
                QCOMPARE(agreed, expected.size());
            }
        }
    }

    void anIdThatNamesNothingIsHarmless_data() { addSubjects(); }
    void anIdThatNamesNothingIsHarmless()
    {
        const Subject subject = currentSubject();
        const Simulation simulation(subject.scenario);
        for (const Vocabulary::Entity& entity :
             subject.module->vocabulary(subject.scenario.scene).entities) {
            for (const int number : {-7, 2'000'000'000, -2'000'000'000}) {
                const EntityId absent{entity.kind, {number, number, number}};
                if (entity.kind->keyLength > 0) {
                    QVERIFY2(fieldsOf(simulation, absent, 0).empty(), absent.text().c_str());
                    QVERIFY(!describe(simulation, absent));
                    QVERIFY(!subject.module->remove(simulation.scene(), absent));
                }
            }
        }
    }

    void namesAreUniqueAcrossModules()
    {
        const Scene scene = must(openScenario("example:island")).scene;
        QStringList names;
        const auto add = [&](const char* sort, std::string_view name) {
            names << sort + asQString(name);
        };
        const Scene everyModule = must(openScenario("example:island")).scene;
        for (const Module* module : simulationModules(builtInRegistry())) {
            const Vocabulary own = module->vocabulary(everyModule);
            std::ranges::for_each(own.entities,
                                  [&](auto& each) { add("entity ", each.kind->name); });
            std::ranges::for_each(eventNames(own), [&](auto& each) { add("event ", each); });
            std::ranges::for_each(own.metrics, [&](auto* each) { add("metric ", each->name); });
            std::ranges::for_each(module->commands(),
                                  [&](auto& each) { add("command ", each.name); });
            std::ranges::for_each(module->overlays(scene),
                                  [&](auto& each) { add("overlay ", each.id); });
            std::ranges::for_each(module->plots(scene), [&](auto& each) { add("plot ", each.id); });
        }
        for (const QString& name : names) {
            // Pages and chunks both thrash, and one breakpoint stops at either.
            QVERIFY2(names.count(name) == (name == "event thrashing" ? 2 : 1), qPrintable(name));
        }
    }
};

ROAM_TEST(TestConformance)
#include "test_conformance.moc"
