#pragma once

#include "core/sim/calendar.h"
#include "core/sim/scene.h"

#include <QString>

namespace roam::editor {

/// One way of telling time on the timeline and the clock.
class Ruler {
public:
    struct Mark {
        Tick tick = 0;
        QString label;
    };

    /// Makes a ruler that shows the time since tick 0.
    Ruler() = default;
    static Ruler utc(UtcSeconds start);
    /// `scale` must outlive the ruler, as a calendar's does.
    static Ruler of(const TimeScale& scale);
    /// Returns the rulers that apply to the scene, starting with the default one.
    static std::vector<Ruler> allFor(const Scene& scene);

    bool operator==(const Ruler&) const = default;
    bool isUtc() const { return m_startUtc.has_value(); }

    /// Returns marks at round times from `from` to `to`, and at most about `maxMarks` of them.
    std::vector<Mark> marks(Tick from, Tick to, int maxMarks) const;
    /// Returns the time in full: "0:42.5", "Frame 850" or "2026-01-01 00:00:42 UTC".
    QString text(Tick tick) const;

private:
    Tick spacingOfAtLeast(Tick min) const;
    QString markLabel(Tick tick, Tick spacing) const;

    const TimeScale* m_scale = nullptr;
    std::optional<UtcSeconds> m_startUtc;
};

} // namespace roam::editor
