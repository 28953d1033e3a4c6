#include "core/modules/sail/views/route_drawing.h"

#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/views/drawing.h"

namespace roam::sail {
namespace {

constexpr Colour routeColour = Colour::rgb(0xb3126b);
constexpr Style routeStyle{.stroke = routeColour, .width = 2.5};
constexpr Style alternativeStyle{.stroke = routeColour.withAlpha(0.45)};
constexpr Style corridorStyle{.fill = routeColour.withAlpha(0.13), .underLand = true};
constexpr Style isochroneStyle{.stroke = Colour::rgb(0x3d6f96), .underLand = true};

Style pointerStyle(const MapFrame& frame)
{
    return {.stroke = lineColour(frame), .width = 1.5, .dashed = true};
}

void drawCorridor(const Canvas& canvas, const std::vector<Polyline>& rings)
{
    // As one polygon, whose rings are joined there and back, a ring within another is a hole.
    Polyline outline;
    for (const Polyline& ring : rings) {
        outline.insert(outline.end(), ring.begin(), ring.end());
        outline.insert(outline.end(), {ring.front(), rings.front().front()});
    }
    if (!outline.empty()) {
        canvas.list.shapes(corridorStyle).polygon(canvas.path(outline));
    }
}

void drawIsochrones(const Canvas& canvas, const MapFrame& frame,
                    const std::vector<Isochrone>& isochrones)
{
    Style style = isochroneStyle;
    style.stroke = frame.kind == MapKind::Chart ? style.stroke : colours::white.withAlpha(0.6);
    ShapeBatch& batch = canvas.list.shapes(style);
    for (const Isochrone& isochrone : isochrones) {
        for (const Polyline& line : isochrone.lines) {
            batch.line(canvas.path(line));
        }
    }
}

void drawWayToPointer(const Canvas& canvas, const Scene& scene, const BestWays& ways, Point pointer)
{
    const LatLon place = scene.frame.toLatLon(pointer);
    if (const std::optional<BestWays::Way> way = ways.to(place)) {
        canvas.line(pointerStyle(scene.frame), way->line);
        canvas.mark(place, Glyph::Dot, lineColour(scene.frame), 6);
        // It goes first, so that no other label takes its room.
        const Message text = scene.isChart() ? msg("Here in about %1, at %2 UTC",
                                                   durationText(way->ticks), dateText(way->arrival))
                                             : msg("Here in about %1", durationText(way->ticks));
        canvas.list.labels.insert(canvas.list.labels.begin(), {canvas.at(place), text});
    }
}

std::vector<LegendEntry> legendOf(const RoutePicture& picture, bool hasRoute)
{
    std::vector<LegendEntry> legend;
    if (hasRoute) {
        legend.push_back({msg("The route"), routeStyle});
    }
    if (!picture.isochrones.empty()) {
        legend.push_back({msg("Reached every %1", durationText(picture.isochrones.front().ticks)),
                          isochroneStyle});
    }
    if (!picture.corridor.empty()) {
        legend.push_back({msg("Within %1 % of the best", 100 * corridorShare), corridorStyle});
    }
    if (!picture.alternatives.empty()) {
        legend.push_back({picture.alternativesName, alternativeStyle});
    }
    return legend;
}

} // namespace

DrawList routeDrawing(const MapFrame& frame, const Route& route)
{
    DrawList list;
    const std::vector<LatLon>& track = route.voyage.track;
    const Canvas canvas(frame, frame.toMap(track.front()), list);
    canvas.line(routeStyle, track);
    const std::vector<Point> points = canvas.path(track);
    for (const VoyageLeg& leg : route.voyage.legs) {
        list.markers.push_back({.at = points[leg.firstFix],
                                .glyph = leg.isStill ? Glyph::Square : Glyph::Dot,
                                .colour = routeColour,
                                .sizePx = 7});
    }
    if (route.failure) {
        list.markers.push_back({.at = points.back(),
                                .glyph = Glyph::Cross,
                                .colour = colours::vermilion,
                                .sizePx = 16});
        list.labels.push_back({points.back(), msg("No further")});
    }
    return list;
}

std::function<Overlay(DrawList)> routeOverlay(RoutePicture picture)
{
    return [shared = std::make_shared<const RoutePicture>(std::move(picture))](DrawList route) {
        const bool hasRoute = !route.batches.empty();
        const auto draw = [shared, route = std::move(route)](const ViewContext& context,
                                                             const Viewport& viewport,
                                                             DrawList& list) {
            const MapFrame& frame = context.scene.frame;
            const Canvas canvas(frame, viewport.visible.centre(), list);
            drawCorridor(canvas, shared->corridor);
            drawIsochrones(canvas, frame, shared->isochrones);
            for (const Polyline& line : shared->alternatives) {
                canvas.line(alternativeStyle, line);
            }
            canvas.append(route);
            if (shared->ways && viewport.pointer) {
                drawWayToPointer(canvas, context.scene, *shared->ways, *viewport.pointer);
            }
        };
        return Overlay{.id = "routing",
                       .label = msg("Routing"),
                       .shown = Overlay::Shown::ByDefault,
                       .legend = legendOf(*shared, hasRoute),
                       .draw = draw,
                       .followsPointer = shared->ways != nullptr};
    };
}

} // namespace roam::sail
