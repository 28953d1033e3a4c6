#pragma once

#include "core/base/value.h"

namespace roam {

/// One row of CSV, with its line end. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe, so that it stays text.
std::string csvRow(const Value::List& cells);

} // namespace roam
