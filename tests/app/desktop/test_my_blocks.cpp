#include "app/desktop/main_window.h"
#include "app/desktop/widgets/theme.h"
#include "app/editor/document/document.h"
#include "app/editor/tools/toolbox.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/modules/city/model/commands.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/terrain.h"
#include "tests/app/desktop/answers.h"
#include "tests/app/desktop/found.h"
#include "tests/support/run_cli.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QQuickItem>
#include <QSvgRenderer>
#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

class TestMyBlocks : public QObject {
    Q_OBJECT

    static constexpr QKeyCombination saveKey = Qt::CTRL | Qt::Key_B;
    static constexpr QKeyCombination libraryKey = Qt::CTRL | Qt::SHIFT | Qt::Key_B;

    const Scratch m_scratch;
    std::unique_ptr<Driver> m_user;

    void start(const std::string& file)
    {
        m_user.reset();
        m_user = std::make_unique<Driver>(asQString(file), desktop::Workspace::Design);
        m_user->window().resize(1366, 768);
        m_user->settle();
    }

    /// A street of 6 x 3 tiles at 4, 4: two houses and a fountain, with a road below them.
    void startOnStreet()
    {
        const QByteArray bare = (QByteArray(24, '.') + '\n').repeated(4);
        start(m_scratch.write("street.txt", bare +
                                                "....HHHHFF..............\n"
                                                "....HHHHFF..............\n"
                                                "....======..............\n" +
                                                bare.repeated(4)));
    }

    void selectTiles(Tile from, Tile to)
    {
        m_user->click("tool.region");
        m_user->dragMap(from.centre(), to.centre());
    }

    void willName(const QString& name)
    {
        m_user->whenAsked([name](QWidget& dialog) {
            auto& entry = found(dialog.findChild<QLineEdit*>("block.name"), "block.name");
            QTest::keyClicks(&entry, name);
            photograph(dialog, "block-name");
            QTest::keyClick(&entry, Qt::Key_Return);
        });
    }

    void saveStreetAs(const QString& name)
    {
        selectTiles({2, 2}, {11, 8});
        willName(name);
        m_user->press(saveKey);
    }

    static void photograph(QWidget& dialog, const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("ROAMSCOPE_PICTURES"); !folder.isEmpty()) {
            dialog.grab().save(folder + '/' + name + ".png");
        }
    }

    static void clickIn(QWidget& dialog, const QString& name)
    {
        QTest::mouseClick(&found(dialog.findChild<QWidget*>(name), name), Qt::LeftButton);
    }

    static QStringList listed(QWidget& dialog)
    {
        const QString id = "blocks.list";
        const auto& list = found(dialog.findChild<QListWidget*>(id), id);
        QStringList names;
        for (int row = 0; row < list.count(); ++row) {
            names << list.item(row)->text();
        }
        return names;
    }

    /// Opens the library, lets `work` use it once every block is judged, and closes it.
    void inLibrary(const std::function<void(QWidget&)>& work)
    {
        m_user->whenAsked([&](QWidget& dialog) {
            Driver::waitUntil([this] { return !m_user->session().toolbox().blocks().isBusy(); });
            runAbortable([&] { work(dialog); });
            dialog.close();
        });
        m_user->press(libraryKey);
    }

    QStringList paletteFor(const QString& words)
    {
        m_user->press(Qt::CTRL | Qt::Key_F);
        m_user->type(words);
        QStringList labels;
        for (const QVariant& entry : m_user->session().toolbox().library().entries()) {
            labels << entry.toMap()["label"].toString();
        }
        m_user->press(Qt::Key_Escape);
        return labels;
    }

    static QStringList blockFiles() { return QDir(editor::blocksFolder()).entryList(QDir::Files); }

    static const std::vector<city::Building>& buildingsIn(const Scene& scene)
    {
        return scene.design<city::Design>().buildings;
    }

    const Scene& scene() { return m_user->session().document().revision().scene(); }

