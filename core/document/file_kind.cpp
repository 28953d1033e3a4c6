#include "core/document/file_kind.h"

#include "core/io/files.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/sail/formats/grib/grib_bytes.h"
#include "core/modules/sail/formats/polar/polar_file.h"

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTextStream>
#include <QXmlStreamReader>

#include <fmt/core.h>

#include <map>

namespace roam {
namespace {

using KindTable = std::map<std::string, FileKind>;

FileKind lookUp(const KindTable& table, const std::string& name)
{
    const auto found = table.find(name);
    return found != table.end() ? found->second : FileKind::Other;
}

/// Empty for a pipe, which can be read only once.
QByteArray headOf(const std::string& path)
{
    constexpr qint64 headBytes = 64 << 10;
    QFile file(QString::fromStdString(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? file.read(headBytes)
                                                                      : QByteArray();
}

FileKind kindOfJson(const QString& head)
{
    static const KindTable marks{
        {"roamscope", FileKind::Document},    {"roamscope-experiment", FileKind::Experiment},
        {"roamscope-shard", FileKind::Shard}, {"map", FileKind::TiledMap},
        {"tileset", FileKind::TiledPart},     {"template", FileKind::TiledPart}};
    static const QRegularExpression ours(R"-("format"\s*:\s*"(roamscope[-a-z]*)")-");
    static const QRegularExpression tiled(R"-("type"\s*:\s*"(map|tileset|template)")-");
    static const QRegularExpression ofMap(R"-("(compressionlevel|infinite|nextlayerid)"\s*:)-");
    if (const QRegularExpressionMatch mark = ours.match(head); mark.hasMatch()) {
        return lookUp(marks, mark.captured(1).toStdString());
    }
    // Tiled writes the type after the layers, where it may be out of sight.
    return ofMap.match(head).hasMatch()
               ? FileKind::TiledMap
               : lookUp(marks, tiled.match(head).captured(1).toStdString());
}

FileKind kindOfXml(const QString& head)
{
    static const KindTable roots{{"map", FileKind::TiledMap},
                                 {"tileset", FileKind::TiledPart},
                                 {"template", FileKind::TiledPart},
                                 {"gpx", FileKind::Gpx}};
    QXmlStreamReader xml(head);
    xml.readNextStartElement();
    return lookUp(roots, xml.name().toString().toStdString());
}

FileKind markedKindOf(const QByteArray& head)
{
    if (head.startsWith("SQLite format 3")) {
        constexpr qsizetype applicationIdAt = 68;
        return head.mid(applicationIdAt, 4) == "Roam" ? FileKind::Database : FileKind::Other;
    }
    if (hasGribMark({head.data(), static_cast<std::size_t>(head.size())})) {
        return FileKind::Grib;
    }
    const QString text = QTextStream(head).readAll().trimmed();
    if (text.startsWith('<')) {
        return kindOfXml(text);
    }
    return text.startsWith('{') ? kindOfJson(text) : FileKind::Other;
}

QMimeType mimeTypeOf(const std::string& path)
{
    return QMimeDatabase().mimeTypeForData(headOf(path));
}

} // namespace

FileKind kindForName(const std::string& path)
{
    using enum FileKind;
    static const KindTable suffixes{
        {"roam", Document}, {"roamdb", Database}, {"experiment", Experiment},
        {"tmx", TiledMap},  {"tmj", TiledMap},    {"json", TiledMap},
        {"tsx", TiledPart}, {"tsj", TiledPart},   {"txt", Layout},
        {"csv", Layout},    {"tsv", Layout},      {"pol", Polar},
        {"gpx", Gpx}};
    static const QRegularExpression grib(R"(\.gri?b[12]?(\.gz|\.bz2)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(path).contains(grib) ? Grib : lookUp(suffixes, suffixOf(path));
}

FileKind likelyKindOf(const std::string& path)
{
    const FileKind marked = markedKindOf(headOf(path));
    return marked != FileKind::Other ? marked : kindForName(path);
}

FileKind kindOf(const std::string& path)
{
    const QByteArray head = headOf(path);
    if (const FileKind marked = markedKindOf(head); marked != FileKind::Other || head.isEmpty()) {
        return marked;
    }
    if (readPolar(path)) {
        return FileKind::Polar;
    }
    if (readLayoutFile(path)) {
        return FileKind::Layout;
    }
    // A damaged file is still somebody's work, but these suffixes are everybody's.
    const FileKind named = kindForName(path);
    return named == FileKind::Layout || suffixOf(path) == "json" ? FileKind::Other : named;
}

std::string describeFile(const std::string& path)
{
    switch (kindOf(path)) {
    case FileKind::Document:
    case FileKind::Database: return "a Roamscope document";
    case FileKind::Experiment: return "an experiment";
    case FileKind::Shard: return "a shard of a sweep";
    case FileKind::TiledMap: return "a Tiled map";
    case FileKind::TiledPart: return "a Tiled tileset or template";
    case FileKind::Layout: return "layout text";
    case FileKind::Polar: return "a boat's polar";
    case FileKind::Grib: return "a GRIB forecast";
    case FileKind::Gpx: return "a GPX route or track";
    case FileKind::Other: break;
    }
    return fmt::format("a file of another kind ({})", mimeTypeOf(path).comment().toStdString());
}

bool mayBeMistypedMap(const std::string& path)
{
    const QByteArray head = headOf(path).trimmed();
    return head.isEmpty() || head.startsWith('{') ||
           (isMap(kindForName(path)) && mimeTypeOf(path).inherits("text/plain"));
}

} // namespace roam
