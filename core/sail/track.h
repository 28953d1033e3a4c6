#pragma once

#include "core/base/geo.h"
#include "core/base/shared.h"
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
    static constexpr std::size_t leastRecent = 32;
    static constexpr std::size_t mostOld = 2048;

    void add(const Fix& fix)
    {
        std::vector<Fix>& recent = m_recent.edit();
        if (recent.size() == 2 * leastRecent) {
            archive(recent);
        }
        recent.push_back(fix);
    }

    std::span<const Fix> recent() const { return *m_recent; }
    std::size_t size() const { return m_past->fixCount + m_recent->size(); }

    /// From the oldest on.
    void forEach(const auto& visit) const
    {
        for (const Shared<std::vector<Fix>>& piece : m_past->fixes) {
            std::ranges::for_each(*piece, visit);
        }
        std::ranges::for_each(*m_recent, visit);
    }

    /// The loch up to 24 hours before the present, from readings that are an update or a minute
    /// apart, whichever is longer.
    double lochHoursBefore(Tick now, int hours) const;

    /// What a copy costs beyond what it shares, once the original has moved on.
    std::size_t bytes() const { return sizeof *this + m_recent->size() * sizeof(Fix); }

private:
    struct Reading {
        Tick tick = 0;
        double lochNm = 0;
    };

    struct Past {
        std::vector<Shared<std::vector<Fix>>> fixes;
        std::size_t fixCount = 0;
        std::size_t offered = 0; ///< How many fixes have come of age...
        std::size_t stride = 1;  ///< ...of which one in this many is kept.
        std::vector<Shared<std::vector<Reading>>> log;

        void keep(const Fix& fix);
        void thin();
        void note(const Fix& fix);
    };

    void archive(std::vector<Fix>& recent);

    Shared<std::vector<Fix>> m_recent;
    Shared<Past> m_past;
};

} // namespace roam::sail
