#include "core/io/json.h"
#include "core/modules/tiled/formats/cell_text.h"
#include "core/modules/tiled/formats/syntax.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

Value jsonProperty(const Value& property);

Value jsonValueOf(const Value& property)
{
    const std::string_view type = textOf(property["type"]);
    if (type == "list") {
        Value::List items;
        std::ranges::transform(itemsOf(property["items"]), std::back_inserter(items), jsonProperty);
        return items;
    }
    if (type != "class") {
        return property["value"].isNull() ? Value("") : property["value"];
    }
    Value::Record members;
    for (const Value& member : itemsOf(property["properties"])) {
        members.push_back({std::string(textOf(member["name"])), jsonValueOf(member)});
    }
    return members;
}

Value jsonProperty(const Value& property)
{
    Value written = Value::Record();
    for (const char* key : {"name", "propertytype"}) {
        if (!property[key].isNull()) {
            written.set(key, property[key]);
        }
    }
    written.set("type", property["type"].isNull() ? Value("string") : property["type"]);
    written.set("value", jsonValueOf(property));
    return written;
}

/// JSON gives a class's members by value alone, which tells only text, numbers and flags apart.
bool losesMemberTypes(const Value& property)
{
    const auto isTypedByName = [](const Value& member) {
        const std::string_view type = textOf(member["type"]);
        return type == "file" || type == "color" || type == "object" || type == "float" ||
               !member["propertytype"].isNull();
    };
    return std::ranges::any_of(itemsOf(property["properties"]), isTypedByName) ||
           std::ranges::any_of(itemsOf(property["items"]), losesMemberTypes);
}

/// Something that Tiled's XML can hold and its JSON cannot.
enum class JsonLoss { EmbeddedImages, ElementEncoding, MemberTypes };

Message describe(JsonLoss loss)
{
    switch (loss) {
    case JsonLoss::EmbeddedImages:
        return msg("embedded images, except as data: addresses that Tiled may not show");
    case JsonLoss::ElementEncoding:
        return msg("the encoding of one element for each cell; the cells are in a list");
    default: return msg("the types of a class's members, which Tiled takes from its project");
    }
}

class JsonWriter {
public:
    JsonWriter(const Value& map, std::span<const LayerPlan> layers)
        : m_level(integerOf(map["compressionlevel"], -1)), m_layers(layers)
    {
        writeRecord(map, Part::Map);
        m_text += '\n';
    }

    const std::set<JsonLoss>& losses() const { return m_losses; }
    std::string takeText() { return std::move(m_text); }

private:
    void open(char bracket)
    {
        m_text += bracket;
        ++m_depth;
    }

    void close(char bracket)
    {
        --m_depth;
        m_text += fmt::format("\n{:{}}{}", "", m_depth, bracket);
    }

    void startItem()
    {
        const bool isFirst = m_text.back() == '{' || m_text.back() == '[';
        m_text += fmt::format("{}\n{:{}}", isFirst ? "" : ",", "", m_depth);
    }

    void startMember(std::string_view name)
    {
        startItem();
        m_text += fmt::format("\"{}\": ", name);
    }

    void writeMember(std::string_view name, const Value& value)
    {
        startMember(name);
        m_text += jsonLine(value);
    }

    void writeRecord(const Value& record, Part part)
    {
        open('{');
        if (part == Part::Map) {
            writeMember("type", "map");
        }
        if (part == Part::TileLayer) {
            writeTileLayer(record);
        } else {
            writeKeys(record, part);
        }
        if (textOf(record["image"]).starts_with("data:")) {
            m_losses.insert(JsonLoss::EmbeddedImages);
        }
        close('}');
    }

    void writeKeys(const Value& record, Part part)
    {
        for (const Key& key : keysOf(part)) {
            const Value& value = record[key.name];
            const bool isAlwaysListed =
                key.name == "layers" || key.name == "tilesets" || key.name == "objects";
            if (key.kind == Key::Kind::Many) {
                if (isAlwaysListed || !itemsOf(value).empty()) {
                    writeList(itemsOf(value), key);
                }
            } else if (key.kind == Key::Kind::One && !value.isNull()) {
                startMember(key.name);
                writeRecord(value, key.part);
            } else if (!value.isNull()) {
                writeMember(key.name, value);
            } else if (key.defaultText && !isReference(record)) {
                writeMember(key.name, defaultValue(key));
            }
        }
    }

    void writeList(std::span<const Value> items, const Key& key)
    {
        startMember(key.name);
        open('[');
        for (const Value& item : items) {
            startItem();
            if (key.part == Part::Property) {
                m_text += jsonLine(jsonProperty(item));
                if (losesMemberTypes(item)) {
                    m_losses.insert(JsonLoss::MemberTypes);
                }
            } else if (key.part == Part::WangTile || key.part == Part::Frame) {
                m_text += jsonLine(item);
            } else {
                writeRecord(item, exactPart(key.part, item));
            }
        }
        close(']');
    }

    void writeTileLayer(Value layer)
    {
        const LayerPlan& plan = m_layers[m_nextLayer++];
        Encoding encoding = *encodingOf(layer);
        if (encoding == Encoding::Elements) {
            m_losses.insert(JsonLoss::ElementEncoding);
            encoding = Encoding::Csv;
        }
        if (encoding == Encoding::Csv) {
            takeMember(layer, "encoding");
            takeMember(layer, "compression");
        }
        if (!plan.chunked) {
            writeKeys(layer, Part::TileLayer);
            writeData(plan, plan.pieces.front(), encoding);
            return;
        }
        TileRect all;
        for (const TileRect& piece : plan.pieces) {
            all = all.united(piece);
        }
        layer.set("startx", all.x);
        layer.set("starty", all.y);
        layer.set("width", all.width);
        layer.set("height", all.height);
        writeKeys(layer, Part::TileLayer);
        startMember("chunks");
        open('[');
        for (const TileRect& piece : plan.pieces) {
            startItem();
            open('{');
            m_text += fmt::format(R"("x": {}, "y": {}, "width": {}, "height": {})", piece.x,
                                  piece.y, piece.width, piece.height);
            writeData(plan, piece, encoding);
            close('}');
        }
        close(']');
    }

    void writeData(const LayerPlan& plan, const TileRect& piece, Encoding encoding)
    {
        startMember("data");
        m_text += encoding == Encoding::Csv ? '[' : '"';
        encodeCells(*plan.cells, piece, encoding, m_level, m_text);
        m_text += encoding == Encoding::Csv ? ']' : '"';
    }

    int m_level;
    std::span<const LayerPlan> m_layers;
    std::size_t m_nextLayer = 0;
    int m_depth = 0;
    std::string m_text;
    std::set<JsonLoss> m_losses;
};

} // namespace

std::string jsonOf(const Value& map, std::span<const LayerPlan> layers, const Warn& warn)
{
    JsonWriter writer(map, layers);
    for (const JsonLoss loss : writer.losses()) {
        warn(msg("Tiled's JSON cannot hold %1", describe(loss)));
    }
    return writer.takeText();
}

} // namespace roam::tiled
