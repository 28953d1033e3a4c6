#include "core/base/text.h"
#include "core/modules/tiled/formats/syntax.h"

#include <expat.h>
#include <fmt/core.h>

namespace roam::tiled {
namespace {

// Expat 2.9 deprecates these for functions that 2.5 does not have.
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
constexpr auto currentLine = XML_GetCurrentLineNumber64;
constexpr auto currentColumn = XML_GetCurrentColumnNumber64;
constexpr auto currentByteIndex = XML_GetCurrentByteIndex64;
constexpr auto currentByteCount = XML_GetCurrentByteCount64;
#else
constexpr auto currentLine = XML_GetCurrentLineNumber;
constexpr auto currentColumn = XML_GetCurrentColumnNumber;
constexpr auto currentByteIndex = XML_GetCurrentByteIndex;
constexpr auto currentByteCount = XML_GetCurrentByteCount;
#endif

struct Element {
    std::string name;
    std::int64_t line = 0;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;
    std::vector<Element> children;

    bool holdsCells() const { return name == "data" || name == "chunk"; }
    std::string attribute(std::string_view wanted) const
    {
        const auto found = std::ranges::find(
            attributes, wanted, [](const auto& pair) { return std::string_view(pair.first); });
        return found != attributes.end() ? found->second : std::string();
    }
};

/// Gathers Expat's events into elements, within the limits. It fetches no DTD and expands no
/// entity.
class ElementReader {
public:
    Result<Element> read(std::string_view bytes)
    {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(
            m_parser.get(),
            [](void* self, const char* name, const char** attributes) {
                static_cast<ElementReader*>(self)->open(name, attributes);
            },
            [](void* self, const char*) { static_cast<ElementReader*>(self)->close(); });
        XML_SetCharacterDataHandler(m_parser.get(), [](void* self, const char* text, int length) {
            static_cast<ElementReader*>(self)->addText({text, static_cast<std::size_t>(length)});
        });
        XML_SetCommentHandler(m_parser.get(), [](void* self, const char*) {
            static_cast<ElementReader*>(self)->m_hasComments = true;
        });
        XML_SetEntityDeclHandler(m_parser.get(), [](void* self, auto...) {
            static_cast<ElementReader*>(self)->refuse(msg("entities may not be declared"));
        });

        constexpr std::size_t bytesAtOnce = 8 << 20;
        for (std::size_t given = 0; given < bytes.size() && m_refusal.empty();) {
            const std::string_view piece = bytes.substr(given, bytesAtOnce);
            given += piece.size();
            if (XML_Parse(m_parser.get(), piece.data(), static_cast<int>(piece.size()),
                          given == bytes.size() ? 1 : 0) != XML_STATUS_OK) {
                return failure(bytes);
            }
            // An unfinished tag raises no events, so the bytes not yet parsed count towards the
            // limit too.
            checkMarkup(given < bytes.size() ? given - currentByteIndex(m_parser.get()) : 0);
        }
        return m_refusal.empty() ? Result<Element>(std::move(m_open.front().children.front()))
                                 : failure(bytes);
    }

    bool hasComments() const { return m_hasComments; }

private:
    void open(std::string_view name, const char** attributes)
    {
        const bool isCell = name == "tile" && m_open.back().holdsCells();
        Element element{std::string(name),
                        static_cast<std::int64_t>(isCell ? 0 : currentLine(m_parser.get()))};
        for (; *attributes != nullptr; attributes += 2) {
            element.attributes.emplace_back(attributes[0], attributes[1]);
        }
        if (!isCell) {
            m_markup += currentByteCount(m_parser.get());
            checkMarkup();
        }
        if (!isCell && ++m_elements > maxRecords) {
            refuse(msg("over the limit of %1 elements", maxRecords));
        }
        // The limit is doubled because each record may be inside a wrapper element.
        if (std::cmp_greater(m_open.size(), 2 * deepestNesting)) {
            refuse(msg("nested deeper than the limit of %1", deepestNesting));
        }
        m_open.push_back(std::move(element));
    }

    void close()
    {
        Element element = std::move(m_open.back());
        m_open.pop_back();
        if (element.line > 0) {
            m_open.back().children.push_back(std::move(element));
        } else {
            const std::string gid = element.attribute("gid");
            m_open.back().text += gid.empty() ? "0" : gid;
            m_open.back().text += ',';
        }
    }

    void addText(std::string_view text)
    {
        Element& element = m_open.back();
        if (!element.holdsCells()) {
            m_markup += text.size();
            checkMarkup();
        }
        element.text += text;
    }

    void checkMarkup(std::size_t more = 0)
    {
        if (m_markup + more > maxMarkupBytes) {
            refuse(msg("over the limit of %1 MiB, not counting cells", maxMarkupBytes >> 20));
        }
    }

