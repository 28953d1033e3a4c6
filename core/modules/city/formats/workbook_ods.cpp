#include "core/modules/city/formats/workbook_parts.h"

namespace roam {
namespace {

class OdsReader {
public:
    explicit OdsReader(SheetCollector& sheets) : m_sheets(sheets) {}

    void start(const XmlElement& element)
    {
        const std::string_view name = element.name;
        if (m_skipped > 0 || (m_isInCell && m_paragraphs == 0 && name != "p") ||
            name == "annotation" || name == "shapes") {
            ++m_skipped; // A note or a drawing has paragraphs too.
        } else if (name == "p" || name == "s" || name == "tab" || name == "line-break") {
            m_paragraphs += name == "p" ? 1 : 0;
            m_text += m_text.empty() ? "" : " ";
        } else if (name == "table") {
            m_sheets.startSheet(std::string(element["name"]));
            m_cells = {};
        } else if (name == "table-row") {
            m_cells = {0, advanced(m_cells.endY()), 0, element.count("number-rows-repeated", 1)};
        } else if (name == "table-cell" || name == "covered-table-cell") {
            m_cells.x = advanced(m_cells.endX());
            m_cells.width = element.count("number-columns-repeated", 1);
            m_sheets.merge({m_cells.x, m_cells.y, element.count("number-columns-spanned", 1),
                            element.count("number-rows-spanned", 1)});
            m_text.clear();
            m_isInCell = true;
        }
    }

    void end(std::string_view name)
    {
        if (m_skipped > 0) {
            --m_skipped;
        } else if (name == "p") {
            --m_paragraphs;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            m_sheets.fill(m_cells, name == "table-cell" ? m_text : std::string_view());
            m_isInCell = false;
        }
    }

    void addText(std::string_view text)
    {
        m_text += m_isInCell && m_paragraphs > 0 && m_skipped == 0 ? text : "";
    }

private:
    /// Any place past the limit is as good as another, and this one cannot overflow.
    static int advanced(int place) { return std::min(place, SheetCollector::maxCellsAcross); }

    SheetCollector& m_sheets;
    TileRect m_cells; ///< Those that the current element stands for, with its repeats.
    std::string m_text;
    bool m_isInCell = false;
    int m_paragraphs = 0;
    int m_skipped = 0;
};

} // namespace

Status readOdsSheets(const WorkbookParts& parts, SheetCollector& sheets)
{
    OdsReader reader(sheets);
    return parseWorkbookPart(parts, "content.xml",
                             {[&](const XmlElement& element) { reader.start(element); },
                              [&](std::string_view name) { reader.end(name); },
                              [&](std::string_view text) { reader.addText(text); }});
}

} // namespace roam
