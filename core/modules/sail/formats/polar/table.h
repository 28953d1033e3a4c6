#pragma once

/// \file
/// A polar as a table: a header of wind speeds over a row for each wind angle, or the same
/// transposed.

#include "core/modules/sail/formats/polar/rows.h"

namespace roam::polar_text {

/// The index of the table's header, past any titles; nothing if the rows are not a table.
std::optional<std::size_t> findHeader(std::span<const Row> rows);

/// `rows` starts with the header.
Result<Columns> readTable(std::span<const Row> rows, Units units, const Warn& warn);

} // namespace roam::polar_text
