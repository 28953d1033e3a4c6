#include "core/modules/city/views/building_brushes.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/modules/city/views/drawing.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

/// A drag is worked out again at each move of the pointer, so it stops here.
constexpr int maxBuildingsAcross = 64;

/// The buildings that fit, out of a block that starts with `first` and reaches to the pointer.
std::vector<Building> blockOf(const Scene& scene, const Building& first, Tile pointer)
{
    const auto& design = scene.design<Design>();
    const TileRect size = design.footprintOf(first).tiles;
    const auto stepsTo = [](int distance, int step) {
        return std::clamp(floorDiv(distance, step), 1 - maxBuildingsAcross, maxBuildingsAcross - 1);
    };
    const Tile last{stepsTo(pointer.x - size.x, size.width),
                    stepsTo(pointer.y - size.y, size.height)};
    const int room = roomFor(design, design.typeOf(first));
    std::vector<Building> block;
    for (const Tile place : TileRect::spanning({}, last)) {
        Building building = first;
        building.at = first.at + Tile{place.x * size.width, place.y * size.height};
        if (std::ssize(block) < room && checkNewBuilding(scene, building)) {
            block.push_back(std::move(building));
        }
    }
    return block.empty() ? std::vector{first} : block;
}

/// For a building that has a road through it: the turn and the place, at or beside `wanted`, at
/// which that road lies along an existing one. Without such a road it is `wanted` itself.
Building turnedToRoad(const Scene& scene, const Building& wanted)
{
    const auto& design = scene.design<Design>();
    const BuildingType& type = design.typeOf(wanted);
    const auto middleOf = [](const TileRect& area) {
        return area.corner() - cornerFor({}, area.width, area.height);
    };
    const Tile middle = middleOf(design.footprintOf(wanted).tiles);
    Building best = wanted;
    int mostShared = 1; // A single tile is where the two roads cross.
    for (const auto anchor : {&Footprint::tiles, &Footprint::road}) {
        for (int turn = 0; type.road && turn < type.distinctTurns(); ++turn) {
            Building turned = wanted.movedTo(type, {}, wanted.turn.value_or(0) + turn);
            turned.at = middle - middleOf(design.footprintOf(turned).*anchor);
            if (!checkBuilding(design, scene.world, turned)) {
                continue;
            }
            int shared = 0;
            for (const Tile tile : design.footprintOf(turned).road) {
                shared += structure::isRoad(scene.world.building.at(tile).id) ? 1 : 0;
            }
            if (shared > mostShared) {
                mostShared = shared;
                best = turned;
            }
        }
    }
    return best;
}

/// For a building of the shore: the first turn, at or beside `wanted`, that the place allows.
Building turnedToWater(const Scene& scene, const Building& wanted)
{
    const BuildingType& type = scene.design<Design>().typeOf(wanted);
    const Point middle = Footprint::of(type, wanted).tiles.box().centre();
    for (const Tile nudge : {Tile(), edgeSteps[0], edgeSteps[1], edgeSteps[2], edgeSteps[3]}) {
        for (int turn = 0; turn < type.distinctTurns(); ++turn) {
            const Point half =
                Footprint::of(type, Building::of(type, {}, turn)).tiles.box().centre();
            Building turned = wanted.movedTo(type, Tile::containing(middle - half) + nudge, turn);
            if (checkNewBuilding(scene, turned)) {
                return turned;
            }
        }
    }
    return wanted;
}

Building turnedToFit(const Scene& scene, const Building& wanted)
{
    return scene.design<Design>().typeOf(wanted).water ? turnedToWater(scene, wanted)
                                                       : turnedToRoad(scene, wanted);
}

EntityId idOf(const BuildingType& type, Tile at)
{
    return {type.dwelling ? &houseKind : &buildingKind, {at.x, at.y}};
}

/// Puts a vendor on the plot under the pointer. If the market has one of that sort, they swap.
std::optional<Proposal> proposeVendor(const Design& design, const BuildingType& vendor, Tile tile)
{
    const Building* market = design.covering(tile);
    if (market == nullptr) {
        return std::nullopt;
    }
    const BuildingType& type = design.typeOf(*market);
    const Footprint footprint = Footprint::of(type, *market);
    const std::vector<TileRect> plots = plotsOf(type, footprint);
    const auto plot =
        std::ranges::find_if(plots, [&](const TileRect& each) { return each.contains(tile); });
    if (plot == plots.end()) {
        return std::nullopt;
    }
    Proposal proposal{.command =
                          SetVendors{market->at, withVendor(*design.catalogue, *market,
                                                            plot - plots.begin(), vendor.name)}};
    proposal.ghost.sprites.push_back(
        plotSprite(&vendor, *plot, footprint.road, design.catalogue->tintOf(type)));
    proposal.ghost.shapes(ghostBorderStyle).box(plot->box());
    return proposal;
}

