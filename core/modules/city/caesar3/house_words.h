#pragma once

#include "core/modules/city/caesar3/houses.h"

namespace roam::caesar3 {

/// A sentence: "Held back: the next level, large insula, needs a barber."
Message verdictText(const Town& town, const Site& house, const Verdict& verdict,
                    ServiceMask services);

/// For a list or a label: "education".
Message reasonNoun(Need reason);

} // namespace roam::caesar3
