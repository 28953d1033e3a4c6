#include "core/base/random.h"
#include "core/experiments/dotted_names.h"
#include "core/experiments/factor_values.h"
#include "core/io/json.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

Parameter settingOfKind(const QString& kind)
{
    using Kind = Parameter::Kind;
    const std::map<QString, Parameter> settings{
        {"whole", {.kind = Kind::Integer, .value = 0, .min = -5, .max = 1e9}},
        {"real", {.kind = Kind::Real, .value = 0.0, .unit = verbatim("m"), .min = 0, .max = 100}},
        {"flag", {.kind = Kind::Flag, .value = false}},
        {"choice",
         {.kind = Kind::Choice,
          .value = "vmg",
          .choices = {{"wind_angle", verbatim("Wind angle")}, {"vmg", verbatim("VMG")}}}},
        {"text", {.kind = Kind::Text, .value = "Gannet"}},
        {"time", {.kind = Kind::Text, .value = "2026-01-01T00:00:00Z"}},
        {"file", {.kind = Kind::File, .value = ""}}};
    return settings.at(kind);
}

} // namespace

class TestFactorValues : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatUsersType_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* kind, const char* typed, const char* expected) {
            QTest::newRow(typed) << kind << expected;
        };
        row("whole", "4,6, 8 ,", "[4, 6, 8]");
        row("whole", "4; 6;8", "[4, 6, 8]");
        row("whole", "-2..1", "[-2, -1, 0, 1]");
        row("whole", "1 .. 3, 10..30 STEP 10, 7", "[1, 2, 3, 10, 20, 30, 7]");
        row("whole", "0..10 step 4", "[0, 4, 8]");
        row("whole", "3..1 step -1", "[3, 2, 1]");
        row("whole", "5..5", "[5]");
        row("real", "0..0.3 step 0.1", "[0, 0.1, 0.2, 0.3]");
        row("real", "0...2", "[0, 1, 2]");
        row("flag", "Yes, off", "[true, false]");
        row("choice", "wind angle, VMG", R"(["wind_angle", "vmg"])");
        row("text", "48.3,-4.5; 48.4,-4.6", R"(["48.3,-4.5", "48.4,-4.6"])");
        row("text", R"("a; b", 007)", R"(["a; b", "007"])");
        row("file", "../a.pol, b.pol", R"(["../a.pol", "b.pol"])");
        row("time", "2026-12-31T18:00..2027-01-01T06:00 step 6h",
            R"(["2026-12-31T18:00:00Z", "2027-01-01T00:00:00Z", "2027-01-01T06:00:00Z"])");
    }

    void readsWhatUsersType()
    {
        QFETCH(QString, kind);
        QFETCH(QString, expected);
        const auto values = must(readFactorValues(QTest::currentDataTag(), settingOfKind(kind)));
        QCOMPARE(asQString(jsonLine(values.all)), expected);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* kind, const char* typed, const char* cause) {
            QTest::newRow(typed) << kind << cause;
        };
        row("whole", " , ", "the list of values is empty");
        row("whole", "9..3", "the range 9..3 is empty; did you mean 3..9?");
        row("whole", "1..3 step -1", "is empty; its step leads away from its end");
        row("whole", "1..3 step 0", "step of 0");
        row("whole", "1..", "\"\" is not a number");
        row("whole", "1..2 step 0.5", "expected a whole number, found 1.5");
        row("whole", "1..1000000000", "1000000000 values, over the limit of 100000 runs");
        row("whole", "1..60000, 60001..120000", "more values than the limit");
        row("whole", "1-10", "a range as 1..10");
        row("whole", "1..3, 2", "2 is given twice");
        row("real", "1,5; 2,5", "\"1,5\" is not a number");
        row("real", "50, 101", "101 is outside 0 to 100 m");
        row("real", "nan", "not a number");
        row("flag", "maybe", "known: yes, no");
        row("choice", "vmh", "did you mean \"vmg\"?");
        row("text", "\"open", "not closed");
        row("time", "2026-01-01..2026-01-02", "needs a step");
        row("time", "2026-01-02..2026-01-01 step 1h", "is empty");
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, kind);
        QFETCH(QString, cause);
        ROAM_CONTAINS(failureOf(readFactorValues(QTest::currentDataTag(), settingOfKind(kind))),
                      cause);
    }

    void anyListReadsBackFromItsText()
    {
        constexpr std::string_view letters = "a1 ,;\".-";
        RandomStream random{8};
        for (int trial = 0; trial < 500; ++trial) {
            Value::List list;
            for (int item = 0, items = random.between(1, 4); item < items; ++item) {
                std::string text;
                while (std::ssize(text) < item + trial % 4) {
                    text += letters[random.below(letters.size())];
                }
                list.emplace_back(text);
            }
            const std::string typed = factorValuesText(list);
            QVERIFY2(must(readFactorValues(typed, settingOfKind("text"))).all == list,
                     typed.c_str());
        }
    }

    void theEndOfANameStandsForTheShortestThatEndsSo()
    {
        const std::vector<std::string> known{"city.building.speed", "city.speed", "sail.race.polar",
                                             "sail.boat.polar", "fauna.paging.leaf_m"};
        const auto find = [&](const char* name) { return findDotted(msg("setting"), name, known); };
        QCOMPARE(must(find("speed")), 1U);
        QCOMPARE(must(find("building.speed")), 0U);
        ROAM_CONTAINS(failureOf(find("polar")), "could be sail.race.polar or sail.boat.polar");
        ROAM_CONTAINS(failureOf(find("peed")), "did you mean \"city.speed\"?");
        ROAM_CONTAINS(failureOf(find("leaf")), "did you mean \"fauna.paging.leaf_m\"?");
        QCOMPARE(DottedName::parse(" Mode  OF Herd: 3, 4").text(), "mode of herd:3,4");
    }
};

ROAM_TEST(TestFactorValues)
#include "test_factor_values.moc"
