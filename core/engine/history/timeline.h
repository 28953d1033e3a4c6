#pragma once

#include "core/engine/breakpoints/breakpoint_monitor.h"
#include "core/engine/history/keyframes.h"
#include "core/engine/history/recording.h"
#include "core/engine/revision.h"

namespace roam {

/// A field that is recorded over time, for a plot.
struct Probe {
    EntityId entity;
    std::string field;
    std::string unit;

    std::string name() const { return entity.text() + "." + field; }
    bool operator==(const Probe&) const = default;
};

/// Is polled during long work. When it returns false, the work stops where it is.
using KeepGoing = std::function<bool()>;

/// A run of one revision of a document, in which time goes both ways: going back restores a
/// keyframe and replays. It is synchronous; the window keeps it on a thread of its own.
class Timeline {
public:
    static constexpr std::size_t defaultBudgetBytes = std::size_t{192} << 20;

    /// The budget is for keyframes. The recording adds at most 16 MiB.
    explicit Timeline(Revision revision, std::size_t budgetBytes = defaultBudgetBytes);

    const Revision& revision() const { return m_revision; }
    const Simulation& now() const { return m_now; }
    Tick tick() const { return m_now.tick(); }
    /// The furthest tick reached, up to which the recording is complete.
    Tick horizon() const { return m_horizon; }
    const Recording& recording() const { return m_recording; }
    std::size_t historyBytes() const { return m_keyframes.bytes() + m_recording.bytes(); }

    /// Changes to another revision, keeping the history that the two share. If the current tick is
    /// not part of that, the timeline falls back to an earlier tick: seek() to see the same moment
    /// again.
    void setRevision(Revision revision);
    /// A new probe must be recorded from the start, so the timeline falls back to tick 0.
    void setProbes(std::vector<Probe> probes);
    void setBudget(std::size_t bytes) { m_keyframes.setBudget(bytes, tick()); }
    /// Sets how many threads the modules are spread over during long stretches.
    void setThreads(int threads) { m_threads = threads; }

    /// False if it was stopped short.
    bool seek(Tick target, const KeepGoing& keepGoing = {});

    /// Goes towards `limit`, forwards or backwards, and stops at the nearest tick other than the
    /// present one at which a condition fires.
    std::optional<Hit> search(const std::vector<Condition>& conditions, Tick limit,
                              const KeepGoing& keepGoing = {});

private:
    void restart();
    void fallBackTo(Tick target);
    /// Runs on, recording what is new, and gives what was reported.
    Recorder advance(Tick target);
    void readProbes();
    void addKeyframe();
    std::optional<Hit> searchForwards(BreakpointMonitor& monitor, Tick limit,
                                      const KeepGoing& keepGoing);
    std::optional<Hit> searchBackwards(const std::vector<Condition>& conditions, Tick limit,
                                       const KeepGoing& keepGoing);

    Revision m_revision;
    Keyframes m_keyframes;
    Recording m_recording;
    std::vector<Probe> m_probes;
    int m_threads = 1;
    Tick m_horizon = -1;
    Tick m_nextKeyframe = 0;
    Simulation m_now;
};

} // namespace roam
