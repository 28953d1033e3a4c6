#pragma once

#include "core/document/file_format.h"

namespace roam::tiled {

const FileFormat& mapFormat();

void addFormatsToRegistry(Registry& registry);

} // namespace roam::tiled
