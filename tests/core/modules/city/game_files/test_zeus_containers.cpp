#include "core/base/random.h"
#include "core/document/convert.h"
#include "core/document/file_parts.h"
#include "core/document/format_detection.h"
#include "tests/core/modules/city/game_files/opened_file.h"
#include "tests/support/run_cli.h"
#include "tests/support/zeus_file.h"

#include <QFile>

using namespace roam;
using namespace roam::test;

/// Which files are taken for Zeus's, and what is said of those that cannot be opened.
class TestZeusContainers : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::string write(const QString& name, const std::string& bytes) const
    {
        return m_scratch.write(name, QByteArray::fromStdString(bytes));
    }

    QString refusalOf(const std::string& bytes, const QString& name = "city.sav") const
    {
        return failureOf(openScenario(write(name, bytes)));
    }

    static std::string smallMap(int side) { return ZeusFile(ZeusFile::Kind::Map, side).bytes(); }

private Q_SLOTS:
    void theContentDecidesAndNotTheName()
    {
        for (const char* name : {"a.sav", "a.map", "a.pak", "a.txt", "a.roam", "a"}) {
            QCOMPARE(OpenedFile(write(name, madeUpBytes("sav"))).check().houses.size(), 25U);
            QVERIFY(OpenedFile(write(name, madeUpBytes("map"))).design().buildings.empty());
            QCOMPARE(OpenedFile(write(name, adventureOf({smallMap(20)}))).world().width, 20);
        }
    }

    void bytesMayFollowASave()
    {
        QCOMPARE(OpenedFile(write("a.sav", madeUpBytes("sav") + "more")).check().houses.size(),
                 25U);
    }

    void textThatStartsLikeAMapIsStillText()
    {
        const std::string text = "MAPS = a note\nHH\nHH\n==\n";
        QVERIFY(describeFile(builtInRegistry(), write("a.txt", text)) !=
                msg("a map of Zeus or Poseidon"));
        QVERIFY(!refusalOf(text, "a.txt").contains("cut short"));
    }

    void pharaohIsNamed()
    {
        std::string map = madeUpBytes("map");
        putNumber(map, 4, 160);
        ROAM_CONTAINS(refusalOf(map, "egypt.map"), "Pharaoh");
        std::string save = madeUpBytes("sav");
        putNumber(save, 0, 201);
        ROAM_CONTAINS(refusalOf(save), "Pharaoh");
        ROAM_CONTAINS(refusalOf(std::string("\7\0\0\0", 4) + save), "Pharaoh");
        putNumber(map, 0, 7); // The table now has an entry for the mission's number too.
        ROAM_CONTAINS(refusalOf(map), "Pharaoh");
        putNumber(save, 0, 202);
        QCOMPARE(refusalOf(save), "(no error)");
    }

    void everyCutIsNamed()
    {
        RandomStream random{5};
        for (const std::string& whole :
             {madeUpBytes("map"), madeUpBytes("sav"), adventureOf({madeUpBytes("map")})}) {
            const int size = static_cast<int>(whole.size());
            std::vector lengths{64, 6007, 6012, size - 5000, size - 1};
            for (int cut = 0; cut < 40; ++cut) {
                lengths.push_back(random.between(64, size - 1));
            }
            for (const int length : lengths) {
                ROAM_CONTAINS(refusalOf(whole.substr(0, length)), "cut short");
            }
        }
    }

    void damageIsNamed()
    {
        const auto withWord = [&](std::size_t offset, std::int64_t number) {
            std::string save = madeUpBytes("sav");
            putNumber(save, offset, number);
            return refusalOf(save);
        };
        ROAM_CONTAINS(withWord(4, 301), "damaged");
        ROAM_CONTAINS(withWord(4, 20), "block 35 has 0 bytes, not 1120000");
        ROAM_CONTAINS(withWord(8 + 20 * 17, 2), "damaged");
        ROAM_CONTAINS(withWord(8 + 20 * 17 + 12, 0xFFFF'FFFF),
                      "block 17 is over the limit of 1200000");
        ROAM_CONTAINS(withWord(8 + 20 * 17 + 8, 2), "block 17 has 103968 bytes, not 207936");

        for (const auto& [offset, number] :
             {std::pair(0x2C, 61), {0x34, -1}, {0x34, 200}, {0x34, 228 * 200}}) {
            ZeusFile file(ZeusFile::Kind::Map);
            putNumber(file.scenario(), offset, number);
            ROAM_CONTAINS(refusalOf(file.bytes()), "does not fit the game's grid");
        }
    }

    void aHugeFileIsRefusedUnread()
    {
        const std::string path = write("huge.sav", madeUpBytes("sav"));
        QVERIFY(QFile::resize(asQString(path), 17 * mebibyte));
        ROAM_CONTAINS(failureOf(openScenario(path)), "16 MiB");
    }

    void aChangedFileOpensOrSaysWhyNot()
    {
        RandomStream random{9};
        int opened = 0;
        int refused = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::string bytes = madeUpBytes(trial % 4 == 0 ? "map" : "sav");
            // The table and the packed blocks are near the start.
            const int reach = trial % 2 == 0 ? 2800 : static_cast<int>(bytes.size() / 2);
            for (int change = random.between(1, 6); change > 0; --change) {
                bytes[random.between(64, reach)] = static_cast<char>(random.next());
            }
            const QString refusal = refusalOf(bytes);
            QVERIFY2(refusal == "(no error)" || refusal.contains("damaged") ||
                         refusal.contains("cut short"),
                     qPrintable(refusal));
            ++(refusal == "(no error)" ? opened : refused);
        }
        QVERIFY(opened > 20 && refused > 20);
    }

    void anAdventureOffersEachOfItsMaps()
    {
        for (const int version : {26, 5}) {
            std::string bytes =
                adventureOf({madeUpBytes("map"), smallMap(40), madeUpBytes("map")}, version);
            bytes.replace(1000, smallMap(20).size(), smallMap(20)); // The header has a stale map.
            const std::string path = write("odyssey.pak", bytes);
            const std::vector<Message> parts = partsOf(builtInRegistry(), path);
            QCOMPARE(parts.size(), 3U);
            QCOMPARE(parts[0], "Parent city, 100 × 100 tiles");
            QCOMPARE(parts[1], "Colony 1, 40 × 40 tiles");

            const OpenedFile first(path);
            QCOMPARE(first.world().width, 100);
            ROAM_CONTAINS(first.said(), "holds 3 maps, and the first is opened");
            ROAM_CONTAINS(first.said(), "odyssey.pak#2");
            const OpenedFile second(path + "#2");
            QCOMPARE(second.world().width, 40);
            QCOMPARE(second.said(), "");
            QCOMPARE(OpenedFile(path + "#3").world().width, 100);
            ROAM_CONTAINS(failureOf(openScenario(path + "#4")), "no map #4");
            ROAM_CONTAINS(failureOf(openScenario(path + "#0")), "no map #0");
        }
    }

    void aNumberIsPartOfANameThatExists()
    {
        const std::string path = write("isle.map", smallMap(20));
        ROAM_CONTAINS(failureOf(openScenario(path + "#2")), "leave out #2");
        QCOMPARE(OpenedFile(write("isle.map#2", smallMap(40))).world().width, 40);
    }

    void aBadAdventureIsNamed()
    {
        const std::string map = smallMap(20);
        ROAM_CONTAINS(refusalOf(adventureOf({}), "a.set"), "it is a .set");
        ROAM_CONTAINS(refusalOf(adventureOf({map, map.substr(0, 9000)})),
                      "map 2: the file is cut short");
        ROAM_CONTAINS(refusalOf(adventureOf({map, "something else"})), "damaged");
        ROAM_CONTAINS(refusalOf(adventureOf(std::vector(6, map))), "after 5 maps");
        ROAM_CONTAINS(refusalOf("PACK of another game", "a.pak"), "not an adventure of Zeus");
    }

    void theGamesFilesAreNeverWritten()
    {
        const std::string adventure = adventureOf({smallMap(20)});
        const std::string path = write("kept.pak", adventure);
        ROAM_CONTAINS(failureOf(saveScenario(OpenedFile(path).scenario, path)), "never written");
        QVERIFY(!convertFile(builtInRegistry(), path + "#1", path, ignoreWarning));
        QCOMPARE(m_scratch.read("kept.pak").toStdString(), adventure);
        QVERIFY(!asQString(mapSuffixList(builtInRegistry())).contains("pak"));

        const std::string disguised = write("kept.roam", madeUpBytes("sav"));
        ROAM_CONTAINS(
            failureOf(convertFile(builtInRegistry(), "example:polis", disguised, ignoreWarning)),
            "a saved game of Zeus");
    }

    void theCommandLineChoosesAMapAndReportsTheCheck()
    {
        const std::string path = write("two.pak", adventureOf({madeUpBytes("map"), smallMap(40)}));
        QCOMPARE(runCli({"info", path + "#2", "--json"}).json()["width"], Value(40));
        ROAM_CONTAINS(runCli({"info", path}).err, "#2 Colony 1, 40 × 40 tiles");

        const Outcome report = runCli({"report", dataFile("zeus/made_up.sav"), "--json"});
        ROAM_CONTAINS(report.err, "Appeal matches the save on 100 %");
        QCOMPARE(report.json()["save_check"]["houses_matching"], Value(25));
    }
};

ROAM_TEST(TestZeusContainers)
#include "test_zeus_containers.moc"
