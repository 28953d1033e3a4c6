#pragma once

#include "core/sail/wind.h"

namespace roam {

/// The 10 m wind of a GRIB file: edition 1 or 2, plain, gzip or bzip2, on a grid that is regular in
/// latitude and longitude.
Result<sail::Forecast> readForecast(const std::string& path);

/// Whether a file that holds these bytes is meant as a GRIB, plain or compressed.
bool looksLikeGrib(std::string_view bytes);

inline constexpr std::int64_t mostGribBytes = std::int64_t{512} << 20;

} // namespace roam
