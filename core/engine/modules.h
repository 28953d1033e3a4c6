#pragma once

#include "core/sim/module.h"

namespace roam {

/// Every module that simulates, in the order in which they run when due at the same tick.
const std::vector<const Module*>& allModules();

/// Those, and then the one that only carries a Tiled map: all that a document can hold.
const std::vector<const Module*>& documentModules();

/// Those of a document that are on in `scene`.
std::vector<const Module*> modulesOf(const Scene& scene);

/// What the window lists as Problems, for those modules.
std::vector<Problem> problemsOf(const Scene& scene, const std::vector<const Module*>& modules);

Result<const Module*> findModule(std::string_view name);

/// The module that an entity belongs to; null for the player and for no entity.
const Module* moduleOf(EntityId entity);

} // namespace roam
