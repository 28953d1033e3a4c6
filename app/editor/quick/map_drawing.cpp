#include "app/editor/quick/map_drawing.h"

#include "app/editor/session.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

#include <fmt/format.h>

namespace roam::editor {
namespace {

constexpr double ghostOpacity = 0.6;
constexpr double smallestPlayerPx = 3;

void drawPlayer(const Scene& scene, const Viewport& viewport, DrawList& list)
{
    if (!scene.player) {
        return;
    }
    constexpr int walkFrames = 12;
    constexpr Tick ticksPerWalkFrame = 3;
    const Player& player = *scene.player;
    if (viewport.pixelsPerUnit < smallestPlayerPx) {
        const Point at = player.positionAt(scene.tick).point();
        list.markers.push_back(
            {.at = at, .glyph = Glyph::Diamond, .colour = colours::vermilion, .entity = playerId});
        list.labels.push_back({at, "Player"});
        return;
    }
    const bool moving = player.isMovingAt(scene.tick);
    list.sprites.push_back(
        {.figure = Figure::Player,
         .at = player.positionAt(scene.tick).point(),
         .headingDeg = scene.frame.bearingDeg(player.facingAt(scene.tick)),
         .frame = moving ? static_cast<int>(scene.tick / ticksPerWalkFrame % walkFrames) : 0,
         .frames = walkFrames,
         .entity = playerId});
}

void drawRoute(const Scene& scene, DrawList& list)
{
    const Player& player = *scene.player;
    std::vector<Point> line;
    for (const SubtilePosition spot : player.loops ? player.route : player.routeFrom(scene.tick)) {
        line.push_back(spot.point());
    }
    list.shapes({.stroke = colours::white, .dashed = true}).line(line);
}

std::size_t itemCount(const DrawList& list)
{
    std::size_t count = list.sprites.size() + list.markers.size() + list.labels.size();
    for (const ShapeBatch& batch : list.batches) {
        count += batch.shapes.size();
    }
    return count;
}

MapDrawing drawRun(const Session& session, const Simulation& simulation, const Viewport& viewport,
                   bool asGhost)
{
    MapDrawing drawing;
    DrawList& list = drawing.list;
    for (const ModuleOverlay* shown : session.overlays().shown()) {
        const System* system = simulation.system(shown->module->name());
        if (system == nullptr || (asGhost && shown->overlay.shown != Overlay::Shown::Always)) {
            continue;
        }
        const ViewContext context{simulation.scene(), *system, simulation.tick(),
                                  asGhost ? nullptr : session.analyses().of(shown->module),
                                  asGhost ? EntityId() : session.selection().entity()};
        const std::size_t before = itemCount(list);
        shown->overlay.draw(context, viewport, list);
        if (itemCount(list) > before) {
            drawing.overlays.insert(shown->overlay.id);
        }
    }
    drawPlayer(simulation.scene(), viewport, list);
    return drawing;
}

/// Keeps those of the pinned run's items that this run does not have in the same place.
template <class Item>
void addGhosts(std::vector<Item>& items, std::vector<Item> ghosts, const auto& fade)
{
    const auto keyOf = [](const Item& item) {
        return std::tuple(item.entity.kind, item.entity.key, item.at.x, item.at.y);
    };
    std::set<decltype(keyOf(items.front()))> present;
    for (const Item& item : items) {
        present.insert(keyOf(item));
    }
    for (Item& ghost : ghosts) {
        if (!present.contains(keyOf(ghost))) {
            fade(ghost);
            ghost.entity = {};
            items.push_back(std::move(ghost));
        }
    }
}

void drawPinnedRun(const Session& session, const Simulation& pinned, const Viewport& viewport,
                   DrawList& list)
{
    DrawList ghosts = drawRun(session, pinned, viewport, true).list;
    addGhosts(list.sprites, std::move(ghosts.sprites), [](Sprite& sprite) {
        sprite.opacity *= ghostOpacity;
        sprite.tint = colours::white;
    });
    addGhosts(list.markers, std::move(ghosts.markers),
              [](Marker& marker) { marker.colour = marker.colour.withAlpha(ghostOpacity); });
    // Lines, such as tracks, go dashed beneath this run's, which hide them where they agree.
    for (ShapeBatch& batch : ghosts.batches) {
        if (!batch.style.fill.isVisible()) {
            batch.style.dashed = true;
            for (ShapeBatch::Shape& shape : batch.shapes) {
                shape.entity = {};
            }
            list.batches.push_front(std::move(batch));
        }
    }
}

void drawBreakAreas(const Session& session, const Viewport& viewport, DrawList& list)
{
    const MapFrame& frame = session.cursor().snapshot().scene().frame;
    for (const Condition& condition : session.breakpoints().conditions()) {
        if (const auto* enters = std::get_if<Condition::Enters>(&condition.test)) {
            const Box& area = enters->area;
            const Point shift =
                frame.copyNear(area.centre(), viewport.visible.centre()) - area.centre();
            list.shapes({colours::vermilion.withAlpha(0.15), colours::vermilion, 2, true})
                .box({area.min + shift, area.max + shift});
            list.labels.push_back(
                {area.centre() + shift, fmt::format("Break: {}", condition.text)});
        }
    }
}

} // namespace

MapDrawing drawMap(const Session& session, const Viewport& viewport)
{
    const Snapshot& snapshot = session.cursor().snapshot();
    MapDrawing drawing = drawRun(session, snapshot.run.simulation, viewport, false);
    DrawList& list = drawing.list;
    if (snapshot.pinned) {
        drawPinnedRun(session, snapshot.pinned->simulation, viewport, list);
    }
    if (session.selection().entity() == playerId && snapshot.scene().player) {
        drawRoute(snapshot.scene(), list);
    }
    drawBreakAreas(session, viewport, list);
    return drawing;
}

std::optional<Backdrop> backdropOf(const Scene& scene)
{
    for (const Module* module : modulesOf(scene)) {
        if (std::optional<Backdrop> backdrop = module->backdrop(scene)) {
            return backdrop;
        }
    }
    return std::nullopt;
}

void drawSelection(const Session& session, const Viewport& viewport, DrawList& list)
{
    const std::optional<Description>& selected = session.selected();
    if (!selected) {
        return;
    }
    const Scene& scene = session.cursor().snapshot().scene();
    const Box& where = selected->where;
    const Point centre = scene.frame.copyNear(where.centre(), viewport.visible.centre());
    if (where.min == where.max || scene.isChart()) {
        const double sizePx =
            scene.isChart() ? 34 : std::clamp(2 * viewport.pixelsPerUnit, 22.0, 90.0);
        list.markers.push_back({.at = centre,
                                .glyph = Glyph::Ring,
                                .colour = colours::yellow,
                                .sizePx = sizePx,
                                .liftTiles = 0.45});
    } else {
        list.shapes({.stroke = colours::yellow, .width = 2}).box(where.grown(0.1));
    }
}

} // namespace roam::editor
