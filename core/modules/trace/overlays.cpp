#include "core/modules/trace/views.h"
#include "core/sim/drawing/screen_styles.h"

#include <numbers>
#include <utility>

namespace roam::trace {
namespace {

constexpr std::size_t maxEntitiesDrawn = 10'000;
constexpr int maxNamesDrawn = 60;
constexpr std::size_t maxMarksDrawn = 200;
constexpr std::size_t maxKindsInLegend = 8;
constexpr Tick trailTicks = 10 * ticksPerSecond;

constexpr Style eventStyle{.fill = colours::blue.withAlpha(0.2), .stroke = colours::blue};
constexpr Style wakeStyle{.stroke = colours::orange, .width = 2};
constexpr Style trailStyle{.stroke = colours::ink.withAlpha(0.7)};
constexpr Marker eventMarker{.glyph = Glyph::Flag, .colour = colours::blue, .sizePx = 16};

Marker markerOf(KindIndex kind, bool awake)
{
    // Green is the ground's, and vermilion is kept for pop-ins.
    constexpr std::array palette{colours::skyBlue, colours::blue, colours::orange, colours::purple,
                                 colours::yellow};
    constexpr std::array glyphs{Glyph::Dot, Glyph::Square, Glyph::Triangle};
    if (kind == playerIndex) {
        return {.glyph = Glyph::Diamond, .colour = colours::white, .sizePx = 16};
    }
    const std::size_t index = kind - 1U;
    return {.glyph = awake ? glyphs[index / palette.size() % glyphs.size()] : Glyph::Ring,
            .colour = palette[index % palette.size()],
            .sizePx = awake ? 12.0 : 10.0};
}

/// With their places in map units.
std::vector<Pose> posesInView(const TraceSystem& system, const Viewport& viewport)
{
    std::vector<Pose> poses = system.moment().poses();
    for (Pose& pose : poses) {
        pose.at = system.placed().toMap(pose.at);
    }
    std::erase_if(poses, [&](const Pose& pose) { return !viewport.visible.contains(pose.at); });
    return poses;
}

void drawEntities(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<TraceSystem>();
    const std::vector<Pose> poses = posesInView(system, viewport);
    // A crowd is thinned only from afar. Area breakpoints look from close up, and miss nobody.
    const std::size_t stride =
        viewport.pixelsPerUnit < 100 ? poses.size() / maxEntitiesDrawn + 1 : 1;
    // Backwards, so that the players are on top.
    for (std::size_t i = poses.size(); i-- > 0;) {
        const Pose& pose = poses[i];
        if (i % stride == 0 || pose.name.kind == playerIndex) {
            Marker& marker = out.markers.emplace_back(markerOf(pose.name.kind, pose.awake));
            marker.at = pose.at;
            marker.entity = system.trace().entityOf(pose.name);
        }
    }
}

void drawIds(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<TraceSystem>();
    const std::vector<Pose> poses = posesInView(system, viewport);
    const bool areFew = std::ranges::count(poses, true, &Pose::awake) <= maxNamesDrawn;
    std::optional<KindIndex> lastKind;
    for (const Pose& pose : poses) {
        const bool isFirstOfKind = std::exchange(lastKind, pose.name.kind) != pose.name.kind;
        if (isFirstOfKind || (areFew && pose.awake)) {
            out.labels.push_back({pose.at, verbatim(system.trace().texts[pose.id])});
        }
    }
}

void drawCamera(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<TraceSystem>();
    if (const std::optional<Rect>& camera = system.moment().step().camera) {
        drawClipped(system.placed().toMap(camera->box()), viewport, out.shapes(screenStyle));
    }
}

void drawWakeDistance(const ViewContext& context, const Viewport& /*viewport*/, DrawList& out)
{
    constexpr int corners = 72;
    const auto& system = context.systemAs<TraceSystem>();
    const std::optional<Pose> player = system.moment().player();
    if (!player || system.trace().wakes == 0) {
        return;
    }
    std::array<Point, corners> circle;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        circle[corner] = system.placed().toMap(
            player->at + Point{std::cos(angle), std::sin(angle)} * system.trace().meanWakeDistance);
    }
    out.shapes(wakeStyle).polygon(circle);
}

/// Visits the marks of the last second that have a place.
void forEachRecentMark(const ViewContext& context, const std::function<void(const Mark&)>& visit)
{
    std::size_t count = 0;
    context.systemAs<TraceSystem>().trace().forEachMarkBefore(context.tick, [&](const Mark& mark) {
        const bool isRecent = context.tick - mark.tick < popMarkTicks && count++ < maxMarksDrawn;
        if (isRecent && isKnown(mark.where)) {
            visit(mark);
        }
        return isRecent;
    });
}

bool isPop(const Mark& mark)
{
    return mark.kind == &popIn || mark.kind == &popOut;
}

void drawPops(const ViewContext& context, const Viewport& /*viewport*/, DrawList& out)
{
    forEachRecentMark(context, [&](const Mark& mark) {
        if (isPop(mark)) {
            out.markers.emplace_back(mark.kind == &popIn ? popInMarker : popOutMarker).at =
                context.systemAs<TraceSystem>().placed().toMap(mark.where);
        }
    });
}

void drawEvents(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const PlacedTrace& placed = context.systemAs<TraceSystem>().placed();
    ShapeBatch& rects = out.shapes(eventStyle);
    forEachRecentMark(context, [&](const Mark& mark) {
        if (isPop(mark)) {
            return;
        }
        const Point at = placed.toMap(mark.where);
        if (mark.rect) {
            drawClipped(placed.toMap(mark.rect->box()), viewport, rects);
        }
        if (viewport.visible.contains(at)) {
            if (!mark.rect) {
                out.markers.emplace_back(eventMarker).at = at;
            }
            out.labels.push_back({at, mark.kind->label});
        }
    });
}

void drawTrail(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<TraceSystem>();
    const Trace& trace = system.trace();
    const std::optional<Name> name = trace.nameOf(context.selection);
    const Box limit = viewport.visible.grown(viewport.visible.width());
    ShapeBatch& lines = out.shapes(trailStyle);
    Point last{unknown, unknown};
    for (Tick tick = std::max<Tick>(0, context.tick - trailTicks); name && tick <= context.tick;
         tick = trace.nextTick(tick)) {
        const std::optional<Pose> pose = trace.at(tick).poseOf(*name);
        const Point at = pose ? system.placed().toMap(pose->at) : Point{unknown, unknown};
        if (at != last && limit.contains(last) && limit.contains(at)) {
            lines.line(last, at);
        }
        last = at;
    }
}

std::vector<LegendEntry> kindsLegend(const Trace& trace)
{
    std::vector<LegendEntry> legend;
    for (std::size_t i = 0; i < trace.kinds.size() && legend.size() < maxKindsInLegend; ++i) {
        if (trace.kinds[i].count > 0) {
            legend.push_back(
                {i == playerIndex ? msg("Player") : verbatim(trace.kinds[i].entityKind->name),
                 markerOf(static_cast<KindIndex>(i), true)});
        }
    }
    legend.push_back(
        {msg("Asleep"), Marker{.glyph = Glyph::Ring, .colour = colours::white, .sizePx = 10}});
    return legend;
}

} // namespace

