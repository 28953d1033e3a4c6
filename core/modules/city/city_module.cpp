#include "core/modules/city/city_module.h"

#include "core/modules/city/advisor/solvers.h"
#include "core/modules/city/city_system.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/design_section.h"
#include "core/modules/city/model/layout.h"
#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/views/brushes.h"
#include "core/modules/city/views/building_brushes.h"
#include "core/modules/city/views/coverage_plots.h"
#include "core/modules/city/views/describe.h"
#include "core/modules/city/views/edit_preview.h"
#include "core/modules/city/views/forms.h"
#include "core/modules/city/views/overlays.h"
#include "core/sim/registry.h"

namespace roam::city {
namespace {

class CityModule final : public Module {
public:
    std::string_view name() const override { return Design::module; }
    Message title() const override { return msg("City"); }
    Vocabulary vocabulary(const Scene& scene) const override
    {
        return CitySystem::vocabulary(*scene.design<Design>().catalogue);
    }

    std::vector<std::string_view> listsByPlace() const override { return {"buildings"}; }
    PlaceKeys placeKeys() const override
    {
        return {{"at", "area", "strips", "moved_from"}, {"layout", "types"}};
    }
    std::vector<Solver> solvers(const Scene& scene) const override { return citySolvers(scene); }

    std::vector<MapTemplate> mapTemplates(const Registry& registry) const override
    {
        std::vector<MapTemplate> all;
        for (const RuleSet* rules : registry.all<RuleSet>()) {
            std::ranges::move(rules->mapTemplates(), std::back_inserter(all));
        }
        return all;
    }

    std::vector<Job> jobs(const Registry& registry) const override
    {
        std::vector<Job> all;
        for (const RuleSet* rules : registry.all<RuleSet>()) {
            std::ranges::move(rules->jobs(), std::back_inserter(all));
        }
        return all;
    }

    std::vector<CommandType> commands() const override
    {
        return commandTypes<BuildRoad, SetRoadblock, PlaceBuildings, Demolish, PasteLayout,
                            TuneBuilding, TuneWalkers, SetOwnTypes, SetVendors, ChangeSettings>();
    }

    const Calendar* calendar(const Scene& scene) const override
    {
        if (scene.hasModule(Design::module)) {
            const auto& design = scene.design<Design>();
            const Calendar* dated = design.savedGame ? design.savedGame->calendar() : nullptr;
            return dated != nullptr ? dated : &design.rules().calendar();
        }
        const Result<const RuleSet*> rules = findRules(*scene.registry, defaultRules);
        return rules ? &(*rules)->calendar() : nullptr;
    }

    std::vector<TimeStep> timeSteps(const Scene& scene) const override
    {
        return scene.design<Design>().rules().timeSteps();
    }

    Status load(const Value& section, Scene& scene) const override
    {
        return loadDesign(section, scene);
    }

    Value save(const Scene& scene, World& world) const override
    {
        return saveDesign(scene.design<Design>(), world);
    }

    Value contents(const Scene& scene) const override
    {
        const CityGraph graph(scene.world, scene.design<Design>());
        std::map<std::string, int> counts;
        for (const PlacedBuilding& building : graph.buildings()) {
            ++counts[building.type->name];
        }
        Value::Record buildings;
        for (const auto& [type, count] : counts) {
            buildings.push_back({type, count});
        }
        return Value::Record{{"road_tiles", graph.roads().size()},
                             {"houses", graph.houses().size()},
                             {"own_types", graph.catalogue().ownTypes().size()},
                             {"buildings", std::move(buildings)}};
    }

    std::vector<std::string> reportNames(const Scene& scene) const override
    {
        const auto& design = scene.design<Design>();
        const PlanRules* rules = design.rules().plan();
        return rules != nullptr ? rules->reportNames(design) : std::vector<std::string>();
    }

    Value report(const Scene& scene) const override
    {
        const std::shared_ptr<const CityPlan> plan = planCity(scene);
        return plan ? plan->figures() : Value();
    }

    std::unique_ptr<System> start(const Scene& scene, Recorder& /*recorder*/) const override
    {
        return std::make_unique<CitySystem>(scene);
    }

    std::vector<Overlay> overlays(const Scene& scene) const override
    {
        return cityOverlays(scene.design<Design>());
    }

