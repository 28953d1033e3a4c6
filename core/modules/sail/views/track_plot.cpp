/// \file
/// The plot of tracks against the coastline.

#include "core/modules/sail/earth/land.h"
#include "core/modules/sail/earth/painted_shore.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

/// Legible on a light or a dark plot.
constexpr Colour plottedShoreColour = Colour::rgb(0xab9b6e);
constexpr std::size_t maxTracks = 12;
constexpr std::size_t maxTrackPoints = 400;

/// Converts places to the plot's coordinates. On a chart they are degrees, with no jump at 180. On
/// a tile world they are metres east and north of its north corner.
class Plane {
public:
    Plane(const MapFrame& frame, double nearLon)
        : m_isChart(frame.kind == MapKind::Chart),
          m_origin(frame.origin),
          m_nearLon(nearLon),
          m_scale(parallelScale(frame.origin.lat))
    {
    }

    Point operator()(LatLon place) const { return following(place, {m_nearLon, 0}); }

    /// The next point of a line, which may go right round the Earth.
    Point following(LatLon place, Point previous) const
    {
        if (m_isChart) {
            return lonLatPoint(place, previous.x);
        }
        return Point{wrap180(place.lon - m_origin.lon) * m_scale, place.lat - m_origin.lat} *
               (nmPerDegree * metresPerNm);
    }

    LatLon placeAt(Point point) const
    {
        const Point degrees = point * (1 / (nmPerDegree * metresPerNm));
        return {m_origin.lat + degrees.y, m_origin.lon + degrees.x / m_scale};
    }

private:
    bool m_isChart;
    LatLon m_origin;
    double m_nearLon;
    double m_scale;
};

void addPiece(Series& series, std::span<const Point> points)
{
    series.points.insert(series.points.end(), points.begin(), points.end());
    series.points.push_back(Series::gap);
}

std::vector<Series> trackSeries(const ViewContext& context, const Plane& plane)
{
    const auto& fleet = context.systemAs<Fleet>();
    std::vector<Series> all;
    Series penalties{msg("Grounding or zone"), Series::Kind::Points, colours::vermilion};
    for (const std::size_t i : fleet.firstAndSelected(maxTracks, context.selection)) {
        const Entrant& entrant = fleet.race().design->boats[i];
        Series line{entrant.title(), Series::Kind::Line, boatColour(entrant.number)};
        const auto extend = [&](LatLon place) {
            line.points.push_back(line.points.empty() ? plane(place)
                                                      : plane.following(place, line.points.back()));
        };
        const std::size_t stride = fleet.track(i).size() / maxTrackPoints + 1;
        std::size_t seen = 0;
        fleet.track(i).forEach([&](const Fix& fix) {
            if (seen++ % stride == 0 || fix.isPenalty) {
                extend(fix.at);
            }
            if (fix.isPenalty) {
                penalties.points.push_back(line.points.back());
            }
        });
        extend(fleet.instruments(i, context.tick).at);
        all.push_back(std::move(line));
    }
    if (!penalties.points.empty()) {
        all.push_back(std::move(penalties));
    }
    return all;
}

/// The box around the course and all that has been sailed, with a margin.
Box areaOf(const std::vector<Series>& tracks, const Race& race, const Plane& plane)
{
    std::vector<Point> points;
    for (const Series& track : tracks) {
        const Box box = Box::around(track.points);
        points.insert(points.end(), {box.min, box.max});
    }
    for (const Gate& gate : race.design->gates) {
        points.push_back(plane(gate.from.latLon(race.frame)));
        points.push_back(plane(gate.to.value_or(gate.from).latLon(race.frame)));
    }
    const Box box = Box::around(points);
    const double min = race.frame.kind == MapKind::Chart ? 0.01 : 10 * race.frame.tileM;
    return box.grown(std::max(min, 0.06 * std::max(box.width(), box.height())));
}

/// A plot that keeps its proportions shows more than it is asked to, in one direction.
Box surroundings(const Box& area)
{
    const double reach = std::max(area.width(), area.height());
    const Point half{1.5 * reach, 0.7 * reach};
    return {area.centre() - half, area.centre() + half};
}

