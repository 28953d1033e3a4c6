#include "app/editor/support/latest_job_worker.h"
#include "tests/support/test.h"

#include <QSignalSpy>
#include <QThread>

#include <atomic>
#include <future>
#include <latch>

using roam::editor::LatestJobWorker;

class TestLatestJobWorker : public QObject {
    Q_OBJECT

    static void waitUntilStopped(const LatestJobWorker::Task& task)
    {
        std::promise<void> stopped;
        const std::stop_callback onStop(task.stop, [&] { stopped.set_value(); });
        stopped.get_future().wait();
    }

private Q_SLOTS:
    void moreLongJobsThanCoresAllRunAtOnce()
    {
        const int count = QThread::idealThreadCount() + 2;
        std::latch started(count);
        std::atomic<int> ended = 0;
        {
            std::vector<LatestJobWorker> workers(count);
            for (LatestJobWorker& worker : workers) {
                worker.start([&](const LatestJobWorker::Task& task) {
                    started.count_down();
                    waitUntilStopped(task);
                    ++ended;
                });
            }
            started.wait();
            QCOMPARE(ended.load(), 0);
        }
        QCOMPARE(ended.load(), count); // Each destructor has waited for its job.
    }

    void aNewJobFollowsTheOldOneAndDropsItsDeliveries()
    {
        std::latch started(1);
        QStringList steps;
        LatestJobWorker worker;
        const QSignalSpy finished(&worker, &LatestJobWorker::finished);
        worker.start([&](const LatestJobWorker::Task& task) {
            started.count_down();
            waitUntilStopped(task);
            steps << "old ended";
            task.deliver([&] { steps << "old delivered"; });
        });
        started.wait();
        worker.start([&](const LatestJobWorker::Task& task) {
            steps << "new began";
            task.deliver([&] { steps << "new delivered"; });
        });
        while (worker.isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCOMPARE(steps, (QStringList{"old ended", "new began", "new delivered"}));
        QCOMPARE(finished.size(), 1);
    }
};

ROAM_TEST(TestLatestJobWorker)
#include "test_latest_job_worker.moc"
