#include "core/modules/city/formats/workbook_parts.h"

#include <QRegularExpression>

#include <charconv>
#include <set>
#include <utility>

namespace roam {
namespace {

/// "C7" is 2, 6.
std::optional<Tile> cellNamed(std::string_view name)
{
    static const QRegularExpression form("^([A-Z]{1,3})([1-9][0-9]{0,6})$");
    const QRegularExpressionMatch match = form.match(QString::fromUtf8(QByteArrayView(name)));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    int column = 0;
    for (const QChar letter : match.capturedView(1)) {
        column = 26 * column + letter.unicode() - 'A' + 1;
    }
    return Tile{column - 1, match.capturedView(2).toInt() - 1};
}

/// Gathers the text of a cell or a shared string, without its formula and its phonetic hints.
struct XlsxText {
    std::string text;
    bool isInText = false;
    bool isInHint = false;

    void enter(std::string_view element, bool enters)
    {
        isInText = enters && (element == "t" || element == "v");
        isInHint = element == "rPh" ? enters : isInHint;
    }
    void add(std::string_view more) { text += isInText && !isInHint ? more : ""; }
};

Result<std::vector<std::string>> sharedStringsIn(const WorkbookParts& parts, std::string_view path)
{
    constexpr std::size_t maxStrings = 1 << 20;
    std::vector<std::string> strings;
    if (!parts.contains(path)) {
        return strings;
    }
    XlsxText item;
    return parseWorkbookPart(parts, path,
                             {[&](const XmlElement& element) { item.enter(element.name, true); },
                              [&](std::string_view name) {
                                  item.enter(name, false);
                                  if (name == "si" && strings.size() < maxStrings) {
                                      strings.push_back(std::exchange(item.text, {}));
                                  }
                              },
                              [&](std::string_view text) { item.add(text); }})
        .map([&] { return std::move(strings); });
}

class XlsxSheetReader {
public:
    XlsxSheetReader(const std::vector<std::string>& strings, SheetCollector& sheets)
        : m_strings(strings), m_sheets(sheets)
    {
    }

    Status read(const WorkbookParts& parts, std::string_view path)
    {
        const Status status =
            parseWorkbookPart(parts, path,
                              {[this](const XmlElement& element) { start(element); },
                               [this](std::string_view name) { end(name); },
                               [this](std::string_view text) { m_value.add(text); }});
        return status && !m_isSound ? fail(damagedWorkbook(msg("%1 cannot be read", path)))
                                    : status;
    }

private:
    Tile cellOrFlag(std::string_view name)
    {
        const std::optional<Tile> cell = cellNamed(name);
        m_isSound = m_isSound && cell;
        return cell.value_or(Tile());
    }

    void start(const XmlElement& element)
    {
        m_value.enter(element.name, true);
        if (element.name == "row") {
            m_cell = {-1, element.count("r", m_cell.y + 2) - 1};
        } else if (element.name == "c") {
            m_cell = element["r"].empty() ? Tile{m_cell.x + 1, std::max(m_cell.y, 0)}
                                          : cellOrFlag(element["r"]);
            m_isShared = element["t"] == "s";
            m_value.text.clear();
        } else if (element.name == "mergeCell") {
            const std::string_view range = element["ref"];
            const std::size_t colon = range.find(':');
            m_sheets.merge(TileRect::spanning(cellOrFlag(range.substr(0, colon)),
                                              cellOrFlag(range.substr(colon + 1))));
        }
    }

    void end(std::string_view name)
    {
        m_value.enter(name, false);
        std::string_view text = m_value.text;
        if (name != "c" || text.empty()) {
            return;
        }
        if (m_isShared) {
            std::size_t index = m_strings.size();
            std::from_chars(text.data(), text.data() + text.size(), index);
            m_isSound = m_isSound && index < m_strings.size();
            text = m_isSound ? m_strings[index] : std::string_view();
        }
        m_isSound = m_isSound && m_cell.x >= 0;
        m_sheets.fill(m_isSound ? TileRect::of(m_cell) : TileRect(), text);
    }

    const std::vector<std::string>& m_strings;
    SheetCollector& m_sheets;
    Tile m_cell{-1, -1};
    XlsxText m_value;
    bool m_isShared = false;
    bool m_isSound = true;
};

} // namespace

Status readXlsxSheets(const WorkbookParts& parts, SheetCollector& sheets)
{
    std::map<std::string, std::string> paths; // By id.
    std::string stringsPath;
    std::vector<std::pair<std::string, std::string>> listed; // The name and the id.
    const auto addSheet = [&](const XmlElement& element) {
        if (element.name == "sheet" && listed.size() <= SheetCollector::maxSheets) {
            listed.emplace_back(element["name"], element["id"]);
        }
    };
    const auto addPath = [&](const XmlElement& element) {
        const std::string target(element["Target"]);
        std::string& path = element["Type"].ends_with("/sharedStrings")
                                ? stringsPath
                                : paths[std::string(element["Id"])];
        path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
    };
    return parseWorkbookPart(parts, "xl/workbook.xml", {addSheet})
        .and_then([&] { return parseWorkbookPart(parts, "xl/_rels/workbook.xml.rels", {addPath}); })
        .and_then([&] { return sharedStringsIn(parts, stringsPath); })
        .and_then([&](const std::vector<std::string>& strings) {
            Status status;
            std::set<std::string> done;
            for (const auto& [name, id] : listed) {
                sheets.startSheet(name);
                if (status && done.insert(paths[id]).second) {
                    status = XlsxSheetReader(strings, sheets).read(parts, paths[id]);
                }
            }
            return status;
        });
}

} // namespace roam
