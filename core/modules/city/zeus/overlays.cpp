#include "core/modules/city/zeus/overlays.h"

#include "core/modules/city/views/drawing.h"
#include "core/modules/city/zeus/zeus_run.h"

namespace roam::zeus {
namespace {

constexpr Style notYetStyle{.fill = colours::white.withAlpha(0.4)};
constexpr double zoomForSubdivisions = 36;
constexpr double zoomForNumbers = 110;

/// A building with a speed of its own looks like any other, so it is labelled.
void drawSpeeds(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const auto& design = context.scene.design<Design>();
    for (const Building& building : design.buildings) {
        if (building.tuning.speedValue && viewport.visible.contains(building.at.centre())) {
            list.labels.push_back({design.footprintOf(building).tiles.box().centre(),
                                   msg("Value %1", *building.tuning.speedValue), colours::white,
                                   1});
        }
    }
}

/// The 15 subdivisions from one tile centre to the next, beside the middle of the road so that a
/// walk out and a walk back do not cover each other.
struct Stretch {
    Tile from;
    Heading heading;

    Point at(double subdivision, double aside) const
    {
        const Tile step = edgeSteps[heading];
        return from.centre() +
               Point{1.0 * step.x, 1.0 * step.y} * (subdivision / subdivisionsPerTile) +
               Point{-1.0 * step.y, 1.0 * step.x} * aside;
    }
    Box cell(int subdivision) const
    {
        return Box::around(std::array{at(subdivision - 0.42, 0.08), at(subdivision + 0.42, 0.34)});
    }
};

std::vector<Stretch> stretchesOf(const RoadGraph& roads, const Walker& walker)
{
    std::vector<Stretch> stretches;
    Tile tile = roads.tileOf(walker.start);
    for (int step = 0; step < walker.steps; ++step) {
        stretches.push_back({tile, walker.trail.at(step)});
        tile = tile + edgeSteps[walker.trail.at(step)];
    }
    if (walker.followsRoute() ? walker.hop > 0 : walker.phase != Phase::Stranded) {
        stretches.push_back({tile, walker.followsRoute() ? walker.hopHeading : walker.heading});
    }
    return stretches;
}

void drawSubdivisions(const RoadGraph& roads, const Walker& walker, const Viewport& viewport,
                      DrawList& list)
{
    const std::vector<int> shown =
        PatrolPlan::of(walker.progress.speedValue, walker.progress.patrol)
            .occupancy(walker.framesOnPatrol());
    std::array<ShapeBatch*, maxFramesTold + 1> byFrames{};
    for (int frames = 0; frames <= maxFramesTold; ++frames) {
        byFrames[frames] = &list.shapes(occupancyStyle(frames));
    }
    ShapeBatch& notYet = list.shapes(notYetStyle);
    const std::vector<Stretch> stretches = stretchesOf(roads, walker);
    for (std::size_t step = 0; step < stretches.size(); ++step) {
        if (!viewport.visible.grown(1).contains(stretches[step].from.centre())) {
            continue;
        }
        for (int subdivision = 1; subdivision <= subdivisionsPerTile; ++subdivision) {
            const std::size_t walked = step * subdivisionsPerTile + subdivision;
            const bool passed = walked < shown.size();
            (passed ? *byFrames[std::min(shown[walked], maxFramesTold)] : notYet)
                .box(stretches[step].cell(subdivision));
            if (viewport.pixelsPerUnit >= zoomForNumbers && passed && shown[walked] == 0 &&
                step + 2 >= stretches.size()) {
                list.labels.push_back(
                    {stretches[step].at(subdivision, 0.42), verbatim(std::to_string(subdivision))});
            }
        }
    }
}

void drawSelectedWalker(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const ZeusRun& city = asZeusRun(runAt(context));
    const std::optional<Walker> selected = city.findWalker(context.selection);
    if (!selected) {
        return;
    }
    const Walker& walker = *selected;
    const RoadGraph& roads = city.graph().roads();
    if (const Node goal = city.goalOf(walker); walker.followsRoute() && goal != noNode) {
        RoadSearch search;
        search.spread(roads, goal, {.until = walker.node});
        if (search.found(walker.node)) {
            drawWay(roads.tilesOf(search.wayBack(roads, walker.node)),
                    list.shapes({.stroke = colours::yellow, .width = 2}));
        }
    }
    if (viewport.pixelsPerUnit >= zoomForSubdivisions && walker.start != noNode &&
        walker.phase != Phase::Travelling) {
        drawSubdivisions(roads, walker, viewport, list);
    }
}

} // namespace

Style occupancyStyle(int frames)
{
    if (frames == 0) {
        return {.fill = colours::ink.withAlpha(0.55)};
    }
    constexpr std::array<Colour, maxFramesTold> byFrames{colours::yellow, colours::orange,
                                                         colours::vermilion, colours::purple};
    return {.fill = byFrames[frames - 1]};
}

std::vector<Overlay> overlayAdditions()
{
    return {{.id = "city", .draw = drawSpeeds},
            {.id = "patrol",
             .tip = msg("Zoom in on a walker to see its subdivisions."),
             .draw = drawSelectedWalker}};
}

} // namespace roam::zeus
