#pragma once

#include "core/engine/breakpoints/condition.h"
#include "core/engine/simulation.h"

#include <set>
#include <unordered_map>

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
    BreakpointMonitor(const std::vector<Condition>& conditions, const Simulation& simulation);

    /// The next tick at which a condition could fire: check() must see each of them.
    Tick nextCheck(const Simulation& simulation) const;

    /// `events` are those since the last check. Of several hits, gives the first condition's.
    std::optional<Hit> check(const Simulation& simulation, std::span<const Event> events);

    /// The conditions that hold for some entity already, and so cannot fire for it yet.
    std::vector<std::string> alreadyHolding() const;
    /// The comparisons whose field has held text or a position, which no number equals.
    const std::set<std::string>& notNumeric() const { return m_notNumeric; }

private:
    using Key = decltype(EntityId::key);
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept;
    };
    struct Reading {
        Value value;
        std::int64_t check = 0; ///< The last one that read it.
    };

    /// An entity for which a clause holds at this check.
    struct Match {
        EntityId entity;
        Message onset; ///< What has just made it hold; empty if it held before.
    };

    /// One clause, and what it read at the last check.
    struct Watch {
        Clause clause;
        /// For a crossing or an area, the entities that satisfy it; for a change, all.
        std::unordered_map<Key, Reading, KeyHash> readings;
        std::vector<Match> matches; ///< Sorted by key, except for events.
    };

    /// One alternative of a condition.
    struct Conjunction {
        std::string text;
        std::vector<Watch> watches;
    };

    /// Brings the readings and the matches up to date, but for events.
    void read(Watch& watch, const std::string& text, const Simulation& simulation);
    void note(Watch& watch, EntityId entity, const Value& value) const;
    static bool agreesWithAll(const Watch& watch, EntityId entity, std::span<const Watch> all);
    static const Match* firing(std::span<const Watch> watches);

    std::vector<Conjunction> m_conjunctions;
    std::set<std::string> m_notNumeric;
    std::int64_t m_checks = 0;
};

} // namespace roam
