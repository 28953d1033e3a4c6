#include "core/modules/city/caesar3/walker_slots.h"

namespace roam::caesar3 {

std::vector<Walker> WalkerSlots::listAt(Tick now) const
{
    std::vector<Walker> walkers;
    walkers.reserve(m_count);
    for (int slot = 1; slot < std::ssize(m_due); ++slot) {
        if (isTaken(slot)) {
            walkers.push_back(upToDate(slot, now));
        }
    }
    return walkers;
}

std::optional<Walker> WalkerSlots::findAt(EntityId id, Tick now) const
{
    for (int slot = 1; slot < std::ssize(m_due); ++slot) {
        if (isTaken(slot) && m_entries[slot].walker.id == id) {
            return upToDate(slot, now);
        }
    }
    return std::nullopt;
}

Walker WalkerSlots::upToDate(int slot, Tick now) const
{
    Walker walker = m_entries[slot].walker;
    walker.coast(static_cast<int>(now - m_entries[slot].movedAt));
    return walker;
}

int WalkerSlots::lowestFree() const
{
    const std::size_t slot =
        std::min(m_due.find(freeMark, 1), std::max<std::size_t>(m_due.size(), 1));
    return slot < walkerSlots ? static_cast<int>(slot) : 0;
}

void WalkerSlots::add(Walker walker, Tick now)
{
    const std::size_t slot = walker.slot;
    if (slot >= m_due.size()) {
        m_due.resize(slot + 1, freeMark);
        m_entries.resize(slot + 1);
    }
    m_due[slot] = markOf(now + 1);
    m_entries[slot] = {std::move(walker), now};
    ++m_count;
}

} // namespace roam::caesar3
