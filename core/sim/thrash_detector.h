#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <vector>

namespace roam {

/// Paging counts as thrashing after this many returns in a row, each within `thrashTicks` of
/// leaving.
inline constexpr int thrashReturns = 3;
inline constexpr Tick thrashTicks = 10 * ticksPerSecond;

/// Remembers the pages or chunks that have just been left, to tell when one is returned to.
template <class Key>
class ThrashDetector {
public:
    /// `returns` is the number of returns in a row that had led to this page or chunk.
    void leave(Key key, Tick now, int returns = 0)
    {
        std::erase_if(m_departures, [&](const Departure& left) {
            return left.key == key || now - left.tick > thrashTicks;
        });
        m_departures.push_back({key, now, returns});
    }

    /// The number of returns in a row, counting this one, or 0 if `key` has not just been left.
    int returnsTo(Key key, Tick now) const
    {
        const auto left = std::ranges::find(m_departures, key, &Departure::key);
        return left != m_departures.end() && now - left->tick <= thrashTicks ? left->returns + 1
                                                                             : 0;
    }

private:
    struct Departure {
        Key key;
        Tick tick = 0;
        int returns = 0;
    };

    std::vector<Departure> m_departures;
};

} // namespace roam
