#include "core/document/file_format.h"
#include "core/document/format_detection.h"
#include "core/document/open.h"
#include "core/io/files.h"
#include "core/io/paths.h"
#include "core/io/table_reader.h"
#include "core/modules/trace/design.h"
#include "core/modules/trace/formats/csv_rows.h"
#include "core/modules/trace/formats/trace_file.h"
#include "core/modules/trace/formats/trace_reader.h"
#include "core/sim/check_result_of.h"
#include "core/sim/game_level.h"

#include <QFileInfo>
#include <QTextStream>

namespace roam::trace {
namespace {

bool looksLikeTrace(const FileHead& head)
{
    if (!head.json.empty() || !head.xmlRoot.empty()) {
        return head.ownFormat == traceFormatName;
    }
    const std::string text =
        QTextStream(QByteArray::fromStdString(head.bytes)).readAll().toStdString();
    LineReader lines(text);
    for (auto line = lines.next(); line && line->number <= lastCsvHeaderLine; line = lines.next()) {
        if (isCsvHeader(line->text)) {
            return true;
        }
    }
    return false;
}

Result<Command> readAttachment(const Scene& scene, const std::string& path, const Warn& warn)
{
    const QString file = QFileInfo(QString::fromStdString(path)).absoluteFilePath();
    return AttachTrace::read(scene, file.toStdString(), warn).map_error([&](Error&& error) {
        error.file = path;
        return std::move(error);
    });
}

/// The map that a trace's header names. `onPlainGround` is the trace without it.
Result<Scenario> headersMap(const Scene& onPlainGround, const OpenRequest& request)
{
    const std::string map =
        absolutePath(PlacedTrace::of(onPlainGround).trace->map, folderOf(request.path));
    const bool isFile = QFileInfo(QString::fromStdString(map)).isFile();
    if (!isFile || formatOf(request.registry, map) == formatOf(request.registry, request.path)) {
        return fail(
            Error{isFile ? msg("this is a trace, not a map") : msg("there is no such file")}.inFile(
                map));
    }
    return openScenario(request.registry, map, request.warn);
}

Result<Scenario> openTrace(const OpenRequest& request)
{
    Scene plain(request.registry);
    plain.name = stemOf(request.path);
    plain.frame.northUp = true;
    plain.world = *World::create(1, 1);
    return readAttachment(plain, request.path, request.warn).map([&](const Command& attach) {
        attach.applyTo(plain);
        if (!PlacedTrace::of(plain).trace->map.empty()) {
            Result<Scenario> map = headersMap(plain, request);
            const CheckResult attached = map ? attach.applyTo(map->scene) : checkResultOf(map);
            if (attached) {
                return std::move(*map);
            }
            request.warn(msg("the trace is shown on plain ground, since its map cannot be used: %1",
                             attached.reason));
        }
        makeOwnGround(plain);
        return Scenario{std::move(plain)};
    });
}

} // namespace

void addFormatsToRegistry(Registry& registry)
{
    static const FileFormat format{
        .description = msg("a trace of a game"),
        .suffixes = {"trace", "trace.jsonl", "trace.csv"},
        .isReadOnly = true,
        .hasSignature = looksLikeTrace,
        .open = openTrace,
        .save = [](const SaveRequest& to) -> Status {
            return fail(
                Error{msg("only a game writes a trace: save a .roam, which refers to it")}.inFile(
                    to.path));
        }};
    static const Importer importer{
        .id = std::string(traceImporterId),
        .label = msg("Attach a game's &trace…"),
        .filter = traceFileFilter(),
        .formats = {&format},
        .appliesTo = [](const Scene& scene) { return !scene.isChart(); },
        .import = readAttachment,
        .isDesignOnly = true,
        .takesDropOn = [](const Scene& scene) { return !levelOf(scene).tileLayers.empty(); }};
    registry.add<FileFormat>(format);
    registry.add<Importer>(importer);
    registry.addAssetReader<Trace>(readTrace);
    registry.addAssetReader<AwaitedTrace>([](const std::string& path) -> Result<AwaitedTrace> {
        return AwaitedTrace{awaitTrace(path)};
    });
}

} // namespace roam::trace
