#pragma once

#include "core/base/message.h"
#include "core/base/value.h"

namespace roam::cli {

/// Writes to standard output. A failure to write is reported once the command has ended.
void print(std::string_view text);

/// Prints one line. Control characters become spaces, since the line may quote a user's text.
void printLine(const std::string& line);

/// Prints a record as JSON, or as indented "name: value" lines for people to read.
void printResult(const Value& record, bool asJson);

/// Shows how far long work has come, if standard error is a terminal. Empty text clears the line.
void showProgress(const std::string& text);

/// Prints a warning on standard error, in English and on one line.
void warn(const Message& message);

/// The same for something that is as it should be, and that the reader of the results should know.
void note(const Message& message);

} // namespace roam::cli
