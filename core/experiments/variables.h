#pragma once

/// \file
/// The settings that an experiment can vary. They are read from the forms that the inspector shows,
/// so a module has nothing to add for them.

#include "core/engine/simulation.h"

namespace roam {

struct Variable {
    /// The form's id and the setting's: "fauna.paging.leaf_m".
    std::string name;
    /// As it is now, on the first owner that has it.
    Setting setting;
    /// The module whose form it is in; null for the map's.
    const Module* module = nullptr;
    /// The entities that have its form, or one empty id if that is the module's own.
    std::vector<EntityId> owners;

    bool belongsToEntities() const { return static_cast<bool>(owners.front()); }

    /// Gives it `value` on every owner that has it, by the commands that the inspector would use.
    Status set(Scene& scene, const Value& value) const;
};

/// The variables of the map, of its modules, and of the entities that exist in `start`.
std::vector<Variable> variablesOf(const Simulation& start);

/// The variables of one entity alone.
std::vector<Variable> variablesOf(const Scene& scene, EntityId entity);

/// A choice as experiments spell it: "Wind angle" gives "wind_angle".
std::string choiceName(std::string_view typed);
std::vector<std::string> choiceNames(const Parameter& setting);

/// The values that a setting accepts, as text for users: "0 to 100 %" or "exact, sampled".
Message domainText(const Parameter& setting);

} // namespace roam
