#pragma once

#include "core/document/file_format.h"

namespace roam::zeus {

void addFormatsToRegistry(Registry& registry);

} // namespace roam::zeus
