#pragma once

#include "core/modules/sail/earth/forecast.h"

namespace roam {

/// The 10 m wind and the surface currents of a GRIB file, which must hold at least one of the two.
/// It may be of edition 1 or 2, and plain, gzip or bzip2.
Result<sail::Forecast> readForecast(const std::string& path);

} // namespace roam
