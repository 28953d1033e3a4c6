#pragma once

#include "core/modules/city/caesar3/catalogue.h"

namespace roam::caesar3 {

/// The houses' outlooks, desirability, water and each service.
std::vector<Overlay> townOverlays(const Catalogue& catalogue);

} // namespace roam::caesar3
