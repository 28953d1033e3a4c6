#include "core/io/table_reader.h"

#include "core/base/text.h"

#include <algorithm>

namespace roam {
namespace {

/// Where the line's first cell ends. A separator between the cell's quotes does not end it.
std::size_t endOfFirstCell(std::string_view line, std::string_view separators)
{
    const std::size_t start = line.find_first_not_of(' ');
    const bool isQuoted = start != std::string_view::npos && line[start] == '"';
    std::size_t closing = isQuoted ? line.find('"', start + 1) : std::string_view::npos;
    while (closing != std::string_view::npos && line.substr(closing).starts_with("\"\"")) {
        closing = line.find('"', closing + 2); // A doubled quote is part of the cell.
    }
    const std::size_t from = closing == std::string_view::npos ? 0 : closing;
    return std::min(line.size(), separators.size() == 1 ? line.find(separators.front(), from)
                                                        : line.find_first_of(separators, from));
}

std::string_view unquoted(std::string_view cell)
{
    // Trimming is slow, and most cells have nothing to trim.
    const auto isPlain = [](char letter) { return letter > '"' && letter <= '~'; };
    if (cell.empty() || (isPlain(cell.front()) && isPlain(cell.back()))) {
        return cell;
    }
    cell = trimmed(cell);
    const bool isQuoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
    return isQuoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell;
}

} // namespace

std::optional<TextLine> LineReader::next()
{
    if (m_rest.empty()) {
        return std::nullopt;
    }
    const std::string_view line = m_rest.substr(0, m_rest.find_first_of("\r\n"));
    m_rest.remove_prefix(line.size());
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, m_rest.size()));
    return TextLine{++m_number, line};
}

std::vector<std::string_view> splitCells(std::string_view line, char separator,
                                         std::size_t maxCells)
{
    const bool byBlanks = separator == ' ';
    const std::string_view separators = byBlanks ? " \t" : std::string_view(&separator, 1);
    constexpr std::size_t usualCells = 16;
    std::vector<std::string_view> cells;
    cells.reserve(usualCells);
    while (cells.size() < maxCells) {
        line = byBlanks ? trimmed(line) : line;
        const std::size_t end = endOfFirstCell(line, separators);
        cells.push_back(unquoted(line.substr(0, end)));
        if (end == line.size()) {
            break;
        }
        line.remove_prefix(end + 1);
    }
    return cells;
}

void dropTrailingEmptyCells(std::vector<std::string_view>& cells)
{
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
}

} // namespace roam
