#include "app/desktop/main_window.h"
#include "app/desktop/panels/minimap.h"
#include "app/desktop/widgets/theme.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/view/camera.h"
#include "core/document/open.h"
#include "core/sim/terrain.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"
#include "tests/support/run_cli.h"
#include "tests/support/running_program.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QQuickItem>
#include <QQuickWidget>
#include <QSettings>

using namespace roam;
using namespace roam::test;

namespace {

template <class... Types>
bool isAnyOf(const QObject* object)
{
    return (... || (qobject_cast<const Types*>(object) != nullptr));
}

bool isControl(const QWidget& widget)
{
    for (const QObject* outer = widget.parent(); outer != nullptr; outer = outer->parent()) {
        if (isAnyOf<QAbstractItemView, QAbstractSpinBox, QComboBox, QMenuBar>(outer)) {
            return false; // It is a part of one.
        }
    }
    return isAnyOf<QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit,
                   desktop::Minimap>(&widget) &&
           !widget.objectName().startsWith("qt_");
}

bool isControl(const QQuickItem& item)
{
    return item.property("tip").isValid() || item.inherits("QQuickSlider") ||
           item.inherits("QQuickTextField") ||
           (item.inherits("QQuickPaintedItem") && item.acceptedMouseButtons() != Qt::NoButton);
}

void collectControls(QQuickItem* item, QList<QObject*>& controls)
{
    if (isControl(*item)) {
        controls << item;
    }
    for (QQuickItem* child : item->childItems()) {
        collectControls(child, controls);
    }
}

QList<QObject*> controlsOf(const QWidget& window)
{
    QList<QObject*> controls;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (const auto* view = qobject_cast<QQuickWidget*>(widget)) {
            collectControls(view->rootObject(), controls);
        } else if (isControl(*widget) && widget->isVisibleTo(&window)) {
            controls << widget;
        }
    }
    return controls;
}

/// Lists the controls that a screen reader could not name, and the icons without a tooltip.
QString unexplainedIn(const QWidget& window)
{
    QStringList faults;
    for (QObject* control : controlsOf(window)) {
        const QString name =
            QString("%1 \"%2\"").arg(control->metaObject()->className(), control->objectName());
        const QAccessibleInterface* told = QAccessible::queryAccessibleInterface(control);
        const auto* widget = qobject_cast<QWidget*>(control);
        // A screen reader reads a combo box's current choice, and takes its name from its label.
        if (told == nullptr ||
            (isAnyOf<QComboBox>(control)
                 ? widget->accessibleName().isEmpty() && told->relations().isEmpty()
                 : told->text(QAccessible::Name).isEmpty())) {
            faults << name + " has no name";
        }
        const auto* button = qobject_cast<QAbstractButton*>(control);
        const bool isIconOnly = button != nullptr && !button->icon().isNull() &&
                                button->text().isEmpty() && !isAnyOf<QLineEdit>(button->parent());
        if ((isIconOnly && button->toolTip().isEmpty()) ||
            control->property("tip") == QString("")) {
            faults << name + " has no tooltip";
        }
    }
    return faults.join('\n');
}

desktop::Minimap& minimapOf(Driver& user)
{
    user.showTab("Minimap");
    return *qobject_cast<desktop::Minimap*>(user.widget("minimap"));
}

QColor minimapColourAt(Driver& user, Point place)
{
    desktop::Minimap& minimap = minimapOf(user);
    return minimap.grab().toImage().pixelColor(minimap.projection().toScreen(place).toPoint());
}

bool isBlue(const QColor& colour)
{
    return colour.blue() > colour.red() + 30;
}

/// Returns the share of 2 × 2 squares that have one colour, as all would in an enlarged image.
double flatShare(const QImage& image, const QRect& area)
{
    int flat = 0;
    int edges = 0;
    for (int y = area.top(); y < area.bottom(); y += 2) {
        for (int x = area.left(); x < area.right(); x += 2) {
            if (image.pixel(x, y) != image.pixel(x + 2, y)) {
                ++edges;
                flat += image.pixel(x, y) == image.pixel(x + 1, y) &&
                                image.pixel(x, y) == image.pixel(x, y + 1)
                            ? 1
                            : 0;
            }
        }
    }
    return static_cast<double>(flat) / edges;
}

} // namespace

