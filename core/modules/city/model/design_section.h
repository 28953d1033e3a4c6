#pragma once

/// \file
/// The city's section of a document.

#include "core/modules/city/model/design.h"

namespace roam::city {

Status loadDesign(Value section, Scene& scene);
/// Takes off `world` what loading the section would put back.
Value saveDesign(const Design& design, World& world);

} // namespace roam::city
