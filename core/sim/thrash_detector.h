#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <vector>

namespace roam {

/// Paging thrashes from this many returns in a row, each within `thrashTicks` of the leaving.
inline constexpr int thrashReturns = 3;
inline constexpr Tick thrashTicks = 10 * ticksPerSecond;

/// Remembers the pages or chunks that have just been left, to tell when one is returned to.
template <class Key>
class ThrashDetector {
public:
    /// `returns` is how many in a row had led to it.
    void leave(Key key, Tick now, int returns = 0)
    {
        std::erase_if(m_left, [&](const Left& left) {
            return left.key == key || now - left.tick > thrashTicks;
        });
        m_left.push_back({key, now, returns});
    }

    /// One more than the returns that it was left with, or 0 if it has not just been left.
    int returnsTo(Key key, Tick now) const
    {
        const auto left = std::ranges::find(m_left, key, &Left::key);
        return left != m_left.end() && now - left->tick <= thrashTicks ? left->returns + 1 : 0;
    }

private:
    struct Left {
        Key key;
        Tick tick = 0;
        int returns = 0;
    };

    std::vector<Left> m_left;
};

} // namespace roam