Series coastSeries(const Scene& scene, Resolution finest, const Box& area)
{
    const double pixelDeg = std::max(area.width(), area.height()) / 400;
    Series shore{{}, Series::Kind::Line, plottedShoreColour};
    if (const auto coast = loadBestCoast(*scene.assets, resolutionFor(pixelDeg, finest))) {
        const LandShapes shapes = landShapes((*coast)->shores(), surroundings(area), pixelDeg);
        for (const LandShapes::Path& line : shapes.shorelines) {
            addPiece(shore, line);
        }
    }
    return shore;
}

Series paintedShoreSeries(const Scene& scene, const Plane& plane, const Box& area)
{
    constexpr int maxCellsAcross = 220;
    std::array<Point, 4> corners = area.corners();
    for (Point& corner : corners) {
        corner = scene.frame.toMap(plane.placeAt(corner));
    }
    const TileRect tiles =
        TileRect::covering(Box::around(corners)).intersected(scene.world.bounds());
    const int stride = std::max(tiles.width, tiles.height) / maxCellsAcross + 1;
    Series shore{{}, Series::Kind::Line, plottedShoreColour};
    const Box inland = scene.world.bounds().box().grown(-0.25);
    for (const ShoreEdge& edge : PaintedShore(scene.world, scene.frame).outline(tiles, stride)) {
        // The map's edge is a shore to boats, but here it would only draw a frame round the plot.
        if (inland.contains(scene.frame.toMap(along(edge.from, edge.to, 0.5)))) {
            addPiece(shore, std::array{plane(edge.from), plane(edge.to)});
        }
    }
    return shore;
}

std::vector<Series> courseSeries(const Race& race, const Plane& plane)
{
    constexpr int partsPerGate = 16;
    Series gates{msg("Gates"), Series::Kind::Line, colours::grey};
    for (const GateLine& gate : race.gates) {
        gates.points.push_back(plane(gate.from()));
        for (int i = 1; i <= partsPerGate; ++i) {
            gates.points.push_back(
                plane.following(gate.pointAt(1.0 * i / partsPerGate), gates.points.back()));
        }
        gates.points.push_back(Series::gap);
    }
    Series zones{msg("Zones"), Series::Kind::Areas, colours::vermilion};
    for (const ZoneArea& zone : race.zones) {
        const std::vector<Point> corners = zone.cornersToDraw();
        Point last = plane(zone.middle()) + (corners.front() - Box::around(corners).centre());
        for (const Point corner : corners) {
            last = zones.points.emplace_back(plane.following(fromLonLat(corner), last));
        }
        zones.points.push_back(Series::gap);
    }
    std::vector<Series> both{std::move(zones), std::move(gates)};
    std::erase_if(both, [](const Series& series) { return series.points.empty(); });
    return both;
}

Plot buildTrackPlot(const ViewContext& context)
{
    const Scene& scene = context.scene;
    const Race& race = context.systemAs<Fleet>().race();
    Plot plot{.title = msg("Tracks against the shore (%1)", race.shore->name()),
              .x = {scene.isChart() ? msg("Longitude (° east)") : msg("East (m)")},
              .y = {scene.isChart() ? msg("Latitude (° north)") : msg("North (m)")},
              .emptyHint = noBoatsHint()};
    if (race.design->boats.empty()) {
        return plot;
    }
    const Plane plane(scene.frame, courseExtent(scene)->centre().x);
    const std::vector<Series> tracks = trackSeries(context, plane);
    const Box area = areaOf(tracks, race, plane);
    plot.x.range = {area.min.x, area.max.x};
    plot.y.range = {area.min.y, area.max.y};
    plot.aspect = scene.isChart() ? 1 / parallelScale(area.centre().y) : 1;
    plot.series = {scene.isChart() ? coastSeries(scene, *race.rules().coast, area)
                                   : paintedShoreSeries(scene, plane, area)};
    // The boats come first in the legend, which may have no room for the rest.
    std::ranges::copy(tracks, std::back_inserter(plot.series));
    std::ranges::move(courseSeries(race, plane), std::back_inserter(plot.series));
    return plot;
}

} // namespace

PlotSource trackPlot()
{
    return {.id = "tracks",
            .title = msg("Tracks"),
            .openByDefault = true,
            .build = buildTrackPlot,
            .subjects = {&boatKind, &gateKind, &zoneKind}};
}

} // namespace roam::sail
