#include "app/desktop/experiments/experiment_window.h"
#include "app/desktop/main_window.h"
#include "app/desktop/widgets/theme.h"
#include "app/editor/view/camera.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/run_cli.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableView>
#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

namespace {

constexpr auto runsTable = "experiment.runs";

void openExperiments(Driver& user)
{
    user.turnTo(user.window());
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    user.turnTo(user.window().experiments());
}

/// Adds a row to "vary" or "collect", and takes the first name that `words` find.
void addName(Driver& user, const QString& list, const QString& words)
{
    user.click("experiment." + list + "/add");
    QVERIFY(Driver::waitUntil([] { return QApplication::activePopupWidget() != nullptr; }));
    user.type(words);
    user.press(Qt::Key_Return);
}

void runToTheEnd(Driver& user)
{
    user.press(Qt::Key_F5);
    QVERIFY(Driver::waitUntil([&] { return !user.window().experiments().runner().isRunning(); }));
    user.settle();
}

QByteArray exportedRuns(Driver& user)
{
    const Scratch folder;
    user.whenAskedForFile(folder.path("runs.csv"));
    user.click("experiment.exportButton");
    return folder.read("runs.csv");
}

QByteArray experimentText(const QByteArray& map, const QByteArray& rest)
{
    return R"({"format": "roamscope-experiment", "version": 1, "map": ")" + map + "\", " + rest +
           '}';
}

} // namespace

