#pragma once

/// \file
/// Unpacks and validates a GRIB file before ecCodes reads it.

#include "core/base/result.h"

#include <cstdint>

namespace roam {

/// Whether a GRIB message starts near the start of these bytes.
bool hasGribMark(std::string_view bytes);
/// Whether a file that holds these bytes is meant as a GRIB, plain or compressed.
bool looksLikeGrib(std::string_view bytes);

inline constexpr std::int64_t maxGribBytes = std::int64_t{512} << 20;

/// The file's messages, unpacked. ecCodes trusts the lengths of a message and its sections,
/// and crashes on wrong ones, so those are checked here.
Result<std::string> readGribBytes(const std::string& path);

} // namespace roam
