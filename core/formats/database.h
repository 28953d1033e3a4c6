#pragma once

/// \file
/// The `.roamdb` container, which docs/file-format.md specifies.

#include "core/engine/scenario.h"
#include "core/formats/moved_files.h"

namespace roam {

/// The world keeps the file open, and reads its chunks as they are needed.
Result<Scenario> readDatabase(const std::string& path, const Warn& warn,
                              const MovedFiles& moved = {});

/// Atomic: it writes a new file, which takes the old one's name only once it is whole. Worlds that
/// were read from the old one, such as those on the undo stack, go on reading that.
Status writeDatabase(const Scenario& scenario, const std::string& path, const Warn& warn);

} // namespace roam
