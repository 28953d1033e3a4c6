#pragma once

#include "core/modules/city/zeus/plan/city_settings.h"
#include "core/sim/form.h"

namespace roam::zeus {

/// An asset: the figures of a Zeus_Model file.
struct ModelFile {
    Model model;
    std::size_t rows = 0; ///< The buildings that it has. One from before Poseidon has fewer.
    std::optional<Difficulty> difficulty; ///< As its name says, if it does.
};

/// Adds the CityChoices to the form of the whole city.
void addCityChoices(const Scene& scene, Form& form);

/// The staffing of a building that produces or stores goods; nothing for any other.
std::optional<Form> workplaceForm(const Design& design, const Building& building);

/// A type's cost, workers, appeal and produce, in a few sentences.
Message figuresText(const Design& design, const BuildingType& type);

} // namespace roam::zeus
