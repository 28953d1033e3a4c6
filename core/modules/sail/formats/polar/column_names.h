#pragma once

/// \file
/// The names above the columns of a polar that is not a table.

#include "core/modules/sail/formats/polar/rows.h"

namespace roam::polar_text {

/// Where the three figures stand in a row of Expedition's, or of a plain list.
struct FigureOrder {
    std::size_t wind = 0;
    std::size_t angle = 1;
    std::size_t speed = 2;
};

/// The last line before `firstDataLine` that names the columns decides, as "TWS TBS1 TWA1" does.
FigureOrder findOrder(std::string_view text, int firstDataLine);

/// A list may have more columns, such as VMG and heel. If the line above `rows` names the three
/// that count, this gives only those, in the usual order. Otherwise it gives no rows.
Result<std::vector<Row>> listOfThree(std::string_view text, std::span<const Row> rows);

} // namespace roam::polar_text
