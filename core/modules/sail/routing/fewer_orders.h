#pragma once

#include "core/modules/sail/routing/passage.h"
#include "core/sim/search.h"

namespace roam::sail {

/// A path that follows `path` with fewer changes of helm. It takes up to `orderWorthS` longer for
/// each order that it saves. `path` was sailed update by update, and so is the result.
SailedPath withFewerOrders(const Passage& passage, const SailedPath& path, double orderWorthS,
                           const Search& search);

} // namespace roam::sail
