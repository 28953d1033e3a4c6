#include "app/editor/time/time_cursor.h"

#include "app/common/translation.h"
#include "app/editor/document/document.h"
#include "core/base/parallel.h"
#include "core/engine/calendars.h"

#include <thread>

namespace roam::editor {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Long work delivers a snapshot of its progress this often.
constexpr auto progressPeriod = 80ms;
/// Added load delays one video frame by at most this long.
constexpr auto longestLoad = 100ms;
constexpr std::size_t pinnedBudgetBytes = Timeline::defaultBudgetBytes / 2;
/// How far beyond what has been played two runs are compared. It is about a year of a Zeus city.
constexpr Tick differenceLookAhead = 490 * ticksPerSecond;

RunState stateOf(const Timeline& timeline)
{
    return {timeline.revision(), timeline.now(), timeline.recording(), timeline.horizon()};
}

} // namespace

struct TimeCursor::Timelines {
    Timeline run;
    std::optional<Timeline> pinned;

    void adopt(const Setup& setup)
    {
        run.setRevision(setup.revision);
        run.setProbes(setup.probes);
        if (!setup.pinned) {
            pinned.reset();
            return;
        }
        if (!pinned) {
            pinned = run; // A run is pinned before it is edited, so its history serves both.
            pinned->setBudget(pinnedBudgetBytes);
        }
        pinned->setRevision(*setup.pinned);
        pinned->setProbes(setup.probes);
    }
};

/// One request as it runs on the worker.
class TimeCursor::Job {
public:
    Job(TimeCursor& cursor, const LatestJobWorker::Task& task, Timelines& timelines,
        std::stop_token cancel, QString activity)
        : m_cursor(cursor),
          m_task(task),
          m_timelines(timelines),
          m_cancel(std::move(cancel)),
          m_activity(std::move(activity))
    {
    }

    Timelines& timelines() { return m_timelines; }
    bool isStopped() const { return m_task.stop.stop_requested() || m_cancel.stop_requested(); }

    /// Returns a callback that reports progress towards `goal`, which is `never` if it is not
    /// known.
    KeepGoing towards(Tick goal)
    {
        return [this, goal] {
            if (Clock::now() >= m_nextProgress) {
                const auto reached = static_cast<double>(m_timelines.run.tick());
                deliver(m_activity, goal == never ? -1 : reached / static_cast<double>(goal + 1));
                m_nextProgress = Clock::now() + progressPeriod;
            }
            return !isStopped();
        };
    }

    /// Brings the run, then the pinned run, to `tick`.
    bool seek(Tick tick)
    {
        return m_timelines.run.seek(tick, towards(tick)) &&
               (!m_timelines.pinned || m_timelines.pinned->seek(tick, towards(tick)));
    }

    /// Runs `call` on the window's thread, after the last snapshot has been shown.
    void afterwards(std::function<void()> call) { m_afterwards = std::move(call); }

    void finish()
    {
        seek(m_timelines.run.tick());
        deliver({}, 1);
        if (m_afterwards) {
            m_task.deliver(m_afterwards);
        }
    }

private:
    void deliver(const QString& activity, double progress)
    {
        auto snapshot = std::make_shared<Snapshot>(Snapshot{stateOf(m_timelines.run)});
        if (m_timelines.pinned && m_timelines.pinned->tick() == snapshot->tick()) {
            snapshot->pinned = stateOf(*m_timelines.pinned);
        }
        m_task.deliver([cursor = &m_cursor, snapshot = std::move(snapshot), activity, progress] {
            cursor->show(snapshot, activity, progress);
        });
    }

    TimeCursor& m_cursor;
    const LatestJobWorker::Task& m_task;
    Timelines& m_timelines;
    std::stop_token m_cancel;
    QString m_activity;
    std::function<void()> m_afterwards;
    Clock::time_point m_nextProgress = Clock::now() + progressPeriod;
};

TimeCursor::TimeCursor(const Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, &TimeCursor::restart);
    connect(&document, &Document::edited, this, [this] {
        m_setup.revision = m_document.revision();
        seek(m_tick);
    });
    // A play that grows must not interrupt a search. The next job takes it, or else the timer.
    m_playRefresh.setInterval(250ms);
    connect(&document, &Document::playChanged, this, [this] {
        m_setup.revision = m_document.revision();
        if (!m_playRefresh.isActive()) {
            m_playRefresh.start();
        }
    });
    connect(&m_playRefresh, &QTimer::timeout, this, [this] {
        if (!isBusy()) {
            seek(m_tick);
        }
    });
    restart();
}

TimeCursor::~TimeCursor() = default;

void TimeCursor::seek(Tick tick)
{
    m_tick = std::clamp<Tick>(tick, 0, longestRun);
    start(tr("Simulating to %1").arg(translated(momentText(m_setup.revision.scene(), m_tick))),
          [](Job&) {});
}

