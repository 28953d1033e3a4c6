#include "core/modules/sail/formats/polar/rows.h"

#include "core/base/text.h"
#include "core/io/table_reader.h"
#include "core/modules/sail/earth/earth.h"

#include <QRegularExpression>

namespace roam::polar_text {
namespace {

QString toQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

const QString otherUnits = QStringLiteral(R"(m/s(?:ec)?|mps|km/?h|kph|mph)");

/// `unit` matches otherUnits.
double knotsIn(const QString& unit)
{
    constexpr double metresPerMile = 1609.344;
    const QString name = unit.toLower();
    const double metresPerHour =
        name.startsWith(u'k') ? 1000 : (name == u"mph" ? metresPerMile : sail::secondsPerHour);
    return metresPerHour / metresPerNm;
}

/// A number may have a decimal comma, and its unit after it. A degree sign that was saved in an old
/// code page has become the replacement character.
Cell readCell(std::string_view typed)
{
    static const QRegularExpression measure(
        QStringLiteral(
            R"(^([-+\d.,e]+)\s*(?:[°º˚\x{fffd}]|deg|(kn|kts?|knots?|nds?|n(?:oe|œ)uds?)|(%1))?$)")
            .arg(otherUnits),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = measure.match(toQString(typed).replace(u'\u2212', u'-'));
    // A dash stands for no figure.
    Cell cell{typed == "-" || typed == "–" || typed == "—" ? std::string() : std::string(typed)};
    if (const auto number = parseNumber(match.captured(1).replace(',', '.').toStdString())) {
        cell.number = *number;
        if (match.hasCaptured(2) || match.hasCaptured(3)) {
            cell.knotsPerUnit = match.hasCaptured(2) ? 1 : knotsIn(match.captured(3));
        }
    }
    return cell;
}

/// Each number becomes a cell. The words of a label stay together, and a unit stays with its
/// number.
void appendWords(std::string_view text, std::vector<Cell>& cells)
{
    const std::size_t first = cells.size();
    for (const std::string_view word : splitCells(text, ' ')) {
        Cell cell = readCell(word);
        if (cells.size() > first && !cell.number && !cell.text.empty()) {
            if (!cells.back().number) {
                cells.back().text += ' ' + cell.text;
                continue;
            }
            if (Cell withUnit = readCell(cells.back().text + ' ' + cell.text); withUnit.number) {
                cells.back() = std::move(withUnit);
                continue;
            }
        }
        cells.push_back(std::move(cell));
    }
}

/// Tabs and spaces look alike in an editor, so files mix them.
std::vector<Cell> readCells(std::string_view line, char separator)
{
    std::vector<Cell> cells;
    if (separator == ' ') {
        appendWords(line, cells);
        return cells;
    }
    for (const std::string_view cell : splitCells(line, separator)) {
        if (separator == '\t') {
            appendWords(cell, cells);
        } else {
            cells.push_back(readCell(cell));
        }
    }
    return cells;
}

/// Finds the separator that most rows of figures contain.
char findSeparator(std::string_view text)
{
    static const QRegularExpression figures(QStringLiteral(R"(^[\s,;|"]*(-?\d|[Tt][Ww]))"));
    static const QRegularExpression spaced(QStringLiteral(R"([\d°] +\d)"));
    const QStringList rows = toQString(text).split('\n').filter(figures);
    const auto isUsual = [&](const auto& sign) {
        return 2 * rows.filter(sign).size() > rows.size();
    };
    for (const char sign : {';', '\t', '|'}) {
        if (isUsual(QString(QLatin1Char(sign)))) {
            return sign;
        }
    }
    return isUsual(QStringLiteral(",")) && !isUsual(spaced) ? ',' : ' ';
}

} // namespace

std::size_t Row::length() const
{
    std::size_t count = cells.size();
    while (count > 0 && cells[count - 1].text.empty()) {
        --count;
    }
    return count;
}

std::size_t Row::countNumbers() const
{
    return std::ranges::count_if(cells, [](const Cell& cell) { return cell.number.has_value(); });
}

bool Row::isAllNumbers() const
{
    return cells[0].number && length() > 1 && checkNumbers(1, true);
}

std::string Row::label() const
{
    std::string letters = lowered(cells[0].text);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    return letters;
}

Message Row::place() const
{
    return msg("line %1", line);
}

Message Row::place(std::size_t cell) const
{
    return msg("line %1, column %2", line, cell + 1);
}

Status Row::checkNumbers(std::size_t first, bool mayBeEmpty) const
{
    for (std::size_t i = first, end = length(); i < end; ++i) {
        const Cell& cell = cells[i];
        if (!cell.number && !(mayBeEmpty && cell.text.empty())) {
            return fail(cell.text.empty() ? msg("a number is missing")
                                          : msg("\"%1\" is not a number", cell.text),
                        place(i));
        }
    }
    return {};
}

std::vector<Row> splitRows(std::string_view text)
{
    const char separator = findSeparator(text);
    std::vector<Row> rows;
    std::ptrdiff_t margin = std::numeric_limits<std::ptrdiff_t>::max();
    for (LineReader lines(text); const std::optional<TextLine> line = lines.next();) {
        Row row{line->number, readCells(line->text, separator)};
        const auto first =
            std::ranges::find_if(row.cells, [](const Cell& cell) { return !cell.text.empty(); });
        if (row.countNumbers() > 0 && !first->text.starts_with('!') &&
            !first->text.starts_with('#')) {
            margin = row.countNumbers() > 1 ? std::min(margin, first - row.cells.begin()) : margin;
            rows.push_back(std::move(row));
        }
    }
    for (Row& row : rows) {
        const auto isFilled = [](const Cell& cell) { return !cell.text.empty(); };
        const std::ptrdiff_t indent = std::ranges::find_if(row.cells, isFilled) - row.cells.begin();
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(margin, indent));
    }
    return rows;
}

Result<Units> findUnits(std::string_view text, int headerLine, int firstDataLine)
{
    static const QRegularExpression mention(
        QStringLiteral(R"((wind|tws)|(boat|bsp|tbs|stw)|(?<![a-z])(?:(%1)|(bft|beaufort))\b)")
            .arg(otherUnits),
        QRegularExpression::CaseInsensitiveOption);
    Units units;
    LineReader lines(text);
    for (auto line = lines.next(); line && line->number < firstDataLine; line = lines.next()) {
        const Message place = msg("line %1", line->number);
        double* subject = line->number == headerLine ? &units.wind : nullptr;
        for (const QRegularExpressionMatch& match : mention.globalMatch(toQString(line->text))) {
            if (match.hasCaptured(1) || match.hasCaptured(2)) {
                subject = match.hasCaptured(1) ? &units.wind : &units.boat;
            } else if (match.hasCaptured(4) && subject == &units.wind) {
                return fail(msg("the winds are in Beaufort: give them in knots or m/s"), place);
            } else if (match.hasCaptured(3) && subject == nullptr) {
                return fail(msg("\"%1\" may be the unit of the wind or of the boat: write \"wind "
                                "in %1\", \"boat speed in %1\" or both",
                                match.captured(3).toStdString()),
                            place);
            } else if (match.hasCaptured(3)) {
                *subject = knotsIn(match.captured(3));
            }
        }
    }
    return units;
}

} // namespace roam::polar_text
