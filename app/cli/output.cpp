#include "app/cli/output.h"

#include "core/base/result.h"
#include "core/io/json.h"

#include <fmt/core.h>
#include <unistd.h>

namespace roam::cli {
namespace {

void printMembers(const Value& record, const std::string& indent)
{
    for (const auto& [name, value] : *record.as<Value::Record>()) {
        const auto* items = value.as<Value::List>();
        if (value.as<Value::Record>() != nullptr) {
            printLine(fmt::format("{}{}:", indent, name));
            printMembers(value, indent + "  ");
        } else if (items != nullptr && !items->empty() &&
                   items->front().as<Value::Record>() != nullptr) {
            printLine(fmt::format("{}{}:", indent, name));
            for (const Value& item : *items) {
                std::string line;
                for (const auto& [key, cell] : *item.as<Value::Record>()) {
                    line += fmt::format("{}{} {}", line.empty() ? "" : "; ", key, cell.text());
                }
                printLine(fmt::format("{}  - {}", indent, line));
            }
        } else {
            printLine(fmt::format("{}{}: {}", indent, name, value.text()));
        }
    }
}

} // namespace

void print(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(const std::string& line)
{
    print(Error{verbatim(line)}.message() + '\n');
}

void printResult(const Value& record, bool asJson)
{
    if (asJson) {
        print(jsonText(record));
    } else {
        printMembers(record, "");
    }
}

void showProgress(const std::string& text)
{
    if (isatty(fileno(stderr)) != 0) {
        fmt::print(stderr, "\r\033[K{}", text);
    }
}

void warn(const Message& message)
{
    fmt::print(stderr, "roamscope-cli: warning: {}\n", Error{message}.message());
}

void note(const Message& message)
{
    fmt::print(stderr, "roamscope-cli: note: {}\n", Error{message}.message());
}

} // namespace roam::cli
