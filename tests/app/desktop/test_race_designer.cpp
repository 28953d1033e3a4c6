#include "app/editor/quick/window_actions.h"
#include "app/editor/session.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/camera.h"
#include "core/engine/breakpoints/condition.h"
#include "tests/app/desktop/driver.h"

#include <QAction>
#include <QRegularExpression>

using namespace roam;
using namespace roam::test;

namespace {

std::string englishName(const Series& series)
{
    return series.name.english();
}

} // namespace

/// The race designer's journey, in one window, off the coast of Brittany. The boats make 6 kn at
/// any angle, and so 0.1 nm in each update of 60 s.
class TestRaceDesigner : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;
    Scratch m_scratch;

    Point at(double lat, double lon) { return m_user->snapshot().scene().frame.toMap({lat, lon}); }

    void lookAt(Point centre, double degreesAcross)
    {
        editor::Camera& camera = m_user->session().camera();
        camera.centreOn(centre);
        while (camera.projection().viewport().visible.width() > degreesAcross) {
            m_user->press(Qt::CTRL | Qt::Key_Equal);
        }
    }

    void drawGate(Point from, Point to)
    {
        m_user->chooseBrush("sail.gate", "gate");
        m_user->dragMap(from, to);
    }

    const Table& table(const QString& id, const QString& title)
    {
        if (!m_user->widget("plot." + id)->isVisible()) {
            m_user->chooseFromMenu({"Plots", title});
        }
        return m_user->plot(id).table.value();
    }

    void selectInRanking(const QString& boat)
    {
        m_user->widget("plot.ranking")->raise();
        const auto row = static_cast<int>(m_user->rows("plot.ranking.view/table", 1).indexOf(boat));
        m_user->clickRow("plot.ranking.view/table", row, 1);
        QCOMPARE(m_user->text("inspector.title"), boat);
    }

    QString problems()
    {
        m_user->showTab("Problems");
        return m_user->rows("problems.list").join('\n');
    }

    QStringList labels()
    {
        QStringList texts;
        for (const Label& label : m_user->drawn().labels) {
            texts << asQString(label.text);
        }
        return texts;
    }

    double number(const QString& field)
    {
        return m_user->field(field).section(' ', 0, 0).remove("°").toDouble();
    }

