#pragma once

/// \file
/// The block designer's search. Many families of drafts begin, each from streets of its own. A
/// trial changes one family's streets a little and anneals its buildings again, and the change
/// stays if the score is no worse. The weaker families are dropped as the search goes on.

#include "core/modules/city/zeus/designer/designed_block.h"
#include "core/sim/search.h"

namespace roam::zeus {

/// Receives the best blocks so far, the best first, on the thread that began the search.
using OnBlocks = std::function<void(const std::vector<DesignedBlock>&)>;

/// A few different blocks that are all confirmed, the best first. Nothing once it is stopped.
std::optional<std::vector<DesignedBlock>> searchBlocks(const Site& site, const Search& search,
                                                       const OnBlocks& onBlocks = {});

} // namespace roam::zeus
