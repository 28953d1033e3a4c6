#pragma once

/// \file
/// The short labels of the buildings on a picture sheet.

#include "core/modules/city/model/catalogue.h"

namespace roam::city {

struct SignedType {
    const BuildingType* type = nullptr;
    int level = 0; ///< A house's level, from 1; 0 for any other building.

    auto operator<=>(const SignedType&) const = default;
};

/// A different sign for each. A type keeps its letter of layout text, to which a house adds its
/// level. Any other gets two letters of its name.
std::vector<std::string> signsFor(std::span<const SignedType> types);

} // namespace roam::city
