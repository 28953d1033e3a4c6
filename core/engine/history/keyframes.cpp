#include "core/engine/history/keyframes.h"

namespace roam {
namespace {

/// Enough for any seek to be quick, and few enough to look through at each addition.
constexpr std::size_t maxFrames = 512;

} // namespace

void Keyframes::add(const Simulation& simulation)
{
    if (m_frames.contains(simulation.tick())) {
        return;
    }
    std::size_t bytes = sizeof(Frame);
    for (const Simulation::RunningModule& running : simulation.runningModules()) {
        bytes += running.system->bytes();
    }
    m_frames.emplace(simulation.tick(), Frame{simulation, bytes});
    m_bytes += bytes;
    thin(simulation.tick());
}

const Simulation* Keyframes::latestUpTo(Tick tick) const
{
    const auto after = m_frames.upper_bound(tick);
    return after != m_frames.begin() ? &std::prev(after)->second.simulation : nullptr;
}

void Keyframes::dropFrom(Tick tick)
{
    for (auto frame = m_frames.lower_bound(tick); frame != m_frames.end();
         frame = m_frames.erase(frame)) {
        m_bytes -= frame->second.bytes;
    }
}

void Keyframes::setPlay(const std::shared_ptr<const RecordedPlay>& play)
{
    for (auto& [tick, frame] : m_frames) {
        frame.simulation.setPlay(play);
    }
}

void Keyframes::setBudget(std::size_t bytes, Tick cursor)
{
    m_budgetBytes = bytes;
    thin(cursor);
}

void Keyframes::thin(Tick cursor)
{
    while (m_bytes > m_budgetBytes || m_frames.size() > maxFrames) {
        const auto frame = cheapestToDrop(cursor);
        m_bytes -= frame->second.bytes;
        m_frames.erase(frame);
    }
}

Keyframes::Frames::iterator Keyframes::cheapestToDrop(Tick cursor)
{
    // The cost of dropping a keyframe is the gap that it would leave, weighted up to five times
    // more near the cursor.
    const double nearness = static_cast<double>(m_frames.rbegin()->first) / 4 + 1;
    auto cheapest = m_frames.begin();
    double minLoss = std::numeric_limits<double>::infinity();
    for (auto frame = std::next(cheapest); frame != m_frames.end(); ++frame) {
        const auto next = std::next(frame);
        if (next == m_frames.end()) {
            break;
        }
        const double loss = static_cast<double>(next->first - std::prev(frame)->first) /
                            (static_cast<double>(std::abs(frame->first - cursor)) + nearness);
        if (loss < minLoss) {
            cheapest = frame;
            minLoss = loss;
        }
    }
    return cheapest;
}

Tick nextPause(const Simulation& simulation, Tick target)
{
    constexpr Tick updatesPerPause = 48;
    const Tick now = simulation.tick();
    const Tick due = simulation.nextDue();
    if (due >= target) {
        return target;
    }
    // An input may wake a module that has been idle, so the pace so far says nothing beyond it.
    return std::min({target, now + (due - now) * updatesPerPause, simulation.nextInputTick()});
}

} // namespace roam
