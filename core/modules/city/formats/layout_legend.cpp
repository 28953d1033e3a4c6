#include "core/modules/city/formats/layout_legend.h"

#include "core/base/text.h"
#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_signs.h"

#include <QRegularExpression>

namespace roam {
namespace {

using LegendEntries = std::vector<LegendEntryText>;

constexpr int longestSign = 3;
constexpr int shortestName = 3;

QRegularExpression unicodePattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// "HH=MMFF" is a row, so a name must be known, or else be a word that is set off by a space.
bool isLegendName(const QString& name, bool isSetOff, const IsKnownSign& isKnown)
{
    static const QRegularExpression word = unicodePattern(R"((\p{L})(?!\1)(\p{Ll})(?!\2)\p{Ll})");
    return name.size() >= shortestName &&
           (isKnown(name.toStdString()) || (isSetOff && name.contains(word)));
}

/// Empty unless all of `text` is entries.
LegendEntries entriesOf(const QString& text, bool followsLegend, const IsKnownSign& isKnown)
{
    static const QRegularExpression signFirst = unicodePattern(
        R"(\G(\S{1,3}?)\s*(?:->|[=:–—-])(\s*)(\p{L}[\w'’ .-]*?)\s*(?:\([^()]*\)\s*)?)"
        R"((?:$|[,;]\s*|\s(?=\S{1,3}\s*[=:])))");
    static const QRegularExpression nameFirst =
        unicodePattern(R"(\G(\p{L}[\w'’ -]+?)\s*[=:]\s+(\S)(?:$|[,;]\s*))");
    LegendEntries entries;
    for (qsizetype at = 0; at < text.size();) {
        QRegularExpressionMatch match = signFirst.match(text, at);
        if (match.hasMatch() &&
            isLegendName(match.captured(3),
                         match.capturedLength(2) > 0 || followsLegend || !entries.empty(),
                         isKnown)) {
            entries.push_back({match.captured(1).toStdString(), match.captured(3).toStdString()});
        } else if (match = nameFirst.match(text, at);
                   match.hasMatch() && isLegendName(match.captured(1), false, isKnown)) {
            entries.push_back({match.captured(2).toStdString(), match.captured(1).toStdString()});
        } else {
            return {};
        }
        at = match.capturedEnd();
    }
    return entries;
}

LegendEntries entriesOfCell(std::string_view cell, bool followsLegend, const IsKnownSign& isKnown)
{
    static const QRegularExpression lead =
        unicodePattern(R"(^(?:#+\s*|[-*•]\s+)?(?:(?i:legend|key|légende)\s*:\s*)?)");
    QString text = QString::fromUtf8(QByteArrayView(cell)).simplified();
    static const QRegularExpression anySign = unicodePattern(R"(^# ?(.{4,40}) = (.+)$)");
    if (const QRegularExpressionMatch match = anySign.match(text);
        match.hasMatch() && !match.captured(1).contains('=') && !match.captured(1).contains(':') &&
        isLegendName(match.captured(2), false, isKnown)) {
        return {{match.captured(1).toStdString(), match.captured(2).toStdString()}};
    }
    const LegendEntries entries = entriesOf(text, followsLegend, isKnown);
    return entries.empty() ? entriesOf(text.remove(lead), followsLegend, isKnown) : entries;
}

/// A sign in one cell and its name in the next, perhaps with "=" between them.
LegendEntries entryOfPair(const std::vector<std::string_view>& cells, bool followsLegend,
                          const IsKnownSign& isKnown)
{
    if (cells.size() != 2 && (cells.size() != 3 || cells[1] != "=")) {
        return {};
    }
    const QString sign = QString::fromUtf8(QByteArrayView(cells.front()));
    const QString name = QString::fromUtf8(QByteArrayView(cells.back()));
    const bool mayBeRow = (groundFor(cells.front()) != nullptr && !sign.front().isLetter()) ||
                          (sign.size() == longestSign && isKnown(cells.front()));
    if (sign.size() > longestSign || cells.front() == mergedUp || (mayBeRow && !followsLegend) ||
        !isLegendName(name, followsLegend, isKnown)) {
        return {};
    }
    return {{sign.toStdString(), name.toStdString()}};
}

} // namespace

std::vector<LegendEntryText> legendEntriesIn(std::string_view line, bool followsLegend,
                                             const IsKnownSign& isKnown)
{
    constexpr std::size_t longestLine = 600;
    if (line.size() > longestLine) {
        return {};
    }
    for (const char separator : {'\t', ';', ','}) {
        std::vector<std::string_view> cells = LayoutGrid::cellsOf(line, separator);
        std::erase_if(cells, [](auto cell) { return cell.empty() || cell == mergedLeft; });
        LegendEntries all;
        const bool isAllEntries = std::ranges::all_of(cells, [&](std::string_view cell) {
            const LegendEntries entries =
                entriesOfCell(cell, followsLegend || !all.empty(), isKnown);
            all.insert(all.end(), entries.begin(), entries.end());
            return !entries.empty();
        });
        all = isAllEntries ? all : entryOfPair(cells, followsLegend, isKnown);
        if (!all.empty() || cells.size() > 1) {
            return all;
        }
    }
    // A legend may be lined up with spaces.
    const std::string_view text = trimmed(line);
    const std::size_t gap = text.find("  ");
    return gap != std::string_view::npos
               ? entryOfPair({text.substr(0, gap), trimmed(text.substr(gap))}, followsLegend,
                             isKnown)
               : LegendEntries();
}

} // namespace roam
