#include "core/modules/trace/formats/json_rows.h"

#include "core/base/text.h"
#include "core/io/format_mark.h"
#include "core/io/json.h"

#include <simdjson.h>

namespace roam::trace {
namespace {

using Element = simdjson::dom::element;

// Each of these gives false for an element of the wrong type.

bool readElement(Element element, double& number)
{
    return element.get(number) == simdjson::SUCCESS;
}

bool readElement(Element element, std::string_view& text)
{
    return element.get(text) == simdjson::SUCCESS;
}

/// C's printf has no words for a flag, so 0 and 1 will do.
bool readElement(Element element, bool& flag)
{
    if (double number = 0; readElement(element, number)) {
        flag = number != 0;
        return number == 0 || number == 1;
    }
    return element.get(flag) == simdjson::SUCCESS;
}

bool readElement(Element element, Rect& rect)
{
    simdjson::dom::array items;
    std::array<double, 4> numbers{};
    if (element.get(items) != simdjson::SUCCESS || items.size() != numbers.size()) {
        return false;
    }
    for (std::size_t i = 0; const Element item : items) {
        if (!readElement(item, numbers[i++])) {
            return false;
        }
    }
    rect = {numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

/// Nothing for a list or an object.
std::optional<RowField> fieldFrom(std::string_view name, Element element)
{
    RowField field{name};
    if (readElement(element, field.number)) {
        field.type = CellType::Number;
    } else if (readElement(element, field.text)) {
        field.type = CellType::Text;
    } else if (bool flag = false; readElement(element, flag)) {
        field = {name, CellType::Flag, flag ? 1.0 : 0.0};
    } else if (!element.is_null()) {
        return std::nullopt;
    }
    return field;
}

class JsonRowParser final : public RowParser {
public:
    Result<bool> parse(std::string_view line, Row& row) override
    {
        simdjson::dom::object object;
        if (const simdjson::error_code error = m_parser.parse(line.data(), line.size()).get(object);
            error != simdjson::SUCCESS) {
            if (trimmed(line).empty()) {
                return false;
            }
            return fail(error == simdjson::UTF8_ERROR ? msg("the text is not UTF-8")
                                                      : msg("it is not a JSON object"));
        }
        row.t = unknown;
        m_others.clear();
        for (const auto [key, element] : object) {
            if (!readKey(key, element, row)) {
                return fail(wrongTypeText(key));
            }
        }
        if (std::isnan(row.t)) {
            return fail(msg("it has no t"));
        }
        return readOtherKeys(row);
    }

    std::vector<std::string> keysLeftOut() const override { return m_keysLeftOut; }

private:
    static Message wrongTypeText(std::string_view key)
    {
        if (key == "t" || key == "x" || key == "y" || key == "value") {
            return msg("%1 must be a number", key);
        }
        if (key == "awake" || key == "gone") {
            return msg("%1 must be true or false", key);
        }
        if (key == "camera" || key == "rect") {
            return msg("%1 must be [x, y, width, height]", key);
        }
        return msg("%1 must be a text that is not empty", key);
    }

    /// A null is a coordinate that the game does not have, such as a NaN.
    static bool readCoordinate(Element element, std::optional<double>& coordinate)
    {
        return readElement(element, coordinate.emplace(unknown)) || element.is_null();
    }

    static bool readName(Element element, std::string_view& name)
    {
        return readElement(element, name) && !name.empty();
    }

    bool readKey(std::string_view key, Element element, Row& row)
    {
        if (key == "t") {
            return readElement(element, row.t);
        }
        if (key == "id") {
            return readId(element, row);
        }
        if (key == "x" || key == "y") {
            return readCoordinate(element, key == "x" ? row.x : row.y);
        }
        if (key == "kind") {
            return readName(element, row.kind);
        }
        if (key == "awake" || key == "gone") {
            return readElement(element, key == "gone" ? row.gone : row.awake.emplace());
        }
        if (key == "camera") {
            return readElement(element, row.camera.emplace());
        }
        if (key == "event" || key == "metric") {
            return readName(element, key == "event" ? row.event : row.metric);
        }
        m_others.emplace_back(key, element);
        return true;
    }

    bool readId(Element element, Row& row)
    {
        if (!element.is_number()) {
            return readName(element, row.id);
        }
        row.id = m_numericId = simdjson::minify(element);
        return true;
    }

    /// What "value", "text" and "rect" mean depends on the sort of row.
    Result<bool> readOtherKeys(Row& row)
    {
        const bool isEvent = !row.event.empty();
        const bool isMetric = !row.metric.empty();
        if (row.id.empty() && !isEvent && !isMetric && !row.camera &&
            (row.x || row.y || row.awake || row.gone || !row.kind.empty() || !m_others.empty())) {
            return fail(msg("it has no id, camera, event or metric"));
        }
        bool hasValue = false;
        for (const auto& [key, element] : m_others) {
            bool isRead = true;
            if (key == "value" && (isEvent || isMetric)) {
                hasValue = true;
                isRead = element.is_null() || readElement(element, row.value.emplace());
            } else if (key == "rect" && isEvent) {
                isRead = readElement(element, row.rect.emplace());
            } else if (key == "text" && isEvent) {
                isRead = readElement(element, row.text);
            } else {
                readField(key, element, row);
            }
            if (!isRead) {
                return fail(wrongTypeText(key));
            }
        }
        if (isMetric && !hasValue) {
            return fail(msg("a metric needs a value"));
        }
        return true;
    }

    void readField(std::string_view key, Element element, Row& row)
    {
        constexpr std::size_t maxKeysListed = 10;
        if (const std::optional<RowField> field = fieldFrom(key, element);
            field && row.changesEntity() && !key.empty()) {
            row.fields.push_back(*field);
        } else if (m_keysLeftOut.size() < maxKeysListed &&
                   std::ranges::count(m_keysLeftOut, excerptOf(key)) == 0) {
            m_keysLeftOut.emplace_back(excerptOf(key));
        }
    }

    simdjson::dom::parser m_parser;
    std::vector<std::pair<std::string_view, Element>> m_others;
    std::string m_numericId;
    std::vector<std::string> m_keysLeftOut;
};

} // namespace

Result<JsonHeader> parseJsonHeader(std::string_view line)
{
    constexpr int newestVersion = 1;
    constexpr double leastUnits = 1e-6;
    constexpr double mostUnits = 1e9;
    const Result<Value> record = parseJson(line);
    if (!record) {
        return fail(msg("the header must be a JSON object on one line"));
    }
    if (const Status status = checkFormat(*record, traceFormatName, msg("trace"), newestVersion);
        !status) {
        return fail(status.error().text());
    }
    JsonHeader header;
    if (const Value& units = (*record)["units_per_tile"]; !units.isNull()) {
        header.unitsPerTile = units.number().value_or(0);
    }
    if (header.unitsPerTile < leastUnits || header.unitsPerTile > mostUnits) {
        return fail(msg("units_per_tile must be a number from 1e-6 to 1e9"));
    }
    if (const Value& map = (*record)["map"]; !map.isNull()) {
        header.map = map.text();
    }
    return header;
}

std::unique_ptr<RowParser> makeJsonRowParser()
{
    return std::make_unique<JsonRowParser>();
}

} // namespace roam::trace
