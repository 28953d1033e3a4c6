#include "core/modules/sail/formats/polar/column_names.h"

#include "core/base/text.h"
#include "core/io/table_reader.h"

#include <QRegularExpression>

#include <map>
#include <ranges>
#include <utility>

namespace roam::polar_text {
namespace {

/// The groups of figureNames().
enum Figure { Angle = 1, Wind, Speed };

/// A pattern for the name of any figure. Each argument adds to its figure's alternatives.
QString figureNames(const QString& angle = {}, const QString& speed = {})
{
    return QStringLiteral("(twa|(?:wind.)?angle%1)|(tws|wind(?:.speed)?)|"
                          "(bsp|tbs|stw|btv|(?:boat.)?speed%2)")
        .arg(angle, speed);
}

/// The lines that have text, before `firstDataLine`.
QStringList linesAbove(std::string_view text, int firstDataLine)
{
    QStringList above;
    LineReader lines(text);
    for (auto line = lines.next(); line && line->number < firstDataLine; line = lines.next()) {
        if (!trimmed(line->text).empty()) {
            above << QString::fromUtf8(QByteArrayView(line->text));
        }
    }
    return above;
}

std::optional<FigureOrder> orderNamedBy(const QString& line)
{
    static const QRegularExpression name(figureNames(R"(|\ba\d)", R"(|\bv(?:\d|\b)|\bbs\b)"),
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<int> figures;
    for (const auto& match : name.globalMatch(line)) {
        figures.push_back(match.lastCapturedIndex());
    }
    figures.resize(3);
    if (!std::ranges::is_permutation(figures, std::array<int, 3>{Angle, Wind, Speed})) {
        return std::nullopt;
    }
    const auto place = [&](int figure) -> std::size_t {
        return std::ranges::find(figures, figure) - figures.begin();
    };
    return FigureOrder{place(Wind), place(Angle), place(Speed)};
}

QStringList titlesIn(const QString& header)
{
    static const QRegularExpression separator(R"(\s*[;,|\t]\s*)");
    return header.contains(separator) ? header.split(separator, Qt::SkipEmptyParts)
                                      : header.simplified().split(' ');
}

/// The columns whose titles start with each figure's name.
std::map<int, std::vector<std::size_t>> columnsByFigure(const QStringList& titles)
{
    static const QRegularExpression name(R"(^\W*(?:true.)?(?:)" + figureNames() + R"()(?![a-z\d]))",
                                         QRegularExpression::CaseInsensitiveOption);
    std::map<int, std::vector<std::size_t>> columns;
    for (qsizetype column = 0; column < titles.size(); ++column) {
        if (const QRegularExpressionMatch match = name.match(titles[column]); match.hasMatch()) {
            columns[match.lastCapturedIndex()].push_back(column);
        }
    }
    return columns;
}

} // namespace

FigureOrder findOrder(std::string_view text, int firstDataLine)
{
    FigureOrder order;
    for (const QString& line : linesAbove(text, firstDataLine)) {
        order = orderNamedBy(line).value_or(order);
    }
    return order;
}

Result<std::vector<Row>> listOfThree(std::string_view text, std::span<const Row> rows)
{
    const QStringList above = linesAbove(text, rows.front().line);
    const QStringList titles = above.empty() ? QStringList() : titlesIn(above.back());
    std::map<int, std::vector<std::size_t>> columns = columnsByFigure(titles);
    if (columns.size() < 3 || titles.size() <= 3 ||
        std::cmp_not_equal(titles.size(), rows.front().length()) ||
        (columns[Angle].size() > 1 && columns[Speed].size() > 1)) { // Those are pairs.
        return {};
    }
    for (const std::vector<std::size_t>& named : std::views::values(columns)) {
        if (named.size() > 1) {
            return fail(
                msg(R"(the columns "%1" and "%2" may be the same figure; rename or remove one)",
                    titles[static_cast<qsizetype>(named[0])].toStdString(),
                    titles[static_cast<qsizetype>(named[1])].toStdString()));
        }
    }
    std::vector<Row> list;
    for (const Row& row : rows) {
        Row& kept = list.emplace_back(Row{row.line});
        for (const int figure : {Wind, Angle, Speed}) {
            const std::size_t column = columns[figure].front();
            kept.cells.push_back(column < row.cells.size() ? row.cells[column] : Cell());
        }
    }
    return list;
}

} // namespace roam::polar_text
