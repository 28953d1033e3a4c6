#pragma once

/// \file
/// The `.roamdb` container, which docs/file-format.md specifies.

#include "core/document/file_format.h"

namespace roam {

/// The world reads its chunks, as they are needed, from a private copy of the file.
Result<Scenario> readDatabase(const OpenRequest& file);

/// Atomic: it writes a new file, which takes the old one's name only once it is whole.
Status writeDatabase(const Scenario& scenario, const std::string& path, const Warn& warn);

} // namespace roam
