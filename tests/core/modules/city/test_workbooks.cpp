#include "core/document/open.h"
#include "core/io/files.h"
#include "core/modules/city/formats/workbook.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"
#include "tests/support/zip.h"

using namespace roam;
using namespace roam::test;

namespace {

Result<TextPages> workbookOf(const std::string& bytes)
{
    const Scratch scratch;
    return readWorkbook(scratch.write("book", QByteArray::fromStdString(bytes)));
}

std::string odsOfRows(const std::string& rows)
{
    return zipped({{"content.xml", "<d><table name='One'>" + rows + "</table></d>"}});
}

std::string xlsxOfSheet(const std::string& sheet)
{
    return zipped(
        {{"xl/workbook.xml", "<workbook><sheet name='One' r:id='a'/></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<R><Relationship Id='a' Target='/xl/s.xml'/>"
          "<Relationship Id='b' Type='x/sharedStrings' Target='t.xml'/></R>"},
         {"xl/t.xml", "<sst><si><r><t>Ho</t></r><r><t>use</t></r><rPh><t>x</t></rPh></si></sst>"},
         {"xl/s.xml", "<worksheet>" + sheet + "</worksheet>"}});
}

} // namespace

class TestWorkbooks : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensTheSheetWithTheBlock()
    {
        for (const char* name : {"workbooks/block.xlsx", "workbooks/block.ods"}) {
            QString warnings;
            const Scene scene = must(openScenario(dataFile(name), [&](const Message& warning) {
                                    warnings += asQString(warning) + '\n';
                                })).scene;
            QCOMPARE(textOf(scene, scene.world.bounds()),
                     "HHHHMM!GGG\nHHHHMM*GGG\n======.GGG\nFF...====X\nFF........\n");
            ROAM_CONTAINS(warnings, "of 3 sheets, \"Block\" is read");
            ROAM_CONTAINS(warnings, "\"My little block\"");
            QCOMPARE(must(readWorkbook(dataFile(name))).pages.at(2).name, "Élite");
        }
    }

    void readsEachKindOfCell()
    {
        const TextPages book = must(workbookOf(xlsxOfSheet(
            "<row><c t='s'><v>0</v></c><c r='C1' t='inlineStr'><is><t>Park</t></is></c></row>"
            "<row r='3'><c t='str'><f>A1</f><v>Road</v></c><c><v>7</v></c></row>"
            "<mergeCell ref='A1:B2'/>")));
        QCOMPARE(book.pages.at(0).text, "House\t←\tPark\n↑\t↑\nRoad\t7\n");
    }

    void repeatsAreBounded()
    {
        const std::string blanks = "<table-row number-rows-repeated='1048000'>"
                                   "<table-cell number-columns-repeated='16384'/></table-row>";
        const auto repeated = [](const std::string& times, const std::string& text) {
            return "<table-row number-rows-repeated='" + times +
                   "'><table-cell number-columns-repeated='" + times + "'><p>" + text +
                   "</p></table-cell></table-row>";
        };
        QCOMPARE(must(workbookOf(odsOfRows(repeated("2", "H") + blanks))).pages.at(0).text,
                 "H\tH\nH\tH\n");
        ROAM_CONTAINS(failureOf(workbookOf(odsOfRows(repeated("2000000000", "H")))),
                      "over 512 rows");
        ROAM_CONTAINS(failureOf(workbookOf(odsOfRows(repeated("500", std::string(999, 'H'))))),
                      "16 MiB of text");
        ROAM_CONTAINS(failureOf(workbookOf(odsOfRows(std::string(65 << 20, ' ')))),
                      "limit of 64 MiB");
        ROAM_CONTAINS(failureOf(workbookOf(odsOfRows(blanks))), "no cell");
    }

    void damageIsNamed()
    {
        ROAM_CONTAINS(failureOf(workbookOf(odsOfRows("<table-row>"))), "damaged: content.xml");
        ROAM_CONTAINS(failureOf(workbookOf(zipped({{"content.xml", "<!DOCTYPE d []><d/>"}}))),
                      "damaged");
        ROAM_CONTAINS(failureOf(workbookOf(xlsxOfSheet("<row><c t='s'><v>9</v></c></row>"))),
                      "damaged: xl/s.xml");
        ROAM_CONTAINS(failureOf(workbookOf(zipped({{"a.txt", "a"}}))),
                      "xl/workbook.xml is missing");

        const Scratch scratch;
        const std::string whole = must(readFile(dataFile("workbooks/block.xlsx"), mebibyte));
        std::string altered = whole;
        altered[whole.find("xl/worksheets/sheet2.xml") + 100] ^= 0x55;
        for (const auto& [bytes, error] : {std::pair(whole.substr(0, whole.size() / 2), "cut off"),
                                           std::pair(altered, "damaged")}) {
            const Outcome run =
                runCli({"convert", scratch.write("bad.xlsx", QByteArray::fromStdString(bytes)),
                        scratch.write("out.txt", "=\n")});
            QCOMPARE(run.status, 1);
            ROAM_CONTAINS(run.err, error);
            QCOMPARE(scratch.read("out.txt"), "=\n");
        }
    }
};

ROAM_TEST(TestWorkbooks)
#include "test_workbooks.moc"
