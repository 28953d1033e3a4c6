#pragma once

#include "core/base/message.h"

namespace roam::zeus {

/// Other words that players use for a built-in type of building; empty if there are none.
Message synonymsOf(std::string_view type);

} // namespace roam::zeus
