#include "core/document/format_detection.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTextStream>
#include <QXmlStreamReader>

namespace roam {
namespace {

/// Empty for a pipe, which can be read only once.
QByteArray firstBytesOf(const std::string& path)
{
    constexpr qint64 headBytes = 64 << 10;
    QFile file(QString::fromStdString(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? file.read(headBytes)
                                                                      : QByteArray();
}

FileHead headOf(const std::string& path)
{
    static const QRegularExpression ownFormat(R"-("format"\s*:\s*"(roamscope[-a-z]*)")-");
    const QByteArray bytes = firstBytesOf(path);
    const QString text = QTextStream(bytes).readAll().trimmed();
    FileHead head{.bytes = bytes.toStdString()};
    if (text.startsWith('<')) {
        QXmlStreamReader xml(text);
        xml.readNextStartElement();
        head.xmlRoot = xml.name().toString().toStdString();
    } else if (text.startsWith('{')) {
        head.json = text.toStdString();
        head.ownFormat = ownFormat.match(text).captured(1).toStdString();
    }
    return head;
}

const FileFormat* firstOf(const std::vector<const FileFormat*>& formats, const auto& matches)
{
    const auto found = std::ranges::find_if(formats, matches);
    return found != formats.end() ? *found : nullptr;
}

const FileFormat* formatBySignature(const Registry& registry, const FileHead& head)
{
    return firstOf(registry.all<FileFormat>(), [&](const FileFormat* format) {
        return format->hasSignature && format->hasSignature(head);
    });
}

const FileFormat* formatByParsing(const Registry& registry, const std::string& path)
{
    // Maps are tried last, because a grid of characters accepts more than a table of figures does.
    std::vector<const FileFormat*> formats = registry.all<FileFormat>();
    std::ranges::stable_partition(formats, std::not_fn(isMap));
    return firstOf(formats, [&](const FileFormat* format) {
        return format->canParse && format->canParse(registry, path);
    });
}

/// Any program may write a file with one of these, so it says nothing about the format.
bool hasCommonSuffix(const std::string& path)
{
    constexpr std::array<std::string_view, 4> common{"txt", "csv", "tsv", "json"};
    return std::ranges::count(common, suffixOf(path)) > 0;
}

QMimeType mimeTypeOf(const std::string& path)
{
    return QMimeDatabase().mimeTypeForData(firstBytesOf(path));
}

} // namespace

bool isMap(const FileFormat* format)
{
    return format != nullptr && format->open;
}

bool isDocument(const FileFormat* format)
{
    return format != nullptr && format->isDocument;
}

const FileFormat* formatForName(const Registry& registry, const std::string& path)
{
    const std::string name = lowered(path);
    return firstOf(registry.all<FileFormat>(), [&](const FileFormat* format) {
        return std::ranges::any_of(format->suffixes, [&](const std::string& suffix) {
            return name.ends_with("." + suffix);
        });
    });
}

const FileFormat* likelyFormatOf(const Registry& registry, const std::string& path)
{
    const FileFormat* format = formatBySignature(registry, headOf(path));
    return format != nullptr ? format : formatForName(registry, path);
}

const FileFormat* formatOf(const Registry& registry, const std::string& path)
{
    const FileHead head = headOf(path);
    if (head.bytes.empty()) {
        return nullptr;
    }
    const FileFormat* format = formatBySignature(registry, head);
    if (format == nullptr) {
        format = formatByParsing(registry, path);
    }
    // A damaged file is still somebody's work, so its suffix is trusted.
    return format != nullptr || hasCommonSuffix(path) ? format : formatForName(registry, path);
}

Message describeFile(const Registry& registry, const std::string& path)
{
    if (const FileFormat* format = formatOf(registry, path)) {
        return format->description;
    }
    return msg("a file of another kind (%1)", mimeTypeOf(path).comment().toStdString());
}

bool mayBeMistypedMap(const Registry& registry, const std::string& path)
{
    const QByteArray head = firstBytesOf(path).trimmed();
    return head.isEmpty() || head.startsWith('{') ||
           (isMap(formatForName(registry, path)) && mimeTypeOf(path).inherits("text/plain"));
}

} // namespace roam
