#include "core/modules/city/views/brushes.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/views/building_brushes.h"
#include "core/modules/city/views/drawing.h"
#include "core/modules/city/views/layout_brush.h"
#include "core/sim/assets.h"
#include "core/sim/terrain.h"
#include "core/world/path_finding.h"

namespace roam::city {
namespace {

/// A drag is worked out again at each move of the pointer, so it stops here.
constexpr int maxTilesPerDrag = 4096;

std::vector<TileRect> rectanglesOf(std::vector<Tile> tiles)
{
    sortUnique(tiles);
    return rowsOf(tiles);
}

std::vector<Tile> twoLegs(Tile from, Tile bend, Tile to)
{
    std::vector<Tile> path = tileLine(from, bend);
    path.pop_back();
    std::ranges::copy(tileLine(bend, to), std::back_inserter(path));
    return path;
}

/// Finds a road with as few bends as possible, since bends cost building land. If there is none it
/// gives a plain L-shaped path, which the command then refuses with a reason.
std::vector<Tile> routeRoad(const World& world, Tile from, Tile to)
{
    constexpr int landCost = 2;
    constexpr int bridgeCost = 5;
    const auto stepCost = [&](Tile tile) -> std::optional<int> {
        if (!obstacleToRoad(world, tile).empty()) {
            return std::nullopt;
        }
        const bool needsBridge =
            isWater(world.land.at(tile)) && !structure::isRoad(world.building.at(tile).id);
        return needsBridge ? bridgeCost : landCost;
    };
    std::array bends{Tile{to.x, from.y}, Tile{from.x, to.y}};
    if (std::abs(to.y - from.y) > std::abs(to.x - from.x)) {
        std::ranges::reverse(bends);
    }
    for (const Tile bend : bends) {
        if (std::vector<Tile> path = twoLegs(from, bend, to);
            std::ranges::all_of(path, [&](Tile tile) { return stepCost(tile) == landCost; })) {
            return path;
        }
    }
    std::vector<Tile> path = findPath(from, to, {stepCost, landCost, landCost + 1});
    return path.empty() ? twoLegs(from, bends.front(), to) : path;
}

/// The tiles along one side of a path: the right for `side` 1, the left for -1.
void addSide(std::span<const Tile> path, int side, std::vector<Tile>& beside)
{
    const auto across = [side](Tile step) { return Tile{-step.y * side, step.x * side}; };
    if (path.size() == 1) {
        beside.push_back(path.front() + across({1, 0}));
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Tile out = across(path[i] - path[i - 1]);
        beside.insert(beside.end(), {path[i - 1] + out, path[i] + out});
        if (i > 1 && out != across(path[i - 1] - path[i - 2])) {
            beside.push_back(path[i - 1] + out + across(path[i - 1] - path[i - 2]));
        }
    }
}

Proposal proposeRoad(const World& world, const Stroke& stroke, RoadKind kind)
{
    const TileRect span = TileRect::spanning(stroke.firstTile(), stroke.lastTile());
    if (span.width > maxTilesPerDrag - span.height) {
        return {.hint = msg("One drag lays at most %1 tiles", maxTilesPerDrag)};
    }
    std::vector<Tile> path = routeRoad(world, stroke.firstTile(), stroke.lastTile());
    const bool otherSide = (stroke.quarterTurns % 2 != 0) != (stroke.flipX != stroke.flipY);
    std::vector<Tile> strips;
    for (const int side : {1, -1}) {
        if (kind == RoadKind::Boulevard || (kind == RoadKind::Avenue && otherSide == (side < 0))) {
            addSide(path, side, strips);
        }
    }
    std::ranges::sort(path);
    std::erase_if(strips, [&](Tile tile) {
        return std::ranges::binary_search(path, tile) || !obstacleToBuilding(world, tile).empty();
    });

    BuildRoad build{rowsOf(path), kind, rectanglesOf(std::move(strips))};
    Proposal proposal{.hint = plural("%n tile(s)", std::ssize(path))};
    for (const auto& [style, area] :
         {std::pair(ghostStripStyle, &build.strips), std::pair(ghostRoadStyle, &build.area)}) {
        ShapeBatch& batch = proposal.ghost.shapes(style);
        for (const TileRect& part : *area) {
            batch.box(part.box());
        }
    }
    proposal.ghost.shapes(ghostBorderStyle).outline(path);
    proposal.command = std::move(build);
    return proposal;
}

Brush roadBrush(RoadKind kind, std::uint32_t shows, Message tip)
{
    return {.id = brushId(nameOf(kind)),
            .label = labelFor(nameOf(kind)),
            .group = msg("Roads"),
            .tip = std::move(tip),
            .synonyms = msg("street path bridge"),
            .thumbnail = GroundPatch{Land::Grass, shows},
            .gesture = Gesture::Drag,
            .turns = kind == RoadKind::Avenue,
            .propose = [kind](const Scene& scene, const Stroke& stroke) {
                return proposeRoad(scene.world, stroke, kind);
            }};
}

Brush roadblockBrush(Message tip)
{
    return {.id = brushId("roadblock"),
            .label = msg("Roadblock"),
            .group = msg("Roads"),
            .tip = std::move(tip),
            .synonyms = msg("road block barrier"),
            .thumbnail = GroundPatch{Land::Grass, structure::roadblock},
            .propose = [](const Scene& /*scene*/, const Stroke& stroke) {
                Proposal proposal{.command = SetRoadblock{stroke.lastTile()}};
                proposal.ghost.shapes(ghostRoadblockStyle).tile(stroke.lastTile());
                return proposal;
            }};
}

std::vector<Brush> roadBrushes(const RuleSet& rules)
{
    std::vector brushes{
        roadBrush(RoadKind::Road, structure::road,
                  msg("Drag from end to end. It goes round obstacles, and bridges water."))};
    if (rules.features().plazas) {
        brushes.push_back(
            roadBrush(RoadKind::Plaza, structure::plaza,
                      msg("Paves a road, which makes its neighbours more desirable.")));
    }
    if (rules.features().avenues) {
        brushes.push_back(
            roadBrush(RoadKind::Avenue, structure::avenueStrip,
                      msg("A road with a planted strip on one side. Rotate to change the side.")));
        brushes.push_back(roadBrush(RoadKind::Boulevard, structure::boulevardStrip,
                                    msg("A road with a planted strip on each side.")));
    }
    if (rules.features().roadblocks) {
        brushes.push_back(roadblockBrush(rules.hints().roadblockTip));
    }
    return brushes;
}

/// The tiles that a box reaches into: one that ends on a tile's edge stops short of that tile.
TileRect tilesIn(const Box& box)
{
    constexpr double hair = 1e-6;
    return TileRect::covering(
        {box.min, {std::max(box.min.x, box.max.x - hair), std::max(box.min.y, box.max.y - hair)}});
}

} // namespace

Brush stampBrush(const Stamp& stamp)
{
    Brush brush = blockBrush(stamp.layout);
    brush.id = brushId("stamp." + stamp.name);
    brush.label = labelFor(stamp.name);
    brush.group = msg("Blocks");
    brush.tip = lookUp(stamp.tip);
    return brush;
}

std::vector<Brush> cityBrushes(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    std::vector<Brush> brushes = roadBrushes(design.rules());
    std::ranges::move(buildingBrushes(design), std::back_inserter(brushes));
    for (Brush& own : design.rules().brushes(design)) {
        const auto shared = std::ranges::find(brushes, own.id, &Brush::id);
        (shared != brushes.end() ? *shared : brushes.emplace_back()) = std::move(own);
    }
    if (const auto library = scene.assets->load<StampLibrary>(std::string(StampLibrary::builtIn))) {
        for (const Stamp& stamp : (*library)->stamps) {
            if (&stamp.layout.catalogue->rules() == &design.rules()) {
                brushes.push_back(stampBrush(stamp));
            }
        }
    }
    return brushes;
}

std::string brushFor(const Scene& scene, Tile tile)
{
    if (!scene.world.contains(tile)) {
        return {};
    }
    if (const Building* building = scene.design<Design>().covering(tile)) {
        return brushId(building->type);
    }
    switch (scene.world.building.at(tile).id) {
    case structure::road: return brushId("road");
    case structure::plaza: return brushId("plaza");
    case structure::roadblock: return brushId("roadblock");
    case structure::avenueStrip: return brushId("avenue");
    case structure::boulevardStrip: return brushId("boulevard");
    default: return {};
    }
}

Proposal proposeErasing(const Scene& scene, std::span<const Box> area)
{
    const World& world = scene.world;
    std::vector<TileRect> parts;
    for (const Box& box : area) {
        if (const TileRect part = tilesIn(box).intersected(world.bounds()); !part.isEmpty()) {
            parts.push_back(part);
        }
    }
    if (const CheckResult checkResult = checkArea(world, parts); !checkResult) {
        return {.hint = parts.empty() ? Message() : checkResult.reason};
    }
    std::vector<Tile> built;
    for (const TileRect& part : parts) {
        for (const Tile tile : part) {
            if (world.building.at(tile).id != structure::none) {
                built.push_back(tile);
            }
        }
    }
    if (built.empty()) {
        return {};
    }

    const Demolish demolish{rectanglesOf(built)};
    Proposal proposal{.command = demolish};
    ShapeBatch& doomed = proposal.ghost.shapes({.fill = colours::vermilion.withAlpha(0.55)});
    for (const TileRect& part : demolish.area) {
        doomed.box(part.box());
    }
    const auto& design = scene.design<Design>();
    for (const Tile corner : demolish.buildingsIn(design)) {
        const Box walls = design.footprintOf(*design.at(corner)).tiles.box();
        doomed.box(walls);
        proposal.ghost.markers.push_back({.at = walls.centre(),
                                          .glyph = Glyph::Cross,
                                          .colour = colours::vermilion,
                                          .liftTiles = 1});
    }
    // Erasing just a roadblock is meant to open the road, not to cut it.
    if (demolish.area == std::vector{TileRect::of(built.front())} &&
        world.building.at(built.front()).id == structure::roadblock) {
        proposal.command = SetRoadblock{built.front(), false};
    }
    return proposal;
}

} // namespace roam::city
