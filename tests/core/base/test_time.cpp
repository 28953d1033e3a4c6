#include "core/base/time.h"
#include "core/engine/calendars.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/registry/built_in_registry.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

class TestTime : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsDurations()
    {
        const auto ticks = [](const char* text) {
            return must(parseDuration(text, zeus::calendar().units));
        };
        QCOMPARE(ticks("7t"), 7);
        QCOMPARE(ticks("51f"), 153);
        QCOMPARE(ticks("2d"), 153);
        QCOMPARE(ticks("1mo"), 816 * 3);
        QCOMPARE(ticks("1y"), 12 * 816 * 3);
        QCOMPARE(ticks("1.5s"), 90);
        QCOMPARE(ticks(" 2 MIN "), 7200);
        QCOMPARE(ticks("\u00a0 2\u202fmin\u00a0"), 7200);
        QCOMPARE(ticks("72h"), 15'552'000);
    }

    void namesWhatIsWrongWithADuration()
    {
        const auto cause = [](const char* text) {
            return failureOf(parseDuration(text, Scene(builtInRegistry())));
        };
        ROAM_CONTAINS(cause("3d"), "no city");
        ROAM_CONTAINS(cause("3m"), "unknown unit \"m\"");
        ROAM_CONTAINS(cause("12"), "not a duration");
        ROAM_CONTAINS(cause("-1s"), "not a duration");
        ROAM_CONTAINS(cause(""), "not a duration");
        ROAM_CONTAINS(cause("1e30h"), "over the limit");
    }

    void readsEverySpellingOfATime()
    {
        constexpr UtcSeconds noon = 1'767'268'800; // date -u -d 2026-01-01T12:00 +%s
        for (const char* text : {"2026-01-01T12:00:00Z", "2026-01-01t12:00z", "2026-01-01 12:00",
                                 "2026-01-01T14:00:00+02:00", "2026-01-01 12:00:00 UTC",
                                 "2026-01-01T12:00:00.000Z", "2026-01-01T13:00:00.25+01:00"}) {
            QCOMPARE(must(parseUtc(text)), noon);
        }
        QCOMPARE(utcText(noon), "2026-01-01T12:00:00Z");
        for (const char* text :
             {"2026-02-30", "01/02/2026", "2026-01-01T25:00", "26-01-01", "2026-01-01T12:00.5",
              "1000-01-01T00:00+01:00", "9999-12-31T23:59-01:00"}) {
            ROAM_CONTAINS(failureOf(parseUtc(text)), "ISO 8601");
        }
    }

    void labelsCityDays()
    {
        const auto& cityDateText = zeus::calendar().scales.front().fullText;
        QCOMPARE(cityDateText(0), "Year 1, month 1, day 1");
        QCOMPARE(cityDateText(Tick{51} * 3), "Year 1, month 1, day 3");
        QCOMPARE(cityDateText(Tick{815} * 3), "Year 1, month 1, day 32");
        QCOMPARE(cityDateText(Tick{3} * 12 * 816), "Year 2, month 1, day 1");
    }
};

ROAM_TEST(TestTime)
#include "test_time.moc"
