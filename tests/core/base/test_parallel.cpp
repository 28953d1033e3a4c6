#include "core/base/parallel.h"
#include "tests/support/test.h"

#include <algorithm>
#include <atomic>
#include <latch>

using namespace roam;

class TestParallel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nestedLoopsVisitEveryIndexOnce()
    {
        constexpr std::int64_t side = 40;
        std::vector<std::atomic<int>> visits(side * side);
        forEachInParallel(side, 4, [&](std::int64_t row, int /*thread*/) {
            forEachInParallel(side, 3, [&](std::int64_t column, int /*thread*/) {
                ++visits[row * side + column];
            });
        });
        QCOMPARE(std::ranges::count(visits, 1, [](const auto& n) { return n.load(); }),
                 side * side);
    }

    void everyThreadAskedForRunsAtOnceUnderItsOwnNumber()
    {
        constexpr int threads = 6;
        std::latch allStarted(threads);
        std::atomic<unsigned> numbers = 0;
        forEachInParallel(threads, threads, [&](std::int64_t /*index*/, int thread) {
            numbers |= 1U << thread;
            allStarted.arrive_and_wait();
        });
        QCOMPARE(numbers.load(), 0b111111U);
    }

    void anExceptionOnAnotherThreadReachesTheCaller()
    {
        std::latch bothStarted(2);
        const auto work = [&](std::int64_t /*index*/, int thread) {
            bothStarted.arrive_and_wait();
            if (thread == 1) {
                throw std::range_error("from the pool");
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, forEachInParallel(2, 2, work));
    }
};

ROAM_TEST(TestParallel)
#include "test_parallel.moc"
