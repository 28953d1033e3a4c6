#include "app/editor/time/tick_rate_limiter.h"
#include "core/base/random.h"
#include "tests/support/test.h"

using namespace roam;

namespace {

/// Returns the rates that a limiter goes through under a steady cost, each once.
QList<int> ratesUnder(TickRateLimiter& limiter, double tickMs, double speed = 1)
{
    QList<int> rates{limiter.ticksPerSecond()};
    for (int reading = 0; reading < 50; ++reading) {
        limiter.addReading(tickMs / 1000, speed);
        if (limiter.ticksPerSecond() != rates.last()) {
            rates << limiter.ticksPerSecond();
        }
    }
    return rates;
}

} // namespace

class TestTickRateLimiter : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsFrom60DownTo15AndBack()
    {
        TickRateLimiter limiter;
        QCOMPARE(ratesUnder(limiter, 1), QList{60});
        QCOMPARE(ratesUnder(limiter, 500), (QList{60, 50, 40, 30, 20, 15}));
        QCOMPARE(ratesUnder(limiter, 1), (QList{15, 20, 30, 40, 50, 60}));
    }

    void aLoadThatSlowedItMustFallWellBackBeforeItRecovers()
    {
        TickRateLimiter limiter;
        QCOMPARE(ratesUnder(limiter, 14), QList{60});
        QCOMPARE(ratesUnder(limiter, 16), (QList{60, 50}));
        QCOMPARE(ratesUnder(limiter, 14), QList{50});
        QCOMPARE(ratesUnder(limiter, 11), (QList{50, 60}));
    }

    void keepsWithinTheUsersLimits()
    {
        TickRateLimiter limiter;
        limiter.setLimits({30, 120});
        QCOMPARE(ratesUnder(limiter, 500), (QList{120, 100, 80, 60, 40, 30}));
        limiter.setLimits({30, 30});
        QCOMPARE(ratesUnder(limiter, 1), QList{30});
        QVERIFY(!limiter.isSlowed());
    }

    void theRatesScaleWithTheGameSpeed()
    {
        TickRateLimiter limiter;
        QCOMPARE(ratesUnder(limiter, 100, 0.1).last(), 60);
        QCOMPARE(ratesUnder(limiter, 2.5, 10).last(), 30);
    }

    void neverHuntsUnderANoisyLoad()
    {
        RandomStream random{1};
        for (int trial = 0; trial < 200; ++trial) {
            TickRateLimiter limiter;
            const double tickS = random.real(0.001, 0.08);
            for (int reading = 0; reading < 100; ++reading) {
                const int before = limiter.ticksPerSecond();
                limiter.addReading(tickS * random.real(0.9, 1.1), 1);
                QVERIFY(limiter.ticksPerSecond() <= before);
            }
        }
    }
};

ROAM_TEST(TestTickRateLimiter)
#include "test_tick_rate_limiter.moc"
