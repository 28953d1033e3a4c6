#include "core/modules/city/model/design_section.h"

#include "core/base/members.h"
#include "core/modules/city/model/rule_set.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

/// The city's section, apart from "rules", which is read first and decides what the rest means.
struct SavedDesign {
    Value settings;
    std::vector<BuildingType> types;
    std::vector<WalkerTuning> walkers;
    std::vector<Building> buildings;
    Value savedGame;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("settings"), self.settings);
        visit(defaulted("types"), self.types);
        visit(defaulted("walkers"), self.walkers);
        visit(defaulted("buildings"), self.buildings);
        visit(defaulted("saved_game"), self.savedGame);
    }
};

Result<Catalogue> builtInCatalogue(const Value& rulesName, const Scene& scene)
{
    return fromValue<std::optional<std::string>>(rulesName)
        .and_then([&](const std::optional<std::string>& name) {
            return findRules(*scene.registry, name.value_or(std::string(defaultRules)));
        })
        .map_error([](const Error& error) { return error.under("rules"); })
        .and_then([&](const RuleSet* rules) {
            return checkMapSize(*rules, scene.world.width, scene.world.height).and_then([&] {
                return rules->readCatalogue(*scene.assets);
            });
        });
}

Status loadSavedGame(const Value& saved, const World& world, Design& design)
{
    if (saved.isNull()) {
        return {};
    }
    return design.rules()
        .readSavedGame(saved, world)
        .map([&](std::shared_ptr<const SavedGame>&& game) { design.savedGame = std::move(game); })
        .map_error([](const Error& error) { return error.under("saved_game"); });
}

Status loadTunings(const std::vector<WalkerTuning>& saved, Design& design)
{
    design.walkerTunings.resize(design.catalogue->walkers().size());
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const Status status = design.rules().checkTuning(saved[i].tuning).and_then([&] {
            return design.catalogue->walkerIndex(saved[i].walker).map([&](int walker) {
                design.walkerTunings[walker] = saved[i].tuning.over(design.walkerTunings[walker]);
            });
        });
        if (!status) {
            return fail(status.error().under(fmt::format("walkers[{}]", i)));
        }
    }
    return {};
}

} // namespace

Status loadDesign(Value section, Scene& scene)
{
    const Value rulesName = takeMember(section, "rules");
    SavedDesign saved;
    Design design;
    return readValue(section, saved)
        .and_then([&] { return builtInCatalogue(rulesName, scene); })
        .and_then([&](const Catalogue& builtIn) {
            return builtIn.withOwnTypes(saved.types).map_error([](const Error& error) {
                return error.under("types");
            });
        })
        .and_then([&](Catalogue&& catalogue) {
            design.catalogue = std::make_shared<const Catalogue>(std::move(catalogue));
            return design.rules()
                .readSettings(*design.catalogue, saved.settings)
                .map_error([](const Error& error) { return error.under("settings"); });
        })
        .and_then([&](std::shared_ptr<const GameSettings>&& settings) {
            design.settings = std::move(settings);
            return loadTunings(saved.walkers, design);
        })
        .and_then([&] { return loadSavedGame(saved.savedGame, scene.world, design); })
        .and_then([&] { return restoreBuildings(saved.buildings, design, scene.world); })
        .map([&] { scene.setDesign(std::move(design)); });
}

Value saveDesign(const Design& design, World& world)
{
    const std::span<const BuildingType> ownTypes = design.catalogue->ownTypes();
    SavedDesign saved{.types = {ownTypes.begin(), ownTypes.end()}, .buildings = design.buildings};
    std::ranges::copy(design.displaced, std::back_inserter(saved.buildings));
    if (Value settings = design.settings ? design.settings->save() : Value();
        settings != Value(Value::Record())) {
        saved.settings = std::move(settings);
    }
    if (design.savedGame) {
        saved.savedGame = design.savedGame->save();
    }
    for (std::size_t walker = 0; walker < design.walkerTunings.size(); ++walker) {
        if (design.walkerTunings[walker] != Tuning()) {
            saved.walkers.push_back(
                {design.catalogue->walkers()[walker].name, design.walkerTunings[walker]});
        }
    }
    liftBuildings(design, world);
    Value section = toValue(saved);
    if (design.rules().name() != defaultRules) {
        section.set("rules", design.rules().name());
    }
    return section;
}

} // namespace roam::city
