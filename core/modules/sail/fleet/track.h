#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/geo.h"
#include "core/base/time.h"

namespace roam::sail {

/// Where a boat was after an update, and how it had sailed there.
struct Fix {
    Tick tick = 0;
    LatLon at;
    double lochNm = 0;
    float headingDeg = 0;
    float speedKn = 0;
    float twsKn = 0;
    float twdDeg = 0;
    bool isPenalty = false; ///< It met the shore or a zone.
};

/// A boat's position history, bounded in size and cheap to copy. The latest fixes are all kept.
/// Older ones are thinned evenly as the race goes on, apart from the first and the penalties.
class Track {
public:
    static constexpr std::size_t minRecent = 32;
    static constexpr std::size_t maxOld = 2048;

    void add(const Fix& fix)
    {
        Recent& fixes = m_recent.edit();
        if (m_recentCount == fixes.size()) {
            archive(fixes);
        }
        fixes[m_recentCount++] = fix;
    }

    /// Prefetches what add() will touch: both ends of the next fix, and the reference count.
    [[gnu::always_inline]] void prefetch() const
    {
        const Fix* fixes = m_recent->data();
        __builtin_prefetch(fixes + m_recentCount);
        __builtin_prefetch(fixes + std::min(m_recentCount + 1, m_recent->size()));
        __builtin_prefetch(fixes + m_recent->size());
    }

    std::span<const Fix> recent() const { return std::span(*m_recent).first(m_recentCount); }
    std::size_t size() const { return m_history->fixCount + m_recentCount; }

    /// Visits every fix, oldest first.
    void forEach(const auto& visit) const
    {
        for (const CopyOnWrite<std::vector<Fix>>& piece : m_history->fixes) {
            std::ranges::for_each(*piece, visit);
        }
        std::ranges::for_each(recent(), visit);
    }

    /// The distance that had been sailed `hours` (at most 24) before `now`. It is interpolated from
    /// readings that are an update or a minute apart, whichever is longer.
    double lochHoursBefore(Tick now, int hours) const;

    /// What a copy costs beyond what it shares, once the original has moved on.
    std::size_t bytes() const { return sizeof *this + sizeof(Recent); }

private:
    /// This is an array and not a vector, so that finding the next fix needs no extra memory load.
    using Recent = std::array<Fix, 2 * minRecent>;

    struct Reading {
        Tick tick = 0;
        double lochNm = 0;
    };

    struct History {
        std::vector<CopyOnWrite<std::vector<Fix>>> fixes;
        std::size_t fixCount = 0;
        std::size_t offered = 0; ///< How many fixes have left the recent buffer.
        std::size_t stride = 1;  ///< One in this many of those fixes is kept.
        std::vector<CopyOnWrite<std::vector<Reading>>> log;

        void addFixes(std::span<const Fix> oldFixes);
        void thin();
        void addReadings(std::span<const Fix> oldFixes);
    };

    /// Moves the older half of the recent fixes into the history.
    void archive(Recent& fixes);

    CopyOnWrite<Recent> m_recent;
    std::size_t m_recentCount = 0;
    CopyOnWrite<History> m_history;
};

} // namespace roam::sail
