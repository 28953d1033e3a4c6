#pragma once

#include "core/modules/sail/earth/forecast.h"

namespace roam {

/// The 10 m wind of a GRIB file: edition 1 or 2, plain, gzip or bzip2, on a grid that is regular in
/// latitude and longitude.
Result<sail::Forecast> readForecast(const std::string& path);

} // namespace roam
