#include "core/formats/polar_file.h"

#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/formats/json.h"
#include "core/formats/orc_polar.h"

#include <QRegularExpression>

#include <fmt/core.h>

namespace roam {
namespace {

using sail::Polar;
using Columns = std::vector<Polar::Column>;

struct Cell {
    std::string text;
    std::optional<double> number;
};

struct Row {
    int line = 0;
    std::vector<Cell> cells;

    /// Without the empty cells at its end.
    std::size_t length() const
    {
        std::size_t count = cells.size();
        while (count > 0 && cells[count - 1].text.empty()) {
            --count;
        }
        return count;
    }

    std::string place(std::size_t cell) const
    {
        return fmt::format("line {}, column {}", line, cell + 1);
    }
};

/// A number may have a decimal comma, and its unit after it. A degree sign that was saved in an old
/// code page has become the replacement character.
Cell readCell(const QString& typed)
{
    static const QRegularExpression measure(
        QStringLiteral(R"(^([-+\d.,e]+)\s*(?:[°º˚\x{fffd}]|deg|kn|kts?|knots?)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QString text = typed.trimmed().replace(u'\u2212', u'-');
    const Result<double> number =
        parseNumber(measure.match(text).captured(1).replace(',', '.').toStdString());
    return {text.toStdString(), number ? std::optional(*number) : std::nullopt};
}

/// A space stands for any run of blanks.
QChar separatorOf(const QStringList& lines)
{
    static const QRegularExpression figures(QStringLiteral(R"(^[\s,;|"]*(\d|[Tt][Ww]))"));
    static const QRegularExpression spaced(QStringLiteral(R"([\d°] +\d)"));
    const QStringList rows = lines.filter(figures);
    const auto isUsual = [&](const auto& sign) {
        return 2 * rows.filter(sign).size() > rows.size();
    };
    for (const QChar sign : {u';', u'\t', u'|'}) {
        if (isUsual(QString(sign))) {
            return sign;
        }
    }
    return isUsual(QStringLiteral(",")) && !isUsual(spaced) ? u',' : u' ';
}

std::vector<Cell> cellsOf(const QString& line, QChar separator)
{
    std::vector<Cell> cells;
    QString cell;
    bool isQuoted = false;
    for (const QChar letter : (separator == u' ' ? line.simplified() : line) + separator) {
        if (letter == u'"') {
            isQuoted = !isQuoted;
        } else if (letter == separator && !isQuoted) {
            cells.push_back(readCell(std::exchange(cell, {})));
        } else {
            cell += letter;
        }
    }
    return cells;
}

/// Leaves out comments, and columns at the left that are empty all the way down.
std::vector<Row> rowsOf(const std::string& text)
{
    const QStringList lines = QString::fromStdString(text).split('\n');
    const QChar separator = separatorOf(lines);
    std::vector<Row> rows;
    std::ptrdiff_t margin = std::numeric_limits<std::ptrdiff_t>::max();
    for (int i = 0; i < lines.size(); ++i) {
        Row row{i + 1, cellsOf(lines[i], separator)};
        const auto first =
            std::ranges::find_if(row.cells, [](const Cell& cell) { return !cell.text.empty(); });
        if (first != row.cells.end() && !first->text.starts_with('!') &&
            !first->text.starts_with('#')) {
            margin = row.length() > 1 ? std::min(margin, first - row.cells.begin()) : margin;
            rows.push_back(std::move(row));
        }
    }
    // A title or a note is text alone on its line.
    std::erase_if(rows, [](const Row& row) { return row.length() == 1 && !row.cells[0].number; });
    for (Row& row : rows) {
        row.cells.erase(row.cells.begin(),
                        row.cells.begin() + std::min(margin, std::ssize(row.cells)));
    }
    return rows;
}

bool hasNumber(const Cell& cell)
{
    return cell.number.has_value();
}

/// The first cell from `first` on that should be a number and is not.
Status checkNumbers(const Row& row, std::size_t first, bool mayBeEmpty)
{
    for (std::size_t i = first; i < row.length(); ++i) {
        const Cell& cell = row.cells[i];
        if (!cell.number && !(mayBeEmpty && cell.text.empty())) {
            return fail(cell.text.empty() ? "a number is missing"
                                          : fmt::format("\"{}\" is not a number", cell.text),
                        row.place(i));
        }
    }
    return {};
}

/// The corner of a table is a label, or is empty or 0. In Expedition's rows it is a wind speed.
bool isHeader(const Row& row)
{
    const auto rest = std::span(row.cells).first(row.length()).subspan(1);
    return !row.cells[0].number ||
           (row.cells[0].number == 0 &&
            std::ranges::adjacent_find(rest, std::greater_equal(), &Cell::number) == rest.end());
}

/// Speeds by angle and then wind, with gaps.
struct Table {
    std::vector<double> winds;
    std::vector<double> angles;
    std::vector<std::vector<std::optional<double>>> speeds;

    /// ORC's tables give each wind's best angles a row, with 0 for all the other winds.
    void dropFillerZeros()
    {
        const auto isLone = [](const auto& row) {
            return std::ranges::count(row, 0.0) + 1 == std::ssize(row);
        };
        if (winds.size() < 3 || std::ranges::count_if(speeds, isLone) < std::ssize(winds)) {
            return;
        }
        for (auto& row : speeds) {
            if (isLone(row)) {
                std::ranges::replace(row, std::optional(0.0), std::optional<double>());
            }
        }
    }

    /// A gap with a speed on each side of it in its row. Other gaps are left to their columns.
    std::optional<double> speedAt(std::size_t row, std::size_t column) const
    {
        std::optional<std::size_t> lighter;
        std::optional<std::size_t> stronger;
        for (std::size_t i = 0; i < winds.size() && !speeds[row][column]; ++i) {
            auto& side = winds[i] < winds[column] ? lighter : stronger;
            const auto gapTo = [&](std::size_t other) {
                return std::abs(winds[other] - winds[column]);
            };
            if (speeds[row][i] && (!side || gapTo(i) < gapTo(*side))) {
                side = i;
            }
        }
        if (!lighter || !stronger) {
            return speeds[row][column];
        }
        return std::lerp(*speeds[row][*lighter], *speeds[row][*stronger],
                         (winds[column] - winds[*lighter]) / (winds[*stronger] - winds[*lighter]));
    }

    Table transposed() const
    {
        Table turned{angles, winds};
        turned.speeds.resize(winds.size());
        for (const auto& row : speeds) {
            for (std::size_t i = 0; i < row.size(); ++i) {
                turned.speeds[i].push_back(row[i]);
            }
        }
        return turned;
    }

    Columns columns() const
    {
        Columns result(winds.size());
        for (std::size_t column = 0; column < winds.size(); ++column) {
            result[column].twsKn = winds[column];
            for (std::size_t row = 0; row < angles.size(); ++row) {
                // A table may go on round the other tack.
                const double angle = std::abs(angles[row]);
                if (const std::optional<double> speed = speedAt(row, column)) {
                    result[column].entries.push_back(
                        {angle > 180 && angle <= 360 ? 360 - angle : angle, *speed});
                }
            }
        }
        return result;
    }
};

Status addRow(const Row& row, Table& table)
{
    const std::size_t width = table.winds.size() + 1;
    if (!row.cells.front().number) {
        return fail(fmt::format("\"{}\" is not a wind angle", row.cells.front().text),
                    row.place(0));
    }
    if (row.length() > width || row.cells.size() < width) {
        return fail(fmt::format("{} for the header's {}",
                                counted(std::ssize(row.cells) - 1, "speed"),
                                counted(std::ssize(table.winds), "wind")),
                    fmt::format("line {}", row.line));
    }
    table.angles.push_back(*row.cells.front().number);
    auto& speeds = table.speeds.emplace_back(table.winds.size());
    std::ranges::transform(std::span(row.cells).subspan(1, speeds.size()), speeds.begin(),
                           &Cell::number);
    return checkNumbers(row, 1, true);
}

Result<Columns> readTable(const Row& header, std::span<const Row> rows)
{
    if (const Status status = checkNumbers(header, 1, false); !status) {
        return fail(status.error());
    }
    if (rows.empty()) {
        return fail("the table has wind speeds, but no rows of wind angles");
    }
    if (header.length() > Polar::mostWinds || rows.size() > Polar::mostAngles) {
        return fail(fmt::format("a table has at most {} columns and {} rows", Polar::mostWinds,
                                Polar::mostAngles));
    }
    Table table;
    for (std::size_t i = 1; i < header.length(); ++i) {
        table.winds.push_back(*header.cells[i].number);
    }
    for (const Row& row : rows) {
        if (std::ranges::equal(row.cells, header.cells, {}, &Cell::text, &Cell::text)) {
            continue;
        }
        if (const Status status = addRow(row, table); !status) {
            return fail(status.error());
        }
    }
    // No polar goes to 120 kn of wind yet stops short of a beam reach: that one is on its side.
    if (std::ranges::max(table.winds) >= 120 && !table.angles.empty() &&
        std::ranges::max(table.angles) < 90) {
        table = table.transposed();
    }
    table.dropFillerZeros();
    return table.columns();
}

Result<Columns> readExpedition(std::span<const Row> rows)
{
    Columns columns;
    for (const Row& row : rows) {
        if (const Status status = checkNumbers(row, 0, false); !status) {
            return fail(status.error());
        }
        if (row.length() < 3 || row.length() % 2 == 0) {
            return fail("expected a header of wind speeds, or a wind speed and then pairs of angle "
                        "and boat speed",
                        fmt::format("line {}", row.line));
        }
        Polar::Column& column = columns.emplace_back(Polar::Column{*row.cells[0].number});
        for (std::size_t i = 1; i < row.length(); i += 2) {
            column.entries.push_back({*row.cells[i].number, *row.cells[i + 1].number});
        }
    }
    return columns;
}

Result<Columns> readRows(const std::string& text)
{
    const std::vector<Row> rows = rowsOf(text);
    // What comes before the header, or a row that is mostly numbers, is a title or names of
    // columns.
    const auto first = std::ranges::find_if(rows, [](const Row& row) {
        const auto numbers = static_cast<std::size_t>(std::ranges::count_if(row.cells, hasNumber));
        const bool hasCorner = numbers > 0 && lowered(row.cells[0].text).starts_with("tw");
        return hasCorner || (numbers > 1 && 2 * numbers >= row.length());
    });
    if (first == rows.end()) {
        return fail("not a polar: it has no rows of numbers");
    }
    return isHeader(*first) ? readTable(*first, {first + 1, rows.end()})
                            : readExpedition({first, rows.end()});
}

} // namespace

Result<Polar> readPolar(const std::string& path)
{
    return readTextFile(path, 2 * mebibyte)
        .and_then([](const std::string& text) {
            return trimmed(text).starts_with('{') ? parseJson(text).and_then(readOrc)
                                                  : readRows(text);
        })
        .and_then(Polar::create)
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam
