#include "core/modules/city/model/game_speeds.h"

#include <array>
#include <cmath>

namespace roam::city {

std::vector<GameSpeed> gameSpeeds(Tick ticksPerFrame)
{
    // The game waits this long between frames at 10 %, 20 % and so on up to 100 %.
    constexpr std::array<double, 10> msPerFrame{502, 352, 242, 162, 112, 82, 57, 37, 22, 2};
    std::vector<GameSpeed> speeds;
    for (const double wait : msPerFrame) {
        const double framesPerSecond = 1000 / wait;
        speeds.push_back({msg("%1 %", 10 * (speeds.size() + 1)),
                          msg("%1 frames/s", std::lround(framesPerSecond)),
                          framesPerSecond * static_cast<double>(ticksPerFrame) / ticksPerSecond});
    }
    return speeds;
}

} // namespace roam::city
