#include "core/base/text.h"
#include "core/io/json.h"
#include "core/modules/tiled/formats/cell_text.h"
#include "core/modules/tiled/formats/syntax.h"

#include <QBuffer>
#include <QXmlStreamWriter>

#include <fmt/core.h>

namespace roam::tiled {
namespace {

QString qt(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

std::string attributeText(const Value& value, const Key& key)
{
    if (const auto* flag = value.as<bool>()) {
        return key.kind == Key::Kind::Scalar ? jsonLine(value) : (*flag ? "1" : "0");
    }
    if (value.number()) {
        return jsonLine(value);
    }
    if (value.as<Value::List>() == nullptr) {
        const bool dropsHash = key.xmlName() == "trans" && textOf(value).starts_with('#');
        return std::string(textOf(value).substr(dropsHash ? 1 : 0));
    }
    std::vector<std::string> words;
    for (const Value& item : itemsOf(value)) {
        if (key.kind == Key::Kind::Points) {
            words.push_back(jsonLine(item["x"]) + ',' + jsonLine(item["y"]));
        } else {
            words.push_back(item == Value(-1) ? "" : jsonLine(item));
        }
    }
    return join(words, key.kind == Key::Kind::Points ? " " : ",");
}

/// Writes the ids of a Wang set from before Tiled 1.5 in the hexadecimal form of that time.
Value withOldWangIds(Value set)
{
    for (Value& tile : listIn(set, "wangtiles")) {
        std::uint32_t digits = 0;
        for (const Value& colour : itemsOf(tile["wangid"])) {
            digits = digits >> 4 | static_cast<std::uint32_t>(integerOf(colour)) << 28;
        }
        tile.set("wangid", fmt::format("{:#x}", digits));
    }
    return set;
}

bool isEmptyValue(const Value& value, const Key& key)
{
    return value.isNull() || (key.kind == Key::Kind::Many && itemsOf(value).empty()) ||
           (key.kind == Key::Kind::Mark && !flagOf(value));
}

class XmlWriter {
public:
    XmlWriter(const Value& map, std::span<const LayerPlan> layers)
        : m_level(integerOf(map["compressionlevel"], -1)), m_layers(layers)
    {
        m_markup.open(QIODevice::WriteOnly);
        m_xml.setDevice(&m_markup);
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        writeElement("map", map, Part::Map);
        m_xml.writeEndDocument();
        flush();
    }

    bool hasDroppedText() const { return m_xml.hasError(); }
    std::string takeText() { return std::move(m_text); }

private:
    void writeElement(std::string_view name, const Value& record, Part part)
    {
        m_xml.writeStartElement(qt(name));
        writeAttributes(record, part, {});
        std::string_view last;
        for (const Key& key : keysOf(part)) {
            if (!key.inXml || isEmptyValue(record[key.name], key)) {
                continue;
            }
            if (key.within.empty()) {
                writeContent(record[key.name], key);
            } else if (std::exchange(last, key.within) != key.within) {
                writeHolder(record, part, key);
            }
        }
        m_xml.writeEndElement();
    }

    /// Writes the child element that holds `key`, with any other keys that it holds.
    void writeHolder(const Value& record, Part part, const Key& key)
    {
        m_xml.writeStartElement(qt(key.within));
        if (key.within == "data") {
            writeData(record);
        } else {
            writeAttributes(record, part, key.within);
            writeContent(record[key.name], key);
        }
        m_xml.writeEndElement();
    }

    static bool isEmbeddedImage(const Value& value, const Key& key)
    {
        return key.name == "image" && textOf(value).starts_with("data:image/");
    }

    void writeAttributes(const Value& record, Part part, std::string_view within)
    {
        for (const Key& key : keysOf(part)) {
            const Value& value = record[key.name];
            if (key.inXml && key.within == within && !value.isNull() && !key.holdsParts() &&
                key.kind != Key::Kind::Body && key.kind != Key::Kind::Mark &&
                !isEmbeddedImage(value, key) &&
                (isReference(record) || value != defaultValue(key))) {
                m_xml.writeAttribute(qt(key.xmlName()), qt(attributeText(value, key)));
            }
        }
    }

    void writeContent(const Value& value, const Key& key)
    {
        if (key.kind == Key::Kind::Body) {
            m_xml.writeCharacters(qt(textOf(value)));
        } else if (key.kind == Key::Kind::One) {
            writeElement(key.xmlName(), value, key.part);
        } else if (isEmbeddedImage(value, key)) {
            const QString address = qt(textOf(value));
            m_xml.writeAttribute("format", address.section(';', 0, 0).section('/', 1));
            m_xml.writeStartElement("data");
            m_xml.writeAttribute("encoding", "base64");
            m_xml.writeCharacters(address.section(',', 1));
            m_xml.writeEndElement();
        } else if (key.kind == Key::Kind::Many) {
            for (const Value& item : itemsOf(value)) {
                writeItem(item, key);
            }
        }
    }

    void writeItem(const Value& item, const Key& key)
    {
        const Part part = exactPart(key.part, item);
        if (key.part == Part::AnyLayer) {
            writeElement(std::ranges::find(layerTypes(), part, &LayerType::part)->xml, item, part);
        } else if (!itemsOf(item["cornercolors"]).empty() || !itemsOf(item["edgecolors"]).empty()) {
            writeElement(key.xmlName(), withOldWangIds(item), part);
        } else {
            writeElement(key.xmlName(), item, part);
        }
    }

    void writeData(const Value& layer)
    {
        const Encoding encoding = *encodingOf(layer);
        if (encoding != Encoding::Elements) {
            m_xml.writeAttribute("encoding", qt(textOf(layer["encoding"])));
        }
        if (encoding > Encoding::Base64) {
            m_xml.writeAttribute("compression", qt(textOf(layer["compression"])));
        }
        const LayerPlan& plan = m_layers[m_nextLayer++];
        for (const TileRect& piece : plan.pieces) {
            if (plan.chunked) {
                m_xml.writeStartElement("chunk");
                for (const auto& [name, number] :
                     {std::pair("x", piece.x), std::pair("y", piece.y),
                      std::pair("width", piece.width), std::pair("height", piece.height)}) {
                    m_xml.writeAttribute(name, QString::number(number));
                }
            }
            // Cells need no escaping, and are too many to pass through a QString.
            m_xml.writeCharacters({});
            flush();
            encodeCells(*plan.cells, piece, encoding, m_level, m_text);
            if (plan.chunked) {
                m_xml.writeEndElement();
            }
        }
    }

    void flush()
    {
        m_text.append(m_markup.data().constData(), m_markup.data().size());
        m_markup.buffer().clear();
        m_markup.seek(0);
    }

    int m_level;
    std::span<const LayerPlan> m_layers;
    std::size_t m_nextLayer = 0;
    QBuffer m_markup;
    QXmlStreamWriter m_xml;
    std::string m_text;
};

} // namespace

std::string xmlOf(const Value& map, std::span<const LayerPlan> layers, const Warn& warn)
{
    XmlWriter writer(map, layers);
    if (writer.hasDroppedText()) {
        warn(msg("XML cannot hold the control characters in some of the text"));
    }
    return writer.takeText();
}

} // namespace roam::tiled
