#include "core/engine/breakpoints/breakpoint_monitor.h"

#include "core/base/split.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

namespace roam {
namespace {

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
                read(conjunction.watches.emplace_back(Watch{clause}), condition.text, simulation);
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
    ++m_checks;
    std::optional<Hit> first;
    for (auto& [text, watches] : m_conjunctions) {
        for (Watch& watch : watches) {
            read(watch, text, simulation);
            const Clause& clause = watch.clause;
            const auto* happens = std::get_if<Clause::Happens>(&clause.test);
            for (const Event& event : happens != nullptr ? events : events.first(0)) {
                if ((happens->event.empty() || event.kind->name == happens->event) &&
                    clause.entity.matches(event.entity)) {
                    watch.matches.push_back({event.entity, eventText(event)});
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

std::size_t BreakpointMonitor::KeyHash::operator()(const Key& key) const noexcept
{
    // Tiles and serials are small, and the table's size is a prime.
    return (static_cast<std::size_t>(key[2]) << 42U) + (static_cast<std::size_t>(key[1]) << 21U) +
           static_cast<std::size_t>(key[0]);
}

void BreakpointMonitor::read(Watch& watch, const std::string& text, const Simulation& simulation)
{
    const Clause& clause = watch.clause;
    const auto* crosses = std::get_if<Clause::Crosses>(&clause.test);
    const FieldVisitor judge = [&](EntityId entity, const Value& value) {
        const std::optional<double> number = crosses != nullptr ? numberIn(value) : std::nullopt;
        if (crosses == nullptr || (number && crosses->holdsFor(*number))) {
            if (!entity || clause.entity.matches(entity)) {
                note(watch, entity, value);
            }
        } else if (!number && !value.isNull()) {
            m_notNumeric.insert(text);
        }
    };

    watch.matches.clear();
    // Fields are read at the last due tick, so that what fires does not depend on where playback
    // pauses.
    const Tick tick = simulation.lastDue();
    if (std::holds_alternative<Clause::Happens>(clause.test)) {
        return;
    }
    if (const auto* enters = std::get_if<Clause::Enters>(&clause.test)) {
        for (const EntityId entity : entitiesInside(enters->area, clause.entity, simulation)) {
            judge(entity, {});
        }
    } else if (!clause.totalOf.empty()) {
        judge({}, totalAt(simulation.system(clause.totalOf), clause.field()));
    } else if (const EntityId one = clause.entity.id; clause.entity.namesOne()) {
        judge(one, fieldAt(fieldsOf(simulation, one, tick), clause.field()));
    } else {
        visitField(simulation, *one.kind, clause.field(), tick, judge);
    }
    std::erase_if(watch.readings,
                  [&](const auto& reading) { return reading.second.check != m_checks; });
    std::ranges::sort(watch.matches, {}, [](const Match& match) { return match.entity.key; });
}

void BreakpointMonitor::note(Watch& watch, EntityId entity, const Value& value) const
{
    const Clause& clause = watch.clause;
    const auto [place, isNew] = watch.readings.try_emplace(entity.key);
    Reading& reading = place->second;
    reading.check = m_checks;
    const auto name = [&] { return entity ? entity.text() : std::string(clause.totalOf); };
    if (std::holds_alternative<Clause::Changes>(clause.test)) {
        if (reading.value == value) {
            return;
        }
        if (!isNew) {
            watch.matches.push_back({entity, msg("%1.%2 goes from %3 to %4", name(), clause.field(),
                                                 valueText(reading.value), valueText(value))});
        }
        reading.value = value;
    } else if (!isNew) {
        watch.matches.push_back({entity});
    } else if (std::holds_alternative<Clause::Enters>(clause.test)) {
        watch.matches.push_back({entity, msg("%1 enters the area", name())});
    } else {
        watch.matches.push_back(
            {entity, msg("%1.%2 is %3", name(), clause.field(), valueText(value))});
    }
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
