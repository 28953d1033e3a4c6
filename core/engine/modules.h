#pragma once

#include "core/sim/module.h"
#include "core/sim/registry.h"

namespace roam {

/// Every module that simulates, in the order in which they run when due at the same tick.
std::vector<const Module*> simulationModules(const Registry& registry);

/// Every module that a document can hold: the simulations, then the others.
std::vector<const Module*> documentModules(const Registry& registry);

/// The modules that are on in `scene`, in the order of documentModules().
std::vector<const Module*> modulesOf(const Scene& scene);

/// What the window lists as Problems, for those modules.
std::vector<Problem> problemsOf(const Scene& scene, const std::vector<const Module*>& modules);

/// Merges the problems that have one kind and cause into the first of them, which says how many
/// there were.
std::vector<Problem> groupedByCause(const std::vector<Problem>& problems);

/// Finds a simulation by the name that a user gave.
Result<const Module*> findModule(const Registry& registry, std::string_view name);

/// The module that an entity belongs to. Null for the player, for no entity, and if that module is
/// not on in `scene`.
const Module* moduleOf(const Scene& scene, EntityId entity);

/// The measures that any module of `scene` depends on.
RealUnits realUnitsOf(const Scene& scene);

TickRates tickRatesOf(const Scene& scene);
/// The solvers of the modules that are on in `scene`.
std::vector<Solver> solversOf(const Scene& scene);

} // namespace roam
