#pragma once

#include "core/base/copy_on_write.h"
#include "core/sim/record.h"

#include <map>

namespace roam {

/// Events in order of tick, numbered from the start of the run. The oldest are dropped to stay
/// within a limit. A copy shares all of its pages.
class EventLog {
public:
    static constexpr std::size_t pageSize = 512;

    explicit EventLog(std::size_t limit) : m_limit(limit) {}

    /// The number of the oldest event that is held, and one more than that of the newest.
    std::size_t first() const { return m_first; }
    std::size_t end() const { return m_end; }
    const Event& at(std::size_t number) const;
    /// The number of the first held event at or after `tick`, or end().
    std::size_t firstFrom(Tick tick) const;

    void append(const Event& event);
    void dropFrom(Tick tick);

private:
    std::size_t m_limit;
    std::size_t m_first = 0; ///< Always the start of a page.
    std::size_t m_end = 0;
    std::vector<CopyOnWrite<std::vector<Event>>> m_pages;
};

/// A value over time, in a bounded number of points. Older stretches grow coarser, and keep their
/// highs and lows.
class TimeSeries {
public:
    static constexpr std::size_t maxPoints = 2048;

    struct Reading {
        Tick tick;
        double value; ///< NaN while there is none.
    };

    const std::vector<Reading>& readings() const { return *m_readings; }

    void append(Tick tick, double value);
    void dropFrom(Tick tick);

private:
    CopyOnWrite<std::vector<Reading>> m_readings;
};

/// What a run has reported so far, in bounded memory however long it is. Copies are cheap.
class Recording {
public:
    static constexpr std::size_t maxEvents = 200'000;
    static constexpr std::size_t maxMarks = 20'000;

    const EventLog& events() const { return m_events; }
    /// The events that are not routine. They are fewer, so this log reaches further back.
    const EventLog& marks() const { return m_marks; }
    /// The series of a metric by its key, or of a probe by its name; null if it has no reading.
    const TimeSeries* series(std::string_view name) const;

    /// The indices of the logged inputs that no longer passed their checks.
    std::vector<std::size_t> skippedInputs() const;

    /// Takes the reports that come after `tick`.
    void addAfter(Tick tick, const Recorder& reports);
    void addReading(std::string_view name, Tick tick, double value);
    void dropFrom(Tick tick);

    std::size_t bytes() const;

private:
    EventLog m_events{maxEvents};
    EventLog m_marks{maxMarks};
    std::vector<Event> m_skipped;
    std::map<std::string, TimeSeries, std::less<>> m_timeSeries;
};

} // namespace roam
