#include "core/engine/history/difference.h"

#include "core/engine/entities.h"

#include <fmt/core.h>

#include <set>

namespace roam {
namespace {

constexpr std::string_view existence = "exists";

/// Far quicker than comparing fields, and as sure when it says yes.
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

std::string Difference::text(std::string_view firstRun, std::string_view secondRun) const
{
    if (field == existence) {
        return fmt::format("{} exists only in {}", entity.text(),
                           first == Value(true) ? firstRun : secondRun);
    }
    return fmt::format("{}.{} is {} in {} and {} in {}", entity.text(), field, first.text(),
                       firstRun, second.text(), secondRun);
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
    std::set<decltype(keyOf(known.front()))> passedOver;
    for (const Difference& difference : known) {
        passedOver.insert(keyOf(difference));
    }
    // Equal states can still show different fields, from the design, so the start is always read.
    for (bool atStart = true;; atStart = false) {
        if (atStart || !haveSameHashes(first, second)) {
            for (Difference& difference : differencesBetween(first, second)) {
                if (!passedOver.contains(keyOf(difference))) {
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
