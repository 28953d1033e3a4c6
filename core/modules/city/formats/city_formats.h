#pragma once

#include "core/document/file_format.h"

namespace roam::city {

const FileFormat& layoutFormat();
const FileFormat& workbookFormat();

void addFormatsToRegistry(Registry& registry);

} // namespace roam::city
