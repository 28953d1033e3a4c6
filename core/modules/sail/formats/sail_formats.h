#pragma once

#include "core/document/file_format.h"

namespace roam::sail {

void addFormatsToRegistry(Registry& registry);

} // namespace roam::sail
