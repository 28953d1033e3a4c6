#include "app/desktop/main_window.h"
#include "app/desktop/panels/advisor_panel.h"
#include "app/editor/document/document.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "core/modules/city/model/design.h"
#include "core/sim/terrain.h"
#include "tests/app/desktop/block_preview.h"
#include "tests/support/built_in.h"

#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QQuickItem>
#include <QSettings>

using namespace roam;
using namespace roam::test;

namespace {

/// A block of 17 x 26 tiles that lacks a fish pond, with a sign that the post does not explain.
constexpr auto nearlyDoneBlock = R"(My block, nearly done:
[code]
.HH!HH=AAAAAATT..
_HH_HHXAAAAAATT..
HH============GGG
HH=!_HHHHHHHH=GGG
*!=HHHHHHHHHH=GGG
HH=HH111HH====...
HH=HH111HH=HHMM..
HH=HH111HH=HHMM..
HH=HH_22HH=HH....
HH=HH_22HH=HH....
HH=HH111HH=HH....
HH=HH111HH=HH....
HH=HH111HH=HHHH!.
HH=HH111HH=HHHH__
HH=HH111HH====HH!
!_=HH111*HHHH=HH_
HH=HH_*22HHHH=HH!
HH=HH!!22__*_=HH*
!!=HHQQHHHHHH=!!_
HH=HHQQHHHHHH=HH*
HH============HH*
IIIIHHHHHHHHRRRRR
IIIIHHHHHHHHRRRRR
IIII_1114422RRRRR
IIII.1114422RRRRR
.._._111_...RRRRR
[/code]
1 = hedge maze, 2 = gazebo, 4 = flower garden
)";

} // namespace

/// The journey of a player, from a forum's block to a sheet for the forum.
class TestPlanABlock : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Driver> m_user;

    const editor::Advisor& advisor()
    {
        return m_user->window().findChild<desktop::AdvisorPanel*>()->advisor();
    }

    const Scene& scene() { return m_user->session().document().revision().scene(); }

    std::ptrdiff_t countOf(const std::string& type)
    {
        return std::ranges::count(scene().design<city::Design>().buildings, type,
                                  &city::Building::type);
    }

    QString summary() { return m_user->wordsIn("summary.0"); }

    void start()
    {
        m_user.emplace("example:linear-city", desktop::Workspace::Design);
        m_user->window().resize(1366, 768);
        m_user->settle();
    }

    void showWholeMap()
    {
        m_user->session().camera().fit(scene());
        m_user->settle();
    }

    void select(const TileRect& area)
    {
        m_user->click("tool.region");
        m_user->dragMap(area.corner().centre(), Tile{area.endX() - 1, area.endY() - 1}.centre());
    }

    void paint(const QString& land, Tile from, Tile to)
    {
        m_user->chooseBrush("land." + land, QString(land).replace('_', ' '));
        m_user->click("tool.shape");
        m_user->dragMap(from.centre(), to.centre());
        m_user->click("tool.brush");
    }

    /// Asks for a block in the selection, and waits for the search to end.
    void design(const QString& trials)
    {
        m_user->showTab("Advisor");
        m_user->click("advisor.design.options");
        m_user->enter("advisor.trials", trials);
        m_user->click("advisor.design");
        Driver::waitUntil(
            [this] { return advisor().state() != editor::Advisor::State::Searching; });
        m_user->settle();
    }

    /// A street north of the main road, closed by a roadblock, with an office at its far end.
    void buildYard(int x, int northEnd)
    {
        m_user->build("road", {x, 39}, Tile{x, northEnd});
        m_user->build("roadblock", {x, 39});
        m_user->build("maintenance_office", {x, northEnd - 2});
    }

