#include "core/modules/city/model/layout.h"

#include "core/sim/terrain.h"

#include <fmt/core.h>

#include <set>

namespace roam::city {
namespace {

constexpr std::array pavingIds{structure::road, structure::roadblock, structure::avenueStrip,
                               structure::boulevardStrip, structure::plaza};

std::optional<Paving> pavingAt(const World& world, Tile tile)
{
    const auto* found = std::ranges::find(pavingIds, world.building.at(tile).id);
    return found != pavingIds.end() ? std::optional(static_cast<Paving>(found - pavingIds.begin()))
                                    : std::nullopt;
}

std::vector<Building> buildingsWithin(const Design& design, const TileRect& area)
{
    std::vector<Building> within;
    for (const Building* building : design.touching(area)) {
        if (const TileRect tiles = design.footprintOf(*building).tiles;
            tiles.intersected(area) == tiles) {
            within.push_back(*building);
        }
    }
    return within;
}

/// The tiles of `area` that are the road of a building, which go with it or stay with it.
std::set<Tile> ownedRoads(const Design& design, const TileRect& area)
{
    std::set<Tile> owned;
    for (const Building* building : design.touching(area)) {
        for (const Tile tile : design.footprintOf(*building).road) {
            owned.insert(tile);
        }
    }
    return owned;
}

void clear(Scene& scene, const TileRect& area)
{
    std::vector<Tile> corners;
    std::ranges::transform(buildingsWithin(scene.design<Design>(), area),
                           std::back_inserter(corners), &Building::at);
    removeBuildings(scene, corners);
    const auto owned = ownedRoads(scene.design<Design>(), area);
    World& world = scene.world;
    for (const Tile tile : area) {
        if (pavingAt(world, tile) && !owned.contains(tile)) {
            world.building.set(tile, {});
        }
        if (world.building.at(tile).id == structure::none && world.isOnMap(tile)) {
            world.land.set(tile, Land::Grass);
        }
    }
}

/// A pasted or moved layout never changes the map's shape.
void layLandOnMap(Scene& scene, const TileRect& tiles, Land land)
{
    PaintLand paint{land, {TileRect()}};
    for (const Tile tile : land != Land::OffMap ? tiles : TileRect()) {
        if (scene.world.isOnMap(tile)) {
            paint.area.front() = TileRect::of(tile);
            paint.apply(scene);
        }
    }
}

/// Paves a tile, or says why not. Roads win over strips, and roadblocks and plazas over roads.
std::string_view pave(Scene& scene, Tile tile, Paving paving)
{
    World& world = scene.world;
    const std::uint32_t id = structureOf(paving);
    const std::optional<Paving> old = pavingAt(world, tile);
    if (structure::isStrip(id)
            ? old.has_value()
            : old == Paving::Roadblock || (old == Paving::Plaza && paving == Paving::Road)) {
        return {};
    }
    if (paving == Paving::Roadblock && old && scene.design<Design>().covering(tile) != nullptr) {
        return translatable("A building is in the way");
    }
    if (paving == Paving::Roadblock && isWater(world.land.at(tile))) {
        return translatable("A roadblock cannot stand on a bridge");
    }
    if (paving == Paving::Roadblock && world.land.at(tile) == Land::Ramp) {
        return translatable("A roadblock cannot stand on a ramp");
    }
    const std::string_view obstacle =
        structure::isStrip(id) ? obstacleToBuilding(world, tile) : obstacleToRoad(world, tile);
    if (obstacle.empty()) {
        world.building.set(tile, {id});
    }
    return obstacle;
}

/// `type` under the name that tells it from others of its name: "well_2".
BuildingType numbered(BuildingType type, int number)
{
    constexpr std::size_t longestStem = 36;
    type.name = fmt::format("{}_{}", type.name.substr(0, longestStem), number);
    if (type.label) {
        type.label = fmt::format("{} {}", *type.label, number);
    }
    return type;
}

Status addTypesOf(const Layout& layout, Scene& scene)
{
    const Catalogue& old = *scene.design<Design>().catalogue;
    std::vector<BuildingType> types = TypeMerge::of(layout, old).added;
    if (types.empty()) {
        return {};
    }
    types.insert(types.begin(), old.ownTypes().begin(), old.ownTypes().end());
    return old.withOwnTypes(types).map([&](Catalogue&& all) {
        scene.editDesign<Design>().catalogue = std::make_shared<const Catalogue>(std::move(all));
    });
}

/// A built-in type of the layout that the map cannot have, because its own type hides it; or null.
const BuildingType* hiddenTypeIn(const Layout& layout, const Catalogue& map)
{
    for (const BuildingType& own : map.ownTypes()) {
        const BuildingType* meant = layout.catalogue ? layout.catalogue->find(own.name) : nullptr;
        if (meant != nullptr && meant->isBuiltIn &&
            std::ranges::count(layout.buildings, own.name, &Building::type) > 0) {
            return meant;
        }
    }
    return nullptr;
}

/// Pastes all that fits. The result has the reason for a refusal, and the tiles of all refusals.
CheckResult paste(const PasteLayout& edit, Scene& scene)
{
    const std::vector<Building> buildings = edit.buildingsOn(scene);
    if (const Status status = addTypesOf(edit.layout, scene); !status) {
        return CheckResult::refuse(status.error().under("types").text());
    }
    if (edit.movedFrom) {
        clear(scene, *edit.movedFrom);
    }
    for (const auto& [tiles, land] : edit.layout.land) {
        layLandOnMap(scene, shifted(tiles, edit.at), land);
    }
    CheckResult paved;
    for (const auto& [tiles, paving] : edit.layout.roads) {
        for (const Tile tile : shifted(tiles, edit.at)) {
            if (const std::string_view obstacle = pave(scene, tile, paving); !obstacle.empty()) {
                paved.reason = lookUp(obstacle);
                paved.tiles.push_back(tile);
            }
        }
    }
    CheckResult built = addBuildings(scene, buildings);
    built.reason = built ? paved.reason : built.reason;
    built.tiles.insert(built.tiles.end(), paved.tiles.begin(), paved.tiles.end());
    return built;
}

/// Whether all its parts start within it, and cover it no more than once over.
bool isWellFormed(const Layout& layout)
{
    const TileRect bounds{0, 0, layout.width, layout.height};
    const auto fit = [&](const auto& patches) {
        long long tiles = 0;
        return std::ranges::all_of(patches, [&](const auto& patch) {
            const TileRect& part = patch.tiles;
            return bounds.contains(part.corner()) && part.width <= bounds.width - part.x &&
                   part.height <= bounds.height - part.y && (tiles += part.area()) <= bounds.area();
        });
    };
    return (!layout.types || layout.types->size() <= Catalogue::maxOwnTypes) && fit(layout.land) &&
           fit(layout.roads) && std::ranges::all_of(layout.buildings, [&](const Building& each) {
               return bounds.contains(each.at);
           });
}

} // namespace

std::uint32_t structureOf(Paving paving)
{
    static_assert(pavingIds.size() == namesOf(Paving()).size());
    return pavingIds[static_cast<std::size_t>(paving)];
}

Layout copyLayout(const Scene& scene, TileRect area)
{
    const auto& design = scene.design<Design>();
    area = area.intersected(scene.world.bounds());
    if (!checkArea(scene.world, std::array{area})) {
        return {.catalogue = design.catalogue};
    }
    Layout layout{.width = area.width,
                  .height = area.height,
                  .buildings = buildingsWithin(design, area),
                  .catalogue = design.catalogue};
    for (Building& building : layout.buildings) {
        building.at = building.at - area.corner();
    }
    for (const Tile tile : area) {
        if (const Land land = scene.world.land.at(tile); land != Land::Grass) {
            extend(layout.land, tile - area.corner(), land);
        }
        if (const std::optional<Paving> paving = pavingAt(scene.world, tile)) {
            extend(layout.roads, tile - area.corner(), *paving);
        }
    }
    layout.types = ownTypesIn(layout);
    return layout;
}

std::optional<std::vector<BuildingType>> ownTypesIn(const Layout& layout)
{
    std::set<std::string_view> used;
    for (const Building& building : layout.buildings) {
        used.insert(building.type);
    }
    std::vector<BuildingType> types;
    std::ranges::copy_if(layout.catalogue->ownTypes(), std::back_inserter(types),
                         [&](const BuildingType& type) { return used.contains(type.name); });
    return types.empty() ? std::nullopt : std::optional(std::move(types));
}

TileRect usedAreaOf(const Layout& layout)
{
    TileRect used;
    const auto add = [&](const TileRect& tiles) {
        used = used.isEmpty() ? tiles : used.united(tiles);
    };
    std::ranges::for_each(layout.land, add, &Patch<Land>::tiles);
    std::ranges::for_each(layout.roads, add, &Patch<Paving>::tiles);
    for (const Building& building : layout.buildings) {
        add(layout.footprintOf(building).tiles);
    }
    return used;
}

Layout cropped(Layout layout, const TileRect& area)
{
    const Tile by = Tile() - area.corner();
    layout.width = area.width;
    layout.height = area.height;
    for (Patch<Land>& patch : layout.land) {
        patch.tiles = shifted(patch.tiles, by);
    }
    for (Patch<Paving>& patch : layout.roads) {
        patch.tiles = shifted(patch.tiles, by);
    }
    for (Building& building : layout.buildings) {
        building.at = building.at + by;
    }
    return layout;
}

TypeMerge TypeMerge::of(const Layout& layout, const Catalogue& map)
{
    TypeMerge merge;
    if (!layout.types) {
        return merge;
    }
    std::set<std::string> taken;
    for (const BuildingType& type : *layout.types) {
        taken.insert(type.name);
    }
    for (const BuildingType& type : *layout.types) {
        BuildingType named = type;
        for (int number = 2;; ++number) {
            const BuildingType* held = map.find(named.name);
            if (held != nullptr ? *held == named
                                : named.name == type.name || taken.insert(named.name).second) {
                break;
            }
            named = numbered(type, number);
        }
        if (named.name != type.name) {
            merge.renamed[type.name] = named.name;
        }
        if (map.find(named.name) == nullptr) {
            merge.added.push_back(std::move(named));
        }
    }
    return merge;
}

Layout transformed(const Layout& layout, int quarterTurns, bool flipX, bool flipY)
{
    const auto place = [&](TileRect tiles) {
        tiles.x = flipX ? layout.width - tiles.endX() : tiles.x;
        tiles.y = flipY ? layout.height - tiles.endY() : tiles.y;
        for (int turn = 0; turn < (quarterTurns & 3); ++turn) {
            tiles = turnedOnce(tiles, turn % 2 == 0 ? layout.height : layout.width);
        }
        return tiles;
    };
    Layout result = layout;
    if ((quarterTurns & 1) != 0) {
        std::swap(result.width, result.height);
    }
    for (Patch<Land>& patch : result.land) {
        patch.tiles = place(patch.tiles);
    }
    for (Patch<Paving>& patch : result.roads) {
        patch.tiles = place(patch.tiles);
    }
    for (Building& building : result.buildings) {
        const BuildingType& type = *layout.catalogue->find(building.type);
        const Footprint old = Footprint::of(type, building);
        const Footprint wanted{place(old.tiles), type.road ? place(old.road) : TileRect(),
                               type.water ? place(old.water) : TileRect()};
        // No turn mirrors a road that is off centre both ways: such a type only turns.
        Building best =
            Building::of(type, wanted.tiles.corner(), building.turn.value_or(0) + quarterTurns);
        for (int turn = 0; turn < type.distinctTurns() && Footprint::of(type, best) != wanted;
             ++turn) {
            const Building other = Building::of(type, best.at, turn);
            best = Footprint::of(type, other) == wanted ? other : best;
        }
        building.at = best.at;
        building.turn = best.turn;
    }
    std::ranges::sort(result.buildings, {}, &Building::at);
    return result;
}

Message PasteLayout::label() const
{
    if (movedFrom) {
        return layout.isEmpty() ? msg("Cut") : msg("Move");
    }
    return msg("Paste");
}

CheckResult PasteLayout::check(const Scene& scene) const
{
    CheckResult checkResult =
        movedFrom ? checkArea(scene.world, std::array{*movedFrom}) : CheckResult();
    if (checkResult && (!layout.isEmpty() || !movedFrom)) {
        checkResult =
            layout.isEmpty()
                ? CheckResult::refuse(msg("There is nothing to paste"))
                : checkArea(scene.world,
                            std::array{TileRect{at.x, at.y, layout.width, layout.height}});
    }
    if (!checkResult) {
        return checkResult;
    }
    if (!isWellFormed(layout)) {
        return CheckResult::refuse(msg("Parts of the layout overlap or lie outside it"));
    }
    if (const BuildingType* hidden = hiddenTypeIn(layout, *scene.design<Design>().catalogue)) {
        return CheckResult::refuse(
            msg("This needs the built-in %1, which the map's own type \"%2\" hides", hidden->noun(),
                hidden->name));
    }
    Scene trial = scene;
    return paste(*this, trial);
}

void PasteLayout::apply(Scene& scene) const
{
    paste(*this, scene);
}

std::vector<Building> PasteLayout::buildingsOn(const Scene& scene) const
{
    const TypeMerge merge = TypeMerge::of(layout, *scene.design<Design>().catalogue);
    std::vector<Building> buildings = layout.buildings;
    for (Building& building : buildings) {
        building.at = building.at + at;
        if (const auto entry = merge.renamed.find(building.type); entry != merge.renamed.end()) {
            building.type = entry->second;
        }
    }
    return buildings;
}

} // namespace roam::city
