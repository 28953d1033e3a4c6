#pragma once

#include "core/sim/form.h"

namespace roam::city {

/// An asset: a player's Figure_Model file.
struct FigureModel {
    std::vector<int> speedValues; ///< By figure id, each 0 to 18.
};

/// For a building or a walker, that building's settings and those of its sorts of walker. For no
/// entity, the whole city's and those of the map's own building types.
std::vector<Form> cityForms(const Scene& scene, EntityId entity);

} // namespace roam::city
