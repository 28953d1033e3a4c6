#pragma once

#include "core/document/file_format.h"

namespace roam::tiled {

const FileFormat& mapFormat();
const FileFormat& worldFormat();
const FileFormat& ldtkFormat();

void addFormatsToRegistry(Registry& registry);

} // namespace roam::tiled
