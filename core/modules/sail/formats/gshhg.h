#pragma once

/// \file
/// GSHHG's shorelines, in the binned netCDF files that GMT uses.

#include "core/modules/sail/earth/coast.h"

namespace roam {

/// The environment variable that names the files' folder, where they are not in a usual place.
inline constexpr const char* gshhgFolderVariable = "ROAMSCOPE_GSHHG";

/// `resolution` is "crude", "low", "intermediate", "high" or "full". If its file is missing, the
/// error names the package to install. Damage is reported here, although the coast unpacks each bin
/// only when it is used, and a later change to the file has no effect.
Result<sail::Coast> readCoast(const std::string& resolution);

} // namespace roam
