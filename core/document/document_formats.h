#pragma once

#include "core/document/file_format.h"

namespace roam {

const FileFormat& roamFormat();
const FileFormat& roamdbFormat();

void addDocumentFormats(Registry& registry);

} // namespace roam
