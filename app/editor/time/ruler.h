#pragma once

#include "core/sim/scene.h"

#include <QString>

namespace roam::editor {

/// A way of telling time on the timeline.
enum class Ruler { Elapsed, Frames, CityDates, Utc };

struct RulerMark {
    Tick tick = 0;
    QString label;
};

/// At most about `maxMarks` round times from `from` to `to`.
std::vector<RulerMark> rulerMarks(Ruler ruler, Tick from, Tick to, int maxMarks,
                                  UtcSeconds startUtc);

/// The time in full: "0:42.5", "Frame 850", "Year 1, month 2, day 2", "2026-01-01 00:00:42 UTC".
QString timeText(Ruler ruler, Tick tick, UtcSeconds startUtc);

/// Those that mean something for the scene, the most telling first.
std::vector<Ruler> rulersFor(const Scene& scene);

} // namespace roam::editor
