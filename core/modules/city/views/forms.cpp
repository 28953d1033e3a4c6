#include "core/modules/city/views/forms.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

using Retune = std::function<Command(const Tuning&)>;

/// Shows `inForce`, and changes one setting of `own`.
Form tuningForm(std::string id, std::string title, const Tuning& inForce, const Tuning& own,
                const Retune& retune)
{
    const auto with = [own, retune](const Tuning& change) { return retune(change.over(own)); };
    const auto classNames = namesOf(PatrolClass());
    Form form{
        std::move(id),
        std::move(title),
        {Setting::integer("speed_value", "Speed value", *inForce.speedValue, 0, fastestSpeedValue,
                          [with](int value) { return with({.speedValue = value}); })
             .withTip("As in Figure_Model files. 6 is one subdivision a frame."),
         Setting::choice("patrol_class", "Patrol", choicesNamed(classNames),
                         static_cast<std::size_t>(*inForce.patrol),
                         [with](std::size_t i) { return with({.patrol = patrolClasses.at(i)}); })
             .withTip("Its budget: 2304, 3072 or 3840."),
         Setting::integer("staffing", "Staffing", *inForce.staffingPercent, 0, fullStaffing,
                          [with](int percent) { return with({.staffingPercent = percent}); })
             .withUnit("%")
             .withTip("Fewer staff wait longer between walkers, and none send nobody.")}};
    if (own != Tuning()) {
        form.buttons.push_back({"Reset", retune({})});
    }
    return form;
}

std::vector<Form> buildingForms(const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    std::vector<std::string> walkers = type.trains;
    if (type.sends) {
        std::erase(walkers, *type.sends);
        walkers.insert(walkers.begin(), *type.sends);
    }
    std::vector<Form> forms;
    for (const std::string& name : walkers) {
        const int walker = *design.catalogue->walkerIndex(name);
        if (forms.empty()) {
            forms.push_back(tuningForm(
                "city.building", "This " + type.noun(),
                building.tuning.over(design.tuningOf(walker)), building.tuning,
                [at = building.at](const Tuning& own) { return TuneBuilding{at, own}; }));
        }
        forms.push_back(
            tuningForm("city.walker." + name, "Every " + lowered(labelFor(name)),
                       design.tuningOf(walker), design.walkerTunings[walker],
                       [name](const Tuning& own) { return TuneWalkers{{{name, own}}}; }));
    }
    return forms;
}

/// Gives each sort of walker the speed of its figure id, where there is one.
TuneWalkers withSpeeds(const Design& design, const std::function<std::optional<int>(int)>& speedOf)
{
    TuneWalkers edit;
    for (std::size_t i = 0; i < design.walkerTunings.size(); ++i) {
        const WalkerType& walker = design.catalogue->walkers()[i];
        if (const std::optional<int> speed = speedOf(walker.figureId)) {
            Tuning tuning = design.walkerTunings[i];
            tuning.speedValue = speed != walker.speedValue ? speed : std::nullopt;
            edit.walkers.push_back({walker.name, tuning});
        }
    }
    return edit;
}

Result<Command> importSpeeds(const Scene& scene, const std::string& path)
{
    return scene.assets->read<FigureModel>(path).and_then(
        [&](const FigureModel& model) -> Result<Command> {
            TuneWalkers edit = withSpeeds(scene.design<Design>(), [&](int figureId) {
                return figureId < std::ssize(model.speedValues)
                           ? std::optional(model.speedValues[figureId])
                           : std::nullopt;
            });
            if (edit.walkers.empty()) {
                return fail(Error{"its records end before that of any walker"}.inFile(path));
            }
            return edit;
        });
}

std::vector<BuildingType> ownTypesOf(const Design& design)
{
    return {design.catalogue->ownTypes().begin(), design.catalogue->ownTypes().end()};
}