private Q_SLOTS:
    void cleanup()
    {
        m_user.reset();
        QDir(editor::blocksFolder()).removeRecursively();
        desktop::applyTheme(desktop::chosenTheme());
    }

    void aSavedBlockIsFoundAndStampedAfterARestart()
    {
        startOnStreet();
        QVERIFY(!m_user->item("selection.block.save")->isVisible());
        selectTiles({2, 2}, {11, 8});
        willName("Well lane");
        m_user->click("selection.block.save");
        QVERIFY(m_user->item("block.well-lane")->isVisible());
        ROAM_CONTAINS(m_user->text("notice"), "“Well lane” is in My blocks");
        const QString tip = m_user->item("block.well-lane")->property("tip").toString();
        for (const char* part :
             {"6 × 3", "2 houses · 16 people", "2 huts", "drachmas", "supplies"}) {
            ROAM_CONTAINS(tip, part);
        }

        startOnStreet();
        QCOMPARE(paletteFor("well la"), QStringList{"Well lane"});
        QVERIFY(paletteFor("block").contains("Well lane"));
        QVERIFY(paletteFor("huts").contains("Well lane"));
        QVERIFY(!paletteFor("elite").contains("Well lane"));
        m_user->chooseBrush("block.well-lane", "well");
        m_user->hover({15.5, 15.5});
        m_user->press(Qt::Key_Z);
        m_user->clickMap({15.5, 15.5});
        // Turned clockwise it is 3 x 6 tiles from 14, 13, with the road on its left.
        const auto& design = scene().design<city::Design>();
        QCOMPARE(design.buildings.size(), 6);
        QCOMPARE(found(design.at({15, 13}), "house").type, "house");
        QCOMPARE(found(design.at({15, 17}), "fountain").type, "fountain");
        QCOMPARE(scene().world.building.at({14, 18}).id, structure::road);
    }

    void aBlockKeepsEverything()
    {
        Scenario town = must(newTileWorld(builtInRegistry(), 24, 24, {"city"}));
        const city::BuildingType kiosk{.name = "kiosk", .width = 1, .height = 2};
        const city::BuildingType unused{.name = "unused", .id = 1001};
        std::vector<city::Building> buildings{
            {.at = {4, 4}, .type = "common_agora", .turn = 1, .vendors = {{"", "wine_vendor", ""}}},
            {.at = {8, 4}, .type = "fountain"},
            {.at = {8, 7}, .type = "kiosk", .turn = 1}};
        buildings[1].tuning.staffingPercent = 50;
        QVERIFY(Command(city::SetOwnTypes{{kiosk, unused}}).applyTo(town.scene));
        QVERIFY(Command(PaintLand{Land::Water, {{10, 4, 1, 2}}}).applyTo(town.scene));
        QVERIFY(city::addBuildings(town.scene, buildings));
        must(saveScenario(town, m_scratch.path("town.roam")));
        start(m_scratch.path("town.roam"));
        selectTiles({2, 2}, {12, 11});
        willName("All");
        m_user->press(saveKey);

        const Scene saved = must(openScenario(builtInRegistry(),
                                              editor::blocksFolder().toStdString() + "/all.roam"))
                                .scene;
        const Tile shift = buildingsIn(saved).front().at - buildings.front().at;
        for (city::Building& building : buildings) {
            building.at = building.at + shift;
        }
        QVERIFY(buildingsIn(saved) == buildings);
        QCOMPARE(saved.world.land.at(Tile{10, 5} + shift), Land::Water);
        QCOMPARE(saved.design<city::Design>().catalogue->ownTypes().size(), 1);
        QVERIFY(saved.design<city::Design>().isSupplied());
    }

    void aNameIsOnlyText()
    {
        const QString name = "../<b>A&B</b> %1";
        startOnStreet();
        saveStreetAs(name);
        QCOMPARE(blockFiles(), QStringList{"b-a-b-b-1.roam"});
        QCOMPARE(m_user->item("block.b-a-b-b-1")->property("label").toString(), name);
        ROAM_CONTAINS(m_user->item("block.b-a-b-b-1")->property("tip").toString(),
                      "&lt;b&gt;A&amp;B");
        willName("b a b b 1");
        m_user->press(saveKey);
        QCOMPARE(blockFiles().size(), 2);
    }

    void savingOverANameAsksFirst()
    {
        startOnStreet();
        saveStreetAs("Lane");
        const auto savedBuildings = [] {
            const QString path = editor::blocksFolder() + "/lane.roam";
            return buildingsIn(must(openScenario(builtInRegistry(), path.toStdString())).scene)
                .size();
        };
        m_user->press(Qt::Key_Escape);
        selectTiles({2, 2}, {5, 8});
        for (const auto& [answer, count] : {std::pair("Cancel", 3U), std::pair("Replace it", 1U)}) {
            QString question;
            willName("lane");
            willAnswer(*m_user, answer, &question);
            m_user->press(saveKey);
            ROAM_CONTAINS(question, "already has a block called “Lane”");
            QCOMPARE(savedBuildings(), count);
        }
        QCOMPARE(blockFiles().size(), 1);
    }

    void bareGroundIsNoBlock()
    {
        startOnStreet();
        selectTiles({12, 12}, {15, 15});
        QString error;
        willAnswer(*m_user, "OK", &error);
        m_user->press(saveKey);
        ROAM_CONTAINS(error, "A block needs a road or a whole building");
        QCOMPARE(blockFiles(), QStringList());
    }

    void theLibraryRenamesExportsDeletesImportsAndStamps()
    {
        startOnStreet();
        saveStreetAs("Lane");
        const std::string shared = m_scratch.path("shared.roam");
        inLibrary([&](QWidget& dialog) {
            QCOMPARE(listed(dialog).front(), "Lane");
            willName("Alley");
            clickIn(dialog, "blocks.rename");
            QCOMPARE(listed(dialog).front(), "Alley");
            m_user->whenAskedForFile(shared);
            clickIn(dialog, "blocks.export");
            willAnswer(*m_user, "Cancel");
            clickIn(dialog, "blocks.delete");
            QCOMPARE(blockFiles().size(), 1);
            willAnswer(*m_user, "Delete");
            clickIn(dialog, "blocks.delete");
            QVERIFY(!listed(dialog).contains("Alley"));
            QVERIFY(!dialog.findChild<QWidget*>("blocks.delete")->isEnabled());
        });
        QCOMPARE(blockFiles(), QStringList());
        QCOMPARE(paletteFor("alley"), QStringList());
        ROAM_CONTAINS(runCli({"report", shared}).out, "2 houses · 16 people");

        inLibrary([&](QWidget& dialog) {
            m_user->whenAskedForFile(shared);
            clickIn(dialog, "blocks.import");
            auto* search = dialog.findChild<QLineEdit*>("blocks.search");
            QTest::keyClicks(search, "all");
            QCOMPARE(listed(dialog), QStringList{"Alley"});
            QTest::keyClick(search, Qt::Key_Return);
        });
        m_user->clickMap({15.5, 15.5});
        QCOMPARE(buildingsIn(scene()).size(), 6);
    }

    void aDamagedFileHidesNoBlockAndChangesNothing()
    {
        startOnStreet();
        saveStreetAs("Lane");
        const std::string cut = m_scratch.write("cut.roam", R"({"format": "roam")");
        QVERIFY(QFile::copy(asQString(cut), editor::blocksFolder() + "/a-cut.roam"));
        startOnStreet();
        ROAM_CONTAINS(m_user->text("notice"), "a-cut.roam");
        QCOMPARE(paletteFor("lane").front(), "Lane");
        QString error;
        inLibrary([&](QWidget& dialog) {
            ROAM_CONTAINS(dialog.findChild<QLabel*>("blocks.errors")->text(), "a-cut.roam");
            photograph(dialog, "block-library-damaged");
            m_user->whenAskedForFile(cut);
            willAnswer(*m_user, "OK", &error);
            clickIn(dialog, "blocks.import");
        });
        ROAM_CONTAINS(error, cut);
        QCOMPARE(blockFiles(), (QStringList{"a-cut.roam", "lane.roam"}));
    }

    void blocksAreFoundByTheirLevels_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("dark") << true;
        QTest::newRow("light") << false;
    }
    void blocksAreFoundByTheirLevels()
    {
        QFETCH(const bool, isDark);
        const QString theme = QTest::currentDataTag();
        start(dataFile("zeus/block_17x26.roam"));
        desktop::applyTheme(isDark ? desktop::Theme::Dark : desktop::Theme::Light);
        m_user->press(Qt::CTRL | Qt::Key_A);
        willName("Garden quarter");
        m_user->press(saveKey);
        m_user->takeScreenshot("my-blocks-" + theme);
        QVERIFY(paletteFor("townhouse").contains("Garden quarter"));
        QVERIFY(paletteFor("elite").contains("Elite block"));
        m_user->chooseBrush("city.stamp.small_block", "block");
        ROAM_CONTAINS(m_user->item("city.stamp.small_block")->property("tip").toString(), "people");
        m_user->takeScreenshot("block-search-" + theme);
        inLibrary([&](QWidget& dialog) {
            QVERIFY(dialog.height() <= 720);
            photograph(dialog, "block-library-" + theme);
        });
        m_user->whenAsked([&](QWidget& dialog) {
            const auto* preview = dialog.findChild<QLabel*>("sheet.preview");
            Driver::waitUntil([&] { return !preview->pixmap().isNull(); });
            photograph(dialog, "sheet-dialog-" + theme);
            dialog.close();
            QVERIFY(dialog.height() <= 720);
        });
        m_user->chooseFromMenu({"File", "Export", "Picture sheet…"});
    }

    void theCopiedSheetIsThatOfTheCommandLine()
    {
        startOnStreet();
        const auto drawn = [&](const std::vector<std::string>& options) {
            std::vector<std::string> words{"picture", m_scratch.path("street.txt"), "--out",
                                           m_scratch.path("sheet.png")};
            words.insert(words.end(), options.begin(), options.end());
            runCli(words);
            return QImage(asQString(m_scratch.path("sheet.png")));
        };
        m_user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        const QImage whole = QApplication::clipboard()->image();
        QVERIFY(!whole.isNull());
        QCOMPARE(whole, drawn({}));
        selectTiles({2, 2}, {7, 9});
        m_user->click("selection.sheet.copy");
        QVERIFY(QApplication::clipboard()->image() != whole);
        QCOMPARE(QApplication::clipboard()->image(), drawn({"--area", "2,2,6,8"}));
    }

    void anExportedSvgLooksLikeThePng()
    {
        startOnStreet();
        for (const char* file : {"lane.png", "lane.svg"}) {
            m_user->whenAsked([&](QWidget& dialog) {
                auto* title = dialog.findChild<QLineEdit*>("sheet.title");
                QTest::keyClick(title, Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(title, "Mill & well");
                QTest::keyClick(dialog.findChild<QComboBox*>("sheet.view"), Qt::Key_Down);
                m_user->whenAskedForFile(m_scratch.path(file));
                clickIn(dialog, "sheet.save");
            });
            m_user->chooseFromMenu({"File", "Export", "Picture sheet…"});
            QCOMPARE(m_user->text("notice"), QString("Exported ") + file);
        }
        const QByteArray svg = m_scratch.read("lane.svg");
        QVERIFY(svg.contains(">Mill &amp; well</text>") && svg.contains("#building-"));
        const QImage png(asQString(m_scratch.path("lane.png")));
        QImage rendered(png.size(), QImage::Format_RGB32);
        QPainter painter(&rendered);
        QSvgRenderer(svg).render(&painter);
        painter.end();
        int coloured = 0;
        int different = 0;
        for (const Tile pixel : TileRect{0, 0, png.width(), png.height()}) {
            const QColor wanted = png.pixelColor(pixel.x, pixel.y);
            if (wanted.hsvSaturation() > 80 && wanted.value() > 100) {
                ++coloured;
                different +=
                    std::abs(qGray(wanted.rgb()) - qGray(rendered.pixel(pixel.x, pixel.y))) > 30;
            }
        }
        QVERIFY(coloured > 5000);
        QVERIFY2(different < coloured / 20,
                 qPrintable(QString::number(1.0 * different / coloured)));
    }
};

ROAM_TEST(TestMyBlocks)
#include "test_my_blocks.moc"
