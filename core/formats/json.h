#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace roam {

/// Errors give the line and column.
Result<Value> parseJson(std::string_view text);

Result<Value> readJsonFile(const std::string& path);

/// On one line, with no line end.
std::string jsonLine(const Value& value);

/// With each item of a list of records or lists on a line of its own, so that a small change is a
/// small diff. Ends with a line end.
std::string jsonText(const Value& value);

} // namespace roam