class TestExperiments : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void cleanup() { desktop::applyTheme(desktop::Theme::Dark); }

    void downOnTheOnlyMatchKeepsItChosen()
    {
        Driver user("example:polis");
        openExperiments(user);
        user.click("experiment.vary/add");
        QVERIFY(Driver::waitUntil([] { return QApplication::activePopupWidget() != nullptr; }));
        user.type("speed value of all");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        user.type("4..7");
        ROAM_CONTAINS(user.text("experiment.plan"), "20 runs");
    }

    void theWindowAndSweepShareAFileAndGiveTheSameBytes()
    {
        desktop::applyTheme(desktop::Theme::Dark);
        Driver user("example:polis");
        openExperiments(user);
        QCOMPARE(user.window().experiments().size(), QSize(1280, 720));
        QCOMPARE(user.text("experiment.plan"), "5 runs");
        runToTheEnd(user);
        // Not the first figure, the number of frames, which is the same for every seed.
        QVERIFY(user.plot("experiment").title.english().starts_with("city.walkers_"));
        user.takeScreenshot("experiment-new");

        user.enter("experiment.for", "6mo");
        user.enter("experiment.warmUp", "2mo");
        addName(user, "vary", "speed value");
        QCOMPARE(user.text("experiment.vary/row2/name"), "city.speed_value");
        QCOMPARE(user.text("experiment.vary/row2/values"), "0..18");
        user.type("2..7");
        addName(user, "vary", "building staff");
        user.type("25, 100");
        addName(user, "collect", "water carrier mean");
        addName(user, "collect", "lapsed count");
        QCOMPARE(user.text("experiment.plan"), "5 × 6 × 2 = 60 runs");
        runToTheEnd(user);
        QCOMPARE(user.rows(runsTable).size(), 60);
        QCOMPARE(user.text("experiment.results"), "60 of 60 runs");
        user.clickRow(runsTable, 2);
        user.takeScreenshot("experiment");
        desktop::applyTheme(desktop::Theme::Light);
        user.settle();
        user.takeScreenshot("experiment-light");

        const std::string file = m_scratch.path("speed.experiment");
        user.whenAskedForFile(file);
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!user.window().experiments().isWindowModified());
        ROAM_CONTAINS(QString(m_scratch.read("speed.experiment")), "\"example:polis\"");
        const QString csv = runCli({"sweep", file}).out;
        QVERIFY(csv.startsWith("run,map.seed,city.speed_value,city.building.staffing,"
                               "city.water_carrier.mean,city.service_lapsed.count,hash\n"));
        QCOMPARE(exportedRuns(user), csv.toUtf8());

        // The first band is of a staffing of 25, and starts at speed value 2.
        std::vector<double> seeds;
        for (const CsvRow& row : csvRows(csv)) {
            if (row["city.speed_value"] == "2" && row["city.building.staffing"] == "25") {
                seeds.push_back(row["city.water_carrier.mean"].toDouble());
            }
        }
        const std::vector<Point> band = user.plot("experiment").series.front().points;
        QCOMPARE(band.front().y, std::ranges::max(seeds));
        QCOMPARE(band.back().y, std::ranges::min(seeds));
        user.enter("experiment.measure", "city.service_lapsed");
        user.enter("experiment.split", "nothing");
        QCOMPARE(user.plot("experiment").y.label, "Service lapsed, count (events)");
        QCOMPARE(user.plot("experiment").table->rows.size(), 6U);

        for (const QWidget* widget : user.window().experiments().findChildren<QWidget*>()) {
            const bool isField = widget->inherits("QLineEdit") || widget->inherits("QComboBox");
            if (isField || (widget->inherits("QAbstractButton") &&
                            !widget->objectName().isEmpty() && widget->isVisible())) {
                QVERIFY2(!widget->toolTip().isEmpty(), qPrintable(widget->objectName()));
                QVERIFY(!isField || !widget->accessibleName().isEmpty());
            }
        }
    }

    void anyRowOpensInTheDebuggerWithItsHash()
    {
        Driver user("example:polis");
        user.dropFile(m_scratch.write("all.experiment",
                                      experimentText("example:island", R"("for": "20s", "vary": [
                {"setting": "mode", "values": ["ortho", "vmg"]},
                {"setting": "radius", "values": "1..2"},
                {"setting": "speed_value", "values": 9}, {"setting": "staffing", "values": 50},
                {"setting": "leaf_m", "values": 40}, {"setting": "budget_kib", "values": 64},
                {"setting": "start", "values": "2026-06-20"}, {"setting": "seed", "values": 7}],
                "collect": ["pages_awake.last"])")));
        user.turnTo(user.window().experiments());
        QCOMPARE(user.text("experiment.vary/row1/values"), "ortho, vmg");
        runToTheEnd(user);
        user.takeScreenshot("experiment-choices");

        auto& table = *qobject_cast<QTableView*>(user.widget(runsTable));
        table.sortByColumn(9, Qt::DescendingOrder);
        QCOMPARE(user.rows(runsTable, 9), (QStringList{"25", "25", "9", "9"}));
        const QStringList hashes = user.rows(runsTable, 10);
        QCOMPARE(QSet(hashes.begin(), hashes.end()).size(), 4);
        for (int row = 0; row < 4; ++row) {
            openExperiments(user);
            const QString run = user.rows(runsTable)[row];
            user.clickRow(runsTable, row);
            if (row % 2 == 0) {
                user.click("experiment.debugButton");
            } else {
                user.press(Qt::Key_Return);
            }
            user.turnTo(user.window());
            QCOMPARE(user.tick(), 20 * ticksPerSecond);
            QCOMPARE(user.hash(), hashes[row]);
            ROAM_CONTAINS(user.window().windowTitle(), "run " + run);
        }
    }

    void aMistakeIsNamedAndRunsNothing()
    {
        Driver user("example:polis");
        openExperiments(user);
        user.enter("experiment.vary/row1/values", "9..3");
        ROAM_CONTAINS(user.text("experiment.plan"), "the range 9..3 is empty; did you mean 3..9?");
        user.enter("experiment.vary/row1/name", "stafing");
        ROAM_CONTAINS(user.text("experiment.plan"), "did you mean \"city.building.staffing\"?");
        QVERIFY(!user.widget("experiment.runButton")->isEnabled());
        user.press(Qt::Key_F5);
        QVERIFY(user.rows(runsTable).isEmpty());
        user.takeScreenshot("experiment-mistake");
        user.click("experiment.vary/row1/remove");
        QCOMPARE(user.text("experiment.plan"), "One run");

        QString complaint;
        willAnswer(user, "OK", &complaint);
        user.window().experiments().controller().open(asQString(
            m_scratch.write("lost.experiment", experimentText("gone.roam", R"("for": "1s")"))));
        ROAM_CONTAINS(complaint, "gone.roam: no such file");
        QCOMPARE(user.text("experiment.for"), "1y");
    }

    void aCancelledSweepKeepsItsRunsAndResumes()
    {
        const std::string file = m_scratch.write(
            "long.experiment",
            experimentText("example:polis",
                           R"("for": "1y", "vary": [{"setting": "seed", "values": "1..100000"}])"));
        Driver user("example:speed-lab");
        user.dropFile(file);
        user.turnTo(user.window().experiments());
        const auto runPast = [&](qsizetype count) {
            QWindow* window = user.window().experiments().windowHandle();
            QTest::keyClick(window, Qt::Key_F5);
            QVERIFY(Driver::waitUntil([&] { return user.rows(runsTable).size() > count; }));
            QCOMPARE(user.text("experiment.runButton"), "Cancel");
            user.press(Qt::Key_Escape);
        };
        runPast(0);
        const qsizetype kept = user.rows(runsTable).size();
        QCOMPARE(user.text("experiment.runButton"), "Resume");
        QCOMPARE(qobject_cast<QProgressBar*>(user.widget("experiment.progress"))->value(), kept);
        runPast(kept);
        const std::string done = std::to_string(user.rows(runsTable).size());
        QCOMPARE(exportedRuns(user),
                 runCli({"sweep", "example:polis", "--for", "1y", "--vary", "seed=1.." + done})
                     .out.toUtf8());

        user.enter("experiment.for", "1d");
        QCOMPARE(user.text("experiment.runButton"), "Run");
        ROAM_CONTAINS(user.text("experiment.results"), "from before the experiment");
    }

    void itFollowsTheOpenMapAndSavesThatToo()
    {
        Driver user;
        user.newMap("city");
        openExperiments(user);
        user.enter("experiment.for", "1mo");
        addName(user, "collect", "city.walkers_sent");
        runToTheEnd(user);
        QCOMPARE(user.rows(runsTable, 2).front(), "0");

        user.turnTo(user.window());
        const Tile at = Tile::containing(user.session().camera().projection().centre);
        user.build("road", at, Tile{at.x + 6, at.y});
        user.build("fountain", {at.x + 2, at.y + 2});
        user.build("fountain", {at.x + 5, at.y + 1});
        openExperiments(user);
        ROAM_CONTAINS(user.text("experiment.results"), "from before");
        runToTheEnd(user);
        QVERIFY(user.rows(runsTable, 2).front().toInt() > 0);

        // Opening a run discards the map from the main window, but not from the experiment.
        user.clickRow(runsTable, 0);
        willAnswer(user, "Discard");
        user.click("experiment.debugButton");
        QVERIFY(user.widget("experiment.useOpenMap")->isVisible());
        user.whenAskedForFile(m_scratch.path("own.experiment"));
        willAnswer(user, "Save the map");
        user.whenAskedForFile(m_scratch.path("own.roam"));
        user.press(Qt::CTRL | Qt::Key_S);
        ROAM_CONTAINS(QString(m_scratch.read("own.experiment")), R"("map": "own.roam")");
        QCOMPARE(exportedRuns(user),
                 runCli({"sweep", m_scratch.path("own.experiment")}).out.toUtf8());

        user.enter("experiment.for", "2mo");
        QString question;
        willAnswer(user, "Cancel", &question);
        QVERIFY(!user.window().close());
        QCOMPARE(question, "Save the changes to own.experiment?");
    }

    void showsShardsFromOtherMachines()
    {
        const std::string file = m_scratch.write(
            "far.experiment",
            experimentText("example:polis",
                           R"("for": "1mo", "vary": [{"setting": "seed", "values": "1..5"}])"));
        for (const std::string number : {"1", "2"}) {
            runCli({"sweep", file, "--shard", number + "/2", "--out",
                    m_scratch.path(asQString(number) + ".shard")});
        }
        Driver user("example:speed-lab");
        user.dropFile(file);
        user.turnTo(user.window().experiments());
        QString complaint;
        const auto load = [&](const std::string& names, bool isRefused) {
            user.whenAskedForFile(names);
            if (isRefused) {
                willAnswer(user, "OK", &complaint);
            }
            user.chooseFromMenu({"Results", "Load shards…"});
        };
        load(m_scratch.path("1.shard"), true);
        QCOMPARE(complaint, "shard 2/2 is missing");
        load(R"("1.shard" "2.shard")", false);
        user.enter("experiment.for", "2mo");
        load(R"("1.shard" "2.shard")", true);
        ROAM_CONTAINS(complaint, "of another experiment");
        QCOMPARE(exportedRuns(user), runCli({"sweep", file}).out.toUtf8());
    }
};

ROAM_TEST(TestExperiments)
#include "test_experiments.moc"
