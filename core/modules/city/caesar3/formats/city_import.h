#pragma once

#include "core/engine/scenario.h"

namespace roam::caesar3 {

/// Makes a document of the bytes of a `.sav` or a `.map`. `warn` is told of anything that is left
/// out or not understood.
Result<Scenario> importCity(const Registry& registry, std::string_view bytes, const Warn& warn);

} // namespace roam::caesar3