Proposal proposeBuildings(const Scene& scene, const Stroke& stroke, const std::string& typeName)
{
    const Catalogue& catalogue = *scene.design<Design>().catalogue;
    const BuildingType* type = catalogue.find(typeName);
    if (type == nullptr) {
        return {.hint = msg("This map no longer has that type of building")};
    }
    if (std::optional<Proposal> onPlot =
            type->sells ? proposeVendor(scene.design<Design>(), *type, stroke.lastTile())
                        : std::nullopt) {
        return std::move(*onPlot);
    }
    const TileRect size = Footprint::of(*type, Building::of(*type, {}, stroke.quarterTurns)).tiles;
    const Building first = turnedToFit(
        scene, Building::of(*type, cornerFor(stroke.firstTile(), size.width, size.height),
                            stroke.quarterTurns + (stroke.flipY ? 2 : 0)));
    const std::vector<Building> block =
        stroke.points.size() > 1 ? blockOf(scene, first, stroke.lastTile()) : std::vector{first};

    Proposal proposal = proposePlacing(scene.design<Design>(), {block});
    if (block.size() > 1) {
        proposal.hint = msg("%1 × %2", block.size(), type->noun());
    } else if (type->sendsWalkers()) {
        proposal.select = idOf(*type, first.at);
    }
    return proposal;
}

Message tipFor(const Design& design, const BuildingType& type, bool drags)
{
    std::vector sentences{msg("%1 × %2 tiles.", type.width, type.height)};
    if (type.sends) {
        const int index = *design.catalogue->walkerIndex(*type.sends);
        const WalkerType& walker = design.catalogue->walkers()[index];
        const int tiles = design.rules().patrolTiles(walker, design.tuningOf(index));
        sentences.push_back(type.venue
                                ? plural("Its %1 patrols %n tile(s), once a trainee has come.",
                                         tiles, walker.noun())
                                : plural("Its %1 patrols %n tile(s).", tiles, walker.noun()));
    }
    for (const std::string& trainee : type.trains) {
        sentences.push_back(msg("It trains %1s, who walk to a venue.", nounFor(trainee)));
    }
    if (type.gate) {
        sentences.push_back(msg("Its road stops patrols, as a roadblock does."));
    }
    if (type.road) {
        sentences.push_back(msg("Hold it over a road, and it turns to fit."));
    }
    if (type.water) {
        sentences.push_back(msg("Hold it over a straight shore, and it turns to fit."));
    }
    if (type.isBuiltIn) {
        sentences.push_back(design.rules().tipFor(design, type));
    }
    if (drags) {
        sentences.push_back(msg("Drag for a row or a block."));
    }
    return join(sentences, verbatim(" "));
}

} // namespace

Proposal proposePlacing(const Design& design, PlaceBuildings place)
{
    Proposal proposal;
    ShapeBatch& roads = proposal.ghost.shapes(ghostRoadStyle);
    ShapeBatch& borders = proposal.ghost.shapes(ghostBorderStyle);
    for (const Building& building : place.buildings) {
        drawGhost(*design.catalogue, building, roads, proposal.ghost);
        borders.box(design.footprintOf(building).tiles.box());
    }
    proposal.command = std::move(place);
    return proposal;
}

std::string brushId(std::string_view name)
{
    return fmt::format("city.{}", name);
}

Brush buildingBrush(const Design& design, const BuildingType& type)
{
    const bool drags = type.dwelling || (!type.sendsWalkers() && !type.road && !type.water &&
                                         !type.sells && std::max(type.width, type.height) <= 4);
    return {.id = brushId(type.name),
            .label = type.title(),
            .group = design.catalogue->groupOf(type),
            .tip = tipFor(design, type, drags),
            .synonyms = type.isBuiltIn ? design.rules().synonymsOf(type) : Message(),
            .thumbnail = spriteOf(type, Footprint::of(type, {}), design.catalogue->tintOf(type)),
            .gesture = drags ? Gesture::Drag : Gesture::Click,
            .turns = type.distinctTurns() > 1,
            .propose = [name = type.name](const Scene& scene, const Stroke& stroke) {
                return proposeBuildings(scene, stroke, name);
            }};
}

std::vector<Brush> buildingBrushes(const Design& design)
{
    const PlacementRules* rules = design.rules().placement();
    std::vector<Brush> brushes;
    for (const BuildingType& type : design.catalogue->types()) {
        const bool isHidden = design.catalogue->find(type.name) != &type;
        if (!isHidden && (rules == nullptr || rules->offers(design, type))) {
            brushes.push_back(buildingBrush(design, type));
        }
    }
    return brushes;
}

Proposal proposeMoving(const Building& building, const Scene& scene, const Stroke& stroke)
{
    const auto& design = scene.design<Design>();
    Building moved = building;
    moved.at = building.at + stroke.lastTile() - stroke.firstTile();
    moved = turnedToFit(scene, moved);
    Proposal proposal = proposePlacing(design, {{moved}});
    proposal.select = idOf(design.typeOf(moved), moved.at);
    if (moved == building) {
        proposal.command.reset();
    }
    return proposal;
}

} // namespace roam::city
