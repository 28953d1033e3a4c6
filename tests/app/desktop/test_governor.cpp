#include "app/editor/time/governor.h"
#include "core/base/random.h"
#include "tests/support/test.h"

using namespace roam;

namespace {

/// The rates that a governor goes through under a steady cost, each once.
QList<int> ratesUnder(Governor& governor, double tickMs, double speed = 1)
{
    QList<int> rates{governor.ticksPerSecond()};
    for (int reading = 0; reading < 50; ++reading) {
        governor.take(tickMs / 1000, speed);
        if (governor.ticksPerSecond() != rates.last()) {
            rates << governor.ticksPerSecond();
        }
    }
    return rates;
}

} // namespace

class TestGovernor : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsFrom60DownTo15AndBack()
    {
        Governor governor;
        QCOMPARE(ratesUnder(governor, 1), QList{60});
        QCOMPARE(ratesUnder(governor, 500), (QList{60, 50, 40, 30, 20, 15}));
        QCOMPARE(ratesUnder(governor, 1), (QList{15, 20, 30, 40, 50, 60}));
    }

    void aLoadThatSlowedItMustFallWellBackBeforeItRecovers()
    {
        Governor governor;
        QCOMPARE(ratesUnder(governor, 14), QList{60});
        QCOMPARE(ratesUnder(governor, 16), (QList{60, 50}));
        QCOMPARE(ratesUnder(governor, 14), QList{50});
        QCOMPARE(ratesUnder(governor, 11), (QList{50, 60}));
    }

    void theRatesScaleWithTheGameSpeed()
    {
        Governor governor;
        QCOMPARE(ratesUnder(governor, 100, 0.1).last(), 60);
        QCOMPARE(ratesUnder(governor, 2.5, 10).last(), 30);
    }

    void neverHuntsUnderANoisyLoad()
    {
        RandomStream random{1};
        for (int trial = 0; trial < 200; ++trial) {
            Governor governor;
            const double tickS = random.real(0.001, 0.08);
            for (int reading = 0; reading < 100; ++reading) {
                const int before = governor.ticksPerSecond();
                governor.take(tickS * random.real(0.9, 1.1), 1);
                QVERIFY(governor.ticksPerSecond() <= before);
            }
        }
    }
};

ROAM_TEST(TestGovernor)
#include "test_governor.moc"
