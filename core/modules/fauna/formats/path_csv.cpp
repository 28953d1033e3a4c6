#include "core/modules/fauna/formats/path_csv.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/table_reader.h"

namespace roam {
namespace {

constexpr std::int64_t largestPathFile = 64 * mebibyte;

struct Header {
    char separator;
    std::size_t x;
    std::size_t y;
    std::size_t columns;
};

std::vector<std::string_view> filledCells(std::string_view line, char separator)
{
    std::vector<std::string_view> cells = splitCells(line, separator);
    dropTrailingEmptyCells(cells);
    return cells;
}

std::optional<Header> headerIn(std::string_view line)
{
    const std::string lower = lowered(line);
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        const std::vector<std::string_view> names = filledCells(lower, separator);
        const auto column = [&](const std::string& axis) -> std::size_t {
            const auto matches = [&](std::string_view name) {
                return name == axis || name == axis + "_m" || name == axis + " (m)";
            };
            return std::ranges::find_if(names, matches) - names.begin();
        };
        const Header header{separator, column("x"), column("y"), names.size()};
        // With spaces between cells, a title such as "Path in x and y" would pass for a header.
        if (std::max(header.x, header.y) < names.size() &&
            (separator != ' ' || names.size() == 2)) {
            return header;
        }
    }
    return std::nullopt;
}

/// Accepts a point or a comma as the decimal mark. The mark that the file does not normally use is
/// refused where it could be a thousands separator.
Result<double> coordinateIn(std::string_view cell, bool decimalCommas, double sizeM)
{
    const std::size_t mark = cell.find(decimalCommas ? '.' : ',');
    if (mark != std::string::npos && cell.size() - mark == std::string_view(",000").size()) {
        return fail(
            msg(R"(the "%1" in %2 could mark thousands or decimals: leave it out, or write "%3")",
                cell[mark], cell, decimalCommas ? ',' : '.'));
    }
    std::string number(cell);
    std::ranges::replace(number, ',', '.');
    const Result<double> value = parseNumber(number);
    if (!value) {
        return fail(cell.empty() ? msg("the cell is empty") : msg("\"%1\" is not a number", cell));
    }
    if (*value < 0 || *value > sizeM) {
        return fail(msg("%1 is off the map, which runs from 0 to %2 m", cell, sizeM));
    }
    return *value;
}

Result<Point> placeIn(std::vector<std::string_view> cells, const Header& header, bool decimalCommas,
                      double sizeM)
{
    if (cells.size() > header.columns) {
        return fail(msg("%1 cells under a header of %2; decimals take a point", cells.size(),
                        header.columns));
    }
    cells.resize(header.columns);
    const auto read = [&](std::size_t column, std::string_view axis) {
        return coordinateIn(cells[column], decimalCommas, sizeM).map_error([&](const Error& error) {
            return Error{error.under(axis).text()};
        });
    };
    return read(header.x, "x").and_then([&](double x) {
        return read(header.y, "y").map([&](double y) { return Point{x, y}; });
    });
}

} // namespace

Result<std::vector<Point>> parsePath(std::string_view text, double sizeM)
{
    std::optional<Header> header;
    bool decimalCommas = false;
    std::vector<Point> path;
    for (LineReader lines(text); const std::optional<TextLine> next = lines.next();) {
        const auto [number, line] = *next;
        // A comment needs a space after the #, so that a spreadsheet's #N/A is not taken for one.
        const bool isComment = line.starts_with("# ") || line == "#";
        if (!header) {
            header = headerIn(line.substr(isComment ? 1 : 0)); // NumPy comments its header out.
            decimalCommas = header && header->separator == ';' &&
                            lines.rest().find(',') != std::string_view::npos;
        } else if (std::vector<std::string_view> cells = filledCells(line, header->separator);
                   !cells.empty() && !isComment) {
            const Result<Point> place = placeIn(std::move(cells), *header, decimalCommas, sizeM);
            if (!place) {
                return fail(place.error().cause, msg("line %1", number));
            }
            path.push_back(*place);
        }
    }
    if (!header) {
        return fail(msg("no row names the columns x and y: start the file with the line x,y"));
    }
    if (path.empty()) {
        return fail(msg("there are no places under the header"));
    }
    return path;
}

Result<std::vector<Point>> readPath(const std::string& file, double sizeM)
{
    return readTextFile(file, largestPathFile)
        .and_then([&](const std::string& text) { return parsePath(text, sizeM); })
        .map_error([&](const Error& error) { return error.inFile(file); });
}

} // namespace roam
