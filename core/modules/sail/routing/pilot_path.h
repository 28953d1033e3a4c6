#pragma once

#include "core/modules/sail/routing/passage.h"

namespace roam::sail {

/// The path of the VBVMG pilot, in wind angles that an order can hold. It is empty if anything
/// hinders the boat, or it has not finished by `latestS`.
SailedPath vbvmgPath(const Passage& passage, double latestS);

} // namespace roam::sail