    std::vector<PlotSource> plots(const Scene& scene) const override
    {
        const auto& design = scene.design<Design>();
        std::vector<const Metric*> served;
        std::ranges::transform(design.catalogue->services(), std::back_inserter(served),
                               &ServiceType::housesServed);
        std::vector<PlotSource> all = design.rules().plots();
        const bool hasNoneOfItsOwn = all.empty();
        all.insert(all.end(),
                   {{.id = "coverage",
                     .title = msg("Coverage over time"),
                     .openByDefault = hasNoneOfItsOwn,
                     .metrics = std::move(served)},
                    {.id = "waiting",
                     .title = msg("Waiting times"),
                     .build = waitingPlot,
                     .subjects = {&houseKind}},
                    {.id = "houses",
                     .title = msg("Coverage by house"),
                     .build = housesTable,
                     .isWide = true},
                    {.id = "walkers_out", .title = msg("Walkers out"), .metrics = {&walkersOut}}});
        return all;
    }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        return describeEntity(context, entity);
    }

    Summary summarise(const ViewContext& context) const override { return summariseCity(context); }

    Message describePlace(const ViewContext& context, Point where) const override
    {
        const CityPlan* plan = latestPlan(context);
        return plan != nullptr ? plan->describePlace(Tile::containing(where)) : Message();
    }

    std::vector<Brush> brushes(const Scene& scene) const override { return cityBrushes(scene); }

    CheckResult checkNewEdit(const Scene& scene, const Command& edit) const override
    {
        const PlacementRules* rules = scene.design<Design>().rules().placement();
        return rules != nullptr ? rules->checkNewEdit(scene, edit) : CheckResult();
    }

    std::string brushAt(const Scene& scene, Point where) const override
    {
        return brushFor(scene, Tile::containing(where));
    }

    std::vector<Form> forms(const Scene& scene, EntityId entity) const override
    {
        return cityForms(scene, entity);
    }

    std::shared_ptr<const Analysis> analyse(const Scene& scene,
                                            const std::stop_token& stop) const override
    {
        return analyseCity(scene, stop);
    }

    std::shared_ptr<const Analysis> reanalyse(const Scene& scene, const Analysis& earlier,
                                              const std::stop_token& stop) const override
    {
        return reanalyseCity(scene, static_cast<const CityAnalysis&>(earlier), stop);
    }

    Message assumption(const Scene& scene) const override
    {
        return scene.design<Design>().isSupplied()
                   ? msg("the setting \"the city supplies goods and trainees\" is on")
                   : Message();
    }

    std::vector<Problem> problems(const Scene& scene) const override { return cityProblems(scene); }

    EditPreview previewEdit(const Scene& before, const Scene& after, const Analysis* analysis,
                            const std::stop_token& stop) const override
    {
        return previewCityEdit(before, after, static_cast<const CityAnalysis*>(analysis), stop);
    }

    Proposal erase(const Scene& scene, std::span<const Box> area) const override
    {
        return proposeErasing(scene, area);
    }

    std::optional<Command> remove(const Scene& scene, EntityId entity) const override
    {
        const auto& design = scene.design<Design>();
        const Building* building =
            entity.is(buildingKind) || entity.is(houseKind) ? design.at(entity.tile()) : nullptr;
        if (building == nullptr) {
            return std::nullopt;
        }
        // By a tile that is not its road, so that a street through it stays whole.
        const Footprint footprint = design.footprintOf(*building);
        for (const Tile tile : footprint.tiles) {
            if (!footprint.road.contains(tile)) {
                return Demolish{{TileRect::of(tile)}};
            }
        }
        return Demolish{{footprint.tiles}};
    }

    std::vector<Handle> handles(const Scene& scene, EntityId entity) const override
    {
        const std::optional<Command> removal = remove(scene, entity);
        if (!removal) {
            return {};
        }
        return {
            {.removal = removal,
             .label = msg("Move building"),
             .propose = std::bind_front(proposeMoving, *scene.design<Design>().at(entity.tile()))}};
    }
};

} // namespace

const Module& cityModule()
{
    static const CityModule instance;
    return instance;
}

void addToRegistry(Registry& registry)
{
    registry.add<Module>(cityModule());
}

} // namespace roam::city
