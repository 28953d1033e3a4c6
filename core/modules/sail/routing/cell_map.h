#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <utility>

namespace roam::sail {

/// A square of a grid whose cells double in size with each level. Each layer has its own cells.
struct Cell {
    int layer = 0; ///< Below 2,048.
    int level = 0; ///< Below 31.
    Tile place;

    /// `point` is in cells.
    static Cell at(int layer, int level, Point point)
    {
        const auto floorOf = [](double number) {
            const auto whole = static_cast<int>(static_cast<std::int64_t>(number));
            return number < whole ? whole - 1 : whole;
        };
        return {layer, level, {floorOf(point.x), floorOf(point.y)}};
    }

    /// Cells that lie 16 million apart share a key, which no search is wide enough to notice.
    std::uint64_t key() const
    {
        constexpr std::uint64_t mask = 0xffffff;
        return static_cast<std::uint64_t>(layer * 32 + level + 1) << 48 |
               (static_cast<std::uint64_t>(place.y) & mask) << 24 |
               (static_cast<std::uint64_t>(place.x) & mask);
    }
};

/// A hash map from cells, with open addressing. A search spends much of its time here.
template <class T>
class CellMap {
public:
    /// `blank` is the value of every cell that has not been written.
    explicit CellMap(T blank = {}) : m_blank(blank), m_slots(1024, {0, blank}) {}

    const T& at(const Cell& cell) const { return m_slots[slotOf(cell.key())].value; }

    T& operator[](const Cell& cell)
    {
        if (2 * m_count > m_slots.size()) {
            for (const Slot& old :
                 std::exchange(m_slots, std::vector<Slot>(4 * m_slots.size(), {0, m_blank}))) {
                if (old.key != 0) {
                    m_slots[slotOf(old.key)] = old;
                }
            }
        }
        Slot& slot = m_slots[slotOf(cell.key())];
        m_count += std::exchange(slot.key, cell.key()) == 0 ? 1 : 0;
        return slot.value;
    }

private:
    struct Slot {
        std::uint64_t key;
        T value;
    };

    std::size_t slotOf(std::uint64_t key) const
    {
        // Each square of 4 x 4 cells has a run of slots, so that neighbours share cache lines.
        const std::uint64_t square = key & ~std::uint64_t{0x3000003};
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot =
            (((square ^ square >> 29) * 0x9e3779b97f4a7c15 >> 36) + (key >> 22 & 12) + (key & 3)) &
            mask;
        while (m_slots[slot].key != key && m_slots[slot].key != 0) {
            slot = (slot + 17) & mask;
        }
        return slot;
    }

    T m_blank;
    std::vector<Slot> m_slots;
    std::size_t m_count = 0;
};

} // namespace roam::sail
