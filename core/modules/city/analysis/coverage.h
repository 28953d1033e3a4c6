#pragma once

/// \file
/// What runs of a city show, over several seeds.

#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/zeus/calendar.h"

#include <stop_token>

namespace roam::city {

inline constexpr int cyclesPerYear = framesPerYear / framesPerCycle;
inline constexpr int daysPerCycle = 2;

/// From the worst.
enum class Grade { Never, Sometimes, Always };

constexpr std::array<std::string_view, 3> namesOf(Grade /*grade*/)
{
    return {"never", "sometimes", "always"};
}

struct CoverageOptions {
    static constexpr int warmUpCycles = cyclesPerYear;

    std::int64_t firstSeed = 1;
    int runs = 8; ///< Each with the next seed.
    int cycles = 2 * cyclesPerYear;
    bool housesOnly = false; ///< Only `records` is measured, which is quicker.
};

/// The usual number of seeds, or fewer for a very large city, so that an answer comes within
/// seconds.
int affordableRuns(const CityGraph& graph);

struct Coverage {
    struct Record {
        std::int64_t cyclesServed = 0;
        int longestWaitCycles = 0;
    };

    /// Nothing once `stop` is requested.
    static std::optional<Coverage> measure(const std::shared_ptr<const CityGraph>& graph,
                                           const CoverageOptions& options,
                                           const std::stop_token& stop = {});

    int runs = 0;
    std::int64_t cycles = 0;                               ///< Measured, over all runs.
    std::array<std::vector<Record>, serviceCount> records; ///< By site, for the town's services.
    std::vector<int> farthestTiles;                        ///< By source: its longest patrol.
    std::vector<std::vector<Node>> observed;               ///< By source, sorted.
    std::vector<std::int64_t> visits;                      ///< By node, after the warm-up.

    /// The share of time for which a house had a service.
    double shareOf(int house, int service) const;
    Grade gradeOf(int house, int service) const;
    /// The longest time from one visit to the next; nothing if the house was never served.
    std::optional<int> longestWaitDays(int house, int service) const;
};

/// "63 % of the time". What falls short of always never reads as 100, nor what is above never as 0.
std::string shareText(double share);

} // namespace roam::city
