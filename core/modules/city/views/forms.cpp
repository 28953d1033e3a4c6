#include "core/modules/city/views/forms.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vocabulary.h"

namespace roam::city {
namespace {

std::vector<BuildingType> ownTypesOf(const Design& design)
{
    return {design.catalogue->ownTypes().begin(), design.catalogue->ownTypes().end()};
}

Form cityForm(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    const auto addType = [types = ownTypesOf(design)](const std::string& title) -> Result<Command> {
        SetOwnTypes edit{types};
        std::string& name = edit.types.emplace_back().name = lowered(trimmed(title));
        std::ranges::replace(name, ' ', '_');
        return edit;
    };
    Form form{"city", "City"};
    design.rules().addCitySettings(scene, form);
    form.settings.push_back(
        Setting::text("new_type", "New building type", "", addType)
            .withTip("Type a name to add a building type to this map and its palette."));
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
        return building != nullptr ? design.rules().buildingForms(design, *building)
                                   : std::vector<Form>();
    }
    std::vector<Form> forms{cityForm(scene)};
    for (std::size_t index = 0; index < design.catalogue->ownTypes().size(); ++index) {
        forms.push_back(typeForm(design, index));
    }
    return forms;
}

} // namespace roam::city
