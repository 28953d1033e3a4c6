#include "core/engine/history/difference.h"

#include "core/engine/entities.h"

#include <set>

namespace roam {
namespace {

constexpr std::string_view existence = "exists";

/// This is much faster than comparing fields, and equal hashes mean equal states.
bool haveSameHashes(const Simulation& first, const Simulation& second)
{
    const auto hash = [](const Simulation::RunningModule& running) {
        return Simulation::hashOf(*running.system);
    };
    return first.scene().player == second.scene().player &&
           std::ranges::equal(first.runningModules(), second.runningModules(), {}, hash, hash);
}

auto keyOf(const Difference& difference)
{
    return std::tuple(difference.entity.kind->name, difference.entity.key, difference.field);
}

} // namespace

Message Difference::text(const Message& firstRun, const Message& secondRun) const
{
    if (field == existence) {
        return msg("%1 exists only in %2", entity.text(),
                   first == Value(true) ? firstRun : secondRun);
    }
    return msg("%1.%2 is %3 in %4 and %5 in %6", entity.text(), field, valueText(first), firstRun,
               valueText(second), secondRun);
}

std::vector<Difference> differencesBetween(const Simulation& first, const Simulation& second)
{
    const Tick tick = first.tick();
    std::vector<Difference> found;
    for (const EntityId entity : entitiesOf(first)) {
        const std::vector<Field> theirs = fieldsOf(second, entity, tick);
        if (theirs.empty()) {
            found.push_back({tick, entity, std::string(existence), true, false});
            continue;
        }
        for (Field& field : fieldsOf(first, entity, tick)) {
            if (Value other = fieldAt(theirs, field.name); other != field.value) {
                found.push_back({tick, entity, std::move(field.name), std::move(field.value),
                                 std::move(other)});
            }
        }
    }
    for (const EntityId entity : entitiesOf(second)) {
        if (fieldsOf(first, entity, tick).empty()) {
            found.push_back({tick, entity, std::string(existence), false, true});
        }
    }
    return found;
}

std::optional<Difference> nextDifference(Simulation first, Simulation second, Tick limit,
                                         const std::vector<Difference>& known,
                                         const KeepGoing& keepGoing)
{
    std::set<decltype(keyOf(known.front()))> ignored;
    for (const Difference& difference : known) {
        ignored.insert(keyOf(difference));
    }
    // Equal states can still show different fields, from the design, so the start is always read.
    for (bool atStart = true;; atStart = false) {
        if (atStart || !haveSameHashes(first, second)) {
            for (Difference& difference : differencesBetween(first, second)) {
                if (!ignored.contains(keyOf(difference))) {
                    return std::move(difference);
                }
            }
        }
        const Tick due = std::min(first.nextDue(), second.nextDue());
        if (due > limit || (keepGoing && !keepGoing())) {
            return std::nullopt;
        }
        first.runTo(due);
        second.runTo(due);
    }
}

} // namespace roam
