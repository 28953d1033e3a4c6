#pragma once

#include "core/engine/breakpoints/condition.h"
#include "core/engine/simulation.h"

#include <set>

namespace roam {

/// A condition that fired.
struct Hit {
    Tick tick = 0;
    std::string condition;
    EntityId entity;
    Message detail; ///< "walker:12,7,3 turns round (frame 641)"
};

/// Follows a running simulation, and says when one of its conditions fires.
class BreakpointMonitor {
public:
    /// What already holds in `simulation` does not fire.
    BreakpointMonitor(std::vector<Condition> conditions, const Simulation& simulation);

    /// The next tick at which a condition could fire: check() must see each of them.
    Tick nextCheck(const Simulation& simulation) const;

    /// `events` are those since the last check. Of several hits, gives the first condition's.
    std::optional<Hit> check(const Simulation& simulation, std::span<const Event> events);

    /// The conditions that hold for some entity already, and so cannot fire for it yet.
    std::vector<std::string> alreadyHolding() const;
    /// The comparisons whose field has held text or a position, which no number equals.
    const std::set<std::string>& notNumeric() const { return m_notNumeric; }

private:
    struct Reading {
        EntityId entity;
        Value value;
    };
    /// Sorted by key. For a crossing or an area, the entities that satisfy it; for a change, all.
    using Readings = std::vector<Reading>;

    Readings read(const Condition& condition, const Simulation& simulation);
    static std::optional<Hit> compare(const Condition& condition, const Readings& before,
                                      const Readings& now);

    std::vector<Condition> m_conditions;
    std::vector<Readings> m_readings;
    std::set<std::string> m_notNumeric;
};

} // namespace roam
