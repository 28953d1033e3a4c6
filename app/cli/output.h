#pragma once

#include "core/base/value.h"

namespace roam::cli {

/// To standard output. A failure to write is reported once the command has ended.
void print(std::string_view text);

/// The same for a line that may quote a user's text, whose control characters become spaces.
void printLine(const std::string& line);

/// A record on standard output: as JSON, or as indented "name: value" lines for people.
void printResult(const Value& record, bool asJson);

/// One line on standard error.
void warn(const std::string& message);

} // namespace roam::cli
