#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace roam::sail {

/// An array whose items are made when they are first asked for, and then never change or move.
/// Any number of threads may ask at once, and none waits for another.
template <class T>
class LazyArray {
public:
    explicit LazyArray(std::size_t size) : m_slots(size) {}

    /// Threads that race may each call `make`. They all get the result that was ready first.
    const T& get(std::size_t index, const auto& make) const
    {
        const T* item = m_slots[index].item.load(std::memory_order_acquire);
        return item != nullptr ? *item : m_slots[index].fill(make);
    }

private:
    struct Slot {
        std::atomic<const T*> item = nullptr;

        ~Slot() { delete item.load(); }

        [[gnu::noinline]] const T& fill(const auto& make)
        {
            auto made = std::make_unique<const T>(make());
            const T* earlier = nullptr;
            return item.compare_exchange_strong(earlier, made.get()) ? *made.release() : *earlier;
        }
    };

    mutable std::vector<Slot> m_slots;
};

} // namespace roam::sail
