#pragma once

/// \file
/// The Calendar seam: how a game tells time. The timeline, the speed slider and every duration that
/// users type take their units from it.

#include "core/base/time.h"

#include <functional>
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

struct Calendar {
    std::vector<TimeUnit> units;
    /// Never empty. The first is shown when a map opens, and the last is the most exact.
    std::vector<TimeScale> scales;
    /// Slowest first. If empty, the window offers multiples of real time.
    std::vector<GameSpeed> speeds;
    std::string usualRunLength; ///< What a new experiment runs for: "1y".
};

} // namespace roam
