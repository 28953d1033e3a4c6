#pragma once

#include "core/modules/city/model/layout.h"

namespace roam {

/// A stamp for each file in `folder`, whose first line is a comment that describes it.
Result<city::StampLibrary> readStamps(const Registry& registry, const std::string& folder);

} // namespace roam
