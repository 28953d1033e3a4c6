#include "core/modules/sail/race/clock.h"

#include <algorithm>

namespace roam::sail {

Message durationText(Tick ticks)
{
    const Tick seconds = ticks / ticksPerSecond;
    const Tick minutes = seconds / 60;
    const Tick hours = minutes / 60;
    if (hours >= 24) {
        return hours % 24 == 0 ? msg("%1 d", hours / 24) : msg("%1 d %2 h", hours / 24, hours % 24);
    }
    if (hours > 0) {
        return minutes % 60 == 0 ? msg("%1 h", hours) : msg("%1 h %2 min", hours, minutes % 60);
    }
    return seconds % 60 == 0 ? msg("%1 min", minutes) : msg("%1 min %2 s", minutes, seconds % 60);
}

std::string dateText(UtcSeconds time)
{
    std::string text = utcText(time);
    text.resize(text.rfind(':'));
    std::ranges::replace(text, 'T', ' ');
    return text;
}

} // namespace roam::sail
