#pragma once

/// \file
/// One step of one boat in words, worked out with the code that the update ran.

#include "core/modules/sail/fleet/fleet.h"

namespace roam::sail {

/// A heading, then a line for each phase of the update.
std::vector<Message> phasesOf(const Fleet& fleet, std::size_t index, const Step& step);

/// What the step met, as sentences of which the first has no capital.
Message crossingsOf(const Fleet& fleet, std::size_t index, const Step& step);

} // namespace roam::sail
