#include "core/modules/fauna/formats/path_csv.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

Outcome pages(const QByteArray& path, const QString& options)
{
    const Scratch scratch;
    std::vector<std::string> arguments{"pages", "--path", scratch.write("walk.csv", path)};
    for (const QString& word : options.split(' ')) {
        arguments.push_back(word.toStdString());
    }
    return runCli(arguments);
}

} // namespace

class TestPagesCommand : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsARowForEachPlace()
    {
        const Outcome outcome =
            pages("x,y\n505,505\n509.99,500\n510,500\n520,499\n620,499\n0,0\n1000,1000\n",
                  "--size 1000 --leaf 10 --radius 3");
        QCOMPARE(outcome.out,
                 "step,page_x,page_y,found_by,active_pages,entered,left,active_animals\n"
                 "1,50,50,descent,49,49,0,0\n"
                 "2,50,50,same,49,0,0,0\n"
                 "3,51,50,neighbour,49,7,7,0\n"
                 "4,52,49,neighbour,49,13,13,0\n"
                 "5,62,49,descent,49,49,49,0\n"
                 "6,0,0,descent,16,16,49,0\n"
                 "7,99,99,descent,16,16,16,0\n");
        QCOMPARE(outcome.status, 0);
    }

    void keepsALeafOfAnySizeExact()
    {
        const QList<CsvRow> rows = csvRows(
            pages("x,y\n3.3,3.299\n713999.9,110000\n", "--size 714000 --leaf 1.1 --radius 0").out);
        QCOMPARE(rows.at(0)["page_x"] + " " + rows.at(0)["page_y"], "3 2");
        QCOMPARE(rows.at(1)["page_x"] + " " + rows.at(1)["page_y"], "649090 100000");
    }

    void spreadsTheAnimalsEvenly()
    {
        const auto awake = [](const QString& options) {
            return csvRows(pages("x,y\n50,50\n", "--leaf 10 --animals 40000 " + options).out)
                .at(0)["active_animals"]
                .toInt();
        };
        QCOMPARE(awake("--size 95 --radius 9"), 40'000);
        // 49 of 400 pages hold 4,900, with a standard deviation of 66.
        ROAM_NEAR(awake("--size 200 --radius 3"), 4900, 4 * 66);
        QCOMPARE(awake("--size 200 --radius 3 --seed 1"), awake("--size 200 --radius 3"));
        QVERIFY(awake("--size 200 --radius 3 --seed 2") != awake("--size 200 --radius 3"));
    }

    void refusesWhatIsPastALimit()
    {
        const auto refusal = [](const QString& options) {
            const Outcome outcome = pages("x,y\n5,5\n5,101\n", options);
            return outcome.status == 1 && outcome.out.isEmpty() ? outcome.err : QString();
        };
        ROAM_CONTAINS(refusal("--size 1e12 --leaf 10 --radius 3"), "1 to 1048576");
        ROAM_CONTAINS(refusal("--size 200 --leaf 0 --radius 3"), "--leaf: 0 is outside");
        ROAM_CONTAINS(refusal("--size 200 --leaf 10 --radius -1"), "0 to 64");
        ROAM_CONTAINS(refusal("--size 200 --leaf 10 --radius 3 --animals 99999999999"),
                      "0 to 1000000");
        ROAM_CONTAINS(refusal("--size 100 --leaf 10 --radius 3"),
                      "walk.csv: line 3: y: 101 is off the map");
    }

    void readsAPathAsPeopleSaveIt()
    {
        for (const char* text :
             {"x,y\n1.5,2\n30,40", "# x,y\n1.5,2\n30,40", "X;Y\n1,5;2\n30;40\n",
              "x\ty\n1,5\t2\n\n30\t40\n",
              "Walk in x and y\n\nx , y,\n1.5, 2,\n,,\n# turn\n30,40,\n", "x  y\n 1.5  2\n30 40\n",
              "note,Y (m),X (m)\n\"a, b\",2,\"1,5\"\n,40,3e1\n", "sep=;\nx;y\n1,500;2\n30;40\n"}) {
            QVERIFY2(must(parsePath(text, 100)) == std::vector<Point>({{1.5, 2}, {30, 40}}), text);
        }
    }

    void namesWhatIsWrongWithAPath()
    {
        const auto cause = [](const char* text) { return failureOf(parsePath(text, 5000)); };
        ROAM_CONTAINS(cause(""), "x,y");
        ROAM_CONTAINS(cause("1,2\n3,4\n"), "x,y");
        QCOMPARE(cause("x,y\n\n1,north\n"), "line 3: y: \"north\" is not a number");
        QCOMPARE(cause("x,y\n1\n"), "line 2: y: the cell is empty");
        ROAM_CONTAINS(cause("x,y\n1,5,2,5\n"), "line 2: 4 cells under a header of 2");
        ROAM_CONTAINS(cause("x,y\n\"1,234\",2\n"), "thousands or decimals");
        ROAM_CONTAINS(cause("x;y\n1.234;2,5\n"), "thousands or decimals");
        ROAM_CONTAINS(cause("x,y\n1,1\n#N/A,2\n"), "line 3");
        ROAM_CONTAINS(cause("x,y\n\n"), "no places");
        ROAM_CONTAINS(cause("x,y\nnan,2\n"), "not a number");
    }
};

ROAM_TEST(TestPagesCommand)
#include "test_pages_command.moc"
