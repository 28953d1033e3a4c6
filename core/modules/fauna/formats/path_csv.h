#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace roam {

/// The places in a table with columns x and y, each of which must be from 0 to `sizeM`. Other
/// columns, empty rows and whatever is above the header are passed over. Cells are parted by
/// commas, semicolons, tabs, bars or spaces, as the header's are.
Result<std::vector<Point>> parsePath(std::string_view text, double sizeM);

Result<std::vector<Point>> readPath(const std::string& file, double sizeM);

} // namespace roam
