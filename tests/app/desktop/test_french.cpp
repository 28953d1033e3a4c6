#include "app/common/translation.h"
#include "app/desktop/experiments/experiment_window.h"
#include "app/desktop/keys/keymap.h"
#include "app/desktop/main_window.h"
#include "app/desktop/panels/advisor_panel.h"
#include "app/desktop/widgets/language.h"
#include "app/editor/document/document.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/ruler.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/navigator.h"
#include "app/editor/view/overlay_model.h"
#include "core/base/text.h"
#include "core/document/open.h"
#include "core/engine/entities.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"
#include "core/experiments/spread_plot.h"
#include "core/experiments/sweep_runner.h"
#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/modules/sail/race/edits.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"
#include "tests/support/run_cli.h"

#include <QDockWidget>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QSettings>
#include <QTabBar>

#include <mutex>
#include <set>

using namespace roam;
using namespace roam::test;

namespace {

/// French sets a no-break space before a colon.
QString spaced(QString text)
{
    return text.replace(QChar::Nbsp, ' ');
}

/// While it lives, collects the source text of each message that is shown without a translation.
class Gaps {
public:
    Gaps()
    {
        texts().clear();
        QLoggingCategory::setFilterRules("roamscope.untranslated.debug=true");
        others() = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (context.category == std::string_view("roamscope.untranslated")) {
                    const std::scoped_lock lock(mutex());
                    texts().insert(text);
                } else {
                    others()(type, context, text);
                }
            });
    }
    ~Gaps()
    {
        qInstallMessageHandler(others());
        QLoggingCategory::setFilterRules({});
    }
    Q_DISABLE_COPY_MOVE(Gaps)

    /// Returns the texts that have been collected, one to a line.
    static QString list()
    {
        const std::scoped_lock lock(mutex());
        return QStringList(texts().begin(), texts().end()).join('\n');
    }

private:
    /// Background jobs translate messages too.
    static std::mutex& mutex()
    {
        static std::mutex guard;
        return guard;
    }
    static std::set<QString>& texts()
    {
        static std::set<QString> all;
        return all;
    }
    static QtMessageHandler& others()
    {
        static QtMessageHandler handler = nullptr;
        return handler;
    }
};

void showEveryPlot(Driver& user)
{
    for (auto* dock : user.window().findChildren<QDockWidget*>()) {
        if (dock->objectName().startsWith("plot.") && dock->isHidden()) {
            dock->toggleViewAction()->trigger();
            dock->raise();
            user.settle();
            dock->hide();
        }
    }
}

/// Inspects one entity of each sort, and reads the explanations of many more.
void inspectEverySort(Driver& user)
{
    constexpr std::size_t maxRead = 300;
    const Simulation now = user.snapshot().run.simulation;
    const std::vector<EntityId> entities = entitiesOf(now);
    std::set<const EntityKind*> seen;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        const EntityId entity = entities[i];
        if (seen.insert(entity.kind).second) {
            user.session().selection().select(entity);
            user.settle();
            user.rows("inspector.fields", 0);
            user.rows("inspector.fields", 1);
        } else if (i % (entities.size() / maxRead + 1) == 0) {
            const Description about =
                describe(now, entity, user.session().analyses().of(moduleOf(now.scene(), entity)))
                    .value_or(Description());
            translated(explanationOf(about));
        }
    }
}

void hoverEveryBrush(Driver& user)
{
    const Scene& scene = user.session().document().revision().scene();
    const Point middle = user.session().camera().projection().centre;
    for (const Brush& brush : user.session().toolbox().library().brushes()) {
        const Proposal proposal = brush.propose(scene, {{middle, middle + Point{2, 1}}});
        translated(proposal.hint);
        if (proposal.command) {
            translated(proposal.command->label());
            translated(proposal.command->check(scene).reason);
        }
    }
}

void translateEveryText(const Plot& plot)
{
    for (const Message& text : {plot.title, plot.x.label, plot.y.label, plot.emptyHint}) {
        translated(text);
    }
    for (const Series& series : plot.series) {
        translated(series.name);
    }
    if (plot.table) {
        for (const Message& column : plot.table->columns) {
            translated(column);
        }
    }
}

