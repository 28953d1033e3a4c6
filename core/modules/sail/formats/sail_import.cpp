#include "core/modules/sail/formats/sail_import.h"

#include "core/io/files.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/formats/grib/grib_bytes.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/polar.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/sim/assets.h"

#include <QFileInfo>
#include <QXmlStreamReader>

namespace roam {
namespace {

Result<Command> importBytes(const Scene& scene, const std::string& path, const std::string& bytes,
                            const Warn& warn)
{
    if (looksLikeGrib(bytes)) {
        return sail::addGribFile(scene, path, warn);
    }
    if (QXmlStreamReader(QByteArray::fromStdString(bytes.substr(0, 4096)).trimmed())
            .readNextStartElement()) {
        return readGpx(path).map([&](const sail::NamedRoute& route) {
            std::ranges::for_each(route.warnings, warn);
            return sail::courseAlong(scene, route);
        });
    }
    return scene.assets->reload<sail::Polar>(path).map([&](const LoadedAsset& file) {
        std::ranges::for_each(file.as<sail::Polar>().warnings(), warn);
        return sail::edit(sail::SetPolar{path}).withAsset(file);
    });
}

} // namespace

Result<Command> importSailFile(const Scene& scene, const std::string& path, const Warn& warn)
{
    if (!scene.hasModule(sail::RaceDesign::module)) {
        return fail(Error{msg("sailing is not on in this document")}.inFile(path));
    }
    const std::string absolute =
        QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
    return readFile(path, maxGribBytes)
        .and_then(
            [&](const std::string& bytes) { return importBytes(scene, absolute, bytes, warn); })
        .and_then([&](const Command& command) -> Result<Command> {
            const CheckResult checkResult = command.check(scene);
            return checkResult ? Result<Command>(command)
                               : fail(Error{checkResult.reason}.inFile(path));
        });
}

} // namespace roam