Form cityForm(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    const auto setAllSpeeds = [scene](int value) {
        return withSpeeds(scene.design<Design>(), [&](int) { return value; });
    };
    const auto addType = [types = ownTypesOf(design)](const std::string& title) -> Result<Command> {
        SetOwnTypes edit{types};
        std::string& name = edit.types.emplace_back().name = lowered(trimmed(title));
        std::ranges::replace(name, ' ', '_');
        return edit;
    };
    Form form{
        "city",
        "City",
        {Setting::integer("speed_value", "Speed value of all", *design.tuningOf(0).speedValue, 0,
                          fastestSpeedValue, setAllSpeeds)
             .withTip(
                 "Sets every sort of walker. Select a building to set one sort, or one building."),
         Setting::file("figure_model", "Import speeds", "", "Figure_Model files (*.txt)",
                       [scene](const std::string& path) { return importSpeeds(scene, path); })
             .withTip("Takes each walker's speed from a Figure_Model file of the game."),
         Setting::text("new_type", "New building type", "", addType)
             .withTip("Type a name to add a building type to this map and its palette.")}};
    if (std::ranges::any_of(design.walkerTunings,
                            [](const Tuning& each) { return each != Tuning(); })) {
        TuneWalkers reset;
        for (const WalkerType& walker : design.catalogue->walkers()) {
            reset.walkers.push_back({walker.name});
        }
        form.buttons.push_back({"Reset all walkers", std::move(reset)});
    }
    return form;
}

/// A choice among "none" and `names`, for a member that may be left out.
Setting optionalName(std::string id, std::string label, std::vector<std::string> names,
                     const std::optional<std::string>& value,
                     const std::function<Command(std::optional<std::string>)>& change)
{
    names.insert(names.begin(), "none");
    const std::size_t chosen = std::ranges::find(names, value.value_or("none")) - names.begin();
    return Setting::choice(std::move(id), std::move(label), choicesNamed(names),
                           chosen % names.size(), [names, change](std::size_t i) {
                               return change(i > 0 ? std::optional(names[i]) : std::nullopt);
                           });
}

Form typeForm(const Design& design, std::size_t index)
{
    const std::vector<BuildingType> types = ownTypesOf(design);
    const auto setter = [&]<class Member>(Member BuildingType::* member) {
        return [types, index, member](Member value) -> Command {
            SetOwnTypes edit{types};
            edit.types[index].*member = std::move(value);
            return edit;
        };
    };
    std::vector<std::string> walkers;
    std::ranges::transform(design.catalogue->walkers(), std::back_inserter(walkers),
                           &WalkerType::name);
    std::vector<std::string> spriteNames;
    std::ranges::transform(design.catalogue->types(), std::back_inserter(spriteNames),
                           &BuildingType::name);
    spriteNames.resize(spriteNames.size() - types.size());
    SetOwnTypes drop{types};
    drop.types.erase(drop.types.begin() + static_cast<std::ptrdiff_t>(index));

    const BuildingType& type = types[index];
    constexpr int max = BuildingType::maxTilesAcross;
    return {
        "city.type." + type.name,
        "Building type: " + type.noun(),
        {Setting::text("label", "Name", type.title(),
                       [rename = setter(&BuildingType::label)](const std::string& label) {
                           return rename(trimmed(label).empty() ? std::nullopt
                                                                : std::optional(label));
                       }),
         Setting::integer("width", "Width", type.width, 1, max, setter(&BuildingType::width))
             .withUnit("tiles"),
         Setting::integer("height", "Height", type.height, 1, max, setter(&BuildingType::height))
             .withUnit("tiles"),
         optionalName("sends", "Sends", walkers, type.sends, setter(&BuildingType::sends)),
         optionalName("picture", "Picture", spriteNames, type.spriteName,
                      setter(&BuildingType::spriteName)),
         Setting::flag("dwelling", "Counts as a house", type.dwelling,
                       setter(&BuildingType::dwelling))},
        {{"Remove type", std::move(drop)}}};
}

} // namespace

std::vector<Form> cityForms(const Scene& scene, EntityId entity)
{
    const auto& design = scene.design<Design>();
    if (entity) {
        const bool isOurs =
            entity.is(walkerKind) || entity.is(buildingKind) || entity.is(houseKind);
        const Building* building = isOurs ? design.at(entity.tile()) : nullptr;
        return building != nullptr ? buildingForms(design, *building) : std::vector<Form>();
    }
    std::vector<Form> forms{cityForm(scene)};
    for (std::size_t index = 0; index < design.catalogue->ownTypes().size(); ++index) {
        forms.push_back(typeForm(design, index));
    }
    return forms;
}

} // namespace roam::city
