#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace roam {

/// Errors give the line and column.
Result<Value> parseJson(std::string_view text);

Result<Value> readJsonFile(const std::string& path);
/// Refuses text that would be too long for readJsonFile().
Status writeJsonFile(const std::string& path, std::string_view text);

/// On one line, with no line end.
std::string jsonLine(const Value& value);

enum class JsonLayout {
    Brief, ///< A value that holds no list of records or lists is written on one line.
    /// Git cannot merge changes to neighbouring lines, so records and empty lists are spread too,
    /// and a list of records has an empty line between its items.
    ForMerging,
};

/// With each item of a list of records or lists on a line of its own, so that a small change is a
/// small diff. Ends with a line end.
std::string jsonText(const Value& value, JsonLayout layout = JsonLayout::Brief);

} // namespace roam
