#pragma once

#include "core/modules/trace/formats/row_parser.h"

#include <memory>

namespace roam::trace {

/// A CSV's header may come after a title, but not later than this line.
inline constexpr int lastCsvHeaderLine = 20;

/// Whether the line names the columns t, id, x and y.
bool isCsvHeader(std::string_view line);

/// `header` must pass isCsvHeader().
Result<std::unique_ptr<RowParser>> makeCsvRowParser(std::string_view header);

} // namespace roam::trace
