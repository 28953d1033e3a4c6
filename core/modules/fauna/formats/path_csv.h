#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace roam {

/// Reads the positions in a table with columns x and y, each of which must be from 0 to `sizeM`.
/// Other columns, empty rows and whatever is above the header are ignored. The header decides the
/// separator: a comma, semicolon, tab, bar or space.
Result<std::vector<Point>> parsePath(std::string_view text, double sizeM);

Result<std::vector<Point>> readPath(const std::string& file, double sizeM);

} // namespace roam