private Q_SLOTS:
    void cleanup()
    {
        m_user.reset();
        QSettings().remove("signs");
        QDir(editor::blocksFolder()).removeRecursively();
    }

    void fromAForumToASheet()
    {
        start();
        Driver& user = *m_user;
        user.chooseFromMenu({"File", "Welcome card"});
        QGuiApplication::clipboard()->setText(nearlyDoneBlock);
        willPreview(user, [](const BlockPreview& preview) {
            QCOMPARE(preview.label("status.q"), "What is this?");
            preview.answer("q", "fount");
            preview.takeScreenshot("plan-1-paste");
            preview.accept();
        });
        user.click("welcome.Paste a block…");
        const Tile corner{39, 35};

        user.takeScreenshot("plan-2-summary");
        ROAM_CONTAINS(summary(), "17 × 26");
        ROAM_CONTAINS(summary(), "44 houses");
        ROAM_CONTAINS(summary(), "apartment");

        user.chooseBrush("city.fish_pond", "fish pond");
        user.hover((corner + Tile{14, 9}).centre());
        user.takeScreenshot("plan-3-hover");
        ROAM_CONTAINS(user.pointerTip(), "become townhouses");
        ROAM_CONTAINS(user.pointerTip(), "people");

        const Tile stuck = corner + Tile{13, 12};
        user.clickEntity(QString("house:%1,%2").arg(stuck.x).arg(stuck.y));
        user.takeScreenshot("plan-4-stuck");
        QVERIFY2(user.explanation().contains(QRegularExpression(R"(\d+ more appeal)")),
                 qPrintable(user.explanation()));

        select({corner.x, corner.y, 17, 26});
        design("24");
        user.takeScreenshot("plan-5-design");
        const QRect first(user.positionIn("advisor.picture1", {0, 0}),
                          user.positionIn("advisor.picture1", {1, 1}));
        QCOMPARE(user.positionIn("advisor.picture2", {0, 0}).y(), first.top());
        user.click("advisor.picture2");
        QCOMPARE(advisor().previewed(), 1);
        const QString promise = user.text("advisor.preview1");
        user.click("advisor.apply1");
        ROAM_CONTAINS(summary(), promise);
        QCOMPARE(countOf("house"), promise.section(' ', 0, 0).toInt());
        user.press(Qt::CTRL | Qt::Key_Z);
        ROAM_CONTAINS(summary(), "apartment");
        QCOMPARE(countOf("house"), 44);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        const std::ptrdiff_t houses = countOf("house");

        user.whenAsked([](QWidget& dialog) {
            auto& name = found(dialog.findChild<QLineEdit*>("block.name"), "block.name");
            QTest::keyClicks(&name, "Mine");
            QTest::keyClick(&name, Qt::Key_Return);
        });
        user.click("selection.block.save");
        user.whenAskedForFile(m_scratch.path("block.roam"));
        user.press(Qt::CTRL | Qt::Key_S);
        user.newMap("city");
        showWholeMap();
        user.build("sanctuary_athena", {64, 64});
        user.chooseBrush("block.mine", "mine");
        for (const Tile place : {Tile{40, 64}, Tile{64, 36}, Tile{88, 64}, Tile{64, 92}}) {
            user.clickMap(place.centre());
            user.press(Qt::Key_Z);
        }
        QCOMPARE(countOf("house"), 4 * houses);
        user.takeScreenshot("plan-6-needs");
        ROAM_CONTAINS(summary(), "Farms 0/");
        user.clickRow("problems.list", 0);
        user.takeScreenshot("plan-6-fix");
        user.click("problems.remedy");
        user.takeScreenshot("plan-6-supplied");
        ROAM_CONTAINS(summary(), QString("%1 townhouses").arg(4 * houses));
        ROAM_CONTAINS(summary(), "Presses 0/");

        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QVERIFY(Driver::waitUntil([] { return QApplication::clipboard()->image().width() > 600; }));
    }

    void aBlockIsDesignedOnARaggedShore()
    {
        start();
        Driver& user = *m_user;
        user.newMap("block");
        user.build("road", {49, 50}, Tile{49, 78});
        for (int y = 48; y < 78; y += 3) {
            paint("water", {69 + y * 5 % 7, y}, {80, y + 2});
        }
        select({52, 52, 24, 24});
        design("24");
        user.takeScreenshot("plan-shore");
        const QString promise = user.text("advisor.preview1");
        QVERIFY(promise.section(' ', 0, 0).toInt() >= 30);
        user.click("advisor.apply1");
        ROAM_CONTAINS(summary(), promise);
        user.takeScreenshot("plan-shore-built");
        QCOMPARE(user.rows("problems.list"), QStringList());
    }

    void aCityOfOverSixThousandFeedsItself()
    {
        start();
        Driver& user = *m_user;
        user.newMap("city");
        showWholeMap();
        user.build("road", {10, 40}, Tile{100, 40});
        user.chooseBrush("city.stamp.long_block", "long block");
        for (const int x : {28, 48, 68}) {
            user.clickMap(Tile{x, 53}.centre());
        }
        user.takeScreenshot("city-1");
        ROAM_CONTAINS(summary(), "▼ Farms");

        paint("meadow", {20, 4}, {72, 29});
        for (const int x : {26, 46, 66}) {
            buildYard(x, 11);
            for (const int side : {x - 2, x + 2}) {
                user.build("wheat_farm", {side, 12}, Tile{side, 27});
            }
            for (const int side : {x - 3, x + 2}) {
                user.build("granary", {side, 31}, Tile{side, 35});
            }
        }
        for (const int x : {36, 56}) {
            buildYard(x, 16);
            user.build("storehouse", {x + 2, 32}, Tile{x + 2, 35});
            user.build("olive_press", {x - 2, 29}, Tile{x - 2, 35});
            user.build("carding_shed", {x + 1, 22}, Tile{x + 1, 26});
            user.build("growers_lodge", {x - 2, 22}, Tile{x - 2, 24});
            user.build("olive_tree", {x - 5, 4}, Tile{x - 1, 8});
            user.build("sheep", {x + 1, 4}, Tile{x + 5, 8});
        }
        user.takeScreenshot("city-2");
        for (const int x : {16, 78}) {
            buildYard(x, 32);
            user.build("drama_school", {x - 2, 33}, Tile{x - 2, 36});
        }
        buildYard(88, 28);
        user.build("palace", {93, 32});
        user.takeScreenshot("city-3");
        QCOMPARE(user.rows("problems.list"), QStringList());
        ROAM_CONTAINS(summary(), "129 townhouses");
        ROAM_CONTAINS(summary(), "7,740 people");
        QVERIFY2(!summary().contains("▼"), qPrintable(summary()));
    }
};

ROAM_TEST(TestPlanABlock)
#include "test_plan_a_block.moc"
