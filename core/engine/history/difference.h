#pragma once

#include "core/engine/history/timeline.h"

namespace roam {

/// A field that differs between two runs.
struct Difference {
    Tick tick = 0;
    EntityId entity;
    std::string field; ///< "exists" when only one of the runs has the entity.
    Value first;
    Value second;

    /// "walker:12,7,1.subdivision is 2 in one run and 1 in the other"
    Message text(const Message& firstRun, const Message& secondRun) const;
};

/// Every field that differs between two simulations at the same tick.
std::vector<Difference> differencesBetween(const Simulation& first, const Simulation& second);

/// Runs two simulations on from the same tick, as far as `limit`, and gives the first field in
/// which they come to differ. The fields in `known` are ignored.
std::optional<Difference> nextDifference(Simulation first, Simulation second, Tick limit,
                                         const std::vector<Difference>& known = {},
                                         const KeepGoing& keepGoing = {});

} // namespace roam
