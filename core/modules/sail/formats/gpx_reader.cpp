#include "core/modules/sail/formats/gpx_reader.h"

#include "core/io/files.h"
#include "core/modules/sail/earth/earth.h"
#include "core/modules/sail/race/simplify_track.h"

#include <QXmlStreamReader>

namespace roam {
namespace {

using Stops = std::vector<sail::NamedRoute::Stop>;

/// Reads the point that `xml` is at, to its end.
Status readStop(QXmlStreamReader& xml, Stops& stops)
{
    const Result<LatLon> place = parseLatLon(
        (xml.attributes().value("lat").toString() + ',' + xml.attributes().value("lon").toString())
            .toStdString());
    if (!place) {
        return fail(place.error().cause, msg("line %1", xml.lineNumber()));
    }
    stops.push_back({*place});
    while (xml.readNextStartElement()) {
        if (xml.name() == u"name") {
            stops.back().name = xml.readElementText().simplified().toStdString();
        } else {
            xml.skipCurrentElement();
        }
    }
    return {};
}

struct GpxContent {
    std::vector<Stops> routes;
    std::vector<Stops> tracks;
    Stops waypoints;
};

Result<GpxContent> parseGpx(const std::string& bytes)
{
    QXmlStreamReader xml(QByteArray::fromStdString(bytes).trimmed());
    xml.setNamespaceProcessing(false); // Programs use prefixes that they never declare.
    if (xml.readNextStartElement() && xml.name() != u"gpx") {
        return fail(
            msg("not a GPX file: it begins with <%1>", xml.name().toString().toStdString()));
    }
    GpxContent content{{Stops()}, {Stops()}};
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        Status status;
        if (xml.name() == u"rte" || xml.name() == u"trk") {
            (xml.name() == u"rte" ? content.routes : content.tracks).emplace_back();
        } else if (xml.name() == u"rtept" || xml.name() == u"trkpt") {
            status =
                readStop(xml, (xml.name() == u"rtept" ? content.routes : content.tracks).back());
        } else if (xml.name() == u"wpt") {
            status = readStop(xml, content.waypoints);
        }
        if (!status) {
            return fail(status.error());
        }
    }
    if (xml.hasError()) {
        return fail(xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                        ? msg("the file is cut off")
                        : verbatim(xml.errorString().toStdString()),
                    msg("line %1", xml.lineNumber()));
    }
    std::erase_if(content.routes, std::ranges::empty);
    std::erase_if(content.tracks, std::ranges::empty);
    return content;
}

/// Joins the tracks of the first voyage. A logger may split a voyage into tracks that each begin
/// where the last one ended. A track that begins nearer the start is taken to be another boat's.
sail::NamedRoute firstVoyage(const std::vector<Stops>& tracks)
{
    sail::NamedRoute route{tracks.front()};
    std::size_t used = 1;
    for (; used < tracks.size(); ++used) {
        const LatLon next = tracks[used].front().at;
        if (sail::distanceNm(next, route.stops.back().at) >=
            sail::distanceNm(next, route.stops.front().at)) {
            route.warnings.push_back(
                msg("only the first of its %1 tracks is used", tracks.size() - used + 1));
            break;
        }
        route.stops.insert(route.stops.end(), tracks[used].begin(), tracks[used].end());
    }
    return route;
}

sail::NamedRoute simplifiedIfOver(sail::NamedRoute route, std::size_t count)
{
    if (const std::size_t before = route.stops.size(); before > count) {
        route.stops = sail::simplifyTrack(route.stops, sail::RaceDesign::longestList);
        route.warnings.push_back(
            msg("its %1 points are simplified to %2", before, route.stops.size()));
    }
    return route;
}

Result<sail::NamedRoute> chooseRoute(const GpxContent& content)
{
    constexpr std::size_t longestHandMadeTrack = 100;
    if (!content.routes.empty()) {
        sail::NamedRoute route{content.routes.front()};
        if (content.routes.size() > 1) {
            route.warnings.push_back(
                msg("only the first of its %1 routes is used", content.routes.size()));
        }
        return simplifiedIfOver(std::move(route), sail::RaceDesign::longestList);
    }
    if (!content.tracks.empty() &&
        (content.tracks.front().size() > 1 || content.waypoints.empty())) {
        return simplifiedIfOver(firstVoyage(content.tracks), longestHandMadeTrack);
    }
    if (content.waypoints.size() > sail::RaceDesign::longestList) {
        return fail(msg("%1 points are over the limit of %2", content.waypoints.size(),
                        sail::RaceDesign::longestList));
    }
    if (content.waypoints.empty()) {
        return fail(msg("the file holds no route, waypoint or track"));
    }
    return sail::NamedRoute{content.waypoints};
}

} // namespace

Result<sail::NamedRoute> readGpx(const std::string& path)
{
    return readFile(path, 256 * mebibyte)
        .and_then(parseGpx)
        .and_then(chooseRoute)
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam
