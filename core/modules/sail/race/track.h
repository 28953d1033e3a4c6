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

/// A boat's past, bounded in size and cheap to copy. The latest fixes are all kept. Older ones are
/// thinned evenly as the race goes on, apart from the first and the penalties.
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

    /// Starts to load what add() will touch: both ends of the next fix, and the count of owners.
    [[gnu::always_inline]] void prefetch() const
    {
        const Fix* fixes = m_recent->data();
        __builtin_prefetch(fixes + m_recentCount);
        __builtin_prefetch(fixes + std::min(m_recentCount + 1, m_recent->size()));
        __builtin_prefetch(fixes + m_recent->size());
    }

    std::span<const Fix> recent() const { return std::span(*m_recent).first(m_recentCount); }
    std::size_t size() const { return m_past->fixCount + m_recentCount; }

    /// From the oldest on.
    void forEach(const auto& visit) const
    {
        for (const CopyOnWrite<std::vector<Fix>>& piece : m_past->fixes) {
            std::ranges::for_each(*piece, visit);
        }
        std::ranges::for_each(recent(), visit);
    }

    /// The loch up to 24 hours before the present, from readings that are an update or a minute
    /// apart, whichever is longer.
    double lochHoursBefore(Tick now, int hours) const;

    /// What a copy costs beyond what it shares, once the original has moved on.
    std::size_t bytes() const { return sizeof *this + sizeof(Recent); }

private:
    /// Unlike a vector's, the place of its next fix is known without a wait for memory.
    using Recent = std::array<Fix, 2 * minRecent>;

    struct Reading {
        Tick tick = 0;
        double lochNm = 0;
    };

    struct Past {
        std::vector<CopyOnWrite<std::vector<Fix>>> fixes;
        std::size_t fixCount = 0;
        std::size_t offered = 0; ///< How many fixes have come of age...
        std::size_t stride = 1;  ///< ...of which one in this many is kept.
        std::vector<CopyOnWrite<std::vector<Reading>>> log;

        void keep(std::span<const Fix> aged);
        void thin();
        void note(std::span<const Fix> aged);
    };

    /// Moves the older half into the past.
    void archive(Recent& fixes);

    CopyOnWrite<Recent> m_recent;
    std::size_t m_recentCount = 0;
    CopyOnWrite<Past> m_past;
};

} // namespace roam::sail
