#pragma once

/// \file
/// Whether superintendents keep a building from burning and collapsing.

#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/zeus/catalogue.h"

namespace roam::zeus {

enum class Hazard { Fire, Collapse };

constexpr std::array<std::string_view, 2> namesOf(Hazard /*hazard*/)
{
    return {translatable("fire"), translatable("collapse")};
}

/// What superintendents do for one building.
struct Upkeep {
    int longestWaitCycles = 0;
    double mendedAYear = 0; ///< Taken off each of its two risks. It is 0 if none comes.

    /// `mends` is what one takes off for each tile of the building that is near him.
    static Upkeep measured(const CityGraph& graph, const Coverage& coverage, int building,
                           int mends);
    /// For a building that is not there yet. Its wait is taken as twice the mean between visits.
    static Upkeep expected(const CityGraph& graph, const Coverage& coverage,
                           const Footprint& footprint, int mends);
};

struct Risk {
    enum class Cause { Unreached, LongWait, TooLittle };

    Hazard hazard = Hazard::Fire; ///< If there are both, the one that comes sooner.
    Cause cause = Cause::Unreached;
    int cyclesLeftAlone = 0; ///< How long the building lasts with no superintendent.

    bool operator==(const Risk&) const = default;
};

/// Nothing if a building with these figures is safe.
std::optional<Risk> riskOf(int fire, int damage, const Upkeep& upkeep);

} // namespace roam::zeus