class TestHabits : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QImage screenshot(const std::string& size)
    {
        const std::string path = m_scratch.path("window.png");
        const Outcome outcome =
            runProgram("roamscope", {"example:island", "--size", size, "--screenshot", path});
        return outcome.status == 0 ? QImage(asQString(path)) : QImage();
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void theMinimapShowsEditsAndMovesTheView()
    {
        Driver user;
        user.newMap("city");
        const Point lake{100, 30};
        QVERIFY(!isBlue(minimapColourAt(user, lake)));
        user.session().editDispatcher().apply(PaintLand{Land::Water, {{90, 20, 20, 20}}},
                                              EditMode::Design);
        user.settle();
        QVERIFY(isBlue(minimapColourAt(user, lake)));

        desktop::Minimap& minimap = minimapOf(user);
        user.clickAt(minimap.mapTo(&user.window(), minimap.projection().toScreen(lake).toPoint()));
        ROAM_NEAR(user.session().camera().projection().centre.x, lake.x, 2);
        ROAM_NEAR(user.session().camera().projection().centre.y, lake.y, 2);
    }

    void theMinimapHoldsAWholeHugeMap()
    {
        constexpr int across = 714'143;
        Driver user;
        user.session().document().replace(must(newTileWorld(across, across, {"city"})));
        user.settle();
        const desktop::Minimap& minimap = minimapOf(user);
        for (const Point corner : {Point{0, 0}, {across, 0}, {0, across}, {across, across}}) {
            QVERIFY(minimap.rect().contains(minimap.projection().toScreen(corner).toPoint()));
        }
        const QColor grass = minimapColourAt(user, {across * 0.2, across * 0.3});
        QVERIFY(grass.green() > grass.blue() + 30);
    }

    void theMinimapShowsTheSeasAndLandsOfTheOpenWorld()
    {
        Driver user("example:open-world");
        const double across = user.snapshot().scene().world.width;
        constexpr int samplesAcross = 8;
        int seas = 0;
        for (const Tile sample : TileRect{0, 0, samplesAcross, samplesAcross}) {
            seas +=
                isBlue(minimapColourAt(user, sample.centre() * (across / samplesAcross))) ? 1 : 0;
        }
        QVERIFY(seas > 0 && seas < samplesAcross * samplesAcross);
        user.click("minimap");
        ROAM_NEAR(user.session().camera().projection().centre.x, across / 2, across / 20);
    }

    void aChartsMinimapShowsTheRaceAndThenTheEarth()
    {
        Driver user("example:brest-race");
        const render::Projection& shown = minimapOf(user).projection();
        QVERIFY(shown.size.width() / shown.pixelsPerUnit < 5);
        user.session().camera().centreOn(shown.centre + Point{40, 0});
        user.settle();
        ROAM_NEAR(shown.size.width() / shown.pixelsPerUnit, 360, 1e-6);
    }

    void theHistoryListsEachStepAndGoesToIt()
    {
        Driver user;
        user.newMap("city");
        user.build("road", {50, 64}, Tile{70, 64});
        const QString hash = user.hash();
        user.build("fountain", {50, 62});
        user.build("house", {54, 62});
        user.showTab("History");
        QCOMPARE(user.rows("history.list"),
                 (QStringList{"As opened", "Build road", "Place fountain", "Place house"}));
        user.clickRow("history.list", 1);
        QCOMPARE(user.hash(), hash);
        user.clickRow("history.list", 3);
        QCOMPARE(user.summary("City: houses"), "1");
    }

    void theLayoutComesBackAndCanBeReset()
    {
        const auto start = [](Driver& user) {
            user.window().workspaces().useSettings();
            user.window().workspaces().layOut();
            user.settle();
        };
        const int usualWidth = Driver().widget("dock.summary")->width();
        const auto dock = [](Driver& user, const char* name) {
            return qobject_cast<QDockWidget*>(user.widget(name));
        };
        {
            Driver user;
            start(user);
            user.click("plot.reach.close");
            user.chooseFromMenu({"Window", "Panels", "Breakpoints"});
            user.window().resizeDocks({dock(user, "dock.summary")}, {450}, Qt::Horizontal);
            user.settle();
            QVERIFY(user.window().close());
        }
        {
            Driver race("example:brest-race");
            start(race);
            QVERIFY(race.widget("plot.tracks")->isVisible());
            QVERIFY(race.window().close());
        }
        Driver user;
        start(user);
        QVERIFY(dock(user, "plot.reach")->isHidden() && dock(user, "plot.pages")->isVisible());
        QVERIFY(dock(user, "dock.breakpoints")->isHidden());
        QCOMPARE(dock(user, "dock.summary")->width(), 450);

        user.chooseFromMenu({"Window", "Reset the layout"});
        QVERIFY(dock(user, "plot.reach")->isVisible() &&
                !dock(user, "dock.breakpoints")->isHidden());
        QCOMPARE(dock(user, "dock.summary")->width(), usualWidth);
    }

    void theThemeReachesEveryPartAndIsRemembered()
    {
        const auto lightnessOf = [](Driver& user, const char* name) {
            const QPoint corner = user.positionIn(name, {0.995, 0.02});
            return user.window().screenshot().pixelColor(corner).lightness();
        };
        Driver user;
        const std::array parts{"ToolPalette", "Transport", "minimap", "plot.reach.view",
                               "inspector.title"};
        for (const char* part : parts) {
            QVERIFY2(lightnessOf(user, part) < 80, part);
        }
        user.chooseFromMenu({"View", "Light theme"});
        for (const char* part : parts) {
            QVERIFY2(lightnessOf(user, part) > 200, part);
        }
        user.takeScreenshot("light-theme");

        desktop::applyTheme(desktop::Theme::Dark);
        Driver next;
        QVERIFY(lightnessOf(next, "Transport") > 200);
    }

    void everyControlHasANameAndEveryIconATooltip()
    {
        Driver user;
        user.showTab("Palette");
        user.clickEntity("building:59,74");
        user.showTab("Advisor");
        user.showTab("Settings");
        QVERIFY(controlsOf(user.window()).size() > 100);
        QVERIFY2(unexplainedIn(user.window()).isEmpty(), qPrintable(unexplainedIn(user.window())));

        for (const QKeyCombination key : {Qt::CTRL | Qt::Key_N, QKeyCombination(Qt::Key_F1),
                                          Qt::CTRL | Qt::SHIFT | Qt::Key_P}) {
            QString faults = "no dialog";
            user.whenAsked([&](QWidget& dialog) {
                faults = unexplainedIn(dialog);
                dialog.close();
            });
            user.press(key);
            QVERIFY2(faults.isEmpty(), qPrintable(faults));
        }
    }

    void everyExampleFitsASmallScreen()
    {
        const QSize room(1280, 660); // 1280 × 720, less a title bar and a task bar.
        Driver user;
        user.window().resize(room);
        for (const std::string& name : exampleNames()) {
            must(user.session().document().open(asQString("example:" + name)));
            user.chooseFromMenu({"Window", "Reset the layout"});
            QCOMPARE(user.window().size(), room);
            const bool hasPalette = user.widget("dock.tools")->isVisible();
            const QSize map = user.widget("MapView")->size();
            QVERIFY(!hasPalette || user.item("brushes")->height() >= 400);
            QVERIFY2(map.width() >= 680 && map.height() >= 320, name.c_str());
            const QMenuBar& bar = *user.window().menuBar();
            QVERIFY(bar.actionGeometry(bar.actions().back()).isValid());
            QVERIFY(bar.actionGeometry(bar.actions().back()).right() < bar.cornerWidget()->x());
        }
    }

    void atDoubleScaleNothingIsMerelyEnlarged()
    {
        qputenv("QT_SCALE_FACTOR", "2");
        const QImage image = screenshot("1280x720");
        qunsetenv("QT_SCALE_FACTOR");
        QCOMPARE(image.size(), QSize(2560, 1440));
        const std::map<std::string, QRect> parts{{"tools", {0, 90, 440, 70}},
                                                 {"brushes", {0, 280, 440, 80}},
                                                 {"map", {800, 300, 600, 300}},
                                                 {"plots", {0, 1100, 1800, 250}}};
        for (const auto& [name, area] : parts) {
            QVERIFY2(flatShare(image, area) < 0.7, name.c_str());
        }
    }

    void aLauncherWaitsUntilTheErrorIsRead()
    {
        QCOMPARE(runProgram("roamscope", {"nowhere.roam"}).status, 1);
        // Qt logs each widget that it paints, which shows when the other program's dialog is up.
        qputenv("QT_LOGGING_RULES", "qt.widgets.painting=true");
        qputenv("QT_FORCE_STDERR_LOGGING", "1");
        RunningProgram launched("roamscope", {"--error-dialog", "nowhere.roam"});
        qunsetenv("QT_LOGGING_RULES");
        qunsetenv("QT_FORCE_STDERR_LOGGING");
        QVERIFY(Driver::waitUntil(
            [&] { return launched.hasEnded() || launched.err().contains("QMessageBox"); }));
        ROAM_CONTAINS(launched.err(), "no such file");
        QVERIFY(!launched.hasEnded());
    }

    void aScreenshotNeitherReadsNorWritesTheSettings()
    {
        const Driver user;
        desktop::chooseTheme(desktop::Theme::Light);
        QSettings settings;
        settings.sync();
        QVERIFY(settings.fileName().startsWith(qEnvironmentVariable("ROAMSCOPE_TEST_HOME")));
        const QDateTime written = QFileInfo(settings.fileName()).lastModified();
        const QColor menuBar = screenshot("1280x720").pixelColor(450, 2);
        QVERIFY(menuBar.isValid() && menuBar.lightness() < 80);
        QCOMPARE(QFileInfo(settings.fileName()).lastModified(), written);
    }
};

ROAM_TEST(TestHabits)
#include "test_habits.moc"
