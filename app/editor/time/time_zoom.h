#pragma once

#include "core/base/time.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <algorithm>
#include <optional>

namespace roam::editor {

struct TickRange {
    Tick from = 0;
    Tick to = 0;

    bool operator==(const TickRange&) const = default;
};

/// The stretch of time that the timeline and every plot over time show.
class TimeZoom : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    static constexpr Tick shortest = 30;

    /// Is empty while each view shows all that it has.
    const std::optional<TickRange>& range() const { return m_range; }

    /// A range that begins before the start is moved up to it.
    void setRange(std::optional<TickRange> range)
    {
        if (range) {
            const Tick from = std::clamp<Tick>(range->from, 0, longestRun);
            range = {from, from + std::clamp(range->to - range->from, shortest, longestRun)};
        }
        if (std::exchange(m_range, range) != range) {
            Q_EMIT changed();
        }
    }

Q_SIGNALS:
    void changed();

private:
    std::optional<TickRange> m_range;
};

} // namespace roam::editor
