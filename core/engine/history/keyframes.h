#pragma once

#include "core/engine/simulation.h"

namespace roam {

/// Copies of a simulation along its run, thinned to a memory budget. They stay densest near the
/// latest one added, which is where the user is working.
class Keyframes {
public:
    explicit Keyframes(std::size_t budgetBytes) : m_budgetBytes(budgetBytes) {}

    void add(const Simulation& simulation);

    /// The latest at or before `tick`; null if there is none.
    const Simulation* latestUpTo(Tick tick) const;

    void dropFrom(Tick tick);
    /// See Simulation::setPlay().
    void setPlay(const std::shared_ptr<const RecordedPlay>& play);
    void setBudget(std::size_t bytes, Tick cursor);

    std::size_t bytes() const { return m_bytes; }

private:
    struct Frame {
        Simulation simulation;
        std::size_t bytes;
    };
    using Frames = std::map<Tick, Frame>;

    void thin(Tick cursor);
    Frames::iterator cheapestToDrop(Tick cursor);

    Frames m_frames;
    std::size_t m_bytes = 0;
    std::size_t m_budgetBytes;
};

/// Where a run that is going to `target` should next stop, to add a keyframe or be interrupted:
/// after some dozens of updates, however far apart in time they are.
Tick nextPause(const Simulation& simulation, Tick target);

} // namespace roam
