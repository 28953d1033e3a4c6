#pragma once

/// \file
/// The Events and metrics seam: what a system reports as it runs, for the log, breakpoints,
/// timeline marks and plots. Kinds and metrics are compared by address, so each must last as
/// long as the process.

#include "core/base/time.h"
#include "core/sim/drawing/colours.h"
#include "core/sim/entity.h"

#include <vector>

namespace roam {

struct EventKind {
    std::string_view name; ///< As typed in conditions: "turn_around". Mark it with translatable().
    Message label;         ///< Follows the entity's name in the log: "turns round".
    Message value;         ///< What Event::value holds, such as "frame"; empty if nothing.
    /// Routine events are in the log and can be broken on, but are too many to mark the timeline.
    bool routine = false;
    /// It comes from a recorded play, whose names are a game's and may be the same as ours.
    bool isRecorded = false;
};

struct Event {
    Tick tick = 0;
    const EventKind* kind = nullptr;
    EntityId entity;
    Point where;
    double value = 0;

    bool operator==(const Event&) const = default;
};

struct Metric {
    std::string_view name; ///< "walkers_out"
    Message label;
    Message unit;
    Colour colour; ///< For a thing that has a colour elsewhere. Otherwise its plot chooses one.
    bool isRecorded = false; ///< As for an EventKind.

    /// The name of its series in a Recording.
    std::string key() const { return (isRecorded ? "recorded " : "") + std::string(name); }
};

struct Sample {
    Tick tick = 0;
    const Metric* metric = nullptr;
    double value = 0;

    bool operator==(const Sample&) const = default;
};

/// Takes a system's reports. Nothing that is reported may feed back into the state.
class Recorder {
public:
    enum class Mode { Keep, Discard };

    explicit Recorder(Mode mode = Mode::Keep) : m_keeps(mode == Mode::Keep) {}

    /// False when reports are thrown away, so that costly metrics need not be worked out.
    bool isKeeping() const { return m_keeps; }

    void event(Tick tick, const EventKind& kind, EntityId entity, Point where, double value = 0)
    {
        if (m_keeps) {
            events.push_back({tick, &kind, entity, where, value});
        }
    }

    void sample(Tick tick, const Metric& metric, double value)
    {
        if (m_keeps) {
            samples.push_back({tick, &metric, value});
        }
    }

    std::vector<Event> events;
    std::vector<Sample> samples;

private:
    bool m_keeps;
};

} // namespace roam
