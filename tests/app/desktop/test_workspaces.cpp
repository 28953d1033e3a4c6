#include "app/desktop/main_window.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/entities.h"
#include "core/modules/city/model/design.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QQuickItem>
#include <QSettings>

using namespace roam;
using namespace roam::test;
using desktop::Workspace;

class TestWorkspaces : public QObject {
    Q_OBJECT

    /// The share of the window that the map has, not counting what its legend covers.
    static double mapShare(Driver& user)
    {
        user.window().screenshot();
        const QQuickItem& map = *user.item("map");
        return map.width() * (map.height() - map.property("coveredPx").toDouble()) /
               (user.window().width() * user.window().height());
    }

    static bool isInFront(Driver& user, const QString& dock)
    {
        return !user.widget(dock)->visibleRegion().isEmpty();
    }

    static QStringList openDocks(Driver& user)
    {
        QStringList names;
        for (const auto* dock : user.window().findChildren<QDockWidget*>()) {
            if (!dock->isHidden()) {
                names << dock->objectName();
            }
        }
        names.sort();
        return names;
    }

    /// The figures of a summary card, as a screen reader is given them.
    static QString card(Driver& user, int index)
    {
        const QVariantMap content =
            user.item(QString("summary.%1").arg(index))->property("content").toMap();
        QStringList figures;
        for (int i = 0; i < content["values"].toStringList().size(); ++i) {
            figures << content["values"].toStringList()[i] + ' ' +
                           content["labels"].toStringList()[i];
        }
        return content["title"].toString() + ": " + figures.join(", ");
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void theMapHasItsShareOnEveryExample()
    {
        Driver user;
        user.window().resize(1366, 768);
        user.settle();
        for (const std::string& name : exampleNames()) {
            must(user.session().document().open("example:" + asQString(name)));
            user.window().workspaces().reset();
            user.click("workspace.design");
            QVERIFY2(mapShare(user) >= 0.6,
                     qPrintable(asQString(name) + QString::number(mapShare(user))));
            QVERIFY(openDocks(user).filter("plot.").isEmpty());
            user.press(Qt::Key_W);
            QVERIFY2(mapShare(user) >= 0.4,
                     qPrintable(asQString(name) + QString::number(mapShare(user))));
            QVERIFY(!openDocks(user).filter("plot.").isEmpty());
        }
    }

    void tabHidesThePanelsButNotFromAForm()
    {
        Driver user;
        const QStringList before = openDocks(user);
        const QSize mapSize = user.widget("MapView")->size();
        user.press(Qt::Key_Tab);
        QVERIFY(openDocks(user).isEmpty());
        QCOMPARE(user.widget("MapView")->width(), user.window().width());
        user.press(Qt::Key_Tab);
        QCOMPARE(openDocks(user), before);
        QCOMPARE(user.widget("MapView")->size(), mapSize);

        user.showTab("Settings");
        user.click("map.name");
        user.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), user.widget("map.seed"));
        QCOMPARE(openDocks(user), before);
    }

    void eachWorkspaceKeepsItsDocksAndItsPlottedFields()
    {
        Driver user("example:brest-race");
        user.select("boat:1");
        user.clickRow("inspector.fields",
                      static_cast<int>(user.rows("inspector.fields").indexOf("Speed")), 2);
        user.click("plot.ranking.close");
        const QStringList debug = openDocks(user);
        QVERIFY(debug.contains("plot.boat:1.speed_kn") && !debug.contains("plot.ranking"));

        user.press(Qt::Key_W);
        user.chooseFromMenu({"Window", "Panels", "Minimap"});
        const QStringList design = openDocks(user);
        QVERIFY(design.contains("dock.tools") && !design.contains("dock.minimap"));
        user.press(Qt::Key_W);
        QCOMPARE(openDocks(user), debug);
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_W);
        QCOMPARE(openDocks(user).join(' '), design.join(' '));
        QCOMPARE(user.session().cursor().probes().size(), 1U);
    }

    void debugOpensThePlotsOfTheSelection()
    {
        Driver user;
        const QStringList usual = openDocks(user);
        user.select("boat:1");
        QVERIFY(isInFront(user, "plot.polar") && isInFront(user, "plot.tracks") &&
                isInFront(user, "dock.inspector"));
        QVERIFY(!user.widget("plot.pages")->isHidden());
        user.press(Qt::Key_Escape);
        QCOMPARE(openDocks(user), usual);
        QVERIFY(isInFront(user, "plot.pages") && isInFront(user, "dock.summary"));

        user.select("boat:1");
        user.click("plot.polar.close");
        user.press(Qt::Key_Escape);
        user.select("boat:2");
        QCOMPARE(openDocks(user), usual);
    }

    void theWelcomeCardOffersJobsAndExamples()
    {
        Driver user;
        user.chooseFromMenu({"File", "Welcome card"});
        user.takeScreenshot("welcome");
        user.click("job.plan");
        QVERIFY(!user.item("welcome")->isVisible());
        QVERIFY(user.window().workspaces().current() == Workspace::Design);
        QCOMPARE(card(user, 0), "Greek city, Hero: 0 houses, 0 people, 0 drachmas");

        user.chooseFromMenu({"File", "Welcome card"});
        user.press(Qt::Key_Down, 2);
        user.press(Qt::Key_Return);
        QCOMPARE(user.session().document().example(), "example:brest-race");
        QVERIFY(user.window().workspaces().current() == Workspace::Debug);

        user.chooseFromMenu({"File", "Welcome card"});
        user.press(Qt::Key_Escape);
        QVERIFY(!user.item("welcome")->isVisible());
    }

    void theApplicationHasAnIcon()
    {
        Driver user("example:speed-lab");
        const QImage icon = user.window().windowIcon().pixmap(32).toImage();
        QCOMPARE(icon.width(), 32);
        QCOMPARE(icon.pixelColor(16, 16).alpha(), 255);
    }

    void everyExampleHasItsPicture()
    {
        Driver user("example:island", Workspace::Design);
        const QHash<QString, Tick> seconds{{"brest-race", 3600}, {"ocean-race", 30 * 3600}};
        const QHash<QString, int> notches{{"linear-city", 5}, {"roman-town", 2}, {"speed-lab", 5}};
        for (const std::string& name : exampleNames()) {
            if (qEnvironmentVariableIsSet("ROAMSCOPE_PICTURES")) {
                must(user.session().document().open("example:" + asQString(name)));
                user.session().playback().goTo(seconds.value(asQString(name), 20) * ticksPerSecond);
                user.session().camera().zoomBy(notches.value(asQString(name)));
                user.settle();
                user.takeThumbnail("example-" + asQString(name));
            } else {
                QCOMPARE(QImage(":/pictures/" + asQString(name) + ".png").size(), QSize(336, 210));
            }
        }
    }

    void aBlockIsPlannedByKeyboardAlone()
    {
        Driver user("example:linear-city", Workspace::Design);
        user.whenAsked([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        user.press(Qt::CTRL | Qt::Key_N);
        const auto choose = [&](const QString& words) {
            user.press(Qt::CTRL | Qt::Key_F);
            user.type(words);
            user.press(Qt::Key_Return);
        };
        choose("street");
        user.press(Qt::Key_Return); // The pointer appears in the middle of the map, at 64, 64.
        user.press(Qt::SHIFT | Qt::Key_Return);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Right, 2);
        user.press(Qt::Key_Return);
        choose("well");
        user.press(Qt::SHIFT | Qt::Key_Down);
        user.press(Qt::Key_Return);
        choose("houses");
        user.press(Qt::SHIFT | Qt::Key_Left, 4);
        user.press(Qt::Key_Return);

        const Scene& scene = user.snapshot().scene();
        for (const Tile tile : TileRect{64, 64, 11, 1}) {
            QCOMPARE(scene.world.building.at(tile).id, structure::road);
        }
        QCOMPARE(scene.design<city::Design>().buildings,
                 (std::vector<city::Building>{{{70, 65}, "house"}, {{74, 65}, "fountain"}}));
        ROAM_CONTAINS(card(user, 0), "Greek city, Hero: 1 house, 8 people");

        user.press(Qt::Key_S);
        user.press(Qt::Key_Return);
        QCOMPARE(user.text("inspector.title"), "House");
        ROAM_CONTAINS(user.text("inspector.answer"), "Needs food to become a shack.");
        QVERIFY(!user.widget("inspector.fields")->isVisible());

        // Each open panel in turn, and then the map again.
        QStringList reached;
        do {
            user.press(Qt::CTRL | Qt::Key_Tab);
            for (const QWidget* outer = QApplication::focusWidget(); outer != nullptr;
                 outer = outer->parentWidget()) {
                reached << (qobject_cast<const QDockWidget*>(outer) != nullptr
                                ? QStringList(outer->objectName())
                                : QStringList());
            }
        } while (!user.widget("MapView")->hasFocus() && reached.size() < 20);
        reached.sort();
        QCOMPARE(reached, openDocks(user));
    }

    void aProblemIsOneRowThatMarksItsHousesAndOffersARemedy()
    {
        Driver user("example:linear-city", Workspace::Design);
        const QStringList rows = user.rows("problems.list");
        const auto row = rows.indexOf(QRegularExpression(".*will burn.*"));
        QVERIFY2(row >= 0 && rows.filter("will burn").size() == 1, qPrintable(rows.join('\n')));
        user.clickRow("problems.list", static_cast<int>(row));
        ROAM_CONTAINS(rows[row], "no superintendent reaches it (and 89 more like it)");
        QCOMPARE(user.session().selection().related().size(), 89U);
        ROAM_CONTAINS(user.text("inspector.answer"), "will burn");

        user.click("problems.remedy");
        QVERIFY(Driver::waitUntil([&] {
            return user.text("advisor.stop") == "Clear" && user.widget("advisor.apply1") != nullptr;
        }));
        user.click("advisor.apply1");
        QVERIFY(user.rows("problems.list").filter("will burn").isEmpty());
    }

    void theHoverCardGivesTheAnswer()
    {
        Driver user("example:linear-city", Workspace::Design);
        user.newMap("city");
        user.build("road", {50, 64}, Tile{70, 64});
        user.build("house", {60, 65});
        user.build("fountain", {52, 65});
        user.press(Qt::Key_S);
        user.hover({60.5, 65.5});
        QCOMPARE(user.pointerTip(), "House\nHut, 8 people. Needs food to become a shack.");
        QCOMPARE(user.text("status.place"), "60, 65 · Grass");
    }

    void noLabelIsInSnakeCase()
    {
        Driver user;
        user.session().playback().goTo(20 * ticksPerSecond);
        user.showTab("Events");
        user.showTab("Settings");
        std::set<const EntityKind*> seen;
        for (const EntityId entity : entitiesOf(user.snapshot().run.simulation)) {
            if (!seen.insert(entity.kind).second) {
                continue;
            }
            user.select(asQString(entity.text()));
            QStringList texts = user.rows("inspector.fields", 0) + user.rows("inspector.fields", 1);
            for (const auto* label : user.window().findChildren<QLabel*>()) {
                // That hint quotes a condition, as it is typed.
                texts << (label->objectName() == "breakpoints.hint" ? "" : label->text());
            }
            for (const auto* button : user.window().findChildren<QAbstractButton*>()) {
                texts << button->text();
            }
            for (const auto* box : user.window().findChildren<QComboBox*>()) {
                for (int i = 0; i < box->count(); ++i) {
                    texts << box->itemText(i);
                }
            }
            QCOMPARE(texts.filter("_").join('\n'), "");
        }
    }
};

ROAM_TEST(TestWorkspaces)
#include "test_workspaces.moc"
