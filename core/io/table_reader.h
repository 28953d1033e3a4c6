#pragma once

/// \file
/// Splits delimited text (CSV, TSV, columns of figures) into lines and cells. Each format chooses
/// the separator itself, since only it knows what its rows look like.

#include <limits>
#include <optional>
#include <string_view>
#include <vector>

namespace roam {

struct TextLine {
    int number = 0; ///< From 1.
    std::string_view text;
};

/// Gives the lines of a text one by one, whichever line ends it has.
class LineReader {
public:
    explicit LineReader(std::string_view text) : m_rest(text) {}

    std::optional<TextLine> next();
    /// What follows the last line that was given.
    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
    int m_number = 0;
};

/// The cells of a line, without their quotes and the blanks round them. A space as the separator
/// stands for any run of blanks. Cells after the first `maxCells` are left out.
std::vector<std::string_view>
splitCells(std::string_view line, char separator,
           std::size_t maxCells = std::numeric_limits<std::size_t>::max());

/// Removes the empty cells with which a spreadsheet pads a short row.
void dropTrailingEmptyCells(std::vector<std::string_view>& cells);

} // namespace roam
