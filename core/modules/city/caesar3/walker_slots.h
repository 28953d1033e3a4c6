#pragma once

#include "core/modules/city/caesar3/walker.h"

namespace roam::caesar3 {

/// The walkers of a run, by slot. A tick visits only those that have something to do in it, which
/// is about one in 15. The others lag behind, and are brought up to date when they are next read.
class WalkerSlots {
public:
    int count() const { return m_count; }
    std::size_t bytes() const { return m_entries.size() * (sizeof(Entry) + 1); }

    /// The walkers as they are after tick `now`, in the order of their slots.
    std::vector<Walker> listAt(Tick now) const;
    std::optional<Walker> findAt(EntityId id, Tick now) const;
    /// Null for a slot that is free. Its progress and age may lag.
    const Walker* find(int slot) const { return isTaken(slot) ? &m_entries[slot].walker : nullptr; }
    /// 0 if all are taken.
    int lowestFree() const;

    /// Puts a walker in its slot, which is free. It first moves in the tick after `now`.
    void add(Walker walker, Tick now);

    /// Has the walker in a slot, if there is one, visited in `tick`. That is the present one or the
    /// next.
    void wake(int slot, Tick tick)
    {
        if (isTaken(slot)) {
            m_due[slot] = markOf(tick);
        }
    }

    /// Calls `move` for each walker that has something to do in tick `now`, in the order of their
    /// slots, and then frees the slots of those that are gone.
    void forEachDue(Tick now, const auto& move)
    {
        for (std::size_t slot = m_due.find(markOf(now)); slot != std::string::npos;
             slot = m_due.find(markOf(now), slot + 1)) {
            auto& [walker, movedAt] = m_entries[slot];
            walker.coast(static_cast<int>(now - 1 - std::exchange(movedAt, now)));
            move(walker);
            m_due[slot] = walker.isGone ? freeMark : markOf(now + 1 + walker.coastingTicks());
            m_count -= int{walker.isGone};
        }
    }

private:
    struct Entry {
        Walker walker;
        Tick movedAt = 0;
    };

    static constexpr char freeMark = 64;
    /// No walker coasts for as long as the marks take to repeat.
    static char markOf(Tick tick) { return static_cast<char>(tick & (freeMark - 1)); }

    Walker upToDate(int slot, Tick now) const;
    bool isTaken(int slot) const
    {
        return slot > 0 && slot < std::ssize(m_due) && m_due[slot] != freeMark;
    }

    std::vector<Entry> m_entries;
    std::string m_due; ///< By slot: the mark of the tick in which it is next visited.
    int m_count = 0;
};

} // namespace roam::caesar3
