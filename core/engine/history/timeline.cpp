#include "core/engine/history/timeline.h"

#include "core/engine/entities.h"
#include "core/engine/modules.h"

namespace roam {

Timeline::Timeline(Revision revision, std::size_t budgetBytes)
    : m_revision(std::move(revision)), m_keyframes(budgetBytes), m_now(Scenario())
{
    restart();
}

void Timeline::setRevision(Revision revision)
{
    const Tick change = m_revision.firstChange(revision);
    const bool hasOtherPlay = m_revision.play() != revision.play();
    const bool hasOtherEdits = m_revision.firstEdit(revision) != never;
    m_revision = std::move(revision);
    if (change != never) {
        m_keyframes.dropFrom(change);
        m_recording.dropFrom(change);
        m_horizon = std::min(m_horizon, change - 1);
    }
    if (hasOtherPlay && change > 0) {
        m_keyframes.setPlay(m_revision.scene().replay->play);
    }
    if (hasOtherEdits || change <= tick()) {
        fallBackTo(std::min(tick(), change - 1));
    } else if (hasOtherPlay) {
        m_now.setPlay(m_revision.scene().replay->play);
        m_nextKeyframe = std::min(m_nextKeyframe, nextPause(m_now, never));
    }
}

void Timeline::setProbes(std::vector<Probe> probes)
{
    const bool anyNew = std::ranges::any_of(probes, [&](const Probe& probe) {
        return std::ranges::find(m_probes, probe) == m_probes.end();
    });
    m_probes = std::move(probes);
    if (anyNew) {
        m_keyframes.dropFrom(0);
        m_horizon = -1;
        restart();
    }
}

bool Timeline::seek(Tick target, const KeepGoing& keepGoing)
{
    const Simulation* keyframe = m_keyframes.latestUpTo(target);
    if (target < tick() || (keyframe != nullptr && keyframe->tick() > tick())) {
        fallBackTo(target);
    }
    while (tick() < target) {
        advance(std::min(target, m_nextKeyframe));
        if (tick() < target && keepGoing && !keepGoing()) {
            return false;
        }
    }
    return true;
}

std::optional<Hit> Timeline::search(const std::vector<Condition>& conditions, Tick limit,
                                    const KeepGoing& keepGoing)
{
    if (conditions.empty()) {
        seek(limit, keepGoing);
        return std::nullopt;
    }
    if (limit < tick()) {
        return searchBackwards(conditions, limit, keepGoing);
    }
    BreakpointMonitor monitor(conditions, m_now);
    return searchForwards(monitor, limit, keepGoing);
}

void Timeline::restart()
{
    Recorder reports;
    m_now = Simulation(m_revision.scenario(), modulesOf(m_revision.scene()), reports);
    if (m_horizon < 0) {
        m_recording = {};
        m_recording.addAfter(m_horizon, reports);
        readProbes();
        m_horizon = 0;
    }
    addKeyframe();
}

void Timeline::fallBackTo(Tick target)
{
    const Simulation* keyframe = m_keyframes.latestUpTo(target);
    if (keyframe == nullptr) {
        restart();
        return;
    }
    m_now = *keyframe;
    // The keyframe may come from a revision whose later inputs were different.
    Recorder nothingDue;
    m_now.setInputs(m_revision.inputs(), nothingDue);
    m_nextKeyframe = nextPause(m_now, never);
}

Recorder Timeline::advance(Tick target)
{
    Recorder reports;
    while (tick() < target) {
        // Probes are read after each update, the first time that it is run.
        const bool probing = !m_probes.empty() && target > m_horizon;
        const Tick until = probing ? std::min(target, m_now.nextDue()) : target;
        // Starting a thread costs as much as some tens of ticks.
        m_now.runTo(until, reports, until - tick() >= ticksPerSecond ? m_threads : 1);
        if (probing && tick() > m_horizon) {
            readProbes();
        }
    }
    if (tick() > m_horizon) {
        m_recording.addAfter(m_horizon, reports);
        m_horizon = tick();
    }
    if (tick() >= m_nextKeyframe) {
        addKeyframe();
    }
    return reports;
}

void Timeline::readProbes()
{
    for (const Probe& probe : m_probes) {
        const Value value = fieldAt(fieldsOf(m_now, probe.entity, tick()), probe.field);
        m_recording.addReading(probe.name(), tick(), numberIn(value).value_or(std::nan("")));
    }
}

void Timeline::addKeyframe()
{
    m_keyframes.add(m_now);
    m_nextKeyframe = nextPause(m_now, never);
}

std::optional<Hit> Timeline::searchForwards(BreakpointMonitor& monitor, Tick limit,
                                            const KeepGoing& keepGoing)
{
    while (tick() < limit) {
        const Recorder reports = advance(std::min(limit, monitor.nextCheck(m_now)));
        if (std::optional<Hit> hit = monitor.check(m_now, reports.events)) {
            return hit;
        }
        if (keepGoing && !keepGoing()) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Hit> Timeline::searchBackwards(const std::vector<Condition>& conditions, Tick limit,
                                             const KeepGoing& keepGoing)
{
    // Time only runs forwards, so each stretch between keyframes is replayed, the latest first.
    for (Tick end = tick() - 1; end >= limit;) {
        const Simulation* keyframe = m_keyframes.latestUpTo(end - 1);
        const Tick start = std::max(limit - 1, keyframe != nullptr ? keyframe->tick() : 0);
        seek(start);
        BreakpointMonitor monitor(conditions, m_now);
        std::optional<Hit> last;
        while (std::optional<Hit> hit = searchForwards(monitor, end, {})) {
            last = std::move(hit);
        }
        if (last) {
            seek(last->tick);
            return last;
        }
        if (start == 0) {
            break;
        }
        if (start >= limit && keepGoing && !keepGoing()) {
            seek(start + 1);
            return std::nullopt;
        }
        end = start;
    }
    seek(limit);
    return std::nullopt;
}

} // namespace roam
