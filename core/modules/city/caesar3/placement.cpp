#include "core/modules/city/caesar3/placement.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/caesar3/saved_city.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/views/building_brushes.h"

namespace roam::caesar3 {
namespace {

bool countsAs(Land land, Land wanted)
{
    return land == wanted || (isWater(land) && isWater(wanted)) ||
           (land == Land::Scrub && wanted == Land::Forest);
}

bool hasLand(const World& world, const TileRect& area, Land wanted)
{
    for (const Tile tile : area.intersected(world.bounds())) {
        if (countsAs(world.land.at(tile), wanted)) {
            return true;
        }
    }
    return false;
}

int countBuilt(const Design& design, const BuildingType& type)
{
    return static_cast<int>(std::ranges::count(design.buildings, type.name, &Building::type));
}

CheckResult refuseAnother(const BuildingType& type, const Building& building)
{
    return CheckResult::refuse(msg("A city has only one %1", type.noun()), {building.at});
}

CheckResult checkLand(const World& world, const BuildingType& type, const Building& building)
{
    const BuildingTraits& traits = traitsOf(type);
    const Footprint footprint = Footprint::of(type, building);
    const auto refuse = [&](Message reason) {
        return CheckResult::refuse(std::move(reason), {building.at});
    };
    if (traits.number == number::hippodrome && building.turn) {
        return refuse(msg("The game cannot turn a hippodrome"));
    }
    if (hasLand(world, footprint.road, Land::Water)) {
        return refuse(msg("Cannot build on water"));
    }
    if (traits.on && !hasLand(world, footprint.tiles, *traits.on)) {
        return refuse(msg("It must stand on some %1", nounFor(landName(*traits.on))));
    }
    if (traits.beside && !hasLand(world, footprint.tiles.grown(1), *traits.beside)) {
        return refuse(msg("It must touch some %1", nounFor(landName(*traits.beside))));
    }
    return {};
}

/// Judges the buildings that `edit` adds by the city that it leaves, since a paste brings its own
/// land and a move takes its buildings away first.
CheckResult checkNewcomers(const Scene& scene, const Command& edit,
                           const std::vector<Building>& buildings)
{
    Scene after = scene;
    edit.applyTo(after);
    const auto& design = after.design<Design>();
    for (const Building& building : buildings) {
        const BuildingType& type = design.typeOf(building);
        if (const std::optional<int> limit = traitsOf(type).limit;
            limit &&
            countBuilt(design, type) > std::max(*limit, countBuilt(scene.design<Design>(), type))) {
            return refuseAnother(type, building);
        }
        if (CheckResult checkResult = checkLand(after.world, type, building); !checkResult) {
            return checkResult;
        }
    }
    return {};
}

CheckResult checkPaving(const Layout& layout)
{
    const bool isRoman = std::ranges::all_of(layout.roads, [](const Patch<Paving>& patch) {
        return patch.cell == Paving::Road || patch.cell == Paving::Plaza;
    });
    return isRoman ? CheckResult()
                   : CheckResult::refuse(msg("Caesar 3 has no roadblocks or avenues"));
}

class CaesarPlacementRules final : public PlacementRules {
public:
    std::optional<int> roomFor(const Design& design, const BuildingType& type) const override
    {
        const std::optional<int> limit = traitsOf(type).limit;
        return limit ? std::optional(std::max(0, *limit - countBuilt(design, type))) : std::nullopt;
    }

    bool offers(const Design& /*design*/, const BuildingType& type) const override
    {
        return traitsOf(type).isOffered;
    }

    CheckResult checkPlace(const Scene& scene, const Building& building) const override
    {
        const auto& design = scene.design<Design>();
        const BuildingType& type = design.typeOf(building);
        return roomFor(design, type) == 0 ? refuseAnother(type, building)
                                          : checkLand(scene.world, type, building);
    }

    std::optional<Land> landUnder(const BuildingType& type) const override
    {
        return traitsOf(type).on;
    }

    CheckResult checkNewEdit(const Scene& scene, const Command& edit) const override
    {
        if (const auto* place = edit.as<PlaceBuildings>()) {
            return checkNewcomers(scene, edit, place->buildings);
        }
        if (const auto* paste = edit.as<PasteLayout>()) {
            const CheckResult checkResult = checkPaving(paste->layout);
            return checkResult ? checkNewcomers(scene, edit, paste->buildingsOn(scene))
                               : checkResult;
        }
        if (edit.name() == "resize_map" && SavedCity::of(scene.design<Design>()) != nullptr) {
            return CheckResult::refuse(msg("A city from the game's file cannot be resized"));
        }
        return {};
    }
};

/// Along the longer leg first. Tiles that are taken are left out.
Proposal proposeLine(const Scene& scene, const Stroke& stroke, const std::string& type,
                     const std::string& overRoad)
{
    const auto& design = scene.design<Design>();
    const Tile from = stroke.firstTile();
    const Tile to = stroke.lastTile();
    const Tile bend = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Tile{to.x, from.y}
                                                                         : Tile{from.x, to.y};
    std::vector<Tile> tiles;
    for (const TileRect& leg : {TileRect::spanning(from, bend), TileRect::spanning(bend, to)}) {
        for (const Tile tile : leg.intersected(scene.world.bounds())) {
            tiles.push_back(tile);
        }
    }
    sortUnique(tiles);
    PlaceBuildings place;
    for (const Tile tile : tiles) {
        const Building piece{tile,
                             structure::isRoad(scene.world.building.at(tile).id) ? overRoad : type};
        if (checkNewBuilding(scene, piece)) {
            place.buildings.push_back(piece);
        }
    }
    const std::size_t count = place.buildings.size();
    Proposal proposal = proposePlacing(design, count > 0 ? place : PlaceBuildings{{{to, type}}});
    proposal.hint = count > 1 ? plural("%n tile(s)", count) : Message();
    return proposal;
}

} // namespace

const PlacementRules& caesarPlacementRules()
{
    static const CaesarPlacementRules instance;
    return instance;
}

std::vector<Brush> lineBrushes(const Design& design)
{
    std::vector<Brush> brushes;
    for (const auto& [name, overRoad, tip] :
         {std::tuple("aqueduct", "aqueduct_arch",
                     msg("Drag from the middle of a reservoir's side. It spans the roads that it "
                         "crosses.")),
          std::tuple("wall", "wall", msg("Drag from end to end."))}) {
        if (const BuildingType* type = design.catalogue->find(name); type->isBuiltIn) {
            Brush& brush = brushes.emplace_back(buildingBrush(design, *type));
            brush.tip = tip;
            brush.propose = [name = std::string(name), overRoad = std::string(overRoad)](
                                const Scene& scene, const Stroke& stroke) {
                return proposeLine(scene, stroke, name, overRoad);
            };
        }
    }
    return brushes;
}

} // namespace roam::caesar3
