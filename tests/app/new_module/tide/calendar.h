#pragma once

#include "core/sim/calendar.h"

namespace roam::tide {

/// Time is told in bells of 5 seconds, eight to a watch.
inline const Calendar& watchCalendar()
{
    constexpr Tick bell = 5 * ticksPerSecond;
    constexpr Tick watch = 8 * bell;
    static const Calendar calendar{
        .units = {{"bells", bell}, {"watches", watch}},
        .scales = {{.spacings = {bell, 2 * bell, 4 * bell, watch},
                    .fullText =
                        [](Tick tick) {
                            return msg("Watch %1, bell %2", tick / watch + 1, tick % watch / bell);
                        },
                    .markText =
                        [](Tick tick) {
                            return tick % watch == 0 ? msg("Watch %1", tick / watch + 1)
                                                     : msg("Bell %1", tick % watch / bell);
                        }}},
        .usualRunLength = "1watches"};
    return calendar;
}

} // namespace roam::tide