std::vector<Overlay> traceOverlays(const Trace& trace)
{
    using enum Overlay::Shown;
    return {{"trace_entities", msg("Entities"), {}, Always, {}, drawEntities},
            {"trace_ids", msg("Ids and kinds"),
             msg("The game's id beside one entity of each kind, and beside each awake one while "
                 "few are in view."),
             ByDefault, kindsLegend(trace), drawIds},
            {"trace_camera",
             msg("Game's camera"),
             msg("What the game had on its screen."),
             ByDefault,
             {{msg("On screen"), screenStyle}},
             drawCamera},
            {"trace_wake",
             msg("Game's waking"),
             msg("How far from the player the game wakes a sleeping entity, on average."),
             ByDefault,
             {{msg("Mean distance"), wakeStyle}},
             drawWakeDistance},
            {"trace_pops",
             msg("Pop-ins and pop-outs"),
             msg("Where something appeared or vanished on screen in the last second."),
             ByDefault,
             {{msg("Pop-in"), popInMarker}, {msg("Pop-out"), popOutMarker}},
             drawPops},
            {"trace_events",
             msg("Game's events"),
             msg("The places and rectangles of the game's own events of the last second."),
             ByDefault,
             {{msg("Event's rectangle"), eventStyle}, {msg("Event"), eventMarker}},
             drawEvents},
            {"trace_trail",
             msg("Trail"),
             msg("Where the selected entity has been in the last ten seconds."),
             ByDefault,
             {{msg("Trail"), trailStyle}},
             drawTrail}};
}

} // namespace roam::trace
