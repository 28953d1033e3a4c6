#include "core/base/text.h"
#include "core/document/open.h"
#include "core/modules/city/formats/layout_text.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

constexpr std::string_view clean = "HH.FF~\nHH.FF.\n......\n==X===\n";

/// The text as it is written again, or the error.
QString reread(std::string_view text)
{
    const Result<Layout> layout = parseLayoutText(text, blankCity(1, 1));
    return asQString(layout ? layoutText(*layout).text : layout.error().message());
}

} // namespace

class TestLayoutText : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRowsAndColumnsFromZero()
    {
        const Scene scene = cityOf("# Two houses\n.HHHH\n.HHHH\n\n# A shore\n~X=");
        const auto& design = scene.design<Design>();
        QCOMPARE(design.buildings.size(), 2);
        QVERIFY(design.at({1, 0}) != nullptr && design.at({3, 0}) != nullptr);
        QVERIFY(scene.world.land.at({0, 3}) == Land::Water);
        QCOMPARE(scene.world.building.at({1, 3}).id, structure::roadblock);
        QCOMPARE(scene.world.building.at({2, 3}).id, structure::road);
    }

    void readsWhatPeopleAndSpreadsheetsSave_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) {
            QTest::newRow(name) << QByteArray(text);
        };
        row("lower case, blanks", "hh ff~\nhh ff\n\n==x===");
        row("CRLF, BOM", "\xef\xbb\xbfHH.FF~\r\nHH.FF.\r\n\r\n==X===\r\n\r\n");
        row("from a web page", "HH\u00a0FF~\nHH\u00a0FF\u00a0\n\u00a0\n==X===");
        row("CR", "HH.FF~\rHH.FF.\r\r==X===\r");
        row("empty lines round it", "\n\nHH.FF~\nHH.FF.\n\n==X===\n\n\n");
        row("stray tabs", "HH.FF~\t\nHH.FF.  \n\n==X===\t\n");
        row("tabs, ragged", "H\tH\t\tF\tF\t~\nH\tH\t\tF\tF\n\t\t\n=\t=\tX\t=\t=\t=\t\t\n\t\t\n");
        row("semicolons", "sep=;\nH;H;;F;F;~\nH;H;;F;F;\n;;;;;\n'=;'=;X;'=;'=;'=\n");
        row("quotes",
            "\"# Mine, new\",,\n\"H\",\"H\",\"\",\"F\",\"F\",\"~\"\nH, H, ., F, F\n\n=,=,X,=,=,=");
        row("title", "My first block, v2\n\nHH.FF~\nHH.FF.\n\n==X===\n");
        row("title in a sheet",
            "Housing block;;;;;\n;;;;;\nH;H;;F;F;~\nH;H;;F;F;\n;;;;;\n=;=;X;=;=;=\n");
        row("names", "House,house,,F,F,~\nH,H,,F,fountain\n\n=,=,X,=,=,=");
    }

    void readsWhatPeopleAndSpreadsheetsSave()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(reread(text.toStdString()), asQString(clean));
    }

    void namesTheRowAndColumnOfAFault()
    {
        ROAM_CONTAINS(reread("# Mine\n====\n==?="), "row 1, column 2 (line 3): unknown sign \"?\"");
        ROAM_CONTAINS(reread("====\n=é=?"), "row 1, column 1 (line 2): unknown sign \"é\"");
        ROAM_CONTAINS(reread("...\n.HH\n.H."), "row 1, column 1 (line 2): the house that starts "
                                               "here is 2 x 2 tiles, but row 2, column 2");
        ROAM_CONTAINS(reread("...\nHHH\nHHH"), "row 1, column 2");
        ROAM_CONTAINS(reread("=,=\n=,HH"), "row 1, column 1 (line 2): unknown sign \"HH\"");
        ROAM_CONTAINS(reread("# 1 = palaec\n.\n1"), "did you mean \"palace\"");
        ROAM_CONTAINS(reread("..\nHH\n\nHH"),
                      "cut by line 3: an empty line inside the grid is a row");
        ROAM_CONTAINS(reread("=,=\nNotes,"), "line 2): unknown sign \"Notes\"");
        ROAM_CONTAINS(reread("HFH\n==="), "row 0, column 0");
        ROAM_CONTAINS(reread("MY BLOCK\n==="), "if this line is a title, start it with #");
        ROAM_CONTAINS(reread("# Nothing\n\n"), "no grid");
        ROAM_CONTAINS(reread(std::string(3000, '=')), "at most 2048");
        ROAM_CONTAINS(reread("=" + std::string(3000, '\n') + "="), "at most 2048");
    }

    void holdsEveryTypeInEveryTurn()
    {
        Scene scene = blankCity(900, 104);
        const std::vector<std::string> onMeadow{"grapevine", "olive_tree", "orange_tree",
                                                "sheep",     "goat",       "cattle"};
        int x = 0;
        const std::shared_ptr<const Catalogue> catalogue = scene.design<Design>().catalogue;
        for (const BuildingType& type : catalogue->types()) {
            for (int turn = 0; turn < type.distinctTurns() && !type.sells; ++turn) {
                const Footprint footprint =
                    Footprint::of(type, Building::of(type, {x, 26 * turn}, turn));
                for (const Tile tile : footprint.tiles) {
                    if (footprint.water.contains(tile) || type.name.ends_with("_farm") ||
                        std::ranges::count(onMeadow, type.name) > 0) {
                        scene.world.land.set(tile, type.water ? Land::Water : Land::Meadow);
                    }
                }
                place(scene, type.name, {x, 26 * turn}, {}, turn);
            }
            x += std::max(type.width, type.height) + 1;
        }
        for (const char* separator : {"", "\t"}) {
            const LayoutText written =
                layoutText(copyLayout(scene, scene.world.bounds()), separator);
            QCOMPARE(join(written.losses), "");
            QVERIFY(must(parseLayoutText(written.text, scene)).buildings ==
                    scene.design<Design>().buildings);
        }
    }

    void holdsEveryGround() { QCOMPARE(reread(".`:&^~%=X-+/"), ".`:&^~%=X-+/\n"); }

    void saysWhatItCannotHold()
    {
        Scene scene = cityOf("``");
        place(scene, "fountain", {}, {.speedValue = 7});
        QCOMPARE(join(layoutText(copyLayout(scene, {0, 0, 6, 6})).losses, verbatim("; ")),
                 "the land under 2 built tiles");
    }

    void opensAsACity()
    {
        const Scratch scratch;
        const Scene scene =
            must(openScenario(scratch.write("Block.CSV", "F;F;=\r\nF;F;=\r\n"))).scene;
        QCOMPARE(scene.name, "Block");
        QCOMPARE(textOf(scene, scene.world.bounds()), "FF=\nFF=\n");
        ROAM_CONTAINS(failureOf(openScenario(scratch.write("bad.txt", "=\n?"))),
                      "bad.txt: row 1, column 0");
    }
};

ROAM_TEST(TestLayoutText)
#include "test_layout_text.moc"
