#include "core/engine/breakpoints/breakpoint_monitor.h"

#include "core/base/split.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

namespace roam {
namespace {

std::vector<EntityId> entitiesMatching(const EntityPattern& pattern, const Simulation& simulation)
{
    if (pattern.namesOne()) {
        return {pattern.id};
    }
    std::vector<EntityId> entities = entitiesOf(simulation, *pattern.id.kind);
    std::erase_if(entities, [&](EntityId entity) { return !pattern.matches(entity); });
    return entities;
}

/// Asks the overlays, which already know how to find what is in view without visiting the rest.
std::vector<EntityId> entitiesInside(const Box& area, const EntityPattern& pattern,
                                     const Simulation& simulation)
{
    constexpr double closeUp = 1e4;
    const Scene& scene = simulation.scene();
    DrawList drawn;
    if (pattern.id == playerId && scene.player) {
        drawn.markers.push_back(
            {.at = scene.player->positionAt(scene.tick).point(), .entity = playerId});
    }
    for (const auto& [module, system] : simulation.runningModules()) {
        if (module->name() != pattern.id.kind->module) {
            continue;
        }
        for (const Overlay& overlay : module->overlays(scene)) {
            if (overlay.shown == Overlay::Shown::Always) {
                overlay.draw({scene, *system, simulation.lastDue()}, {area, closeUp}, drawn);
            }
        }
    }

    std::vector<EntityId> inside;
    const auto collect = [&](const auto& items) {
        for (const auto& item : items) {
            if (pattern.matches(item.entity) && area.contains(item.at)) {
                inside.push_back(item.entity);
            }
        }
    };
    collect(drawn.sprites);
    collect(drawn.markers);
    return inside;
}

/// The total of a module's summary that `path` names; null if it has none now.
Value totalAt(const System* system, std::string_view path)
{
    Value value = system != nullptr ? system->summary() : Value();
    for (const std::string_view name : splitAt(path, ".")) {
        value = Value(value[name]);
    }
    return value;
}

} // namespace

BreakpointMonitor::BreakpointMonitor(const std::vector<Condition>& conditions,
                                     const Simulation& simulation)
{
    for (const Condition& condition : conditions) {
        for (const std::vector<Clause>& alternative : condition.alternatives) {
            Conjunction& conjunction = m_conjunctions.emplace_back(Conjunction{condition.text});
            for (const Clause& clause : alternative) {
                const Readings readings = read(clause, condition.text, simulation);
                conjunction.watches.push_back(
                    {clause, readings, matchesOf(clause, readings, readings)});
            }
        }
    }
}

Tick BreakpointMonitor::nextCheck(const Simulation& simulation) const
{
    const auto watchesPlayer = [](const Conjunction& conjunction) {
        return std::ranges::any_of(conjunction.watches, [](const Watch& watch) {
            return watch.clause.entity.id == playerId;
        });
    };
    const std::optional<Player>& player = simulation.scene().player;
    if (player && player->isMovingAt(simulation.tick()) &&
        std::ranges::any_of(m_conjunctions, watchesPlayer)) {
        return simulation.tick() + 1;
    }
    return simulation.nextDue();
}

std::optional<Hit> BreakpointMonitor::check(const Simulation& simulation,
                                            std::span<const Event> events)
{
    std::optional<Hit> first;
    for (auto& [text, watches] : m_conjunctions) {
        for (auto& [clause, readings, matches] : watches) {
            const Readings before = std::exchange(readings, read(clause, text, simulation));
            matches = matchesOf(clause, before, readings);
            const auto* happens = std::get_if<Clause::Happens>(&clause.test);
            for (const Event& event : happens != nullptr ? events : events.first(0)) {
                if ((happens->event.empty() || event.kind->name == happens->event) &&
                    clause.entity.matches(event.entity)) {
                    matches.push_back({event.entity, eventText(event)});
                }
            }
        }
        if (const Match* match = first ? nullptr : firing(watches)) {
            first = {simulation.tick(), text, match->entity, match->onset};
        }
    }
    return first;
}

std::vector<std::string> BreakpointMonitor::alreadyHolding() const
{
    std::vector<std::string> holding;
    for (const Conjunction& conjunction : m_conjunctions) {
        const auto holds = [&](const Watch& watch) {
            return std::ranges::any_of(watch.matches, [&](const Match& match) {
                return agreesWithAll(watch, match.entity, conjunction.watches);
            });
        };
        if (std::ranges::all_of(conjunction.watches, holds) &&
            std::ranges::count(holding, conjunction.text) == 0) {
            holding.push_back(conjunction.text);
        }
    }
    return holding;
}

BreakpointMonitor::Readings BreakpointMonitor::read(const Clause& clause, const std::string& text,
                                                    const Simulation& simulation)
{
    const auto* crosses = std::get_if<Clause::Crosses>(&clause.test);
    const auto* changes = std::get_if<Clause::Changes>(&clause.test);
    Readings readings;
    const auto add = [&](EntityId entity, Value value) {
        const std::optional<double> number = numberIn(value);
        if (changes != nullptr || (number && crosses->holdsFor(*number))) {
            readings.push_back({entity, std::move(value)});
        } else if (!number && value != Value()) {
            m_notNumeric.insert(text);
        }
    };
    if (const auto* enters = std::get_if<Clause::Enters>(&clause.test)) {
        for (const EntityId entity : entitiesInside(enters->area, clause.entity, simulation)) {
            readings.push_back({entity});
        }
    } else if (!clause.totalOf.empty()) {
        add({}, totalAt(simulation.system(clause.totalOf), clause.field()));
    } else if (crosses != nullptr || changes != nullptr) {
        for (const EntityId entity : entitiesMatching(clause.entity, simulation)) {
            // Fields are read at the last due tick, so that what fires does not depend on where
            // playback pauses.
            add(entity,
                fieldAt(fieldsOf(simulation, entity, simulation.lastDue()), clause.field()));
        }
    }
    std::ranges::sort(readings, {}, [](const Reading& reading) { return reading.entity.key; });
    return readings;
}

std::vector<BreakpointMonitor::Match>
BreakpointMonitor::matchesOf(const Clause& clause, const Readings& before, const Readings& now)
{
    const auto nameOf = [&](EntityId entity) {
        return entity ? entity.text() : std::string(clause.totalOf);
    };
    std::vector<Match> matches;
    for (const auto& [entity, value] : now) {
        const auto old = std::ranges::lower_bound(
            before, entity.key, {}, [](const Reading& reading) { return reading.entity.key; });
        const bool wasThere = old != before.end() && old->entity == entity;
        if (std::holds_alternative<Clause::Changes>(clause.test)) {
            if (wasThere && old->value != value) {
                matches.push_back(
                    {entity, msg("%1.%2 goes from %3 to %4", nameOf(entity), clause.field(),
                                 valueText(old->value), valueText(value))});
            }
        } else if (wasThere) {
            matches.push_back({entity});
        } else if (std::holds_alternative<Clause::Enters>(clause.test)) {
            matches.push_back({entity, msg("%1 enters the area", entity.text())});
        } else {
            matches.push_back(
                {entity, msg("%1.%2 is %3", nameOf(entity), clause.field(), valueText(value))});
        }
    }
    return matches;
}

/// Whether every other clause that could be about `entity` holds for it. A clause that names one
/// entity in full stands alone. An event with no "of" is about any kind that it has happened to.
bool BreakpointMonitor::agreesWithAll(const Watch& watch, EntityId entity,
                                      std::span<const Watch> all)
{
    const auto agrees = [&](const Watch& other) {
        const EntityPattern& pattern = other.clause.entity;
        if (&other == &watch || pattern.namesOne() || !pattern.matches(entity)) {
            return true;
        }
        if (!std::holds_alternative<Clause::Happens>(other.clause.test)) {
            return !pattern.id ||
                   std::ranges::binary_search(other.matches, entity.key, {},
                                              [](const Match& match) { return match.entity.key; });
        }
        return std::ranges::count(other.matches, entity, &Match::entity) > 0 ||
               std::ranges::none_of(other.matches, [&](const Match& match) {
                   return match.entity.kind == entity.kind;
               });
    };
    return !entity || watch.clause.entity.namesOne() || std::ranges::all_of(all, agrees);
}

const BreakpointMonitor::Match* BreakpointMonitor::firing(std::span<const Watch> watches)
{
    const Match* onset = nullptr;
    for (const Watch& watch : watches) {
        bool holds = false;
        for (const Match& match : watch.matches) {
            if (agreesWithAll(watch, match.entity, watches)) {
                holds = true;
                onset = onset == nullptr && !match.onset.empty() ? &match : onset;
            }
        }
        if (!holds) {
            return nullptr;
        }
    }
    return onset;
}

} // namespace roam
