#include "core/io/csv.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace roam {
namespace {

std::string csvCell(const Value& cell)
{
    if (const auto* real = cell.as<double>()) {
        return std::isfinite(*real) ? fmt::to_string(*real + 0.0) : "";
    }
    if (cell.isNull() || cell.number()) {
        return cell.isNull() ? "" : cell.text();
    }
    std::string text = cell.text();
    if (text.find_first_of("=+-@\t\r") == 0) {
        text.insert(0, 1, '\'');
    }
    if (text.find_first_of(",;\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

} // namespace

std::string csvRow(const Value::List& cells)
{
    std::vector<std::string> texts;
    texts.reserve(cells.size());
    for (const Value& cell : cells) {
        texts.push_back(csvCell(cell));
    }
    return join(texts, ",") + '\n';
}

} // namespace roam
