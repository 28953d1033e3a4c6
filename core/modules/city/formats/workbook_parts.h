#pragma once

/// \file
/// What the readers of `.xlsx` and `.ods` share: the XML files in the archive, and the sheets that
/// they fill.

#include "core/sim/text_reading.h"

#include <span>

namespace roam {

/// The XML files of a zip archive, by path.
using WorkbookParts = std::map<std::string, std::string, std::less<>>;

Result<WorkbookParts> unzipWorkbook(std::string_view bytes);

Error damagedWorkbook(const Message& what);

/// Names are without their prefixes.
struct XmlElement {
    std::string_view name;
    std::span<const char* const> attributes; ///< Names and values in turn.

    /// Empty if it is absent.
    std::string_view operator[](std::string_view attribute) const;
    /// A whole number that is small enough to add to another, or `otherwise`.
    int count(std::string_view attribute, int otherwise) const;
};

struct XmlHandlers {
    std::function<void(const XmlElement&)> start;
    std::function<void(std::string_view name)> end = [](std::string_view) {};
    std::function<void(std::string_view text)> text = [](std::string_view) {};
};

Status parseWorkbookPart(const WorkbookParts& parts, std::string_view path,
                         const XmlHandlers& handlers);

/// Collects sheets within limits on their number, their size and all their text.
class SheetCollector {
public:
    static constexpr int maxSheets = 64;
    static constexpr int maxCellsAcross = 512;

    void startSheet(std::string name);
    /// Puts the text in every cell of `cells`.
    void fill(const TileRect& cells, std::string_view text);
    void merge(const TileRect& cells);
    Result<TextPages> finish() &&;

private:
    /// Takes the bytes for these cells from the budget. False if they are past a limit.
    bool admit(const TileRect& cells, std::size_t bytesEach);
    void endSheet();

    TextPages m_book;
    int m_sheets = 0;
    std::int64_t m_bytesLeft = 16 << 20;
    std::string m_name;
    std::vector<std::vector<std::string>> m_rows;
    std::vector<TileRect> m_merges;
    bool m_isTooLarge = false;
};

Status readXlsxSheets(const WorkbookParts& parts, SheetCollector& sheets);
Status readOdsSheets(const WorkbookParts& parts, SheetCollector& sheets);

} // namespace roam