    void refuse(Message cause)
    {
        m_refusal = std::move(cause);
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    tl::unexpected<Error> failure(std::string_view bytes) const
    {
        const XML_Error code = XML_GetErrorCode(m_parser.get());
        Message cause = m_refusal;
        if (cause.empty()) {
            const std::size_t at = currentByteIndex(m_parser.get());
            if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN) {
                cause = msg("the text ends too soon: the file is cut off");
            } else if (at <= bytes.size() && bytes.substr(at).starts_with("<<<<<<")) {
                cause = msg("a merge conflict has not been resolved");
            } else {
                cause = msg("not valid XML: %1", verbatim(XML_ErrorString(code)));
            }
        }
        return fail(cause, msg("line %1, column %2", currentLine(m_parser.get()),
                               currentColumn(m_parser.get()) + 1));
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser{XML_ParserCreate(nullptr),
                                                                     XML_ParserFree};
    std::vector<Element> m_open{1};
    std::size_t m_elements = 0;
    std::size_t m_markup = 0;
    bool m_hasComments = false;
    Message m_refusal;
};

Value recordFrom(Element& element, Part part);

const Key* findKey(Part part, std::string_view within, const auto& matches)
{
    const auto found = std::ranges::find_if(keysOf(part), [&](const Key& key) {
        return key.inXml && key.within == within && matches(key);
    });
    return found != keysOf(part).end() ? &*found : nullptr;
}

/// Gives false for an element that is no part of the record.
bool addPart(Value& record, Part part, std::string_view within, Element& child)
{
    const auto layer = std::ranges::find(layerTypes(), child.name, &LayerType::xml);
    const Key* key = findKey(part, within, [&](const Key& each) {
        return each.holdsParts() && (each.part == Part::AnyLayer ? layer != layerTypes().end()
                                                                 : each.xmlName() == child.name);
    });
    if (key == nullptr) {
        return false;
    }
    Value item = recordFrom(child, key->part == Part::AnyLayer ? layer->part : key->part);
    if (key->kind == Key::Kind::Many) {
        listIn(record, key->name).push_back(std::move(item));
    } else {
        record.set(key->name, std::move(item));
    }
    return true;
}

/// Reads an element that is the record's own or, if `within` names it, one that holds some keys.
void readInto(Value& record, Part part, std::string_view within, Element& element,
              Value::Record& unknown)
{
    for (auto& attribute : element.attributes) {
        const std::string& name = attribute.first;
        if (const Key* key = findKey(part, within, [&](const Key& each) {
                return !each.holdsParts() && each.xmlName() == name;
            })) {
            record.set(key->name, std::move(attribute.second));
        } else if (!name.starts_with("xmlns") && !name.starts_with("xsi:") &&
                   !(within == "image" && name == "format")) {
            unknown.push_back({fmt::format("<{} {}>", element.name, name), true});
        }
    }
    for (const Key& key : keysOf(part)) {
        if (key.within == within && key.kind == Key::Kind::Body) {
            record.set(key.name, std::move(element.text));
        } else if (key.within == within && key.kind == Key::Kind::Mark) {
            record.set(key.name, true);
        }
    }
    for (Element& child : element.children) {
        if (within.empty() &&
            findKey(part, child.name, [](const Key&) { return true; }) != nullptr) {
            readInto(record, part, child.name, child, unknown);
        } else if (within == "image" && child.name == "data") {
            record.set("image", fmt::format("data:image/{};base64,{}", element.attribute("format"),
                                            trimmed(child.text)));
        } else if (!addPart(record, part, within, child)) {
            unknown.push_back({fmt::format("<{}>", child.name), true});
        }
    }
}

Value recordFrom(Element& element, Part part)
{
    Value record = Value::Record{{std::string(lineKey), element.line}};
    Value::Record unknown;
    readInto(record, part, {}, element, unknown);

    if (const auto type = std::ranges::find(layerTypes(), part, &LayerType::part);
        type != layerTypes().end()) {
        record.set("type", type->json);
    }
    if (part == Part::TileLayer && textOf(record["encoding"]).empty()) {
        record.set("encoding", "xml");
    }
    // Before Tiled 0.15 these were an image's offset, and Tiled still reads them that way, but only
    // in XML.
    if (part == Part::ImageLayer && record["offsetx"].isNull() && record["offsety"].isNull()) {
        record.set("offsetx", takeMember(record, "x"));
        record.set("offsety", takeMember(record, "y"));
    }
    if (const std::string colour(textOf(record["transparentcolor"]));
        !colour.empty() && !colour.starts_with('#')) {
        record.set("transparentcolor", '#' + colour);
    }
    if (part == Part::Property && record["value"].isNull() && element.children.empty() &&
        textOf(record["type"]) != "class" && textOf(record["type"]) != "list") {
        record.set("value", std::move(element.text)); // Tiled puts multi-line text in the body.
    }
    std::ranges::move(unknown, std::back_inserter(*record.as<Value::Record>()));
    return record;
}

} // namespace

Result<Value> parseXml(std::string_view bytes, Part root)
{
    if (trimmed(bytes).empty()) {
        return fail(msg("the file is empty"));
    }
    const std::string_view wanted = fileTypeName(root);
    ElementReader reader;
    return reader.read(bytes).and_then([&](Element&& element) -> Result<Value> {
        if (element.name != wanted) {
            return fail(msg("not a Tiled %1: it starts with <%2>", lookUp(wanted), element.name),
                        msg("line %1", element.line));
        }
        Value record = recordFrom(element, root);
        if (reader.hasComments()) {
            // This unknown key makes the warning about dropped content mention the comments.
            record.set("<!-- comments -->", true);
        }
        return record;
    });
}

} // namespace roam::tiled
