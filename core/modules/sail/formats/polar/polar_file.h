#pragma once

#include "core/modules/sail/race/polar.h"

namespace roam {

/// Reads a table (VLM, qtVlm, OpenCPN, ORC), Expedition's rows or ORC's JSON, told apart by
/// content.
Result<sail::Polar> readPolar(const std::string& path);

} // namespace roam