QStringList sharedMnemonicsIn(const QWidget& menu)
{
    QStringList shared;
    QHash<QKeySequence, QString> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key)) {
            shared << taken[key] + " and " + action->text();
        }
        taken[key] = action->text();
        if (action->menu() != nullptr) {
            shared += sharedMnemonicsIn(*action->menu());
        }
    }
    return shared;
}

} // namespace

class TestFrench : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void init() { desktop::applyLanguage(QLocale::French); }
    void cleanup()
    {
        QSettings().clear();
        desktop::applyLanguage(QLocale::English);
    }

    void aPlannerWorksInFrench()
    {
        Driver user;
        user.newMap("city");
        user.chooseBrush("land.forest", "foret");
        user.chooseBrush("city.road", "route");
        user.dragMap(Tile{50, 64}.centre(), Tile{90, 64}.centre());
        user.chooseBrush("city.fountain", "fontaine");
        user.hover(Tile{50, 62}.centre());
        ROAM_CONTAINS(spaced(user.pointerTip()), "Portée : 27 cases");
        user.clickMap(Tile{50, 62}.centre());
        user.chooseBrush("city.house", "maison");
        user.clickMap(Tile{84, 62}.centre());
        user.clickEntity("house:84,62");
        QCOMPARE(user.text("inspector.title"), "Maison");
        ROAM_CONTAINS(
            user.explanation(),
            "cases au-delà de ce qu’atteint le porteur d’eau, depuis la fontaine en 50, 62.");
        user.takeScreenshot("french-planner");

        user.clickEntity("building:50,62");
        user.enter("city.building.patrol_class", "long");
        QCOMPARE(user.field("Portée"), "44 cases");
        user.enter("city.building.patrol_class", "moyen");
        QCOMPARE(user.field("Portée"), "35 cases");

        QString question;
        willAnswer(user, "Annuler", &question); // A word of Qt's own.
        user.press(Qt::CTRL | Qt::Key_Q);
        QCOMPARE(spaced(question), "Enregistrer les modifications de Sans titre ?");
    }

    void aNameThatIsAlsoAPhraseStaysAsWritten_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"Heading", "Forest", "Gate 3", "Wind speed", "fountain", "Start",
                                 "%1 and %2 of %n"}) {
            QTest::newRow(name) << name;
        }
    }
    void aNameThatIsAlsoAPhraseStaysAsWritten()
    {
        QFETCH(const QString, name);
        Driver user("example:brest-race");
        for (const char* id : {"gate:1", "zone:1", "boat:1"}) {
            user.select(id);
            user.enter("sail." + QString(id).section(':', 0, 0) + ".name", name);
            QCOMPARE(user.text("inspector.title"), name);
            if (id != std::string_view("boat:1")) {
                user.press(Qt::CTRL | Qt::Key_Z);
            }
        }
        QVERIFY(user.rows("plot.ranking.view/table", 1).contains(name));
        QVERIFY(translated(user.plot("polar").title).startsWith(name + " par "));
        ROAM_CONTAINS(user.legends(), "Barbules");

        // The program's own text is still translated, even where it is the same as the name.
        QVERIFY(user.rows("inspector.fields").contains("Cap"));
        user.select("start");
        QCOMPARE(user.text("inspector.title"), "Départ");
    }

    void aZoneNamedWaterLeavesOtherWaterInFrench()
    {
        Driver user("example:island");
        const sail::Zone zone{"water", {{10, 10}, {20, 10}, {20, 20}}};
        QVERIFY(user.session().editDispatcher().apply(sail::edit(sail::PutZone{zone}),
                                                      EditMode::Design));
        user.settle();
        user.select("zone:1");
        QCOMPARE(user.text("inspector.title"), "water");

        const Tile shallows{60, 42};
        QVERIFY(user.snapshot().scene().world.land.at(shallows) == Land::Water);
        user.session().camera().centreOn(shallows.centre());
        user.hover(shallows.centre());
        ROAM_CONTAINS(user.text("status.place"), "60, 42 · Eau · Vent de ");

        // A house has a row for each service.
        user.select(
            asQString(entitiesOf(user.snapshot().run.simulation, city::houseKind).at(0).text()));
        QVERIFY(user.rows("inspector.fields").contains("Eau"));
        QVERIFY(!user.rows("inspector.fields").contains("Water"));

        user.select("zone:1");
        QCOMPARE(user.text("inspector.title"), "water");
    }

    void aTypeOfOnesOwnKeepsItsName()
    {
        Driver user;
        user.showTab("Réglages");
        user.enter("city.new_type", "Boat");
        user.chooseBrush("city.boat", "boat");
        user.clickMap({78.5, 76.5});
        user.clickEntity("building:78,76");
        QCOMPARE(user.text("inspector.title"), "Boat");
        const auto graph = city::CityGraph::of(user.snapshot().scene());
        QCOMPARE(translated(graph->buildings()[*graph->buildingAt({78, 76})].name()),
                 "boat en 78, 76");
    }

    void anAnimalsCourseIsNotARaceCourse()
    {
        Driver user;
        const DrawList drawn = user.drawn();
        user.session().navigator().reveal(
            std::ranges::find(drawn.sprites, Figure::Animal, &Sprite::figure)->entity);
        user.settle();
        QVERIFY(user.rows("inspector.fields").contains("Cap"));
    }

    void anExperimentIsRefusedAndPlottedInFrench()
    {
        const Gaps gaps;
        const Scenario map = must(openScenario("example:brest-race"));
        const std::vector<Experiment> refused{
            {.duration = ""},
            {.duration = "2mo"},
            {.duration = "1h", .warmUp = "2h"},
            {.duration = "1h", .vary = {{"map.sed", "1"}}},
            {.duration = "1h", .vary = {{"map.seed", ""}}},
            {.duration = "1h", .vary = {{"map.seed", "1, 1"}}},
            {.duration = "1h", .vary = {{"map.seed", "5..1"}}},
            {.duration = "1h", .vary = {{"map.seed", "1..5 step 0"}}},
            {.duration = "1h", .vary = {{"map.seed", "-1"}}},
            {.duration = "1h", .vary = {{"map.seed", "1x"}}},
            {.duration = "1h", .vary = {{"map.seed", "1..99999999"}}},
            {.duration = "1h", .vary = {{"map.seed", "1"}, {"map.seed", "2"}}},
            {.duration = "1h", .vary = {{"map.seed", "1..9999"}, {"sail.race.laps", "1..9999"}}},
            {.duration = "1h", .vary = {{"map.start", "2026-01-01..2026-01-09"}}},
            {.duration = "1h", .collect = {"sail.zzz9"}},
            {.duration = "1h", .collect = {"boat:9.loch_nm"}},
            {.duration = "1h", .collect = {"sail.racing", "sail.racing"}}};
        for (const Experiment& experiment : refused) {
            const Result<Sweep> sweep = Sweep::plan(experiment, map, {});
            QVERIFY(!sweep);
            translated(sweep.error().cause);
        }

        // The race does not end in a minute, so the plot also has to say that runs gave no figure.
        const Sweep sweep =
            must(Sweep::plan({.duration = "1min",
                              .vary = {{"map.seed", "1, 2"}, {"sail.race.laps", "1..9"}},
                              .collect = {"sail.finish.first_s", "sail.racing"}},
                             map, {}));
        std::vector<RunRow> rows;
        const auto addRow = [&](RunRow row) {
            rows.push_back(std::move(row));
            return Status();
        };
        must(runSweep(sweep, {.onRow = addRow}));
        for (const SpreadAxes& axes :
             {SpreadAxes{0, 0, 1}, SpreadAxes{1, 0, 1}, SpreadAxes{1, 1}, SpreadAxes{1}}) {
            translateEveryText(spreadPlot(sweep, rows, axes));
        }

        Driver user("example:brest-race");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        user.turnTo(user.window().experiments());
        user.enter("experiment.warmUp", "9999h");
        QVERIFY(spaced(user.text("experiment.plan")).startsWith("Mise en régime : 9999h "));
        QVERIFY2(Gaps::list().isEmpty(), qPrintable(Gaps::list()));
    }

    void anExperimentsSettingsAndMeasuresAreInFrench()
    {
        const Gaps gaps;
        const Simulation start(must(openScenario("example:island")));
        const std::vector<Variable> variables = variablesOf(start);
        const std::vector<Measure> measures = measuresOf(start);
        QVERIFY(!variables.empty() && !measures.empty());
        for (const Variable& variable : variables) {
            translated(variable.setting.label);
            translated(domainText(variable.setting));
        }
        for (const Measure& measure : measures) {
            translated(measure.label);
        }
        QVERIFY2(Gaps::list().isEmpty(), qPrintable(Gaps::list()));
    }

    void theAdvisorAnswersInFrench_data()
    {
        QTest::addColumn<QString>("solver");
        const Scene scene = must(openScenario("example:linear-city")).scene;
        for (const Module* module : modulesOf(scene)) {
            for (const Solver& solver : module->solvers(scene)) {
                QTest::newRow(solver.id.c_str()) << asQString(solver.id);
            }
        }
    }
    void theAdvisorAnswersInFrench()
    {
        QFETCH(const QString, solver);
        const Gaps gaps;
        Driver user("example:linear-city");
        user.showTab("Conseils");
        // The houses at the far end of the street lack a superintendent.
        const auto catalogue = user.snapshot().scene().design<city::Design>().catalogue;
        user.enter("advisor.type", translated(catalogue->find("maintenance_office")->title()));
        if (solver == "design") {
            user.newMap("city");
            user.click("tool.region");
            user.dragMap({57.5, 57.5}, {71.5, 71.5});
            user.click("advisor.design.options");
            user.enter("advisor.trials", "4");
        }
        user.click("advisor." + solver);
        const editor::Advisor& advisor =
            user.window().findChild<desktop::AdvisorPanel*>()->advisor();
        QVERIFY(Driver::waitUntil([&] { return advisor.state() == editor::Advisor::State::Done; }));
        user.settle();
        QVERIFY(user.text("advisor.status") != asQString(advisor.result().conclusion));
        QVERIFY(!advisor.result().solutions.empty());
        for (const Solution& solution : advisor.result().solutions) {
            translated(solution.appliedNotice);
            translated(commandFor(solution).label());
        }
        user.legends();
        QVERIFY2(Gaps::list().isEmpty(), qPrintable(Gaps::list()));
    }

    void aMessageWithoutFrenchIsReported()
    {
        const Gaps gaps;
        QCOMPARE(translated(msg("No such text as %1", msg("Start"))), "No such text as Départ");
        QCOMPARE(Gaps::list(), "No such text as %1");
    }

    void datesAreInFrenchWhateverTheSystemsAre()
    {
        const UtcSeconds start = must(parseUtc("2026-02-07"));
        QCOMPARE(editor::Ruler::utc(start).marks(0, ticksPerSecond, 1).at(0).label, "7 févr.");
    }

    void aFileIsRefusedInFrench()
    {
        Driver user;
        const std::string path = m_scratch.write("water.roam", "{\n\"format\": ");
        QString message;
        willAnswer(user, "OK", &message);
        user.dropFile(path);
        QVERIFY2(spaced(message).startsWith(asQString(path) + " : ligne 2, colonne "),
                 qPrintable(message));
        ROAM_CONTAINS(message, "le fichier est tronqué");
    }

    void filesAndHashesStayAsInEnglish()
    {
        const auto work = [this](const QString& language) {
            Driver user;
            user.press(Qt::Key_Period, 20);
            user.whenAskedForFile(m_scratch.path(language + ".csv"));
            user.click("plot.reach.csv");
            user.whenAskedForFile(m_scratch.path(language + ".roam"));
            user.press(Qt::CTRL | Qt::Key_S);
            return QByteArrayList{user.hash().toUtf8(), m_scratch.read(language + ".csv"),
                                  m_scratch.read(language + ".roam")};
        };
        const QByteArrayList french = work("fr");
        desktop::applyLanguage(QLocale::English);
        QVERIFY(!french.contains(""));
        QCOMPARE(french, work("en"));
    }

    void nothingOfAnExampleIsLeftInEnglish_data()
    {
        QTest::addColumn<QString>("name");
        for (const std::string& name : exampleNames()) {
            QTest::newRow(name.c_str()) << asQString(name);
        }
    }
    void nothingOfAnExampleIsLeftInEnglish()
    {
        QFETCH(const QString, name);
        const Gaps gaps;
        Driver user("example:" + name);
        const bool isChart = user.snapshot().scene().isChart();
        user.session().playback().goTo((isChart ? 3600 : 40) * ticksPerSecond);
        user.settle();
        user.rows("inspector.fields");
        for (const char* tab : {"Réglages", "Problèmes", "Journal", "Inspecteur"}) {
            user.showTab(tab);
        }
        for (const auto& row : std::vector(user.session().overlays().rows())) {
            translated(row.overlay.label);
            translated(row.overlay.tip);
            for (const LegendEntry& entry : row.overlay.legend) {
                translated(entry.label);
            }
        }
        for (const EventKind* kind : vocabularyOf(user.snapshot().scene()).events) {
            translated(eventText({.kind = kind}));
        }
        hoverEveryBrush(user);
        inspectEverySort(user);
        showEveryPlot(user);
        QVERIFY2(Gaps::list().isEmpty(), qPrintable(Gaps::list()));
    }

    void itFitsASmallScreen()
    {
        const QSize room(1280, 660);
        Driver user;
        user.window().resize(room);
        user.settle();
        QCOMPARE(user.window().size(), room);
        const QMenuBar& bar = *user.window().menuBar();
        QVERIFY(bar.actionGeometry(bar.actions().back()).isValid());
        QVERIFY(bar.actionGeometry(bar.actions().back()).right() < bar.cornerWidget()->x());
        for (const auto* tabs : user.window().findChildren<QTabBar*>()) {
            QVERIFY2(!tabs->isVisible() || tabs->sizeHint().width() <= tabs->width(),
                     qPrintable(tabs->tabText(0)));
        }
    }

    void noTwoEntriesOfAMenuShareALetter()
    {
        for (const QLocale::Language language : {QLocale::French, QLocale::English}) {
            desktop::applyLanguage(language);
            Driver user;
            QCOMPARE(sharedMnemonicsIn(*user.window().menuBar()).join("; "), "");
        }
    }

    void theMenuChoosesTheNextStartsLanguage()
    {
        desktop::applyLanguage(desktop::chosenLanguage());
        Driver user;
        QString question;
        willAnswer(user, "Plus tard", &question);
        user.chooseFromMenu({"View", "Language", "Français"});
        QCOMPARE(question, "Roamscope sera en français au prochain démarrage.");
        QCOMPARE(desktop::chosenLanguage(), QLocale::French);
        QCOMPARE(translated(msg("Start")), "Start");
        user.chooseFromMenu({"View", "Language", "As the system"});
        QCOMPARE(desktop::chosenLanguage(), QLocale::English);
    }

    void theProgramFollowsTheSystemButItsHelpDoesNot()
    {
        const auto menuBarIn = [this](const char* languages) {
            qputenv("LANGUAGE", languages);
            const std::string path = m_scratch.path("window.png");
            runProgram("roamscope", {"example:speed-lab", "--screenshot", path});
            return QImage(asQString(path)).copy(0, 0, 400, 20);
        };
        const QImage french = menuBarIn("de:fr_CA:en");
        ROAM_CONTAINS(runProgram("roamscope", {"--help"}).out, "Print this help");
        QCOMPARE(menuBarIn("fr"), french);
        QVERIFY(menuBarIn("en") != french);
    }
};

ROAM_TEST(TestFrench)
#include "test_french.moc"
