#include "core/modules/sail/formats/polar/polar_file.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/modules/sail/formats/polar/column_names.h"
#include "core/modules/sail/formats/polar/orc_polar.h"
#include "core/modules/sail/formats/polar/repair.h"
#include "core/modules/sail/formats/polar/table.h"

#include <map>

namespace roam::polar_text {
namespace {

/// Each row has a wind speed and then pairs of angle and speed. With one pair a row it is a plain
/// list, whose columns may come in any order.
Result<Columns> readPairs(std::span<const Row> rows, FigureOrder order, Units units)
{
    Columns columns;
    std::map<double, std::size_t> listed;
    for (const Row& row : rows) {
        if (!row.cells[0].number && row.countNumbers() < 2) {
            continue;
        }
        if (const Status status = row.checkNumbers(0, false); !status) {
            return fail(status.error());
        }
        const std::size_t length = row.length();
        if (length < 3 || length % 2 == 0) {
            return fail(
                msg("expected a header of wind speeds, or a wind speed and then pairs of angle "
                    "and boat speed"),
                row.place());
        }
        const FigureOrder at = length == 3 || order.wind == 0 ? order : FigureOrder();
        const double twsKn = row.cells[at.wind].knots(units.wind);
        const std::size_t index =
            length == 3 ? listed.try_emplace(twsKn, columns.size()).first->second : columns.size();
        columns.resize(std::max(columns.size(), index + 1), {twsKn});
        for (std::size_t pair = 0; pair + 1 < length; pair += 2) {
            columns[index].entries.push_back(
                {*row.cells[pair + at.angle].number, row.cells[pair + at.speed].knots(units.boat)});
        }
    }
    return columns;
}

/// A table without its header reads as winds of under a knot, or as angles that are all tiny.
Status checkHasWinds(const Columns& columns)
{
    double strongestKn = 0;
    double widestDeg = 0;
    double fastestKn = 0;
    for (const sail::Polar::Column& column : columns) {
        strongestKn = std::max(strongestKn, column.twsKn);
        for (const sail::Polar::Entry& entry : column.entries) {
            widestDeg = std::max(widestDeg, entry.twaDeg);
            fastestKn = std::max(fastestKn, entry.speedKn);
        }
    }
    if (fastestKn > 0 && (strongestKn < 2 || widestDeg < 45)) {
        return fail(msg("the table has no wind speeds: its first row must give them, as in "
                        "TWA/TWS;6;10;16"));
    }
    return {};
}

Result<Columns> readText(const std::string& text, const Warn& warn)
{
    const std::vector<Row> rows = splitRows(text);
    if (const std::optional<std::size_t> header = findHeader(rows)) {
        const int line = rows[*header].line;
        if (const std::string corner = rows[*header].label();
            corner == "awaaws" || corner == "awsawa") {
            return fail(msg("the table is for apparent wind, and a polar is for true wind"),
                        rows[*header].place());
        }
        return findUnits(text, line, line + 1).and_then([&](Units units) {
            return readTable(std::span(rows).subspan(*header), units, warn);
        });
    }
    const auto first = std::ranges::find_if(rows, &Row::isAllNumbers);
    if (first == rows.end()) {
        return fail(msg("not a polar: it has no rows of numbers"));
    }
    return findUnits(text, 0, first->line).and_then([&](Units units) {
        const std::span body(first, rows.end());
        return listOfThree(text, body).and_then([&](const std::vector<Row>& list) {
            return list.empty() ? readPairs(body, findOrder(text, first->line), units)
                                : readPairs(list, {}, units);
        });
    });
}

} // namespace
} // namespace roam::polar_text

namespace roam {

Result<sail::Polar> readPolar(const std::string& path)
{
    using polar_text::Columns;
    std::vector<Message> warnings;
    const Warn warn = [&](const Message& warning) { warnings.push_back(warning); };
    return readTextFile(path, 2 * mebibyte)
        .and_then([&](const std::string& text) {
            return trimmed(text).starts_with('{') ? parseJson(text).and_then(polar_text::readOrc)
                                                  : polar_text::readText(text, warn);
        })
        .and_then([&](Columns columns) { return polar_text::repair(std::move(columns), warn); })
        .and_then([&](Columns columns) {
            return polar_text::checkHasWinds(columns).and_then(
                [&] { return sail::Polar::create(std::move(columns), std::move(warnings)); });
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam
