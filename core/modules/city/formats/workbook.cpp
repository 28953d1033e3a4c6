#include "core/modules/city/formats/workbook.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/modules/city/formats/layout_signs.h"
#include "core/modules/city/formats/workbook_parts.h"

#include <QByteArray>

namespace roam {

void SheetCollector::startSheet(std::string name)
{
    endSheet();
    m_name = std::move(name);
    ++m_sheets;
}

bool SheetCollector::admit(const TileRect& cells, std::size_t bytesEach)
{
    m_isTooLarge = m_isTooLarge || std::max(cells.endX(), cells.endY()) > maxCellsAcross;
    if (m_isTooLarge || m_bytesLeft < 0 || m_sheets > maxSheets || cells.isEmpty()) {
        return false;
    }
    m_bytesLeft -= cells.area() * static_cast<std::int64_t>(bytesEach + 1);
    return m_bytesLeft >= 0;
}

void SheetCollector::fill(const TileRect& cells, std::string_view text)
{
    if (text.empty() || !admit(cells, text.size())) {
        return;
    }
    const std::string oneLine = QByteArrayView(text).toByteArray().simplified().toStdString();
    m_rows.resize(std::max<std::size_t>(m_rows.size(), cells.endY()));
    for (const Tile cell : cells) {
        std::vector<std::string>& row = m_rows[cell.y];
        row.resize(std::max<std::size_t>(row.size(), cells.endX()));
        row[cell.x] = oneLine;
    }
}

void SheetCollector::merge(const TileRect& cells)
{
    if (cells.area() > 1 && cells.x < maxCellsAcross && cells.y < maxCellsAcross) {
        // A title may be merged across the whole sheet.
        const TileRect part = cells.intersected({0, 0, maxCellsAcross, maxCellsAcross});
        if (admit(part, 0)) {
            m_merges.push_back(part);
        }
    }
}

void SheetCollector::endSheet()
{
    for (const TileRect& cells : m_merges) {
        if (cells.y < std::ssize(m_rows) && cells.x < std::ssize(m_rows[cells.y]) &&
            !m_rows[cells.y][cells.x].empty()) {
            fill({cells.x + 1, cells.y, cells.width - 1, 1}, mergedLeft);
            fill({cells.x, cells.y + 1, cells.width, cells.height - 1}, mergedUp);
        }
    }
    if (m_isTooLarge && m_sheets <= maxSheets) {
        m_book.notes.push_back(msg("the sheet \"%1\" is left out: it has over %2 rows or columns",
                                   m_name, maxCellsAcross));
    } else if (!m_rows.empty()) {
        std::string text;
        for (const std::vector<std::string>& row : m_rows) {
            // A tab makes an empty row a row of the grid, and not a gap between two rows.
            text += (row.empty() ? "\t" : join(row, "\t")) + '\n';
        }
        m_book.pages.push_back({m_name, std::move(text)});
    }
    m_rows.clear();
    m_merges.clear();
    m_isTooLarge = false;
}

Result<TextPages> SheetCollector::finish() &&
{
    endSheet();
    if (m_sheets > maxSheets || m_bytesLeft < 0) {
        return fail(
            msg("a workbook has at most %1 sheets, and 16 MiB of text in its cells", maxSheets));
    }
    if (m_book.pages.empty()) {
        return fail(m_book.notes.empty()
                        ? msg("no cell of the workbook holds any text; colours are not read")
                        : m_book.notes.front());
    }
    return std::move(m_book);
}

Result<TextPages> readWorkbook(const std::string& path)
{
    constexpr std::int64_t maxFileBytes = 32 * mebibyte;
    SheetCollector sheets;
    return readFile(path, maxFileBytes)
        .and_then(unzipWorkbook)
        .and_then([&](const WorkbookParts& parts) {
            return parts.contains("content.xml") ? readOdsSheets(parts, sheets)
                                                 : readXlsxSheets(parts, sheets);
        })
        .and_then([&] { return std::move(sheets).finish(); });
}

bool looksLikeWorkbook(std::string_view head)
{
    const auto holds = [&](std::string_view mark) {
        return head.find(mark) != std::string_view::npos;
    };
    return head.starts_with("PK\x03\x04") && (holds("opendocument.spreadsheet") ||
                                              holds("xl/workbook.xml") || holds("xl/worksheets/"));
}

} // namespace roam
