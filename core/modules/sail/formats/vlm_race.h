#pragma once

#include "core/document/file_format.h"

namespace roam::sail {

/// Makes `blank` a chart that has the race of this text and one boat. It warns only if it succeeds.
Result<Scenario> readVlmRace(std::string_view text, Scene blank, const Warn& warn = ignoreWarning);

/// The JSON in which Virtual Loup de Mer describes a race. It opens as a chart with that race and
/// one boat, and is never written.
const FileFormat& vlmRaceFormat();

} // namespace roam::sail
