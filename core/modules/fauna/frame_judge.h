#pragma once

/// \file
/// What paging does to a game's frames: what pops in on screen, and what each frame costs.

#include "core/modules/fauna/design.h"
#include "core/sim/record.h"

namespace roam::fauna {

/// The game's screen in map units: the recorded camera, or the design's view round the player.
Box screenAt(const Scene& scene, Tick tick, SubtilePosition player);

/// The far edges are not on screen.
constexpr bool isOnScreen(const Box& screen, Point place)
{
    return place.x >= screen.min.x && place.x < screen.max.x && place.y >= screen.min.y &&
           place.y < screen.max.y;
}

/// An animal that has woken or fallen asleep.
struct WakeChange {
    EntityId entity;
    Point at;
    bool wakes = false;
};

/// What the pager has done in one tick.
struct PagedFrame {
    Tick tick = 0;
    SubtilePosition player;
    std::int64_t awake = 0;
    std::int64_t pagesLoaded = 0;
    std::vector<WakeChange> changes;
};

class FrameJudge {
public:
    struct Counts {
        std::int64_t popIns = 0;
        std::int64_t popOuts = 0;
        std::int64_t slowFrames = 0;

        static void fields(auto& self, auto& visit)
        {
            visit({translatable("pop_ins")}, self.popIns);
            visit({translatable("pop_outs")}, self.popOuts);
            visit({translatable("slow_frames")}, self.slowFrames);
        }
    };

    struct Pop {
        Tick tick = 0;
        Point at;
        bool isIn = false;
        const EntityKind* kind = nullptr;
    };

    const Counts& counts() const { return m_counts; }
    /// What the last frame cost.
    double frameMs() const { return m_frameMs.value_or(0); }
    /// The last few, oldest first.
    const std::vector<Pop>& recentPops() const { return m_recentPops; }

    void judge(const Scene& scene, const PagedFrame& frame, Recorder& recorder);

private:
    void recordPop(const WakeChange& change, bool isWhatIf, Tick now, Recorder& recorder);

    Counts m_counts;
    std::optional<double> m_frameMs;
    std::vector<Pop> m_recentPops;
};

} // namespace roam::fauna
