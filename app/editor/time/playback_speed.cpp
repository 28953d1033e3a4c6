#include "app/editor/time/playback_speed.h"

#include "core/engine/modules.h"
#include "core/engine/scenario.h"

#include <QCoreApplication>

namespace roam::editor {
namespace {

/// The game's wait between frames at 10 %, 20 %... 100 %.
constexpr std::array<double, 10> msPerFrame{502, 352, 242, 162, 112, 82, 57, 37, 22, 2};
constexpr std::array<double, 16> plainRates{0.1, 0.25, 0.5, 1,   2,    5,    10,     30,
                                            60,  120,  300, 600, 1800, 3600, 21'600, 86'400};
constexpr std::array<double, 5> fastForwardRates{60, 600, 3600, 21'600, 86'400};

struct SpeedText {
    Q_DECLARE_TR_FUNCTIONS(PlaybackSpeed)
};

PlaybackSpeed plainSpeed(double rate)
{
    const QString detail = rate >= 3600 ? SpeedText::tr("%1 h/s").arg(rate / 3600)
                           : rate >= 60 ? SpeedText::tr("%1 min/s").arg(rate / 60)
                                        : SpeedText::tr("%1 s/s").arg(rate);
    return {QStringLiteral("×%1").arg(rate), detail, rate};
}

} // namespace

std::vector<PlaybackSpeed> speedsFor(const Scene& scene)
{
    std::vector<PlaybackSpeed> speeds;
    if (cityUnitsOf(scene) == CityUnits::Refused) {
        std::ranges::transform(plainRates, std::back_inserter(speeds), plainSpeed);
        return speeds;
    }
    for (const double wait : msPerFrame) {
        const double framesPerSecond = 1000 / wait;
        speeds.push_back({SpeedText::tr("%1 %").arg(10 * (speeds.size() + 1)),
                          SpeedText::tr("%1 frames/s").arg(qRound(framesPerSecond)),
                          framesPerSecond * ticksPerFrame / ticksPerSecond});
    }
    std::ranges::transform(fastForwardRates, std::back_inserter(speeds), plainSpeed);
    return speeds;
}

double watchableRate(const Scene& scene)
{
    constexpr double updatesPerSecond = 2;
    double rate = 1.25;
    for (const Module* module : modulesOf(scene)) {
        for (const TimeStep& step : module->timeSteps(scene)) {
            if (scene.isChart()) {
                rate = std::max(rate, updatesPerSecond * step.ticks / ticksPerSecond);
            }
        }
    }
    return rate;
}

} // namespace roam::editor
