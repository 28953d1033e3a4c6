#include "core/modules/trace/formats/csv_rows.h"

#include "core/base/text.h"
#include "core/io/table_reader.h"

#include <simdjson.h>

#include <charconv>
#include <set>

namespace roam::trace {
namespace {

/// The first four must be there.
enum class Column { T, Id, X, Y, Kind, Awake, Gone, Field };
constexpr std::array<std::string_view, 7> columnNames{"t", "id", "x", "y", "kind", "awake", "gone"};
constexpr std::size_t neededColumns = 4;

struct CsvHeader {
    char separator = ',';
    std::vector<std::string> names;
};

std::optional<CsvHeader> csvHeaderIn(std::string_view line)
{
    // NumPy comments its header out.
    const std::string lower = lowered(line.substr(line.starts_with("# ") ? 2 : 0));
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<std::string_view> names = splitCells(lower, separator);
        dropTrailingEmptyCells(names);
        if (std::ranges::all_of(std::span(columnNames).first(neededColumns),
                                [&](auto name) { return std::ranges::count(names, name) > 0; })) {
            return CsvHeader{separator, {names.begin(), names.end()}};
        }
    }
    return std::nullopt;
}

/// Unlike parseNumber(), it makes no message, since most texts that it is given are not numbers.
std::optional<double> plainNumberIn(std::string_view cell)
{
    cell.remove_prefix(cell.starts_with('+') && !cell.starts_with("+-") ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return error == std::errc{} && end == cell.data() + cell.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

std::optional<bool> flagIn(std::string_view cell)
{
    if (cell.size() != 4 && cell.size() != 5) {
        return std::nullopt;
    }
    const std::string word = lowered(cell);
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

class CsvRowParser final : public RowParser {
public:
    explicit CsvRowParser(CsvHeader header)
        : m_header(std::move(header)), m_unescaped(m_header.names.size())
    {
        for (const std::string& name : m_header.names) {
            const auto index = std::ranges::find(columnNames, name) - columnNames.begin();
            m_columns.push_back(static_cast<Column>(index));
            if (index < static_cast<std::ptrdiff_t>(neededColumns)) {
                m_leastCells = m_columns.size();
            }
        }
    }

    Result<bool> parse(std::string_view line, Row& row) override
    {
        std::vector<std::string_view> cells = splitCells(line, m_header.separator);
        const std::size_t given = cells.size();
        dropTrailingEmptyCells(cells);
        if (cells.empty() || line.starts_with("# ")) {
            return false;
        }
        if (cells.size() > m_columns.size() || given < m_leastCells) {
            return fail(plural("it has %n cell(s) under a header of %1", given, m_columns.size()));
        }
        if (!simdjson::validate_utf8(line.data(), line.size())) {
            return fail(msg("the text is not UTF-8"));
        }
        if (std::ranges::count(line, '"') % 2 != 0 &&
            std::ranges::any_of(cells, [](auto cell) { return cell.starts_with('"'); })) {
            return fail(msg("a quote is not closed"));
        }
        row.t = unknown;
        const bool hasDoubledQuotes = line.find("\"\"") != std::string_view::npos;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::string_view cell = hasDoubledQuotes ? unescaped(cells[i], i) : cells[i];
            if (const Status status = cell.empty() ? Status() : readCell(cell, i, row); !status) {
                return fail(status.error());
            }
        }
        if (std::isnan(row.t) || row.id.empty()) {
            return fail(row.id.empty() ? msg("it has no id") : msg("it has no t"));
        }
        return true;
    }

private:
    std::string_view unescaped(std::string_view cell, std::size_t column)
    {
        std::string& text = m_unescaped[column];
        text.clear();
        for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) {
            text += cell[i];
        }
        return text;
    }

    Status readCell(std::string_view cell, std::size_t column, Row& row)
    {
        const std::string& name = m_header.names[column];
        switch (m_columns[column]) {
        case Column::T: return readNumber(cell, name, row.t);
        case Column::X: return readNumber(cell, name, row.x.emplace());
        case Column::Y: return readNumber(cell, name, row.y.emplace());
        case Column::Awake: return readFlag(cell, name, row.awake.emplace());
        case Column::Gone: return readFlag(cell, name, row.gone);
        case Column::Id: row.id = cell; break;
        case Column::Kind: row.kind = cell; break;
        case Column::Field: return readField(cell, name, row);
        }
        return {};
    }

    Status readField(std::string_view cell, std::string_view name, Row& row)
    {
        // A column with no name is an index, as pandas writes it.
        if (name.empty()) {
            return {};
        }
        return numberIn(cell).map([&](std::optional<double> number) {
            if (number) {
                row.fields.push_back({name, CellType::Number, *number});
            } else if (const std::optional<bool> flag = flagIn(cell)) {
                row.fields.push_back({name, CellType::Flag, *flag ? 1.0 : 0.0});
            } else {
                row.fields.push_back({name, CellType::Text, 0, cell});
            }
        });
    }

    Status readNumber(std::string_view cell, std::string_view name, double& into)
    {
        return numberIn(cell).and_then([&](std::optional<double> number) -> Status {
            if (!number) {
                return fail(msg("%1 must be a number, not \"%2\"", name, excerptOf(cell)));
            }
            into = *number;
            return {};
        });
    }

    static Status readFlag(std::string_view cell, std::string_view name, bool& into)
    {
        const std::optional<bool> flag = cell == "0" || cell == "1" ? cell == "1" : flagIn(cell);
        into = flag.value_or(false);
        return flag ? Status() : fail(msg("%1 must be true or false", name));
    }

    /// Takes a point or a comma as the decimal mark. The mark that the file does not normally use
    /// is an error where it could set thousands apart.
    Result<std::optional<double>> numberIn(std::string_view cell)
    {
        const std::size_t comma = cell.find(',');
        std::optional<double> number;
        if (comma == std::string_view::npos) {
            number = plainNumberIn(cell);
        } else {
            number = plainNumberIn(std::string(cell).replace(comma, 1, "."));
        }
        const char unusual = m_hasDecimalCommas ? '.' : ',';
        if (!number) {
            return number;
        }
        const bool mayBeThousands = cell.size() > 4 && cell[cell.size() - 4] == unusual &&
                                    !cell.starts_with('0') && !cell.starts_with("-0");
        if (comma != std::string_view::npos && (m_header.separator == ';' || !mayBeThousands)) {
            m_hasDecimalCommas = m_hasDecimalCommas || m_header.separator != ',';
        } else if (mayBeThousands) {
            return fail(msg(
                R"(the "%1" in %2 could mark thousands or decimals: leave it out, or write "%3")",
                unusual, excerptOf(cell), m_hasDecimalCommas ? ',' : '.'));
        }
        return number;
    }

    CsvHeader m_header;
    std::vector<Column> m_columns;
    std::size_t m_leastCells = 0;
    std::vector<std::string> m_unescaped;
    bool m_hasDecimalCommas = false;
};

} // namespace

bool isCsvHeader(std::string_view line)
{
    return csvHeaderIn(line).has_value();
}

Result<std::unique_ptr<RowParser>> makeCsvRowParser(std::string_view header)
{
    CsvHeader columns = *csvHeaderIn(header);
    std::set<std::string_view> seen;
    for (const std::string& name : columns.names) {
        if (!name.empty() && !seen.insert(name).second) {
            return fail(msg("two columns are called \"%1\"", excerptOf(name)));
        }
    }
    return std::make_unique<CsvRowParser>(std::move(columns));
}

} // namespace roam::trace
