#include "core/modules/city/caesar3/caesar_rules.h"

#include "core/modules/city/caesar3/advisor_rules.h"
#include "core/modules/city/caesar3/caesar_plan.h"
#include "core/modules/city/caesar3/calendar.h"
#include "core/modules/city/caesar3/explanations.h"
#include "core/modules/city/caesar3/overlays.h"
#include "core/modules/city/caesar3/placement.h"
#include "core/modules/city/caesar3/walk_overlay.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/views/tile_values.h"
#include "core/sim/registry.h"

namespace roam::caesar3 {
namespace {

Form staffingForm(const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    const SavedCity* saved = SavedCity::of(design);
    const BuildingRecord* record =
        saved != nullptr ? saved->recordAt(building.at, type.name) : nullptr;
    const int usual = savedStaffingPercent(traitsOf(type), record);
    Form form{
        "city.building",
        type.title(),
        {Setting::integer(
             "staffing", msg("Staffing"),
             building.tuning.staffingPercent.value_or(std::clamp(usual, 0, fullStaffing)), 0,
             fullStaffing,
             [at = building.at](int percent) {
                 return TuneBuilding{at, {.staffingPercent = percent}};
             })
             .withUnit(verbatim("%"))
             .withTip(msg("Fewer staff wait longer between walkers, and none send nobody."))}};
    if (building.tuning != Tuning()) {
        form.buttons.push_back({msg("Reset"), TuneBuilding{building.at}});
    }
    return form;
}

class CaesarRules final : public RuleSet {
public:
    std::string_view name() const override { return rulesName; }
    Message title() const override { return msg("Caesar 3 city"); }

    Features features() const override
    {
        return {.roadblocks = false,
                .avenues = false,
                .plazas = true,
                .chance = false,
                .walksDependOnSite = true,
                .maxTilesAcross = maxMapTiles};
    }

    Timing timing() const override { return {1, ticksPerDay, 1, daysPerYear}; }
    const Calendar& calendar() const override { return calendarFrom(std::nullopt); }

    std::vector<TimeStep> timeSteps() const override
    {
        return {{msg("Frame"), 1}, {msg("Tile"), beatsPerTile}, {msg("Day"), ticksPerDay}};
    }

    Result<Catalogue> readCatalogue(const Assets& assets) const override
    {
        return readCaesarCatalogue(*this, assets);
    }

    Status checkTuning(const Tuning& tuning) const override
    {
        return RuleSet::checkTuning({tuning.speedValue, tuning.patrol}).and_then([&] {
            return checkRange("staffing", tuning.staffingPercent, 0, fullStaffing);
        });
    }

    Result<std::shared_ptr<const GameSettings>> readSettings(const Catalogue& /*catalogue*/,
                                                             const Value& saved) const override
    {
        return readCitySettings(saved);
    }

    Result<std::shared_ptr<const SavedGame>> readSavedGame(const Value& saved,
                                                           const World& world) const override
    {
        return fromValue<SavedRecords>(saved).and_then([&](SavedRecords&& records) {
            return SavedCity::create(std::move(records), world.bounds());
        });
    }

    std::shared_ptr<const GameMap> mapOf(const World& world, const Design& design) const override
    {
        return std::make_shared<Town>(world, design);
    }

    int serviceRangeTiles() const override { return serviceRange; }

    Node exitOf(const StreetMap& streets, const BuildingType& type,
                const Building& building) const override
    {
        const auto& town = static_cast<const Town&>(*streets.map);
        const std::optional<Tile> door = town.ground().doorOf(
            siteFor(town.catalogue(), type, Footprint::of(type, building).tiles));
        return door ? streets.roads.nodeAt(*door) : noNode;
    }

    Node entryOf(const World& /*world*/, const RoadGraph& /*roads*/, const WalkerType& /*walker*/,
                 const TileRect& /*home*/) const override
    {
        return noNode;
    }

    int patrolTiles(const WalkerType& walker, const Tuning& /*tuning*/) const override
    {
        const auto& traits = std::any_cast<const WalkerTraits&>(walker.traits);
        return traits.ageLimit * traits.speed / beatsPerTile + 1;
    }

    std::unique_ptr<CityRun> start(std::shared_ptr<const CityGraph> graph,
                                   std::int64_t /*seed*/) const override
    {
        return std::make_unique<CaesarRun>(std::move(graph));
    }

    RunVocabulary vocabulary() const override { return CaesarRun::vocabulary(); }
    const AdvisorRules* advisor() const override { return &caesarAdvisorRules(); }
    const PlacementRules* placement() const override { return &caesarPlacementRules(); }
    const PlanRules* plan() const override { return &caesarPlanRules(); }

    Hints hints() const override
    {
        return {.emptyPlot = msg("Place houses and a prefecture by a road")};
    }

    std::vector<MapTemplate> mapTemplates() const override
    {
        return {{.id = "caesar3",
                 .label = msg("&Roman city: the rules of Caesar 3"),
                 .modules = {"city"},
                 .sections = {{"city", Value::Record{{"rules", rulesName}}}}}};
    }

    std::vector<Job> jobs() const override
    {
        return {
            {.id = "open_city",
             .title = msg("Open a saved city"),
             .text = msg(
                 "Bring a Caesar 3 or Zeus save: see where walkers go, and why a house is stuck."),
             .example = "roman-town",
             .opensFile = true}};
    }

    std::vector<Brush> brushes(const Design& design) const override { return lineBrushes(design); }

    Message tipFor(const Design& /*design*/, const BuildingType& type) const override
    {
        const BuildingTraits& traits = traitsOf(type);
        const DesirabilityFigures& effect = traits.desirability;
        return msg("%1.",
                   join(std::array{msg("%1 denarii", traits.cost),
                                   traits.labourers > 0 ? plural("%n worker(s)", traits.labourers)
                                                        : Message(),
                                   effect.range > 0 && effect.value != 0
                                       ? msg("desirability %1", signedText(effect.value))
                                       : Message()}));
    }

    std::vector<Overlay> overlays(const Design& design) const override
    {
        std::vector<Overlay> all = townOverlays(*design.catalogue);
        all.insert(all.begin(), walkOverlay());
        return all;
    }

    void addCitySettings(const Scene& scene, Form& form) const override
    {
        addCityChoices(scene.design<Design>(), form);
    }

    std::vector<Form> buildingForms(const Design& design, const Building& building) const override
    {
        const BuildingType& type = design.typeOf(building);
        const BuildingTraits& traits = traitsOf(type);
        const bool staffMatters = type.sends || traits.walker || traits.number == number::fountain;
        return staffMatters && traits.labourers > 0 && traits.number != number::missionPost
                   ? std::vector{staffingForm(design, building)}
                   : std::vector<Form>();
    }

    void explainWalker(const CityRun& run, EntityId walker, Description& about) const override
    {
        if (const std::optional<Walker> found = asCaesarRun(run).findWalker(walker)) {
            caesar3::explainWalker(asCaesarRun(run), *found, about);
        }
    }

    void explainBuilding(const CityRun& run, int building, Description& about) const override
    {
        const CaesarRun& city = asCaesarRun(run);
        if (const Site* site = city.town().siteAt(run.graph().buildings()[building].at())) {
            explainSite(city, *site, about);
        }
    }
};

} // namespace

const RuleSet& caesarRules()
{
    static const CaesarRules instance;
    return instance;
}

void addToRegistry(Registry& registry)
{
    registry.add<RuleSet>(caesarRules());
}

} // namespace roam::caesar3
