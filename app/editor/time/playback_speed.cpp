#include "app/editor/time/playback_speed.h"

#include "app/common/translation.h"
#include "core/engine/calendars.h"
#include "core/engine/modules.h"

#include <QCoreApplication>

namespace roam::editor {
namespace {

constexpr std::array<double, 16> plainRates{0.1, 0.25, 0.5, 1,   2,    5,    10,     30,
                                            60,  120,  300, 600, 1800, 3600, 21'600, 86'400};
/// These rates are offered after a game's own speeds, if they are faster.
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
    const std::vector<const Calendar*> calendars = calendarsOf(scene);
    if (calendars.empty() || calendars.front()->speeds.empty()) {
        std::ranges::transform(plainRates, std::back_inserter(speeds), plainSpeed);
        return speeds;
    }
    for (const GameSpeed& speed : calendars.front()->speeds) {
        speeds.push_back({translated(speed.label), translated(speed.detail), speed.rate});
    }
    for (const double rate : fastForwardRates) {
        if (rate > speeds.back().rate) {
            speeds.push_back(plainSpeed(rate));
        }
    }
    return speeds;
}

double defaultRate(const Scene& scene)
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
