#include "core/modules/sail/formats/sail_formats.h"

#include "core/io/files.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/formats/grib/grib.h"
#include "core/modules/sail/formats/grib/grib_bytes.h"
#include "core/modules/sail/formats/gshhg.h"
#include "core/modules/sail/formats/polar/polar_file.h"
#include "core/modules/sail/formats/route_export.h"
#include "core/modules/sail/formats/sail_export.h"
#include "core/modules/sail/formats/sail_import.h"
#include "core/modules/sail/formats/vlm_race.h"
#include "core/modules/sail/race/design.h"

namespace roam::sail {
namespace {

bool hasRace(const Scene& scene)
{
    return scene.hasModule(RaceDesign::module);
}

std::vector<std::string> gribSuffixes()
{
    std::vector<std::string> suffixes;
    for (const std::string plain : {"grb", "grb1", "grb2", "grib", "grib1", "grib2"}) {
        suffixes.insert(suffixes.end(), {plain, plain + ".gz", plain + ".bz2"});
    }
    return suffixes;
}

/// Exports the race from its start to the time cursor.
Exporter raceExporter(std::string id, Message label, const FileFormat* format,
                      std::string (*textOf)(const Scenario&, Tick end))
{
    return {.id = std::move(id),
            .label = std::move(label),
            .filters = {{format != nullptr ? format->suffixes.front() : "csv"}},
            .format = format,
            .appliesTo = hasRace,
            .write = [textOf](const SaveRequest& to, const Scene& shown) {
                return writeFile(to.path, textOf(to.scenario, shown.tick));
            }};
}

} // namespace

void addFormatsToRegistry(Registry& registry)
{
    static const FileFormat polar{
        .description = msg("a boat's polar"),
        .suffixes = {"pol"},
        .canParse = [](const Registry& /*registry*/, const std::string& path) {
            return readPolar(path).has_value();
        }};
    static const FileFormat grib{
        .description = msg("a GRIB forecast"),
        .suffixes = gribSuffixes(),
        .hasSignature = [](const FileHead& head) { return hasGribMark(head.bytes); }};
    static const FileFormat gpx{
        .description = msg("a GPX route or track"),
        .suffixes = {"gpx"},
        .hasSignature = [](const FileHead& head) { return head.xmlRoot == "gpx"; }};
    static const Importer importer{
        .id = "file.import",
        .label = msg("&Import wind, polar or route…"),
        .filter =
            msg("GRIB, polars and GPX (*.grb* *.grib* *.pol *.csv *.txt *.json *.gpx *.gz *.bz2)"),
        .formats = {&polar, &grib, &gpx},
        .appliesTo = hasRace,
        .import = importSailFile,
        .mapTemplate = "chart"};
    static const std::array exporters{
        routeGpxExporter(&gpx),
        legsCsvExporter(),
        raceExporter("export.tracksGpx", msg("Tracks as &GPX…"), &gpx, sailTracksGpx),
        raceExporter("export.tracksCsv", msg("&Tracks as CSV…"), nullptr, sailTracksCsv),
        boatTrackExporter(TrackSyntax::Gpx, &gpx),
        boatTrackExporter(TrackSyntax::Csv, nullptr),
        raceExporter("export.results", msg("&Results as CSV…"), nullptr, sailResultsCsv)};

    for (const FileFormat* format : importer.formats) {
        registry.add<FileFormat>(*format);
    }
    registry.add<FileFormat>(vlmRaceFormat());
    registry.add<Importer>(importer);
    for (const Exporter& exporter : exporters) {
        registry.add<Exporter>(exporter);
    }
    registry.addAssetReader<Coast>(readCoast);
    registry.addAssetReader<Forecast>(readForecast);
    registry.addAssetReader<NamedRoute>(readGpx);
    registry.addAssetReader<Polar>(readPolar);
}

} // namespace roam::sail
