#include "core/modules/city/formats/layout_finder.h"

#include "core/base/text.h"
#include "core/io/table_reader.h"
#include "core/modules/city/formats/forum_markup.h"
#include "core/modules/city/formats/layout_signs.h"

#include <QRegularExpression>

#include <numeric>
#include <span>

namespace roam {
namespace {

using Cells = std::vector<std::string_view>;

enum class LineKind { Blank, Row, Prose, Comment, Legend, Tag };

struct PostLine {
    int number = 0;
    std::string_view text;
    LineKind kind = LineKind::Prose;
    Cells cells;
};

bool isMergeMark(std::string_view cell)
{
    return cell == mergedLeft || cell == mergedUp;
}

bool isOneCharacter(std::string_view cell)
{
    return !cell.empty() && LayoutGrid::firstCharacterSize(cell) == cell.size();
}

/// Whether the cells count up by one, as the numbers along the edge of a plan do.
bool isRuler(Cells cells)
{
    constexpr std::size_t shortestRuler = 3;
    std::erase(cells, std::string_view());
    std::optional<double> last;
    return cells.size() >= shortestRuler && std::ranges::all_of(cells, [&](std::string_view cell) {
               const Result<double> number = parseNumber(cell);
               const bool follows = number && (!last || *number == *last + 1);
               last = number.value_or(0);
               return follows;
           });
}

class GridFinder {
public:
    GridFinder(std::string_view text, const IsKnownSign& isKnown)
        : m_found{std::make_unique<const std::string>(withoutTags(text))}, m_isKnown(isKnown)
    {
    }

    Result<FoundGrid> find() &&
    {
        if (!splitLines()) {
            return fail(msg("text that is not exact layout text has at most %1 lines",
                            FoundGrid::maxLines));
        }
        takeComments();
        splitIntoCells();
        takeRows(largestBlock());
        if (std::max(m_found.grid.width, m_found.grid.height()) > FoundGrid::maxTilesAcross) {
            return fail(msg("a grid that is not exact layout text has at most %1 rows of %1 cells",
                            FoundGrid::maxTilesAcross));
        }
        return std::move(m_found);
    }

private:
    bool isKnown(std::string_view cell) const
    {
        return m_found.legend.contains(cell) || m_isKnown(cell);
    }

    /// Sorts out tags, blank lines and the legend. All else is prose so far.
    bool splitLines()
    {
        LineReader reader(*m_found.text);
        bool followsLegend = false;
        while (const std::optional<TextLine> next = reader.next()) {
            if (next->number > FoundGrid::maxLines) {
                return false;
            }
            std::string_view text = next->text;
            const std::size_t last = text.find_last_not_of("\f \t;,\"");
            const bool opens = text.substr(0, last).find(tagMark) != std::string_view::npos;
            text = opens ? text.substr(text.rfind(tagMark, last) + 1) : text;
            const bool closes = text.find(tagMark) != std::string_view::npos;
            text = text.substr(0, text.find(tagMark));
            if (opens) {
                m_lines.push_back({next->number, {}, LineKind::Tag});
            }
            if (last != std::string_view::npos) {
                followsLegend = addToLegend(text, followsLegend);
                m_lines.push_back(
                    {next->number, text, followsLegend ? LineKind::Legend : LineKind::Prose});
            } else if (!opens) {
                m_lines.push_back({next->number, text, LineKind::Blank});
            }
            if (closes) {
                m_lines.push_back({next->number, {}, LineKind::Tag});
            }
        }
        return true;
    }

    bool addToLegend(std::string_view line, bool followsLegend)
    {
        const std::vector<LegendEntryText> entries =
            legendEntriesIn(line, followsLegend, m_isKnown);
        for (const auto& [sign, name] : entries) {
            m_found.legend[sign] = name;
        }
        return !entries.empty();
    }

    bool hasRowThatStartsWithHash() const
    {
        const auto isRowBeside = [](const PostLine& line, const PostLine& other) {
            return other.kind == LineKind::Prose &&
                   LayoutGrid::mayBeRow(line.text, LayoutGrid::cellsOfLoneLine(other.text).size());
        };
        return std::ranges::adjacent_find(m_lines, [&](const PostLine& a, const PostLine& b) {
                   return isRowBeside(a, b) || isRowBeside(b, a);
               }) != m_lines.end();
    }

    void takeComments()
    {
        const bool hashIsSign = isKnown("#") || hasRowThatStartsWithHash();
        for (PostLine& line : m_lines) {
            const std::string_view text = trimmed(line.text);
            const bool isComment =
                (text.starts_with('#') || text.starts_with("\"#")) &&
                (!hashIsSign || line.kind == LineKind::Legend || isProse(text) ||
                 (!m_found.legend.contains("#") && text.find(' ') != std::string_view::npos));
            if (isComment || text.starts_with("sep=")) {
                m_found.grid.addComment(text, 0);
                line.kind = LineKind::Comment;
            }
        }
        std::set<std::string> defined;
        for (const auto& [sign, name] : m_found.legend) {
            defined.insert(lowered(sign));
        }
        for (const auto& [letter, name] : m_found.grid.legend) {
            if (!defined.contains(letter)) {
                m_found.legend[letter] = name;
            }
        }
    }

    /// Words are made of letters that differ from their neighbours, which those of a grid seldom
    /// do.
    bool isProse(std::string_view line) const
    {
        static const QRegularExpression size(R"(^\W{0,3}\d{1,3} ?[x×] ?\d{1,3}\b)");
        constexpr double leastShare = 0.4;
        const QString written = QString::fromUtf8(QByteArrayView(line));
        const QString text = ' ' + written.toLower() + ' ';
        int marks = 0;
        int lone = 0;
        bool isAllInLegend = true;
        for (qsizetype i = 1; i + 1 < text.size(); ++i) {
            marks += text[i].isSpace() ? 0 : 1;
            if (text[i].isLetter() && text[i] != text[i - 1] && text[i] != text[i + 1] &&
                (text[i - 1].isLetter() || text[i + 1].isLetter())) {
                ++lone;
                isAllInLegend = isAllInLegend &&
                                (m_found.legend.contains(QString(text[i]).toStdString()) ||
                                 m_found.legend.contains(QString(text[i].toUpper()).toStdString()));
            }
        }
        const bool isCapitalised =
            written.size() > 1 && written[0].isUpper() && written[1].isLower();
        return written.contains(size) ||
               (lone >= (isCapitalised ? 2 : 3) && lone >= leastShare * marks && !isAllInLegend);
    }

    static Cells cellsBetween(std::string_view line, char separator)
    {
        if (separator == '|') { // A Markdown table has bars at its ends too.
            line = trimmed(line);
            line.remove_prefix(line.starts_with('|') ? 1 : 0);
        }
        return LayoutGrid::cellsOf(line, separator);
    }

    bool isRowOfCells(const Cells& cells, char separator) const
    {
        constexpr std::size_t longestAbbreviation = 3;
        constexpr std::size_t longestName = 24;
        Cells filled = cells;
        std::erase_if(filled, [](auto cell) { return cell.empty() || isMergeMark(cell); });
        const auto known = std::ranges::count_if(filled, [&](auto cell) { return isKnown(cell); });
        if (separator == ' ') {
            return 2 * known > std::ssize(filled);
        }
        if (filled.empty() || isRuler(cells)) {
            return filled.empty() || known == std::ssize(filled);
        }
        const std::size_t longest = std::ranges::max(filled, {}, &std::string_view::size).size();
        const bool isMergedWord = std::ranges::any_of(cells, isMergeMark) &&
                                  filled.front().find(' ') == std::string_view::npos;
        return 2 * known >= std::ssize(filled) || longest <= longestAbbreviation ||
               (longest <= longestName &&
                (isMergedWord || filled.size() > 2 ||
                 (filled.size() == 2 && filled.front() == filled.back())));
    }

    /// Whether more lines are rows with this separator than are rows of characters without it.
    bool isSeparator(char separator) const
    {
        int with = 0;
        int without = 0;
        bool hasWord = false;
        for (const PostLine& line : m_lines) {
            if (line.kind != LineKind::Prose) {
                continue;
            }
            const Cells cells = cellsBetween(line.text, separator);
            if (cells.size() > 1 && isRowOfCells(cells, separator)) {
                ++with;
                hasWord = hasWord || !std::ranges::all_of(cells, isOneCharacter);
            } else if (cells.size() == 1 && !isKnown(cells.front()) && !isProse(line.text)) {
                ++without;
            }
        }
        return with > 0 && with >= without && (separator != ' ' || hasWord);
    }

    void splitIntoCells()
    {
        static const QRegularExpression tableRule(R"(^\s*\|?\s*:?---[-:| ]*$)");
        constexpr std::string_view candidates = "\t;|, ";
        const auto* separator =
            std::ranges::find_if(candidates, [&](char each) { return isSeparator(each); });
        m_found.hasSeparators = separator != candidates.end();
        for (PostLine& line : m_lines) {
            if (line.kind != LineKind::Prose) {
                continue;
            }
            if (!m_found.hasSeparators) {
                line.cells = LayoutGrid::cellsOf(line.text, std::nullopt);
                line.kind = isProse(line.text) ? LineKind::Prose : LineKind::Row;
            } else if (*separator == '|' &&
                       QString::fromUtf8(QByteArrayView(line.text)).contains(tableRule)) {
                line.kind = LineKind::Comment;
            } else {
                line.cells = cellsBetween(line.text, *separator);
                line.kind = isRowOfCells(line.cells, *separator) ? LineKind::Row : LineKind::Prose;
            }
        }
        std::erase_if(m_lines, [](const PostLine& line) { return line.kind == LineKind::Comment; });
        keepOddRows();
    }

    /// A line between two rows, and about as long, is a row too, however it looks.
    void keepOddRows()
    {
        for (std::size_t i = 1; i + 1 < m_lines.size(); ++i) {
            PostLine& line = m_lines[i];
            const bool fits =
                m_found.hasSeparators
                    ? line.cells.size() > 1
                    : std::abs(std::ssize(line.cells) - std::ssize(m_lines[i - 1].cells)) <= 1;
            if (line.kind == LineKind::Prose && fits && m_lines[i - 1].kind == LineKind::Row &&
                m_lines[i + 1].kind == LineKind::Row) {
                line.kind = LineKind::Row;
            }
        }
    }

    /// The run of rows and blank lines that has the most cells.
    std::span<PostLine> largestBlock()
    {
        std::span<PostLine> best;
        std::size_t mostCells = 0;
        std::size_t first = 0;
        std::size_t cells = 0;
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            if (m_lines[i].kind == LineKind::Row) {
                first = cells == 0 ? i : first;
                cells += m_lines[i].cells.size();
                if (cells > mostCells) {
                    mostCells = cells;
                    best = std::span(m_lines).subspan(first, i + 1 - first);
                }
            } else if (m_lines[i].kind != LineKind::Blank) {
                cells = 0;
            }
        }
        return best;
    }

    void takeRows(std::span<PostLine> block)
    {
        noteWhatIsPassedOver(block);
        std::vector<LayoutGrid::Row>& rows = m_found.grid.rows;
        const bool isDoubleSpaced = hasEmptyLineAfterEachRow(block);
        for (PostLine& line : block) {
            if (!isDoubleSpaced || line.kind == LineKind::Row) {
                rows.push_back({line.number, std::move(line.cells)});
            }
        }
        if (isDoubleSpaced) {
            m_found.notes.push_back(msg("the empty line after each row is passed over"));
        }
        if (m_found.hasSeparators) {
            dropRowNumbers();
            fillMergedCells();
        } else {
            dropSpacesBetweenCells();
        }
        for (const LayoutGrid::Row& row : rows) {
            m_found.grid.width = std::max(m_found.grid.width, static_cast<int>(row.cells.size()));
        }
    }

    /// In the short form the empty lines may be the rest of the buildings, so it also takes a
    /// square of one sign that an empty line cuts in two.
    static bool hasEmptyLineAfterEachRow(std::span<const PostLine> block)
    {
        bool cutsSquare = false;
        for (std::size_t i = 1; i + 1 < block.size(); i += 2) {
            if (!block[i].text.empty()) {
                return false;
            }
            const Cells& above = block[i - 1].cells;
            const Cells& below = block[i + 1].cells;
            for (std::size_t x = 1; x < std::min(above.size(), below.size()); ++x) {
                cutsSquare =
                    cutsSquare || (above[x] == above[x - 1] && above[x] == below[x] &&
                                   above[x] == below[x - 1] && groundFor(above[x]) == nullptr);
            }
        }
        return cutsSquare && block.size() > 3 && block.size() % 2 == 1;
    }

    void noteWhatIsPassedOver(std::span<const PostLine> block)
    {
        std::vector<const PostLine*> prose;
        std::vector<const PostLine*> rows;
        for (const PostLine& line : m_lines) {
            const bool isOutside = block.empty() || &line < &block.front() || &line > &block.back();
            if (line.kind == LineKind::Prose || (line.kind == LineKind::Row && isOutside)) {
                (line.kind == LineKind::Prose ? prose : rows).push_back(&line);
            }
        }
        if (std::ranges::count(m_lines, LineKind::Tag, &PostLine::kind) > 0) {
            m_found.notes.push_back(msg("the tags round the grid are passed over"));
        }
        m_found.hasProse = !prose.empty();
        if (m_found.hasProse) {
            m_found.notes.push_back(
                plural("%n line(s) of text (is|are) passed over, from line %1: \"%2\"",
                       prose.size(), prose.front()->number, excerptOf(prose.front()->text)));
        }
        if (!rows.empty()) {
            m_found.notes.push_back(
                plural("only the largest grid is read: %n other row(s), from line %1, (is|are) "
                       "left out",
                       rows.size(), rows.front()->number));
        }
    }

    void dropRowNumbers()
    {
        Cells firsts;
        for (const LayoutGrid::Row& row : m_found.grid.rows) {
            firsts.push_back(row.cells.empty() ? "?" : row.cells.front());
        }
        if (isRuler(firsts) &&
            !std::ranges::all_of(firsts, [&](auto cell) { return isKnown(cell); })) {
            for (LayoutGrid::Row& row : m_found.grid.rows) {
                row.cells.erase(row.cells.begin());
            }
            m_found.notes.push_back(msg("the numbers of the rows are passed over"));
        }
    }

    void fillMergedCells()
    {
        LayoutGrid& grid = m_found.grid;
        bool hasMerges = false;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < std::ssize(grid.rows[y].cells); ++x) {
                if (std::string_view& cell = grid.rows[y].cells[x]; isMergeMark(cell)) {
                    cell = grid.at(cell == mergedLeft ? Tile{x - 1, y} : Tile{x, y - 1});
                    hasMerges = true;
                }
            }
        }
        if (hasMerges) {
            m_found.notes.push_back(msg(
                "a merged cell, which ← and ↑ continue, stands for all the tiles that it covers"));
        }
    }

    /// If every sign stands in every second or third column, the columns between are only gaps.
    void dropSpacesBetweenCells()
    {
        std::optional<int> first;
        int pitch = 0;
        bool hasNeighbours = false;
        const LayoutGrid& grid = m_found.grid;
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < std::ssize(grid.rows[y].cells); ++x) {
                if (!grid.at({x, y}).empty()) {
                    first = first.value_or(x);
                    pitch = std::gcd(pitch, x - *first);
                    hasNeighbours = hasNeighbours || !grid.at({x, y - 1}).empty();
                }
            }
        }
        if (pitch < 2 || !hasNeighbours) {
            return;
        }
        for (LayoutGrid::Row& row : m_found.grid.rows) {
            Cells kept;
            for (std::size_t x = *first % pitch; x < row.cells.size(); x += pitch) {
                kept.push_back(row.cells[x]);
            }
            row.cells = std::move(kept);
        }
        m_found.notes.push_back(msg("the spaces between the cells are passed over"));
    }

    FoundGrid m_found;
    const IsKnownSign& m_isKnown;
    std::vector<PostLine> m_lines;
};

} // namespace

Result<FoundGrid> findGrid(std::string_view text, const IsKnownSign& isKnown)
{
    if (std::ssize(text) > FoundGrid::maxBytes) {
        return fail(msg("text that is not exact layout text is at most %1 MiB long",
                        FoundGrid::maxBytes >> 20));
    }
    return GridFinder(text, isKnown).find();
}

std::string excerptOf(std::string_view text)
{
    constexpr int longest = 40;
    const QString all = QString::fromUtf8(QByteArrayView(text))
                            .remove(QString::fromUtf8(QByteArrayView(mergedLeft)))
                            .simplified();
    return (all.size() > longest ? all.left(longest) + "…" : all).toStdString();
}

} // namespace roam
