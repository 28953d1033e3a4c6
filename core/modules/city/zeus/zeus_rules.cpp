#include "core/modules/city/zeus/zeus_rules.h"

#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/modules/city/zeus/advisor/zeus_advisor_rules.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/designer/design_solver.h"
#include "core/modules/city/zeus/doors.h"
#include "core/modules/city/zeus/explanations.h"
#include "core/modules/city/zeus/overlays.h"
#include "core/modules/city/zeus/plan/placement.h"
#include "core/modules/city/zeus/plan/plan_overlays.h"
#include "core/modules/city/zeus/plan/saved_city_overlays.h"
#include "core/modules/city/zeus/plan/settings_form.h"
#include "core/modules/city/zeus/plan/staffing.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"
#include "core/modules/city/zeus/reach.h"
#include "core/modules/city/zeus/sending.h"
#include "core/modules/city/zeus/settings.h"
#include "core/modules/city/zeus/speed_plots.h"
#include "core/modules/city/zeus/synonyms.h"
#include "core/modules/city/zeus/traffic.h"
#include "core/modules/city/zeus/walker_speed.h"
#include "core/modules/city/zeus/zeus_run.h"
#include "core/sim/registry.h"

namespace roam::zeus {
namespace {

class ZeusRules final : public RuleSet {
public:
    std::string_view name() const override { return "zeus"; }
    Message title() const override { return msg("Zeus city"); }

    Timing timing() const override
    {
        return {ticksPerFrame, framesPerCycle, daysPerCycle, cyclesPerYear};
    }

    const Calendar& calendar() const override { return zeus::calendar(); }

    std::vector<TimeStep> timeSteps() const override
    {
        return {{msg("Frame"), ticksPerFrame, ticksPerFrame},
                {msg("Day"), 1.0 * ticksPerFrame * framesPerCycle / daysPerCycle, ticksPerFrame}};
    }

    Result<Catalogue> readCatalogue(const Assets& assets) const override
    {
        return readZeusCatalogue(*this, assets);
    }

    Status checkTuning(const Tuning& tuning) const override
    {
        return checkRange("speed", tuning.speedValue, 0, fastestSpeedValue).and_then([&] {
            return checkRange("staffing", tuning.staffingPercent, 0, fullStaffing);
        });
    }

    Result<std::shared_ptr<const GameSettings>> readSettings(const Catalogue& catalogue,
                                                             const Value& saved) const override
    {
        return CitySettings::read(catalogue, saved);
    }

    Result<std::shared_ptr<const SavedGame>> readSavedGame(const Value& saved,
                                                           const World& /*world*/) const override
    {
        return SavedCity::read(saved);
    }

    int serviceRangeTiles() const override { return serviceRange; }

    Node exitOf(const city::StreetMap& streets, const BuildingType& type,
                const Building& building) const override
    {
        return zeus::exitOf(streets.world, streets.roads, type, building);
    }

    Node entryOf(const World& world, const RoadGraph& roads, const WalkerType& walker,
                 const TileRect& home) const override
    {
        return traitsOf(walker).ownEntry ? zeus::entryOf(world, roads, home) : noNode;
    }

    int patrolTiles(const WalkerType& /*walker*/, const Tuning& tuning) const override
    {
        return PatrolPlan::of(tuning).tiles();
    }

    void adjustStaffing(const World& world, const Design& design,
                        std::span<WalkerSpawner> spawners) const override
    {
        zeus::adjustStaffing(world, design, spawners);
    }

    std::unique_ptr<CityRun> start(std::shared_ptr<const CityGraph> graph,
                                   std::int64_t seed) const override
    {
        return std::make_unique<ZeusRun>(std::move(graph), seed);
    }

    RunVocabulary vocabulary() const override { return ZeusRun::vocabulary(); }
    const ReachRules* reach() const override { return &zeusReachRules(); }
    const TrafficRules* traffic() const override { return &zeusTrafficRules(); }
    const AdvisorRules* advisor() const override { return &zeusAdvisorRules(); }
    const PlacementRules* placement() const override { return &zeusPlacementRules(); }
    const PlanRules* plan() const override { return &zeusPlanRules(); }

    Hints hints() const override
    {
        return {.emptyPlot = msg("Place houses and a fountain by a road"),
                .noService = msg("No building serves houses yet: place a fountain by a road."),
                .roadblockTip = msg(
                    "Turns patrols back. Gods, heroes, trainees and walkers going home pass it.")};
    }

    std::vector<MapTemplate> mapTemplates() const override
    {
        return {{.id = "city",
                 .label = msg("&City: houses, services, farms and industry"),
                 .modules = {"city"},
                 .edits = {ChangeSettings::of("border", true)}},
                {.id = "block",
                 .label = msg("Housing &block: the rest of the city supplies it"),
                 .modules = {"city"},
                 .edits = {ChangeSettings::of("supplied", true)}}};
    }

    std::vector<Job> jobs() const override
    {
        return {{"plan", msg("Plan a Zeus block"),
                 msg("Lay roads and houses, or paste a block, and see what each house becomes."),
                 "polis", "block"},
                {"step", msg("Step a Zeus walker"),
                 msg("Watch a patrol frame by frame, and learn why it turns."), "speed-lab"}};
    }

    Message tipFor(const Design& design, const BuildingType& type) const override
    {
        return figuresText(design, type);
    }

    Message synonymsOf(const BuildingType& type) const override
    {
        return zeus::synonymsOf(type.name);
    }

    std::vector<Overlay> overlays(const Design& design) const override
    {
        std::vector<Overlay> all = planOverlays();
        std::ranges::move(overlayAdditions(), std::back_inserter(all));
        if (design.savedGame) {
            std::ranges::move(savedCityOverlays(static_cast<const SavedCity&>(*design.savedGame)),
                              std::back_inserter(all));
        }
        return all;
    }

    std::vector<Solver> solvers(const Design& design) const override
    {
        return {designSolver(design)};
    }

    std::vector<PlotSource> plots() const override
    {
        return {{.id = "occupancy",
                 .title = msg("Subdivision occupancy"),
                 .openByDefault = true,
                 .build = occupancyPlot,
                 .subjects = {&walkerKind}},
                {.id = "reach",
                 .title = msg("Patrol reach"),
                 .openByDefault = true,
                 .build = reachPlot,
                 .subjects = {&walkerKind, &buildingKind}},
                {"patrol_heat", msg("Patrol heat map"), false, patrolHeatPlot}};
    }

    void addCitySettings(const Scene& scene, Form& form) const override
    {
        addCityChoices(scene, form);
        addSpeedSettings(scene, form);
    }

    std::vector<Form> buildingForms(const Design& design, const Building& building) const override
    {
        const std::optional<Form> workplace = workplaceForm(design, building);
        return workplace ? std::vector{*workplace} : tuningForms(design, building);
    }

    void explainWalker(const CityRun& run, EntityId walker, Description& about) const override
    {
        const ZeusRun& zeusRun = asZeusRun(run);
        zeus::explainWalker(zeusRun, *zeusRun.findWalker(walker), about);
    }

    void explainBuilding(const CityRun& run, int building, Description& about) const override
    {
        if (const PlacedBuilding& placed = run.graph().buildings()[building];
            placed.spawnerCount > 0) {
            explainSending(asZeusRun(run), placed, about);
        }
    }
};

} // namespace

const RuleSet& zeusRules()
{
    static const ZeusRules instance;
    return instance;
}

void addToRegistry(Registry& registry)
{
    registry.add<RuleSet>(zeusRules());
}

} // namespace roam::zeus
