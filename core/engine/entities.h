#pragma once

/// \file
/// Questions about any entity of a simulation, whichever module it belongs to, the player included.

#include "core/engine/simulation.h"

namespace roam {

inline constexpr EntityId playerId{&playerKind};

/// The names of the modules that are on in `scene`, and of the player and the engine. Each total
/// has its module's name in front.
Vocabulary vocabularyOf(const Scene& scene);

/// Each once: kinds of event that differ only in their labels share a name.
std::vector<std::string> eventNames(const Vocabulary& vocabulary);

std::vector<EntityId> entitiesOf(const Simulation& simulation);
std::vector<EntityId> entitiesOf(const Simulation& simulation, const EntityKind& kind);

/// Empty when the entity does not exist. What moves between its updates is shown as at `tick`,
/// which lies between Simulation::lastDue() and now.
std::vector<Field> fieldsOf(const Simulation& simulation, EntityId entity, Tick tick);

/// The member of a field that `path` names, such as "frame" or "position.lat"; null if none.
Value fieldAt(const std::vector<Field>& fields, std::string_view path);

/// Visits fieldAt() of each entity of a kind, by the module's quick way if it has one.
void visitField(const Simulation& simulation, const EntityKind& kind, std::string_view path,
                Tick tick, const FieldVisitor& visit);

/// A number, or 0 or 1 for a flag.
std::optional<double> numberIn(const Value& value);

std::optional<Description> describe(const Simulation& simulation, EntityId entity,
                                    const Analysis* analysis = nullptr);

/// "walker:12,7,3 turns round (frame 641)"
Message eventText(const Event& event);

/// A line of an exported event log.
Value eventRecord(const Event& event, const MapFrame& frame);

} // namespace roam
