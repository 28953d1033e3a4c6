#include "core/formats/sail_import.h"

#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/formats/grib_bytes.h"
#include "core/sail/edits.h"
#include "core/sail/polar.h"
#include "core/sim/assets.h"

#include <QFileInfo>
#include <QXmlStreamReader>

#include <fmt/core.h>

namespace roam {
namespace {

using Stops = std::vector<sail::NamedRoute::Stop>;

/// Reads the point that `xml` is at, to its end.
void readStop(QXmlStreamReader& xml, Stops& stops)
{
    const Result<LatLon> place = parseLatLon(
        (xml.attributes().value("lat").toString() + ',' + xml.attributes().value("lon").toString())
            .toStdString());
    if (!place) {
        xml.raiseError(QString::fromStdString(place.error().cause));
        return;
    }
    stops.push_back({*place});
    while (xml.readNextStartElement()) {
        if (xml.name() == u"name") {
            stops.back().name = xml.readElementText().simplified().toStdString();
        } else {
            xml.skipCurrentElement();
        }
    }
}

Result<sail::NamedRoute> parseGpx(const std::string& bytes)
{
    QXmlStreamReader xml(QByteArray::fromStdString(bytes).trimmed());
    xml.setNamespaceProcessing(false); // Programs use prefixes that they never declare.
    if (xml.readNextStartElement() && xml.name() != u"gpx") {
        return fail(fmt::format("not a GPX file: it begins with <{}>",
                                xml.name().toString().toStdString()));
    }
    Stops route;
    Stops waypoints;
    Stops track;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"rte" && !route.empty()) {
            xml.skipCurrentElement();
        } else if (xml.name() == u"rtept") {
            readStop(xml, route);
        } else if (xml.name() == u"wpt" || xml.name() == u"trkpt") {
            readStop(xml, xml.name() == u"wpt" ? waypoints : track);
        }
    }
    if (xml.hasError()) {
        return fail(xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                        ? "the file is cut off"
                        : xml.errorString().toStdString(),
                    fmt::format("line {}", xml.lineNumber()));
    }
    for (Stops* stops : {&route, &waypoints, &track}) {
        if (stops->size() > sail::RaceDesign::longestList) {
            return fail(fmt::format("{} points are over the limit of {}", stops->size(),
                                    sail::RaceDesign::longestList));
        }
        if (!stops->empty()) {
            return sail::NamedRoute{std::move(*stops)};
        }
    }
    return fail("the file holds no route, waypoint or track");
}

Result<Command> importBytes(const Scene& scene, const std::string& path, const std::string& bytes)
{
    if (looksLikeGrib(bytes)) {
        return sail::useForecast(scene, path);
    }
    if (QXmlStreamReader(QByteArray::fromStdString(bytes.substr(0, 4096)).trimmed())
            .readNextStartElement()) {
        return readGpx(path).map(
            [&](const sail::NamedRoute& route) { return sail::courseAlong(scene, route); });
    }
    return scene.assets->load<sail::Polar>(path).map(
        [&](const auto&) { return sail::edit(sail::SetPolar{path}); });
}

} // namespace

Result<Command> importSailFile(const Scene& scene, const std::string& path)
{
    if (!scene.hasModule(sail::RaceDesign::module)) {
        return fail(Error{"sailing is not on in this document"}.inFile(path));
    }
    const std::string absolute =
        QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
    return readFile(path, mostGribBytes)
        .and_then([&](const std::string& bytes) { return importBytes(scene, absolute, bytes); })
        .and_then([&](const Command& command) -> Result<Command> {
            const Verdict verdict = command.check(scene);
            return verdict ? Result<Command>(command) : fail(Error{verdict.reason}.inFile(path));
        });
}

Result<sail::NamedRoute> readGpx(const std::string& path)
{
    return readFile(path, 64 * mebibyte).and_then(parseGpx).map_error([&](const Error& error) {
        return error.inFile(path);
    });
}

} // namespace roam
