#pragma once

/// \file
/// The text of a polar as rows of labels and numbers, before its dialect is known.

#include "core/modules/sail/race/polar.h"

#include <span>

namespace roam::polar_text {

using Columns = std::vector<sail::Polar::Column>;

struct Cell {
    std::string text;
    std::optional<double> number;
    std::optional<double> knotsPerUnit; ///< If the cell names its own unit of speed.

    double knots(double usualKnotsPerUnit) const
    {
        return *number * knotsPerUnit.value_or(usualKnotsPerUnit);
    }
};

struct Row {
    int line = 0;
    std::vector<Cell> cells; ///< At least one.

    /// The number of cells, without the empty ones at its end.
    std::size_t length() const;
    std::size_t countNumbers() const;
    /// Whether it has several cells, and none of them is text.
    bool isAllNumbers() const;
    /// The first cell's letters, in lower case: "beatangle".
    std::string label() const;
    Message place() const;
    Message place(std::size_t cell) const;
    /// Fails at the first cell from `first` on that is not a number.
    Status checkNumbers(std::size_t first, bool mayBeEmpty) const;
};

/// Leaves out comments, lines of text alone, and columns at the left that are empty all the way
/// down.
std::vector<Row> splitRows(std::string_view text);

/// The factors that convert the file's units to knots.
struct Units {
    double wind = 1;
    double boat = 1;
};

/// The units that the lines before `firstDataLine` name. A unit on `headerLine` is the wind's
/// unless it says otherwise.
Result<Units> findUnits(std::string_view text, int headerLine, int firstDataLine);

} // namespace roam::polar_text
