#pragma once

#include "core/base/value.h"
#include "core/sail/polar.h"

namespace roam {

/// The boat speeds in an ORC certificate, from its JSON.
Result<std::vector<sail::Polar::Column>> readOrc(const Value& certificate);

} // namespace roam
