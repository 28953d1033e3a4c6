#include "core/modules/city/views/city_sheet.h"

#include "core/modules/city/analysis/analysis.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/model/vendors.h"
#include "core/modules/city/views/overlays.h"
#include "core/modules/city/views/sheet_signs.h"

#include <map>

namespace roam::city {
namespace {

/// Sorts footprints into the kinds of a sheet.
class KindList {
public:
    explicit KindList(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    void add(const BuildingType& type, const std::optional<HouseLevel>& level,
             const Sheet::Footprint& footprint)
    {
        Sheet::Kind& kind = m_kinds[{&type, level ? level->rank : 0}];
        kind.name = level ? level->noun.capitalized() : type.title();
        kind.colour = level ? level->colour : m_catalogue.tintOf(type);
        kind.footprints.push_back(footprint);
    }

    /// In the order of the catalogue, which has markets before their vendors.
    std::vector<Sheet::Kind> withSigns() const
    {
        std::vector<SignedType> types;
        std::vector<Sheet::Kind> kinds;
        for (const auto& [type, kind] : m_kinds) {
            types.push_back(type);
            kinds.push_back(kind);
        }
        const std::vector<std::string> signs = signsFor(types);
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            kinds[i].sign = signs[i];
        }
        return kinds;
    }

private:
    const Catalogue& m_catalogue;
    std::map<SignedType, Sheet::Kind> m_kinds;
};

World groundOf(const World& world, const TileRect& area)
{
    World ground = *World::create(area.width, area.height);
    for (const Tile tile : area) {
        ground.land.set(tile - area.corner(), world.land.at(tile));
        if (const std::uint32_t id = world.building.at(tile).id; !structure::isScenery(id)) {
            ground.building.set(tile - area.corner(), {id});
        }
    }
    return ground;
}

} // namespace

Sheet drawSheet(const Scene& scene, const CityPlan* plan, const TileRect& area)
{
    const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
    const Tile shift = Tile() - area.corner();
    KindList kinds(graph->catalogue());
    DrawList art;
    for (int index = 0; index < std::ssize(graph->buildings()); ++index) {
        const PlacedBuilding& building = graph->buildings()[index];
        const auto& [tiles, road, water] = building.footprint;
        if (tiles.intersected(area) != tiles) {
            continue;
        }
        kinds.add(*building.type, plan != nullptr ? plan->levelOf(index) : std::nullopt,
                  {shifted(tiles, shift), shifted(road, shift), shifted(water, shift)});
        const std::vector<TileRect> plots = plotsOf(*building.type, building.footprint);
        for (std::size_t i = 0; i < building.vendors.size(); ++i) {
            if (building.vendors[i] != nullptr) {
                kinds.add(*building.vendors[i], std::nullopt, {shifted(plots[i], shift)});
            }
        }
        drawBuilding(*graph, building, plan, art);
    }
    for (Sprite& sprite : art.sprites) {
        sprite.at = sprite.at - area.box().min;
    }
    return {.corner = area.corner(),
            .ground = groundOf(scene.world, area),
            .kinds = kinds.withSigns(),
            .sprites = std::move(art.sprites),
            .summary = {graph->rules().title()}};
}

TileRect builtExtent(const Scene& scene)
{
    const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
    TileRect extent;
    for (const PlacedBuilding& building : graph->buildings()) {
        extent = extent.united(building.footprint.tiles);
    }
    for (Node node = 0; node < graph->roads().size(); ++node) {
        const TileRect road = TileRect::of(graph->roads().tileOf(node));
        extent = extent.united(road);
        for (const Tile tile : road.grown(1).intersected(scene.world.bounds())) {
            if (structure::isStrip(scene.world.building.at(tile).id)) {
                extent = extent.united(TileRect::of(tile));
            }
        }
    }
    return extent;
}

Status checkSheetSize(const TileRect& area)
{
    if (std::max(area.width, area.height) > Sheet::maxTilesAcross) {
        return fail(msg("%1 × %2 tiles is too large: the limit is %3 × %3", area.width, area.height,
                        Sheet::maxTilesAcross));
    }
    return {};
}

Result<Sheet> citySheet(const Scene& scene, const std::optional<TileRect>& area)
{
    const TileRect shown = area ? area->intersected(scene.world.bounds()) : builtExtent(scene);
    if (shown.isEmpty()) {
        return fail(area ? msg("it has no tile of the map, which is %1 x %2", scene.world.width,
                               scene.world.height)
                         : msg("nothing is built there"));
    }
    return checkSheetSize(shown).map([&] {
        const std::shared_ptr<const CityPlan> plan = planCity(scene);
        Sheet sheet = drawSheet(scene, plan.get(), shown);
        if (plan) {
            sheet.summary = plan->summarise(area ? std::optional(shown) : std::nullopt);
        }
        return sheet;
    });
}

} // namespace roam::city
