#include "app/editor/view/map_content.h"

#include "app/editor/document/breakpoints.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/overlay_model.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

namespace roam::editor {
namespace {

constexpr double ghostOpacity = 0.6;
constexpr double smallestPlayerPx = 3;

void drawPlayer(const Scene& scene, const Viewport& viewport, DrawList& list)
{
    if (!scene.player || scene.isDrivenByReplay()) {
        return;
    }
    constexpr int walkFrames = 12;
    constexpr Tick ticksPerWalkFrame = 3;
    const Player& player = *scene.player;
    if (viewport.pixelsPerUnit < smallestPlayerPx) {
        const Point at = player.positionAt(scene.tick).point();
        list.markers.push_back(
            {.at = at, .glyph = Glyph::Diamond, .colour = colours::vermilion, .entity = playerId});
        list.labels.push_back({at, msg("Player")});
        return;
    }
    const bool moving = player.isMovingAt(scene.tick);
    list.sprites.push_back(
        {.figure = Figure::Player,
         .at = player.positionAt(scene.tick).point(),
         .headingDeg =
             scene.frame.spriteHeadingDeg(scene.frame.bearingDeg(player.facingAt(scene.tick))),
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

MapDrawing drawRun(const ViewState& viewState, const OverlayModel& overlays,
                   const Simulation& simulation, const Viewport& viewport, bool asGhost)
{
    MapDrawing drawing;
    DrawList& list = drawing.list;
    for (const ModuleOverlay* shown : overlays.shown()) {
        const System* system = simulation.system(shown->module->name());
        if (system == nullptr || (asGhost && shown->overlay.shown != Overlay::Shown::Always)) {
            continue;
        }
        const ViewContext context =
            asGhost ? ViewContext{simulation.scene(), *system, simulation.tick()}
                    : *viewState.contextFor(*shown->module);
        const std::size_t before = itemCount(list);
        shown->overlay.draw(context, viewport, list);
        if (itemCount(list) > before) {
            drawing.overlays.insert(shown->overlay.id);
        }
    }
    drawPlayer(simulation.scene(), viewport, list);
    return drawing;
}

/// Adds faded copies of the pinned run's items, except those that this run has in the same place.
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

void addPinnedRun(DrawList ghosts, DrawList& list)
{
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

void drawBreakAreas(const Breakpoints& breakpoints, const MapFrame& frame, const Viewport& viewport,
                    DrawList& list)
{
    for (const Condition& condition : breakpoints.conditions()) {
        for (const Clause& clause : condition.clauses()) {
            const auto* enters = std::get_if<Clause::Enters>(&clause.test);
            if (enters == nullptr) {
                continue;
            }
            const Box& area = enters->area;
            const Point shift =
                frame.copyNear(area.centre(), viewport.visible.centre()) - area.centre();
            list.shapes({colours::vermilion.withAlpha(0.15), colours::vermilion, 2, true})
                .box({area.min + shift, area.max + shift});
            list.labels.push_back({area.centre() + shift, msg("Break: %1", condition.text)});
        }
    }
}

} // namespace

MapContent::MapContent(const ViewState& viewState, OverlayModel& overlays,
                       const Breakpoints& breakpoints)
    : m_viewState(viewState), m_overlays(overlays), m_breakpoints(breakpoints)
{
    connect(&viewState, &ViewState::changed, this, &MapContent::changed);
    connect(&overlays, &OverlayModel::shownChanged, this, &MapContent::changed);
    connect(&overlays, &OverlayModel::legendsChanged, this, &MapContent::legendsChanged);
}

const Scene& MapContent::scene() const
{
    return m_viewState.scene();
}

void MapContent::setPointer(std::optional<Point> place)
{
    const auto follows = [](const ModuleOverlay* shown) { return shown->overlay.followsPointer; };
    if (std::exchange(m_pointer, place) != place &&
        std::ranges::any_of(m_overlays.shown(), follows)) {
        Q_EMIT changed();
    }
}

void MapContent::setShowsGrid(bool shown)
{
    m_showsGrid = shown;
    Q_EMIT changed();
}

void MapContent::setRelief(Relief relief)
{
    m_relief = relief;
    Q_EMIT changed();
}

QVariantList MapContent::legends() const
{
    return m_overlays.legends();
}

void MapContent::updateLegends(std::set<std::string> drawnOverlays, const QString& brushId)
{
    // On tiles, a brush's preview uses the colours of its module's overlays, so their legends stay.
    const std::string brushModule = brushId.section('.', 0, 0).toStdString();
    for (const ModuleOverlay* shown : m_overlays.shown()) {
        if (!scene().isChart() && shown->module->name() == brushModule) {
            drawnOverlays.insert(shown->overlay.id);
        }
    }
    m_overlays.setDrawnOverlays(std::move(drawnOverlays));
}

MapDrawing MapContent::draw(Viewport viewport) const
{
    viewport.pointer = m_pointer;
    const Snapshot& snapshot = m_viewState.snapshot();
    MapDrawing drawing = drawRun(m_viewState, m_overlays, snapshot.run.simulation, viewport, false);
    DrawList& list = drawing.list;
    if (snapshot.pinned) {
        addPinnedRun(
            drawRun(m_viewState, m_overlays, snapshot.pinned->simulation, viewport, true).list,
            list);
    }
    if (m_viewState.selectedEntity() == playerId && snapshot.scene().player) {
        drawRoute(snapshot.scene(), list);
    }
    drawBreakAreas(m_breakpoints, snapshot.scene().frame, viewport, list);
    const bool showsGround = std::ranges::any_of(
        m_overlays.shown(), [](const ModuleOverlay* shown) { return shown->overlay.coversGround; });
    const Relief relief = std::max(m_relief, showsGround ? Relief::Low : Relief::Full);
    for (Sprite& sprite : list.sprites) {
        sprite.relief = sprite.hasRoad ? std::min(relief, Relief::Low) : relief;
    }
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

void MapContent::drawSelection(const Viewport& viewport, DrawList& list) const
{
    const std::optional<Description>& selected = m_viewState.selectedDescription();
    const Scene& scene = m_viewState.snapshot().scene();
    for (const Box& related : m_viewState.selection().related()) {
        list.markers.push_back(
            {.at = scene.frame.copyNear(related.centre(), viewport.visible.centre()),
             .glyph = Glyph::Ring,
             .colour = colours::vermilion,
             .sizePx = 22,
             .liftTiles = related.width() > 0 ? 1.0 : 0.0});
    }
    if (!selected) {
        return;
    }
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
        // Its neighbours may hide that outline, but nothing hides a marker.
        if (constexpr double widestBuilding = 6; where.width() <= widestBuilding) {
            list.markers.push_back(
                {.at = centre,
                 .glyph = Glyph::Ring,
                 .colour = colours::yellow,
                 .sizePx = std::clamp(where.width() * viewport.pixelsPerUnit, 30.0, 90.0),
                 .liftTiles = 0.6});
        }
    }
}

} // namespace roam::editor
