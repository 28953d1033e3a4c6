#pragma once

#include "core/base/copy_on_write.h"

#include <array>
#include <vector>

namespace roam::fauna {

/// A growing array whose copies share every block of 64 items that neither has edited. Items
/// refer to each other by index, so a linked structure stays valid in a copy.
template <class T>
class SharedPool {
public:
    static constexpr unsigned perBlock = 64;

    int size() const { return m_size; }

    const T& operator[](int index) const
    {
        return (*(*m_shelves[shelfOf(index)])[blockOf(index)])[slotOf(index)];
    }

    /// Do not keep a reference from operator[] across this: its block may have been replaced.
    T& edit(int index)
    {
        return m_shelves[shelfOf(index)].edit()[blockOf(index)].edit()[slotOf(index)];
    }

    /// Gives the new item's index.
    int add(const T& item)
    {
        if (shelfOf(m_size) == m_shelves.size()) {
            m_shelves.emplace_back();
        }
        if (slotOf(m_size) == 0) {
            m_shelves.back().edit().emplace_back();
        }
        edit(m_size) = item;
        return m_size++;
    }

private:
    // Blocks are grouped in shelves, so that copying a million items updates only 123 reference
    // counts.
    static constexpr unsigned perShelf = 128;
    using Block = std::array<T, perBlock>;
    using Shelf = std::vector<CopyOnWrite<Block>>;

    static std::size_t shelfOf(unsigned index) { return index / (perBlock * perShelf); }
    static std::size_t blockOf(unsigned index) { return index / perBlock % perShelf; }
    static std::size_t slotOf(unsigned index) { return index % perBlock; }

    std::vector<CopyOnWrite<Shelf>> m_shelves;
    int m_size = 0;
};

} // namespace roam::fauna
