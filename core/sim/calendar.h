#pragma once

/// \file
/// The Calendar seam: how a game tells time. The timeline, the speed slider and every duration that
/// users type take their units from it.

#include "core/base/time.h"

#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace roam {

/// One way to label the timeline, such as by date or by frame number.
struct TimeScale {
    /// The ticks between marks that look round on this scale, shortest first; never empty. Longer
    /// spacings are 2, 5 and 10 times the last.
    std::vector<Tick> spacings;
    std::function<Message(Tick)> fullText; ///< For the clock: "Year 1, month 2, day 2".
    std::function<Message(Tick)> markText; ///< For a mark on the ruler: "Month 2".
};

/// A playback speed of the game itself.
struct GameSpeed {
    Message label;   ///< "10 %"
    Message detail;  ///< "2 frames/s"
    double rate = 1; ///< Simulated seconds for each real one.
};

/// A part of a date that can be typed, such as the "month 3" of "year 1, month 3".
struct DatePart {
    Message name;
    double ticks = 1;
    int first = 1;
    int last = std::numeric_limits<int>::max();
    Tick grain = 1; ///< It begins on a multiple of this: a day begins on a whole frame.
};

/// The unit of a plot's time axis.
struct TimeAxis {
    Message label; ///< "Time (game days)"
    double ticks = 1;
};

struct Calendar {
    std::vector<TimeUnit> units;
    /// Never empty. The first is shown when a map opens, and the last is the most exact.
    std::vector<TimeScale> scales;
    /// Slowest first. If empty, the window offers multiples of real time.
    std::vector<GameSpeed> speeds;
    std::string usualRunLength;      ///< What a new experiment runs for: "1y".
    std::vector<DatePart> dateParts; ///< For Go to.
    std::optional<TimeAxis> axis;    ///< If empty, plots count in real time.
    /// For lists of events: "Y1 M2 D2". If not set, the first scale's full text is used.
    std::function<Message(Tick)> briefText;
};

} // namespace roam