void TimeCursor::play(const std::vector<Condition>& breakpoints, Tick limit,
                      std::chrono::milliseconds time, std::chrono::milliseconds load)
{
    if (load > 0ms) {
        const Tick max = std::max<Tick>(1, longestLoad / load);
        limit = std::clamp(limit, m_tick - max, m_tick + max);
    }
    start(tr("Playing"), [=, this, from = m_tick](Job& job) {
        const Clock::time_point began = Clock::now();
        const auto inTime = [&] { return !job.isStopped() && Clock::now() < began + time; };
        Timeline& run = job.timelines().run;
        const std::optional<Hit> hit = run.search(breakpoints, limit, inTime);
        const Tick ticks = std::abs(run.tick() - from);
        std::this_thread::sleep_for(std::min<Clock::duration>(load * ticks, longestLoad));
        job.afterwards([=, this, spent = std::chrono::duration<double>(Clock::now() - began)] {
            Q_EMIT played(ticks, spent.count());
            if (hit) {
                Q_EMIT breakpointHit(*hit);
            }
        });
    });
}

void TimeCursor::find(const std::vector<Condition>& conditions, Tick limit, const QString& notFound)
{
    start(tr("Searching"), [=, this, from = m_tick](Job& job) {
        const std::optional<Hit> hit =
            job.timelines().run.search(conditions, limit, job.towards(never));
        if (hit) {
            job.afterwards([this, hit] { Q_EMIT found(translated(hit->detail), hit->entity); });
        } else if (!job.isStopped()) {
            job.seek(from);
            job.afterwards([this, notFound] { Q_EMIT found(notFound, {}); });
        }
    });
}

void TimeCursor::cancel()
{
    m_cancel.request_stop();
}

void TimeCursor::setPinned(bool pinned)
{
    m_setup.pinned = pinned ? std::optional(m_setup.revision) : std::nullopt;
    seek(m_tick);
    Q_EMIT pinnedChanged();
}

void TimeCursor::findDifference(From from)
{
    if (!hasPinnedRun()) {
        return;
    }
    start(tr("Comparing the runs"), [this, from](Job& job) {
        const Timeline& run = job.timelines().run;
        const Timeline& pinned = *job.timelines().pinned;
        const Tick limit = std::max(run.horizon(), pinned.horizon()) + differenceLookAhead;
        const std::optional<Difference> difference =
            from == From::Start
                ? nextDifference(Simulation(pinned.revision().scenario()),
                                 Simulation(run.revision().scenario()), limit, {},
                                 job.towards(never))
                : nextDifference(pinned.now(), run.now(), limit,
                                 differencesBetween(pinned.now(), run.now()), job.towards(never));
        if (job.isStopped()) {
            return;
        }
        QString text = tr("No difference found up to %1")
                           .arg(translated(momentText(run.revision().scene(), limit)));
        if (difference) {
            job.seek(difference->tick);
            const std::vector<const Calendar*> calendars = calendarsOf(run.revision().scene());
            text = (calendars.empty()
                        ? tr("At %1: ").arg(translated(elapsedText(difference->tick)))
                        : tr("%1: ").arg(translated(
                              calendars.front()->scales.back().fullText(difference->tick)))) +
                   translated(difference->text(msg("the pinned run"), msg("this one")));
        }
        job.afterwards([this, text, entity = difference ? difference->entity : EntityId()] {
            Q_EMIT found(text, entity);
        });
    });
}

void TimeCursor::setProbes(std::vector<Probe> probes)
{
    m_setup.probes = std::move(probes);
    seek(m_tick);
    Q_EMIT probesChanged();
}

void TimeCursor::restart()
{
    m_worker.stop();
    m_setup = {m_document.revision()};
    m_timelines = std::make_shared<Timelines>(Timelines{Timeline(m_setup.revision)});
    m_timelines->run.setThreads(coreCount());
    show(std::make_shared<Snapshot>(Snapshot{stateOf(m_timelines->run)}), {}, 1);
    Q_EMIT pinnedChanged();
    Q_EMIT probesChanged();
}

void TimeCursor::start(const QString& activity, std::function<void(Job&)> work)
{
    m_cancel = {};
    m_playRefresh.stop();
    m_worker.start([this, activity, work = std::move(work), setup = m_setup, tick = m_tick,
                    timelines = m_timelines,
                    cancel = m_cancel.get_token()](const LatestJobWorker::Task& task) {
        timelines->adopt(setup);
        Job job(*this, task, *timelines, cancel, activity);
        if (job.seek(tick)) {
            work(job);
        }
        if (!task.stop.stop_requested()) {
            job.finish();
        }
    });
}

void TimeCursor::show(std::shared_ptr<const Snapshot> snapshot, const QString& activity,
                      double progress)
{
    const std::shared_ptr<const Snapshot> before = std::exchange(m_snapshot, std::move(snapshot));
    if (activity.isEmpty()) {
        m_tick = m_snapshot->tick();
    }
    if (activity != m_activity || progress != m_progress) {
        m_activity = activity;
        m_progress = progress;
        Q_EMIT progressChanged();
    }
    const RunState& run = m_snapshot->run;
    if (before == nullptr || !before->run.revision.hasSameDesign(run.revision) ||
        before->run.revision.firstEdit(run.revision) != never ||
        before->run.simulation.nextInputTick() != run.simulation.nextInputTick()) {

        Q_EMIT sceneChanged();
    }
    Q_EMIT snapshotChanged();
}

} // namespace roam::editor
