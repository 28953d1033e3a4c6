#pragma once

/// \file
/// The settings of the map as a whole. Their edits make sense only in Design, and are never logged.

#include "core/sim/form.h"

namespace roam {

/// The name, seed, start and scale of the map, all of which an experiment can vary.
Form mapForm(const Scene& scene);

/// For the window: those settings that the map's modules depend on, the map's size, and a button
/// to add or remove each module.
std::vector<Form> mapSettingsForms(const Scene& scene);

} // namespace roam
