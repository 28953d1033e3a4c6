#include "core/modules/fauna/fauna_module.h"

#include "core/base/text.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/spawns.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/sim/player_commands.h"
#include "core/sim/registry.h"

namespace roam::fauna {
namespace {

class FaunaModule final : public Module {
public:
    std::string_view name() const override { return Design::module; }
    Message title() const override { return msg("Fauna"); }

    Vocabulary vocabulary(const Scene& scene) const override
    {
        using namespace events;
        using namespace metrics;
        const auto entity = [](const EntityKind& kind) {
            return Vocabulary::Entity{&kind, FaunaSystem::fieldNames(kind)};
        };
        const bool isWhatIf = scene.isDrivenByReplay();
        Vocabulary words{
            .entities = {entity(animalKind), entity(herdKind), entity(pageKind)},
            .events = {&pageIn, &pageOut, &pageCross, &descent, &thrashing, &migrate, &flee, &chase,
                       &caught, &respawn, isWhatIf ? &wouldPopIn : &popIn,
                       isWhatIf ? &wouldPopOut : &popOut, &slowFrame},
            .metrics = {&pagesAwake, &animalsAwake, &pagesStored, &pagesIn, &pagesOut, &lookupsSame,
                        &lookupsNeighbour, &lookupsDescent, &frameMs, &frameBudgetMs},
            .totals = {"animals_awake", "animals", "pages_awake", "pages_stored", "pages_in",
                       "pages_out", "lookups_same", "lookups_neighbour", "lookups_descent",
                       "pop_ins", "pop_outs", "slow_frames"}};
        if (isWhatIf) {
            words.metrics.push_back(&gameFrameMs);
        }
        return words;
    }

    std::vector<std::string_view> listsByPlace() const override { return {"herds"}; }
    PlaceKeys placeKeys() const override { return {{"at", "homes"}}; }

    std::vector<MapTemplate> mapTemplates(const Registry& /*registry*/) const override
    {
        return {{.id = "generated",
                 .label = msg("&Generated world: seas, lands, towns and wildlife from a seed"),
                 .ground = MapTemplate::Ground::Generated,
                 .modules = {"fauna", "streaming"},
                 .hasPlayer = true}};
    }

    std::vector<Job> jobs(const Registry& /*registry*/) const override
    {
        return {{"paging", msg("Debug my game's paging"),
                 msg("Watch your game on its map, catch what pops in, and tune its paging."),
                 "meadow"}};
    }

    RealUnits realUnits() const override { return {.metres = true}; }

    void followLevel(Scene& scene, const GameLevel& before, const GameLevel& after) const override
    {
        followSpawns(scene, before, after);
    }

    std::vector<CommandType> commands() const override
    {
        return commandTypes<PlaceHerds, RemoveHerds, SetPaging, SetView, SetCosts, SetWildlife,
                            DefineSpecies>();
    }

    Status load(const Value& section, Scene& scene) const override
    {
        return readDesign(section, scene).map([&](Design&& design) {
            scene.setDesign(std::move(design));
        });
    }

    Value save(const Scene& scene, World& /*world*/) const override { return sectionOf(scene); }

    Value contents(const Scene& scene) const override
    {
        const auto& design = scene.design<Design>();
        return Value::Record{{"leaf_m", design.leafM},
                             {"radius", design.radius},
                             {"species", design.catalogue.all().size()},
                             {"herds", design.herds->size()},
                             {"animals", design.animalCount}};
    }

    std::unique_ptr<System> start(const Scene& scene, Recorder& recorder) const override
    {
        return std::make_unique<FaunaSystem>(scene, recorder);
    }

    std::vector<Overlay> overlays(const Scene& scene) const override
    {
        return faunaOverlays(scene);
    }
    std::vector<PlotSource> plots(const Scene& scene) const override { return faunaPlots(scene); }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        return describeEntity(context, entity);
    }

    Summary summarise(const ViewContext& context) const override { return summariseFauna(context); }

    std::vector<Brush> brushes(const Scene& scene) const override
    {
        return herdBrushes(scene.design<Design>());
    }

    std::string brushAt(const Scene& scene, Point where) const override
    {
        const Herd* herd = scene.design<Design>().herdAt(Tile::containing(where));
        return herd != nullptr ? brushIdOf(herd->species) : "";
    }

    std::vector<Form> forms(const Scene& scene, EntityId entity) const override
    {
        if (const Herd* herd = scene.design<Design>().herdOf(entity)) {
            return herdForms(scene, *herd);
        }
        if (entity.is(herdKind) || entity.is(animalKind)) {
            return wildForms(scene, entity.tile());
        }
        if (entity.is(pageKind)) {
            return {pagingForm(scene)};
        }
        return entity ? std::vector<Form>() : faunaForms(scene);
    }

    std::vector<Solver> solvers(const Scene& scene) const override { return {tuningSolver(scene)}; }

    Proposal erase(const Scene& scene, std::span<const Box> area) const override
    {
        return eraseHerds(scene.design<Design>(), area);
    }

    std::optional<Command> remove(const Scene& scene, EntityId entity) const override
    {
        const Herd* herd = scene.design<Design>().herdOf(entity);
        return herd != nullptr ? std::optional<Command>(RemoveHerds{{herd->at}}) : std::nullopt;
    }

    std::vector<Handle> handles(const Scene& scene, EntityId entity) const override
    {
        const Herd* herd = scene.design<Design>().herdOf(entity);
        return herd != nullptr ? herdHandles(*herd) : std::vector<Handle>();
    }

    std::shared_ptr<const Analysis> analyse(const Scene& scene,
                                            const std::stop_token& stop) const override
    {
        constexpr std::size_t maxProblems = 100;
        const auto& design = scene.design<Design>();
        const std::vector<Herd>& herds = *design.herds;
        const auto analysis = std::make_shared<Analysis>();
        if (!scene.player && !scene.isDrivenByReplay() && !herds.empty()) {
            const Tile home = herds.front().at;
            analysis->problems.push_back(
                {.kind = "no_player",
                 .text = msg("The animals sleep unseen until the map has a player"),
                 .where = home.centre(),
                 .entity = herdId(home),
                 .remedy = Remedy{msg("Put a player here"), TeleportPlayer{home}}});
        }
        for (const Herd& herd : herds) {
            if (!canLiveOn(scene.world, herd.at, design.speciesOf(herd).medium()) &&
                analysis->problems.size() < maxProblems) {
                analysis->problems.push_back({"herd_home_blocked",
                                              msg("The %1 herd cannot stand on its home at %2",
                                                  design.speciesText(herd.species), herd.at.text()),
                                              herd.at.centre(), herdId(herd.at)});
            }
        }
        return stop.stop_requested() ? nullptr : analysis;
    }
};

} // namespace

const Module& faunaModule()
{
    static const FaunaModule module;
    return module;
}

void addToRegistry(Registry& registry)
{
    registry.add<Module>(faunaModule());
}

} // namespace roam::fauna
