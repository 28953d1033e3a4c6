#include "core/modules/city/formats/layout_grid.h"

#include "core/base/text.h"
#include "core/io/table_reader.h"

#include <QRegularExpression>

namespace roam {
namespace {

constexpr std::string_view separators = "\t;,";
constexpr std::string_view blanksAndSeparators = " \t;,\"";

bool isLower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

bool isUpper(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

bool holdsNoCell(std::string_view line)
{
    return line.find_first_not_of(blanksAndSeparators) == std::string_view::npos;
}

/// A spreadsheet quotes a comment that holds its separator.
bool isComment(std::string_view line)
{
    return line.starts_with('#') || line.starts_with("\"#") || line.starts_with("sep=");
}

/// Whether anything follows a separator. A comma followed by a space counts as prose.
bool hasSeveralCells(std::string_view line)
{
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (separators.find(line[i]) != std::string_view::npos &&
            !line.substr(i).starts_with(", ")) {
            return !holdsNoCell(line.substr(i));
        }
    }
    return false;
}

/// A line counts as a title only if it cannot be a row, so that a mistyped row is never silently
/// dropped. It must be one cell, with a capitalised word, and with letters that stand alone, which
/// those of a building never do.
bool isTitle(std::string_view line)
{
    const auto startsWord = [](char first, char second) {
        return isUpper(first) && isLower(second);
    };
    const std::string lower = " " + lowered(line) + " ";
    int loneLetters = 0;
    for (std::size_t i = 1; i + 1 < lower.size(); ++i) {
        const char letter = lower[i];
        const bool pairs = letter == lower[i - 1] || letter == lower[i + 1];
        const bool inWord = isLower(lower[i - 1]) || isLower(lower[i + 1]);
        loneLetters += isLower(letter) && letter != 'x' && inWord && !pairs ? 1 : 0;
    }
    return std::ranges::adjacent_find(line, startsWord) != line.end() && loneLetters >= 3 &&
           line.find('=') == std::string_view::npos && !hasSeveralCells(line);
}

/// The lines that are rows.
std::vector<TextLine> gridLines(std::string_view text, LayoutGrid& grid)
{
    std::vector<TextLine> lines;
    bool underTitle = false;
    LineReader reader(text);
    while (!reader.rest().empty() && std::ssize(lines) <= LayoutGrid::maxTilesAcross) {
        const auto [number, line] = *reader.next();
        if (isComment(line)) {
            grid.addComment(line, static_cast<int>(lines.size()));
        } else if (lines.empty() && isTitle(line)) {
            grid.comments.push_back({0, line});
            underTitle = true;
        } else if (!lines.empty() || !(line.empty() || (underTitle && holdsNoCell(line)))) {
            lines.push_back({number, line});
        }
    }
    while (reader.rest().empty() && !lines.empty() && holdsNoCell(lines.back().text)) {
        lines.pop_back();
    }
    return lines;
}

/// Finds a separator that divides cells somewhere. A stray tab at a line's end does not count.
std::optional<char> separatorOf(const std::vector<TextLine>& lines)
{
    for (const char separator : separators) {
        if (std::ranges::any_of(lines, [&](const TextLine& line) {
                const std::size_t first = line.text.find(separator);
                return first != std::string_view::npos && !holdsNoCell(line.text.substr(first));
            })) {
            return separator;
        }
    }
    return std::nullopt;
}

} // namespace

Result<LayoutGrid> LayoutGrid::split(std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    if (std::ssize(text) > maxBytes) {
        return fail(msg("layout text is at most %1 MiB long", maxBytes >> 20));
    }
    LayoutGrid grid;
    const std::vector<TextLine> lines = gridLines(text, grid);
    const std::optional<char> separator = separatorOf(lines);
    for (const TextLine& line : lines) {
        grid.rows.push_back({line.number, cellsOf(line.text, separator)});
        grid.width = std::max(grid.width, static_cast<int>(grid.rows.back().cells.size()));
    }
    if (std::max(grid.width, grid.height()) > maxTilesAcross) {
        return fail(msg("layout text has at most %1 rows of %1 cells", maxTilesAcross));
    }
    if (grid.width == 0) {
        return fail(msg("there is no grid of letters in it"));
    }
    return grid;
}

std::size_t LayoutGrid::firstCharacterSize(std::string_view text)
{
    const auto continues = [](unsigned char byte) { return (byte & 0xc0) == 0x80; };
    return std::find_if_not(text.begin() + 1, text.end(), continues) - text.begin();
}

std::vector<std::string_view> LayoutGrid::cellsOf(std::string_view line,
                                                  std::optional<char> separator)
{
    std::vector<std::string_view> cells;
    line = line.substr(0, line.find_last_not_of(" \t;,") + 1);
    if (separator) {
        cells = splitCells(line, *separator, maxTilesAcross + 1);
    }
    const std::size_t padding = line.size() - (line.find_last_not_of(blanksAndSeparators) + 1);
    while (!separator && line.size() > padding && std::ssize(cells) <= maxTilesAcross) {
        const std::size_t size = firstCharacterSize(line);
        cells.push_back(trimmed(line.substr(0, size)));
        line.remove_prefix(size);
    }
    dropTrailingEmptyCells(cells);
    // An apostrophe keeps a spreadsheet from reading "=" as a formula.
    for (std::string_view& cell : cells) {
        cell.remove_prefix(cell.size() > 1 && cell.starts_with('\'') ? 1 : 0);
    }
    return cells;
}

std::vector<std::string_view> LayoutGrid::cellsOfLoneLine(std::string_view line)
{
    const std::size_t mark = line.find_first_of("\t;,");
    return cellsOf(line, mark != std::string_view::npos ? std::optional(line[mark]) : std::nullopt);
}

std::string LayoutGrid::bodyOf(std::string_view comment)
{
    const bool isQuoted = comment.starts_with('"');
    comment.remove_prefix(std::min(comment.find('#'), comment.size() - 1) + 1);
    comment = trimmed(comment.substr(0, comment.find_last_not_of(blanksAndSeparators) + 1));
    return isQuoted ? QByteArrayView(comment).toByteArray().replace("\"\"", "\"").toStdString()
                    : std::string(comment);
}

bool LayoutGrid::mayBeRow(std::string_view comment, std::size_t width)
{
    const std::vector<std::string_view> cells = cellsOfLoneLine(comment);
    return comment.starts_with('#') && comment.find(' ') == std::string_view::npos &&
           cells.size() == width &&
           std::ssize(cells) - std::ranges::count(cells, std::string_view()) > 1;
}

void LayoutGrid::addComment(std::string_view comment, int row)
{
    static const QRegularExpression withSize(R"(^(\w+) \(\d+ x \d+\)$)");
    std::string& letter = comments.emplace_back(Comment{row, comment}).letter;
    const std::string body = bodyOf(comment);
    const std::size_t size = body.empty() ? 0 : firstCharacterSize(body);
    const std::string_view rest = trimmed(std::string_view(body).substr(size));
    if (body.size() <= 2 || !rest.starts_with('=')) {
        return;
    }
    letter = lowered(body.substr(0, size));
    std::string& name = legend[letter] = lowered(trimmed(rest.substr(1)));
    sized.erase(letter);
    if (const auto match = withSize.match(QString::fromStdString(name)); match.hasMatch()) {
        name = match.captured(1).toStdString();
        sized.insert(letter);
    }
}

std::string_view LayoutGrid::at(Tile tile) const
{
    const bool inside =
        tile.x >= 0 && tile.y >= 0 && tile.y < height() && tile.x < std::ssize(rows[tile.y].cells);
    return inside ? rows[tile.y].cells[tile.x] : std::string_view();
}

Message LayoutGrid::placeOf(Tile tile) const
{
    return msg("row %1, column %2 (line %3)", tile.y, tile.x, rows[tile.y].line);
}

} // namespace roam
