#pragma once

/// \file
/// The first step in reading layout text: from lines, as typed or as a spreadsheet saves them, to
/// cells.

#include "core/base/geometry.h"
#include "core/base/result.h"

#include <map>
#include <set>

namespace roam {

struct LayoutGrid {
    static constexpr int maxTilesAcross = 2048;
    static constexpr std::int64_t maxBytes = 16 << 20;

    struct Row {
        int line = 0; ///< In the text, from 1.
        std::vector<std::string_view> cells;
    };

    /// A comment or a title.
    struct Comment {
        int row = 0; ///< The one that it stands above.
        std::string_view text;
        std::string letter; ///< The one that it defines, if it is in the legend.
    };

    /// The cells and comments are views of `text`.
    static Result<LayoutGrid> split(std::string_view text);
    /// What follows the "#" of a comment, without the padding and quotes of a spreadsheet.
    static std::string bodyOf(std::string_view comment);
    /// The bytes in the first character of `text`, which must not be empty.
    static std::size_t firstCharacterSize(std::string_view text);
    /// With no separator, each character is a cell.
    static std::vector<std::string_view> cellsOf(std::string_view line,
                                                 std::optional<char> separator);
    /// For a line by itself, whose separator is the first that it has.
    static std::vector<std::string_view> cellsOfLoneLine(std::string_view line);

    /// Whether a line that starts with "#" may be a row of a grid that is `width` cells wide.
    static bool mayBeRow(std::string_view comment, std::size_t width);

    std::vector<Row> rows;
    std::vector<Comment> comments;
    int width = 0; ///< Of the longest row.
    /// From comments such as "# 1 = palace", in lower case.
    std::map<std::string, std::string> legend;
    /// The letters whose line gives a size, as in "# 1 = palace (9 x 6)". Such a line never means
    /// a type that only the map has.
    std::set<std::string> sized;

    void addComment(std::string_view comment, int row);

    int height() const { return static_cast<int>(rows.size()); }
    /// Empty for a blank cell, and outside the grid.
    std::string_view at(Tile tile) const;
    /// "row 2, column 5 (line 4)"
    Message placeOf(Tile tile) const;
};

} // namespace roam
