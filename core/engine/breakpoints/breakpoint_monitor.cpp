#include "core/engine/breakpoints/breakpoint_monitor.h"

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

std::optional<Hit> firstEvent(const Condition& condition, std::span<const Event> events)
{
    const std::string& name = std::get<Condition::Happens>(condition.test).event;
    const auto event = std::ranges::find_if(events, [&](const Event& candidate) {
        return (name.empty() || candidate.kind->name == name) &&
               condition.entity.matches(candidate.entity);
    });
    if (event == events.end()) {
        return std::nullopt;
    }
    return Hit{.entity = event->entity, .detail = eventText(*event)};
}

} // namespace

BreakpointMonitor::BreakpointMonitor(std::vector<Condition> conditions,
                                     const Simulation& simulation)
    : m_conditions(std::move(conditions))
{
    m_readings.reserve(m_conditions.size());
    for (const Condition& condition : m_conditions) {
        m_readings.push_back(read(condition, simulation));
    }
}

Tick BreakpointMonitor::nextCheck(const Simulation& simulation) const
{
    const std::optional<Player>& player = simulation.scene().player;
    const bool watchesPlayer = std::ranges::any_of(
        m_conditions, [](const Condition& condition) { return condition.entity.id == playerId; });
    if (watchesPlayer && player && player->isMovingAt(simulation.tick())) {
        return simulation.tick() + 1;
    }
    return simulation.nextDue();
}

std::optional<Hit> BreakpointMonitor::check(const Simulation& simulation,
                                            std::span<const Event> events)
{
    std::optional<Hit> first;
    for (std::size_t i = 0; i < m_conditions.size(); ++i) {
        const Condition& condition = m_conditions[i];
        const Readings before = std::exchange(m_readings[i], read(condition, simulation));
        if (first) {
            continue;
        }
        first = std::holds_alternative<Condition::Happens>(condition.test)
                    ? firstEvent(condition, events)
                    : compare(condition, before, m_readings[i]);
        if (first) {
            first->tick = simulation.tick();
            first->condition = condition.text;
        }
    }
    return first;
}

std::vector<std::string> BreakpointMonitor::alreadyHolding() const
{
    std::vector<std::string> holding;
    for (std::size_t i = 0; i < m_conditions.size(); ++i) {
        if (!m_readings[i].empty() &&
            !std::holds_alternative<Condition::Changes>(m_conditions[i].test)) {
            holding.push_back(m_conditions[i].text);
        }
    }
    return holding;
}

BreakpointMonitor::Readings BreakpointMonitor::read(const Condition& condition,
                                                    const Simulation& simulation)
{
    const auto* crosses = std::get_if<Condition::Crosses>(&condition.test);
    const auto* changes = std::get_if<Condition::Changes>(&condition.test);
    Readings readings;
    if (const auto* enters = std::get_if<Condition::Enters>(&condition.test)) {
        for (const EntityId entity : entitiesInside(enters->area, condition.entity, simulation)) {
            readings.push_back({entity});
        }
    } else if (crosses != nullptr || changes != nullptr) {
        for (const EntityId entity : entitiesMatching(condition.entity, simulation)) {
            // Fields are read at the last due tick, so that what fires does not depend on where
            // playback pauses.
            Value value = fieldAt(fieldsOf(simulation, entity, simulation.lastDue()),
                                  crosses != nullptr ? crosses->field : changes->field);
            const std::optional<double> number = numberIn(value);
            if (changes != nullptr || (number && crosses->holdsFor(*number))) {
                readings.push_back({entity, std::move(value)});
            } else if (!number && value != Value()) {
                m_notNumeric.insert(condition.text);
            }
        }
    }
    std::ranges::sort(readings, {}, [](const Reading& reading) { return reading.entity.key; });
    return readings;
}

std::optional<Hit> BreakpointMonitor::compare(const Condition& condition, const Readings& before,
                                              const Readings& now)
{
    const auto* changes = std::get_if<Condition::Changes>(&condition.test);
    for (const auto& [entity, value] : now) {
        const auto old = std::ranges::lower_bound(
            before, entity.key, {}, [](const Reading& reading) { return reading.entity.key; });
        const bool wasThere = old != before.end() && old->entity == entity;
        if (changes != nullptr && wasThere && old->value != value) {
            return Hit{.entity = entity,
                       .detail = msg("%1.%2 goes from %3 to %4", entity.text(), changes->field,
                                     valueText(old->value), valueText(value))};
        }
        if (changes == nullptr && !wasThere) {
            const auto* crosses = std::get_if<Condition::Crosses>(&condition.test);
            return Hit{.entity = entity,
                       .detail = crosses != nullptr ? msg("%1.%2 is %3", entity.text(),
                                                          crosses->field, valueText(value))
                                                    : msg("%1 enters the area", entity.text())};
        }
    }
    return std::nullopt;
}

} // namespace roam
