#include "core/base/random.h"
#include "core/engine/calendars.h"
#include "core/engine/destination.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

class TestDestination : public QObject {
    Q_OBJECT

    Scene m_island = must(openScenario("example:island")).scene;
    Scene m_chart = must(openScenario("example:ocean-race")).scene;

    static Tick tickOf(std::string_view text, const Scene& scene)
    {
        return std::get<Tick>(must(parseDestination(text, scene)));
    }

private Q_SLOTS:
    void readsTimes_data()
    {
        // A Zeus frame is 3 ticks, two days are 51 frames, and a month is 816.
        QTest::addColumn<int>("tick");
        QTest::newRow("tick 500") << 500;
        QTest::newRow("500t") << 500;
        QTest::newRow(" Frame 641 ") << 1923;
        QTest::newRow("641f") << 1923;
        QTest::newRow("90 s") << 5400;
        QTest::newRow("1:25.5") << 5130;
        QTest::newRow("3:07:12") << 60 * (3 * 3600 + 7 * 60 + 12);
        QTest::newRow("2 d 03:07:12") << 60 * (2 * 86'400 + 3 * 3600 + 7 * 60 + 12);
        QTest::newRow("Year 1, month 1, day 1") << 0;
        QTest::newRow("day 2") << 3 * 26;
        QTest::newRow("month 3 day 3") << 3 * (2 * 816 + 51);
        QTest::newRow("Y2 M1 D1") << 3 * 12 * 816;
    }
    void readsTimes()
    {
        QFETCH(const int, tick);
        QCOMPARE(tickOf(QTest::currentDataTag(), m_island), tick);
    }

    void whatTheClockShowsLeadsBackToThatMoment()
    {
        RandomStream random{15};
        const Calendar& calendar = *calendarsOf(m_island).front();
        for (int trial = 0; trial < 200; ++trial) {
            const auto tick = static_cast<Tick>(random.below(200'000));
            for (const auto& textOf :
                 {calendar.scales[0].fullText, calendar.scales[1].fullText, calendar.briefText}) {
                const Tick first = tickOf(textOf(tick).english(), m_island);
                QCOMPARE(textOf(first), textOf(tick));
                QVERIFY(first <= tick && (first == 0 || textOf(first - 1) != textOf(tick)));
            }
        }
    }

    void readsADateInUtc()
    {
        m_chart.startUtc = must(parseUtc("2026-02-07"));
        for (const char* text :
             {"2026-02-08 06:00", "2026-02-08 06:00:00 UTC", "2026-02-08T07:00+01:00"}) {
            QCOMPARE(tickOf(text, m_chart), ticksPerSecond * 30 * 3600);
        }
    }

    void readsPlacesAndEntities()
    {
        for (const char* text : {"12, 7", "12,7", "12 7", "(12; 7)"}) {
            QVERIFY2(std::get<Point>(must(parseDestination(text, m_island))) == Point({12.5, 7.5}),
                     text);
        }
        for (const char* text :
             {"-45.5, 170.25", "-45.5 170.25", "45°30'S 170°15'E", "45.5000°S 170.2500°E"}) {
            const LatLon place =
                m_chart.frame.toLatLon(std::get<Point>(must(parseDestination(text, m_chart))));
            ROAM_NEAR(place.lat, -45.5, 1e-9);
            ROAM_NEAR(place.lon, 170.25, 1e-9);
        }
        QCOMPARE(std::get<EntityId>(must(parseDestination("Boat:2", m_chart))).text(), "boat:2");
        QCOMPARE(std::get<EntityId>(must(parseDestination("player", m_island))).text(), "player");
    }

    void readsTheUsersLanguage()
    {
        const auto french = [](const Message& word) {
            return word.english() == "year" ? "an" : word.english();
        };
        QCOMPARE(std::get<Tick>(must(parseDestination("An 2", m_island, french))), 3 * 12 * 816);
    }

    void namesTheCauseOfARefusal_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("9999, 7") << "off the map";
        QTest::newRow("-1, 7") << "off the map";
        QTest::newRow("1, 2, 3") << "two numbers";
        QTest::newRow("month 13") << "up to 12";
        QTest::newRow("day 0") << "whole number from 1";
        QTest::newRow("day 1.5") << "whole number from 1";
        QTest::newRow("day 2 day 3") << "no place or time";
        QTest::newRow("year 99999999") << "longest run";
        QTest::newRow("1999-01-01") << "before the start";
        QTest::newRow("harbour") << "Try 12, 7";
        QTest::newRow("boot:2") << "did you mean";
    }
    void namesTheCauseOfARefusal()
    {
        QFETCH(const QString, cause);
        ROAM_CONTAINS(failureOf(parseDestination(QTest::currentDataTag(), m_island)), cause);
    }
};

ROAM_TEST(TestDestination)
#include "test_destination.moc"
