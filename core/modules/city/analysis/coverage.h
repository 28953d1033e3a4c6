#pragma once

/// \file
/// What runs of a city show, over several seeds.

#include "core/modules/city/analysis/node_set.h"
#include "core/modules/city/model/rule_set.h"

#include <stop_token>

namespace roam::city {

/// The grades are ordered from the worst.
enum class Grade { Never, Sometimes, Always };

constexpr std::array<std::string_view, 3> namesOf(Grade /*grade*/)
{
    return {translatable("never"), translatable("sometimes"), translatable("always")};
}

/// A set of things that walkers carry to houses. The rule set gives each bit its meaning.
using Goods = std::uint32_t;

/// Each run warms up for a year before it is measured.
struct CoverageOptions {
    std::int64_t firstSeed = 1;
    int runs = 8;              ///< Each with the next seed.
    std::optional<int> cycles; ///< How long each run is measured; two years if not given.
    bool housesOnly = false;   ///< Only `records` is measured, which is quicker.
    std::vector<Goods> loads;  ///< By spawner: what its walkers carry. It may be left empty.
    int threads = 1;

    std::int64_t seedOf(int run) const
    {
        // Unsigned, so that the largest seed is followed by the smallest.
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(firstSeed) + run);
    }
    int measuredCycles(const Timing& timing) const
    {
        return cycles.value_or(2 * timing.cyclesPerYear);
    }
    int totalCycles(const Timing& timing) const
    {
        return timing.cyclesPerYear + measuredCycles(timing);
    }
};

/// The usual number of seeds, or fewer for a very large city, so that an answer comes within
/// seconds.
int affordableRuns(const CityGraph& graph);

struct Coverage {
    struct Record {
        std::int64_t cyclesServed = 0;
        int longestWaitCycles = 0;

        /// The record of the runs of both.
        Record operator+(const Record& other) const
        {
            return {cyclesServed + other.cyclesServed,
                    std::max(longestWaitCycles, other.longestWaitCycles)};
        }
        bool operator==(const Record&) const = default;
    };

    /// As it is before any run, with nothing in `observed`.
    static Coverage empty(const CityGraph& graph, const CoverageOptions& options);
    /// Nothing once `stop` is requested.
    static std::optional<Coverage> measure(const std::shared_ptr<const CityGraph>& graph,
                                           const CoverageOptions& options,
                                           const std::stop_token& stop = {});

    int runs = 0;
    std::int64_t cycles = 0; ///< Measured, over all runs.
    int daysPerCycle = 1;
    /// By service, then by building. A service that no building sends has no records. Only
    /// houses are measured, unless the service is one of upkeep.
    std::vector<std::vector<Record>> records;
    std::vector<int> farthestTiles;         ///< By spawner: its longest patrol.
    std::vector<NodeList> observed;         ///< By spawner, sorted.
    std::vector<std::int64_t> visits;       ///< By node, after the warm-up.
    std::vector<std::int64_t> upkeepVisits; ///< The same for the services of upkeep alone.
    std::vector<Goods> goodsAlways;         ///< By building: what a house never ran out of.
    std::vector<bool> showsAlways;          ///< By building: whether a venue never ran out.

    /// The share of time for which a house had a service.
    double shareOf(int house, int service) const;
    Grade gradeOf(int house, int service) const;
    /// The longest time from one visit to the next; nothing if the house was never served.
    std::optional<int> longestWaitDays(int house, int service) const;

    bool operator==(const Coverage&) const = default;
};

/// Gives text such as "63 % of the time". Only exactly always reads as 100 %, and only exactly
/// never as 0 %.
Message shareText(double share);

} // namespace roam::city
