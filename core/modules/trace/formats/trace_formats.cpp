#include "core/document/file_format.h"
#include "core/io/files.h"
#include "core/io/table_reader.h"
#include "core/modules/trace/design.h"
#include "core/modules/trace/formats/csv_rows.h"
#include "core/modules/trace/formats/trace_reader.h"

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

Result<Scenario> openTrace(const OpenRequest& request)
{
    Scene scene(request.registry);
    Design design{
        .file = QFileInfo(QString::fromStdString(request.path)).absoluteFilePath().toStdString(),
        .hasWarned = true};
    const Result<std::shared_ptr<const Trace>> trace = scene.assets->load<Trace>(design.file);
    if (!trace) {
        Error error = trace.error();
        error.file = request.path;
        return fail(std::move(error));
    }
    design.trace = *trace;
    std::ranges::for_each(design.trace->warnings, request.warn);

    const Box ground = groundFor(*design.trace);
    design.origin = Point() - ground.min;
    const auto tiles = [](double length) {
        return static_cast<int>(std::clamp<double>(length, 1, World::maxTilesAcross));
    };
    return World::create(tiles(ground.width()), tiles(ground.height())).map([&](World&& world) {
        scene.name = stemOf(request.path);
        scene.frame.northUp = true;
        scene.world = std::move(world);
        scene.setDesign(std::move(design));
        return Scenario{std::move(scene)};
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
    registry.add<FileFormat>(format);
    registry.addAssetReader<Trace>(readTrace);
}

} // namespace roam::trace
