#include "core/base/text.h"
#include "core/document/open.h"
#include "core/io/json.h"
#include "core/modules/city/formats/layout_reading.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/formats/layout_words.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;

namespace {

Result<LayoutReading> readPost(std::string_view text, const SignAnswers& answers = {})
{
    return readLayout(text, *blankCity(1, 1).design<Design>().catalogue, answers);
}

QString gridOfPost(std::string_view text, const SignAnswers& answers = {})
{
    return asQString(layoutText(must(readPost(text, answers)).layout).text);
}

QString notesOfPost(std::string_view text)
{
    return asQString(join(must(readPost(text)).notes, verbatim("\n")));
}

} // namespace

class TestLooseLayouts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensWhatPlayersWrote_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("warning");
        QTest::newRow("glyphy-dot-filler.txt")
            << "HHHHHHFF\nHHHHHHFF\n========\nHHHHMMHH\nHHHHMMHH\n"
            << "8 buildings are named once";
        QTest::newRow("excel-merged-cells.tsv") << "HHHHFF\nHHHHFF\n=====X\n"
                                                << "3 buildings are named once";
        QTest::newRow("forum-words.tsv")
            << ".....RRRRR\n.....RRRRR\n.....RRRRR\nHH!**RRRRR\nHH!**RRRRR\n=====X....\n-----....."
               "\n"
            << "row 0, column 5 (line 1): the theatre needs 5 x 5 tiles";
        QTest::newRow("grid-with-legend.txt") << "HHHHFF.\nHHHHFF.\n======X\n"
                                              << "the legend gives 3 signs";
        QTest::newRow("forum-code-tags.txt") << "HHFF\nHHFF\n====\n" << "tags";
        QTest::newRow("own-type-copied.txt")
            << "# type = {\"name\": \"wheat_farm\", \"width\": 2, \"height\": 2}\n# 1 = wheat_farm "
               "(2 x 2)\n"
               ".........\n.........\n.........\n..11.11..\n..11.11..\n.........\n.........\n"
            << "\"1\" is drawn 2 x 2, but the wheat farm is 3 x 3";
    }

    void opensWhatPlayersWrote()
    {
        QFETCH(const QString, grid);
        QFETCH(const QString, warning);
        const Scratch scratch;
        const Outcome run =
            runCli({"convert", dataFile(std::string("cases/layouts/") + QTest::currentDataTag()),
                    scratch.path("city.roam")});
        QCOMPARE(run.status, 0);
        ROAM_CONTAINS(run.err, warning);
        const Scene scene = must(openScenario(scratch.path("city.roam"))).scene;
        QCOMPARE(asQString(textOf(scene, scene.world.bounds())), grid);
    }

    void readsEachWayOfWriting_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << text; };
        row("spaces", "H H F F *\nH H F F .\n= = = = X");
        row("spaces, indented", "  H  H  F  F  *\n  H  H  F  F\n  =  =  =  =  X");
        row("short form with blanks", "H F *\n\n====X");
        row("short form, spaced", "H . F . *\n. . . . .\n= = = = X");
        row("words between spaces",
            "house house ftn ftn park\nhouse house ftn ftn .\nrd rd rd rd RB");
        row("French, plurals", "Maisons;;FONTAINE;;Jardins\n;;;;\nRoute;Rue;Rue;Rue;Barrière");
        row("Markdown table", "| Hut | | Fountain | | Garden |\n|---|---|---|---|---|\n"
                              "| | | | | |\n| = | = | = | = | X |");
        row("fences", "Try this:\n```text\nHHFF*\nHHFF.\n====X\n```\nIt works for me.");
        row("tags on the rows", "[CODE]HHFF*\nHH[b]FF[/b].\n====X[/CODE]");
        row("prose", "hi all, here is my block\n17 x 26\n\nHHFF*\nHHFF.\n====X\n\nEnjoy!");
        row("double spaced", "HHFF*\n\nHHFF.\n\n====X");
        row("legend above",
            "Key:\nc - common housing\nw: Fountain (2x2)\nr = road, b = road block\n\n"
            "ccww*\nccww.\nrrrrb");
        row("legend with #", "# r = road\n# g = garden\nHHFFg\nHHFF.\nrrrrX");
        row("legend, name first", "HHFFo\nHHFF.\n++++X\ngarden = o\nroad = +");
        row("legend in both cases", "h = house\nH = fountain\nhhHH*\nhhHH.\n====X");
        row("# as a sign", "[code]\nHHFF*\nHHFF.\n####X\n[/code]\n# = road");
        row("other scripts", "д = house\n█ = road\nддFF*\nддFF.\n████X");
        row("legend in cells", "Hs\t\tWa\t\t*\n\t\t\t\t\n=\t=\t=\t=\tX\n\nHs\tHouse\nWa\tFountain");
        row("legend of a word", "# Big well = fountain\nHouse,,Big well,,*\n,,,,\n=,=,=,=,X");
        row("wrapped cell", "\"Common\nhouse\"\t\tF\t\t*\n\t\n=\t=\t=\t=\tX");
        row("rulers", ",1,2,3,4,5\n1,H,H,F,F,*\n2,H,H,F,F\n3,=,=,=,=,X");
        row("merge marks", "House\t←\tFountain\t←\tPark\n↑\t↑\t↑\t↑\nRoad\t←\t←\t←\tX");
    }

    void readsEachWayOfWriting()
    {
        QFETCH(const QString, text);
        const LayoutReading reading = must(readPost(text.toStdString()));
        QCOMPARE(asQString(layoutText(reading.layout).text), "HHFF*\nHHFF.\n====X\n");
        QVERIFY(reading.needsReview && !reading.fault);
        QVERIFY(!reading.notes.empty());
    }

    void exactTextKeepsItsMeaning()
    {
        QCOMPARE(gridOfPost("= = ="), "=.=.=\n");
        QCOMPARE(gridOfPost("HH\nHH", {{"h", "road"}}), "HH\nHH\n");
        QVERIFY(!must(readPost("# Mine\nHH\nHH\n==")).needsReview);
        QCOMPARE(gridOfPost("# - = road\n---"), "---\n");
        ROAM_CONTAINS(notesOfPost("# - = road\n---"), "keeps its usual meaning, avenue strip");
        QCOMPARE(gridOfPost("- = road\n---"), "===\n");
        ROAM_CONTAINS(notesOfPost("HH\nHH\n##\n# = road"), "are read as comments");

        constexpr std::string_view fenced = "```\nHHFF\nHHFF\n```";
        QCOMPARE(gridOfPost(fenced), "```.\nHHFF\nHHFF\n```.\n");
        ROAM_CONTAINS(notesOfPost(fenced), "Markdown fences");
        QCOMPARE(gridOfPost(fenced, {{"```", "empty"}}), "HHFF\nHHFF\n");
    }

    void anUnknownSignIsAskedAbout()
    {
        constexpr std::string_view text = "Q = quarry\nHHQQ§\nHHQQ§\n=====";
        const LayoutReading reading = must(readPost(text));
        QStringList unknown;
        for (const SignReading& sign : reading.signs) {
            if (sign.source == SignReading::Source::Unknown) {
                unknown << asQString(sign.key + " " + std::to_string(sign.cells));
            }
        }
        QCOMPARE(unknown.join(", "), "quarry 4, § 2");
        QCOMPARE(reading.gaps.size(), 6U);
        QCOMPARE(gridOfPost(text, {{"quarry", "type:podium"}, {"§", "water"}}),
                 "HHPP~\nHHPP~\n=====\n");
        ROAM_CONTAINS(gridOfPost(text, {{"quarry", "plain_building"}}),
                      "\"label\": \"quarry\", \"width\": 2, \"height\": 2");

        const Scratch scratch;
        const Outcome run = runCli({"convert", scratch.write("b.txt", "[code]\nHH\nHH§\n[/code]"),
                                    scratch.path("b.roam")});
        QCOMPARE(run.status, 1);
        ROAM_CONTAINS(run.err, "row 1, column 2 (line 3): unknown sign \"§\"");
        ROAM_CONTAINS(run.err, "\"# § = park\"");
    }

    void whatIsLeftOutIsSaid()
    {
        constexpr std::string_view hemmedIn =
            "Road,Road,Road,House,House\nRoad,Gym,Road,House,House\nRoad,Road,Road";
        QCOMPARE(gridOfPost(hemmedIn), "===HH\n=.=HH\n===..\n");
        ROAM_CONTAINS(notesOfPost(hemmedIn), "1 cell of \"Gym\" is left out");
        ROAM_CONTAINS(notesOfPost("HHFF\nHHFF\nAnd a smaller one:\nPP\nPP"),
                      "2 other rows, from line 4");
        ROAM_CONTAINS(failureOf(readPost("Dear all\n--------\nsee you on Monday")),
                      "ordinary text");
    }

    void anAvenueHasARoadAndAStrip()
    {
        QCOMPARE(gridOfPost("Plaza,Plaza,Plaza\nPlaza,Plaza,Plaza"), "===\n---\n");
        QCOMPARE(gridOfPost("Plaza,Plaza,Plaza\nRoad,Road,Road"), "---\n===\n");
        QCOMPARE(gridOfPost("Blvd,Blvd,Blvd,Blvd"), "++++\n====\n++++\n");
    }

    void vendorsGoOnTheirAgora()
    {
        const auto marketIn = [](std::string_view text) {
            const Layout layout = must(readPost(text)).layout;
            const Building& market = layout.buildings.at(0);
            return asQString(std::to_string(layout.buildings.size()) + " " + market.type + " " +
                             join(market.vendors.value_or(std::vector<std::string>{"usual"})));
        };
        QCOMPARE(marketIn("# w = wine_vendor\nAAwwAA\nAAwwAA\n======"),
                 "1 common_agora , wine_vendor, ");
        QCOMPARE(marketIn("Food,,Fleece,,Oil,\n,,,,,\n=,=,=,=,=,="), "1 common_agora usual");
        QCOMPARE(marketIn("=,=,=,=,=,=\nOil,,Food,,Wine,\n,,,,,"),
                 "1 common_agora oil_vendor, food_vendor, wine_vendor");
        QCOMPARE(
            marketIn("Food,,Fleece,,Oil,\n,,,,,\n=,=,=,=,=,=\nWine,,,,Arms\n,,,,,"),
            "1 grand_agora food_vendor, fleece_vendor, oil_vendor, wine_vendor, , arms_vendor");
        ROAM_CONTAINS(must(readPost("Food,,Food,,Oil,\n,,,,,\n=,=,=,=,=,=")).fault->message(),
                      "one of each sort");
    }

    void landIsLaidUnderWhatNeedsIt()
    {
        const Scene scene = cityOf("# 1 = fishery\n# 2 = sheep\n..~~\n211~\n.11~\n..~~");
        QCOMPARE(scene.design<Design>().at({1, 1})->turn, 1);
        QVERIFY(scene.world.land.at({2, 1}) == Land::Water &&
                scene.world.land.at({2, 2}) == Land::Water);
        QVERIFY(scene.world.land.at({1, 1}) == Land::Grass);
        QVERIFY(scene.world.land.at({0, 1}) == Land::Meadow);
        ROAM_CONTAINS(notesOfPost("# 2 = sheep\n22"), "meadow is laid under 2 buildings");
        ROAM_CONTAINS(notesOfPost("# 1 = fishery\n11\n11"), "its turn is a guess");
    }

    void everySynonymMeansWhatItIsListedFor()
    {
        const std::shared_ptr<const Catalogue> catalogue =
            blankCity(1, 1).design<Design>().catalogue;
        const ExactSigns signs(*catalogue, *catalogue);
        const LayoutWords words(signs);
        const Value listed = must(readJsonFile(":/catalogues/zeus/words.json"));
        for (const auto& [id, synonyms] : *listed.as<Value::Record>()) {
            for (const Value& word : *synonyms.as<Value::List>()) {
                QCOMPARE(asQString(word.text() + " " + LayoutWords::idOf(words.find(word.text()))),
                         asQString(word.text() + " " + id));
            }
        }
    }

    void textPastALimitIsRefused()
    {
        ROAM_CONTAINS(failureOf(readPost("H." + std::string(600, '='))), "at most 512 rows of 512");
        ROAM_CONTAINS(failureOf(readPost(std::string(17 << 20, '='))), "at most 16 MiB");
    }

    void rowsThatStartWithAHashAreAskedAbout()
    {
        constexpr std::string_view exact = "HHFF\nHHFF\n####\nHHHH\nHHHH\n";
        const LayoutReading asked = must(readPost(exact));
        QVERIFY(asked.needsReview);
        QCOMPARE(gridOfPost(exact, {{asked.signs.back().key, "road"}}),
                 "HHFF\nHHFF\n====\nHHHH\nHHHH\n");
        const std::string ringed =
            "########\n" + QString("#HHHHHH#\n").repeated(6).toStdString() + "########\n";
        ROAM_CONTAINS(must(readPost(ringed)).fault.value().cause, "#");
        QCOMPARE(gridOfPost(ringed, {{"#", "road"}}), asQString(ringed).replace('#', '='));
    }

    void exactTextCanBeCorrectedButNotByRememberedAnswers()
    {
        constexpr std::string_view text = "HHWW\nHHWW\n----\n";
        const std::vector<SignReading> signs = must(readPost(text)).signs;
        QCOMPARE(signs.size(), 3U);
        QCOMPARE(gridOfPost(text, {{signs[1].key, "type:fountain"}, {signs[2].key, "road"}}),
                 "HHFF\nHHFF\n====\n");
        QCOMPARE(gridOfPost(text, {{"w", "type:fountain"}}), asQString(text));
    }

    void plainLegendsAndQuotesAreRead()
    {
        ROAM_CONTAINS(
            must(readPost("HHWW\nHHWW\n====\nLegend: H=housing, W=well\n")).fault.value().cause,
            "well");
        QCOMPARE(gridOfPost("HHPP\nHHPP\n====\nP  Park\nH  House\n"), "HH**\nHH**\n====\n");
        QCOMPARE(gridOfPost("> HHFF\n> HHFF\n> ====\n"), "HHFF\nHHFF\n====\n");
    }
};

ROAM_TEST(TestLooseLayouts)
#include "test_loose_layouts.moc"
