#include "core/modules/city/formats/workbook_parts.h"

#include "core/io/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <expat.h>

#include <charconv>

namespace roam {
namespace {

constexpr std::int64_t maxUnzippedBytes = 64 * mebibyte;
constexpr int maxXmlDepth = 100;

std::string_view localName(std::string_view name)
{
    return name.substr(name.rfind(':') + 1);
}

bool holdsCells(std::string_view path)
{
    return path == "content.xml" ||
           (path.starts_with("xl/") && (path.ends_with(".xml") || path.ends_with(".rels")));
}

struct XmlRun {
    XML_Parser parser;
    const XmlHandlers& handlers;
    int depth = 0;

    static XmlRun& of(void* data) { return *static_cast<XmlRun*>(data); }
};

void startXmlElement(void* data, const char* name, const char** attributes)
{
    XmlRun& run = XmlRun::of(data);
    if (++run.depth > maxXmlDepth) {
        XML_StopParser(run.parser, XML_FALSE);
    }
    const auto count = static_cast<std::size_t>(XML_GetSpecifiedAttributeCount(run.parser));
    run.handlers.start({localName(name), {attributes, count}});
}

} // namespace

Error damagedWorkbook(const Message& what)
{
    return {msg("the workbook is damaged: %1", what)};
}

Result<WorkbookParts> unzipWorkbook(std::string_view bytes)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                     archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
        return fail(msg("this is not a whole .xlsx or .ods workbook: it is cut off, locked with a "
                        "password, or of another kind"));
    }
    WorkbookParts parts;
    std::int64_t total = 0;
    std::string buffer(64 << 10, '\0');
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) {
            return fail(damagedWorkbook(msg("it cannot be unpacked")));
        }
        const char* path = archive_entry_pathname(entry);
        if (path == nullptr || !holdsCells(path)) {
            continue;
        }
        std::string& part = parts[path];
        while (const la_ssize_t count =
                   archive_read_data(zip.get(), buffer.data(), buffer.size())) {
            if (count < 0) {
                return fail(damagedWorkbook(msg("it cannot be unpacked")));
            }
            total += count;
            if (total > maxUnzippedBytes) {
                return fail(msg("unpacked, the file is over the limit of %1 MiB",
                                maxUnzippedBytes / mebibyte));
            }
            part.append(buffer, 0, static_cast<std::size_t>(count));
        }
    }
    return parts;
}

std::string_view XmlElement::operator[](std::string_view attribute) const
{
    for (std::size_t i = 0; i + 1 < attributes.size(); i += 2) {
        if (localName(attributes[i]) == attribute) {
            return attributes[i + 1];
        }
    }
    return {};
}

int XmlElement::count(std::string_view attribute, int otherwise) const
{
    constexpr std::int64_t largest = 1 << 24;
    const std::string_view text = (*this)[attribute];
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number > 0 ? static_cast<int>(std::min(number, largest)) : otherwise;
}

Status parseWorkbookPart(const WorkbookParts& parts, std::string_view path,
                         const XmlHandlers& handlers)
{
    const auto part = parts.find(path);
    if (part == parts.end()) {
        return fail(damagedWorkbook(msg("%1 is missing", path)));
    }
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
        XML_ParserCreate(nullptr), XML_ParserFree);
    XmlRun run{parser.get(), handlers};
    XML_SetUserData(run.parser, &run);
    XML_SetElementHandler(run.parser, startXmlElement, [](void* data, const char* name) {
        --XmlRun::of(data).depth;
        XmlRun::of(data).handlers.end(localName(name));
    });
    XML_SetCharacterDataHandler(run.parser, [](void* data, const char* text, int size) {
        XmlRun::of(data).handlers.text({text, static_cast<std::size_t>(size)});
    });
    // No spreadsheet writes a DTD, and its entities could multiply the text.
    XML_SetStartDoctypeDeclHandler(run.parser,
                                   [](void* data, const char*, const char*, const char*, int) {
                                       XML_StopParser(XmlRun::of(data).parser, XML_FALSE);
                                   });
    if (XML_Parse(run.parser, part->second.data(), static_cast<int>(part->second.size()),
                  XML_TRUE) != XML_STATUS_OK) {
        return fail(damagedWorkbook(msg("%1 cannot be read", path)));
    }
    return {};
}

} // namespace roam
