#include "core/base/random.h"
#include "core/engine/history/recording.h"
#include "tests/support/test.h"

using namespace roam;

class TestRecording : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLogKeepsTheNewestEventsAndItsCopiesKeepTheirs()
    {
        constexpr std::size_t limit = 3 * EventLog::pageSize;
        RandomStream random{3};
        EventLog log(limit);
        std::vector<Tick> all;
        for (int round = 0; round < 200; ++round) {
            const EventLog copy = log;
            const std::vector<Tick> allThen = all;
            if (random.below(4) == 0 && log.end() > log.first() + 600) {
                const Tick from = all.back() - random.below(200);
                log.dropFrom(from);
                std::erase_if(all, [&](Tick tick) { return tick >= from; });
            }
            for (int i = random.below(300); i > 0; --i) {
                all.push_back((all.empty() ? 0 : all.back()) + random.below(3));
                log.append({.tick = all.back()});
            }
            QCOMPARE(log.end(), all.size());
            QVERIFY(log.end() - log.first() <= limit);
            for (std::size_t number = log.first(); number < log.end(); number += 7) {
                QCOMPARE(log.at(number).tick, all[number]);
            }
            for (std::size_t number = copy.first(); number < copy.end(); number += 7) {
                QCOMPARE(copy.at(number).tick, allThen[number]);
            }
        }
        QVERIFY(log.first() > 0);
    }

    void droppingBeforeTheOldestEventStillNumbersFromTheStart()
    {
        EventLog log(EventLog::pageSize);
        for (Tick tick = 0; tick < 2000; ++tick) {
            log.append({.tick = tick});
        }
        log.dropFrom(5);
        QCOMPARE(log.first(), log.end());
        log.append({.tick = 5});
        QCOMPARE(log.at(log.firstFrom(0)).tick, 5);
    }

    void aLongTraceIsBoundedAndKeepsItsPeaks()
    {
        RandomStream random{4};
        TimeSeries series;
        for (Tick tick = 0; tick < 300'000; ++tick) {
            series.append(tick, tick == 777 ? 50 : random.real() - (tick == 150'000 ? 50 : 0));
        }
        const std::vector<TimeSeries::Reading>& readings = series.readings();
        QVERIFY(readings.size() <= TimeSeries::maxPoints);
        QVERIFY(std::ranges::is_sorted(readings, {}, &TimeSeries::Reading::tick));
        QCOMPARE(std::ranges::max(readings, {}, &TimeSeries::Reading::value).tick, 777);
        QCOMPARE(std::ranges::min(readings, {}, &TimeSeries::Reading::value).tick, 150'000);
        QCOMPARE(readings[readings.size() - 100].tick, 299'900);
    }

    void aSeriesThatLosesAllItsReadingsIsGone()
    {
        Recording recording;
        recording.addReading("late", 9, 1);
        recording.dropFrom(5);
        QVERIFY(recording.series("late") == nullptr);
    }
};

ROAM_TEST(TestRecording)
#include "test_recording.moc"