private Q_SLOTS:
    void initTestCase() { m_user.emplace(); }
    void cleanupTestCase() { m_user.reset(); }

    void gribFilesAreAddedAndRemoved()
    {
        Driver& user = *m_user;
        const auto arrows = [&] {
            constexpr std::size_t corners = 7;
            const DrawList drawn = user.drawn();
            std::ptrdiff_t count = 0;
            for (const ShapeBatch& batch : drawn.batches) {
                count += std::ranges::count(batch.shapes, corners, &ShapeBatch::Shape::count);
            }
            return count;
        };
        user.newMap("chart");
        user.dropFile(dataFile("sailing/wind_smooth.grb2"));
        QCOMPARE(arrows(), 0);
        user.dropFile(dataFile("sailing/currents.grb2"));
        QVERIFY(arrows() > 8);
        ROAM_CONTAINS(user.legends(), "Slack");
        user.showTab("Settings");
        QCOMPARE(user.text("sail.weather.file"), "wind_smooth.grb2");
        QCOMPARE(user.text("sail.weather.current_file_1"), "currents.grb2");
        user.takeScreenshot("race-currents");

        user.click("sail.weather.Remove wind_smooth.grb2");
        QCOMPARE(user.text("sail.weather.file"), "Choose…");
        QVERIFY(arrows() > 8);
        user.click("sail.weather.Remove currents.grb2");
        QCOMPARE(arrows(), 0);
        for (int edits = 0; edits < 4; ++edits) {
            user.press(Qt::CTRL | Qt::Key_Z);
        }
    }

    void aDroppedGribAndPolarAreTaken()
    {
        Driver& user = *m_user;
        user.newMap("chart");
        user.dropFile(dataFile("sailing/wind_smooth.grb2"));
        user.dropFile(dataFile("sailing/six_knots.pol"));
        QVERIFY(std::ranges::count(user.drawn().markers, Glyph::Barb, &Marker::glyph) > 8);
        ROAM_CONTAINS(user.legends(), " kn");
        QCOMPARE(user.text("clock"), "2026-01-01 00:00:00 UTC");
        user.takeScreenshot("race-wind");

        user.showTab("Settings");
        QCOMPARE(user.text("sail.race.polar_file"), "six_knots.pol");
        QCOMPARE(user.text("sail.weather.file"), "wind_smooth.grb2");
        user.enter("sail.weather.kind", "Steady");
        user.enter("sail.weather.from_deg", "300");
        user.enter("sail.race.update_s", "60");
        user.enter("sail.race.penalty_s", "600");
        user.enter("sail.race.coast", "Full");
    }

    void aCourseShowsItsDistancesAndItsFaults()
    {
        Driver& user = *m_user;
        lookAt(at(48.31, -4.75), 0.6);
        user.chooseBrush("sail.start", "start");
        user.clickMap(at(48.36, -4.70));
        ROAM_CONTAINS(problems(), "The start is on land");

        user.clickMap(at(48.27, -4.85));
        drawGate(at(48.355, -4.72), at(48.355, -4.69));
        ROAM_CONTAINS(problems(), "is empty: it is wholly on land");
        ROAM_CONTAINS(problems(), "goes over land");
        user.press(Qt::CTRL | Qt::Key_Z);

        // 0.04 degrees of latitude are 2.4 nm.
        user.startDrag(at(48.29, -4.78), at(48.25, -4.78));
        QVERIFY2(user.pointerTip().contains(QRegularExpression(R"(2\.(4|3[7-9])\d* nm)")),
                 qPrintable(user.pointerTip()));
        user.endDrag();
        drawGate(at(48.29, -4.72), at(48.25, -4.72));
        ROAM_NEAR(number("Course so far"), 0.13 * 60 * std::cos(48.27 * std::numbers::pi / 180),
                  0.1);
        QCOMPARE(problems(), "");
    }

    void aFleetHasSixLabelledTracksAndARanking()
    {
        Driver& user = *m_user;
        user.chooseBrush("sail.fleet", "fleet");
        user.clickMap(at(48.27, -4.85));
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Period, 10);
        const QStringList names{"1 Heading", "2 Wind angle", "3 Ortho",
                                "4 VMG",     "5 VBVMG",      "6 Routed"};
        for (const QString& name : names) {
            QVERIFY2(labels().contains(name), qPrintable(labels().join('|')));
            QVERIFY(std::ranges::count(user.plot("tracks").series, name.toStdString(),
                                       englishName) == 1);
        }
        const Table& ranking = table("ranking", "Ranking");
        QCOMPARE(ranking.rowCount(), 6U);
        for (std::size_t row = 1; row < ranking.rowCount(); ++row) {
            QVERIFY(ranking.rowAt(row - 1)[4].value.number() <=
                    ranking.rowAt(row)[4].value.number());
        }
    }

    void theEarlierOfTwoOrdersInOneUpdateIsSuperseded()
    {
        Driver& user = *m_user;
        selectInRanking("1 Heading");
        for (const auto& [order, time, heading] :
             {std::tuple{"1", "610", "180"}, {"2", "640", "20"}}) {
            user.click("sail.helm.Schedule an order");
            user.enter(QString("sail.order.%1.time_s").arg(order), time);
            user.enter(QString("sail.order.%1.angle_deg").arg(order), heading);
        }
        const Table& orders = table("orders", "Orders");
        QCOMPARE(orders.rows.at(0).back().value.text(), "Superseded");
        QCOMPARE(orders.rows.at(1).back().value.text(), "Waiting");
    }

    void oneUpdateOpensIntoItsPhases()
    {
        Driver& user = *m_user;
        user.click("time.stepForward");
        QCOMPARE(user.text("clock"), "2026-01-01 00:11:00 UTC");
        const QRegularExpression inOrder(
            "Orders: 2 were due.*Wind: .* from 300°.*Angle: heading 020.0°, 80.0° off the wind"
            ".*Speed: the polar gives 6.00 kn.*Distance: 6.00 kn for 60 s.*Crossings: none",
            QRegularExpression::DotMatchesEverythingOption);
        QVERIFY2(user.explanation().contains(inOrder), qPrintable(user.explanation()));
    }

    void aGroundingIsShownAndItsClocksCountDown()
    {
        Driver& user = *m_user;
        user.showTab("Breakpoints");
        user.enter("breakpoints.entry", "grounding");
        user.click("time.play");
        user.session().playback().setSpeed(12);
        QVERIFY(Driver::waitUntil([&] { return !user.session().playback().isPlaying(); }));
        user.settle();
        ROAM_CONTAINS(user.text("notice"), "boat:1 runs aground");
        ROAM_CONTAINS(user.explanation(), "it hit the shore");

        // 25 pieces have 26 ends; and the shore edge and the hit are drawn with them.
        lookAt(user.session().viewState().selectedDescription()->where.centre(), 0.02);
        user.takeScreenshot("race-grounding");
        const DrawList shown = user.drawn();
        user.showTab("Overlays");
        const auto row =
            static_cast<int>(user.rows("overlays.list").indexOf("Sailing · Shore check"));
        user.clickRow("overlays.list", row);
        QVERIFY(shown.markers.size() >= user.drawn().markers.size() + 26);
        QVERIFY(shown.batches.size() >= user.drawn().batches.size() + 2);

        user.press(Qt::Key_Period, 2);
        QCOMPARE(user.field("Mode"), "twa");
        QCOMPARE(number("TWA"), 0);
        const double penalty = number("Penalty left");
        const double patience = number("Disqualified in");
        ROAM_NEAR(penalty, 600 - 150, 30);
        ROAM_NEAR(patience, 72 * 3600 - 150, 30);
        user.press(Qt::Key_Period);
        QCOMPARE(number("Penalty left"), penalty - 60);
        QCOMPARE(number("Disqualified in"), patience - 60);
    }

    void anotherHeadingIsComparedWithTheFirst()
    {
        Driver& user = *m_user;
        user.press(Qt::CTRL | Qt::Key_Slash);
        user.press(Qt::CTRL | Qt::Key_Minus, 3);
        user.click("time.pin");
        user.press(Qt::Key_Home);
        user.enter("sail.order.2.angle_deg", "170");
        user.click("time.rewind");
        user.press(Qt::Key_Period, 60);
        QCOMPARE(user.field("Groundings"), "0");
        for (const char* track : {"1 Heading", "1 Heading (pinned)"}) {
            QCOMPARE(std::ranges::count(user.plot("tracks").series, track, englishName), 1);
        }
        const auto isGhost = [](const Marker& marker) {
            return marker.glyph == Glyph::Hull && !marker.entity;
        };
        QCOMPARE(std::ranges::count_if(user.drawn().markers, isGhost), 1);

        user.chooseFromMenu({"Plots", "Distance to shore"});
        ROAM_CONTAINS(user.plot("shore_distance").title, "least");
        QVERIFY(std::ranges::any_of(user.plot("shore_distance").series, &Series::dashed));
        user.takeScreenshot("race-compare");
        user.click("time.pin");
    }

    void boatsThatFinishInOneUpdateAreRankedByTheirCrossing()
    {
        Driver& user = *m_user;
        // The first has 4.65 nm to sail, and the second 0.02 nm less.
        selectInRanking("3 Ortho");
        const double finishLon = -4.72;
        const double nmPerDegree = 60 * std::cos(48.27 * std::numbers::pi / 180);
        user.session().selection().select(must(parseEntity("gate:2", user.snapshot().scene())));
        user.settle();
        user.enter("sail.gate.from", "48.29,-4.72");
        user.enter("sail.gate.to", "48.25,-4.72");
        for (const auto& [boat, nm] : {std::pair{"3 Ortho", 4.65}, {"4 VMG", 4.63}}) {
            selectInRanking(boat);
            user.enter("sail.boat.at",
                       QString("48.27,%1").arg(finishLon - nm / nmPerDegree, 0, 'f', 7));
        }
        const Table& results = table("results", "Results");
        QCOMPARE(results.rows.at(0)[1].value.text(), "4 VMG");
        QCOMPARE(results.rows.at(1)[1].value.text(), "3 Ortho");
        ROAM_NEAR(*results.rows[0][3].value.number(), 4.63 * 600, 1);
        ROAM_NEAR(*results.rows[1][3].value.number(), 4.65 * 600, 1);

        user.whenAskedForFile(m_scratch.path("results.csv"));
        user.chooseFromMenu({"File", "Export", "Results as CSV…"});
        ROAM_CONTAINS(QString(m_scratch.read("results.csv")).section('\n', 1, 1), "4 VMG");

        user.select("boat:3");
        user.whenAskedForFile(m_scratch.path("one.gpx"));
        user.chooseFromMenu({"File", "Export", "The selected boat's track as GPX…"});
        QCOMPARE(m_scratch.read("one.gpx").count("<trk>"), 1);
        ROAM_CONTAINS(QString(m_scratch.read("one.gpx")), "<name>3 Ortho</name>");
        const auto* entry =
            user.window().windowActions().findChild<QAction*>("export.boatTrackCsv");
        QVERIFY(entry != nullptr && entry->isEnabled());
        user.select("gate:1");
        QVERIFY(!entry->isEnabled());
    }

    void aTrackAcross180DegreesIsOneLine()
    {
        Driver& user = *m_user;
        lookAt(at(-35, 180), 0.6);
        user.chooseBrush("sail.boat", "boat");
        user.dragMap(at(-35, 179.95), at(-35, 180.05));
        QVERIFY(number("Lon") < -179.9);

        const double seam =
            user.snapshot()
                .scene()
                .frame.copyNear({180, 0}, user.session().camera().projection().centre)
                .x;
        int across = 0;
        for (const ShapeBatch& batch : user.drawn().batches) {
            for (const ShapeBatch::Shape& shape : batch.shapes) {
                const Box bounds = Box::around(batch.pointsOf(shape));
                const bool isTrack = !shape.closed && !batch.style.dashed && bounds.height() < 0.01;
                // 6 nm are 0.122 degrees of longitude here.
                across += isTrack && bounds.min.x < seam && bounds.max.x > seam &&
                          std::abs(bounds.width() - 0.122) < 0.002;
            }
        }
        QVERIFY(across > 0);
    }
};

ROAM_TEST(TestRaceDesigner)
#include "test_race_designer.moc"
