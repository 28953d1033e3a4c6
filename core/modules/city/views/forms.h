#pragma once

#include "core/sim/form.h"

namespace roam::city {

/// For a building or a walker, the forms that the rule set gives. For no entity, the form of the
/// whole city, and one for each of the map's own building types.
std::vector<Form> cityForms(const Scene& scene, EntityId entity);

} // namespace roam::city
