#pragma once

#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/city_names.h"
#include "core/sim/form.h"

namespace roam::zeus {

/// An asset: a player's Figure_Model file.
struct FigureModel {
    std::vector<int> speedValues; ///< By figure id, each 0 to 18.
};

/// A form for the building itself, and one for each type of walker that it sends.
std::vector<Form> tuningForms(const Design& design, const Building& building);

/// Adds the settings that change the speed of every walker.
void addSpeedSettings(const Scene& scene, Form& form);

} // namespace roam::zeus
