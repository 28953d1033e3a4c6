#include "core/modules/fauna/frame_judge.h"

#include "core/modules/fauna/vocabulary.h"

namespace roam::fauna {

Box screenAt(const Scene& scene, Tick tick, SubtilePosition player)
{
    const std::optional<Point>& viewM = scene.design<Design>().viewM;
    if (const std::optional<Box> camera = scene.isDrivenByReplay() && !viewM
                                              ? scene.replay->play->cameraAt(tick)
                                              : std::nullopt) {
        return {camera->min + scene.replay->origin, camera->max + scene.replay->origin};
    }
    const Point half = viewM.value_or(usualViewM) * (0.5 / scene.frame.tileM);
    return {player.point() - half, player.point() + half};
}

void FrameJudge::judge(const Scene& scene, const PagedFrame& frame, Recorder& recorder)
{
    std::int64_t woken = 0;
    if (!frame.changes.empty()) {
        const Box screen = screenAt(scene, frame.tick, frame.player);
        for (const WakeChange& change : frame.changes) {
            woken += change.wakes ? 1 : 0;
            if (isOnScreen(screen, change.at)) {
                recordPop(change, scene.isDrivenByReplay(), frame.tick, recorder);
            }
        }
    }
    const Costs& costs = scene.design<Design>().costs;
    const double ms = costs.frameMs(frame.awake, woken, frame.pagesLoaded);
    const std::optional<double> before = std::exchange(m_frameMs, ms);
    if (before != ms) {
        recorder.sample(frame.tick, metrics::frameMs, ms);
    }
    if (ms > costs.budgetMs) {
        ++m_counts.slowFrames;
        if (before.value_or(0) <= costs.budgetMs) {
            recorder.event(frame.tick, events::slowFrame, {}, frame.player.point(), ms);
        }
    }
}

void FrameJudge::recordPop(const WakeChange& change, bool isWhatIf, Tick now, Recorder& recorder)
{
    constexpr std::size_t maxRecent = 64;
    ++(change.wakes ? m_counts.popIns : m_counts.popOuts);
    const EventKind& in = isWhatIf ? events::wouldPopIn : events::popIn;
    const EventKind& out = isWhatIf ? events::wouldPopOut : events::popOut;
    recorder.event(now, change.wakes ? in : out, change.entity, change.at);
    if (m_recentPops.size() == maxRecent) {
        m_recentPops.erase(m_recentPops.begin());
    }
    m_recentPops.push_back({now, change.at, change.wakes, change.entity.kind});
}

} // namespace roam::fauna
