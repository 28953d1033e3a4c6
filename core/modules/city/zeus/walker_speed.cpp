#include "core/modules/city/zeus/walker_speed.h"

#include <algorithm>

namespace roam::zeus {
namespace {

PatrolPlan walkPatrol(int speedValue, PatrolClass patrol)
{
    PatrolPlan plan;
    if (speedValue == 0) {
        return plan;
    }
    WalkProgress progress = WalkProgress::fresh(speedValue, patrol);
    int walked = 0;
    for (bool last = false; !last;) {
        last = progress.isSpent();
        walked += progress.walkOnPatrol();
        plan.walked.push_back(walked);
        if (!progress.isHalfSpent()) {
            plan.halfSpentCentre = walked / subdivisionsPerTile + 1;
        }
    }
    for (; !progress.movesNextFrame(); progress.walk()) {
        plan.walked.push_back(walked);
    }
    return plan;
}

} // namespace

const PatrolPlan& PatrolPlan::of(int speedValue, PatrolClass patrol)
{
    static const auto plans = [] {
        std::array<std::array<PatrolPlan, patrolClasses.size()>, speedPatterns.size()> all;
        for (int value = 0; value <= fastestSpeedValue; ++value) {
            std::ranges::transform(patrolClasses, all[value].begin(),
                                   [&](PatrolClass each) { return walkPatrol(value, each); });
        }
        return all;
    }();
    return plans[speedValue][static_cast<std::size_t>(patrol)];
}

std::vector<int> PatrolPlan::occupancy(int frameCount) const
{
    if (walked.empty()) {
        return {frameCount};
    }
    std::vector<int> shown;
    for (int frame = 0; frame < std::min(frameCount, frames()); ++frame) {
        shown.resize(walked[frame] + 1);
        ++shown.back();
    }
    return shown;
}

Motif Motif::of(int speedValue)
{
    const SpeedPattern& pattern = speedPatterns[speedValue];
    const int period = pattern.subdivisions();
    if (period == 0) {
        return {};
    }
    const std::vector<int> shown =
        PatrolPlan::of(speedValue, PatrolClass::Long).occupancy(4 * pattern.frames);
    auto first = std::ranges::find_if(shown, [](int frames) { return frames > 0; });
    Motif motif;
    if (first[0] != first[period]) {
        motif.initial = {*first++};
    }
    motif.periodic.assign(first, first + period);
    return motif;
}

} // namespace roam::zeus
