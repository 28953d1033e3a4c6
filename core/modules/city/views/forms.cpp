#include "core/modules/city/views/forms.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"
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
    const auto addType = [catalogue =
                              design.catalogue](const std::string& title) -> Result<Command> {
        SetOwnTypes edit{{catalogue->ownTypes().begin(), catalogue->ownTypes().end()}};
        std::string& name = edit.types.emplace_back().name = lowered(trimmed(title));
        std::ranges::replace(name, ' ', '_');
        if (catalogue->find(name) != nullptr) {
            return fail(msg("there is already a type \"%1\"", name));
        }
        return edit;
    };
    Form form{"city", msg("City")};
    design.rules().addCitySettings(scene, form);
    form.settings.push_back(
        Setting::text("new_type", msg("New building type"), "", addType)
            .withTip(msg("Type a name to add a building type to this map and its palette.")));
    return form;
}

/// A choice among "none" and `names`, for a member that may be left out.
Setting optionalName(std::string id, Message label, std::vector<Choice> choices,
                     const std::optional<std::string>& value,
                     const std::function<Command(std::optional<std::string>)>& change)
{
    choices.insert(choices.begin(), {"none", msg("none")});
    const std::size_t chosen =
        std::ranges::find(choices, value.value_or("none"), &Choice::id) - choices.begin();
    return Setting::choice(std::move(id), std::move(label), choices, chosen % choices.size(),
                           [choices, change](std::size_t i) {
                               return change(i > 0 ? std::optional(choices[i].id) : std::nullopt);
                           });
}

Form vendorsForm(const Design& design, const Building& market)
{
    std::vector<Choice> choices;
    for (const BuildingType& type : design.catalogue->types()) {
        if (type.sells) {
            choices.push_back({type.name, type.title()});
        }
    }
    Form form{"city.vendors", msg("Vendors")};
    const std::vector<std::string>& vendors = vendorsOf(design.typeOf(market), market);
    for (std::size_t plot = 0; plot < vendors.size(); ++plot) {
        form.settings.push_back(optionalName(
            "plot_" + std::to_string(plot + 1), msg("Plot %1", plot + 1), choices,
            vendors[plot].empty() ? std::nullopt : std::optional(vendors[plot]),
            [catalogue = design.catalogue, market, plot](const std::optional<std::string>& vendor) {
                return SetVendors{market.at,
                                  withVendor(*catalogue, market, plot, vendor.value_or(""))};
            }));
    }
    return form;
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
    std::vector<Choice> walkers;
    for (const WalkerType& walker : design.catalogue->walkers()) {
        walkers.push_back({walker.name, labelFor(walker.name)});
    }
    std::vector<Choice> sprites;
    for (const BuildingType& each : design.catalogue->types()) {
        if (each.isBuiltIn) {
            sprites.push_back({each.name, each.title()});
        }
    }
    SetOwnTypes drop{types};
    drop.types.erase(drop.types.begin() + static_cast<std::ptrdiff_t>(index));

    const BuildingType& type = types[index];
    constexpr int max = BuildingType::maxTilesAcross;
    return {
        "city.type." + type.name,
        msg("Building type: %1", type.noun()),
        {Setting::text("label", msg("Name"), type.title().english(),
                       [rename = setter(&BuildingType::label)](const std::string& label) {
                           return rename(trimmed(label).empty() ? std::nullopt
                                                                : std::optional(label));
                       }),
         Setting::integer("width", msg("Width"), type.width, 1, max, setter(&BuildingType::width))
             .withUnit(msg("tiles")),
         Setting::integer("height", msg("Height"), type.height, 1, max,
                          setter(&BuildingType::height))
             .withUnit(msg("tiles")),
         optionalName("sends", msg("Sends"), walkers, type.sends, setter(&BuildingType::sends)),
         optionalName("picture", msg("Picture"), sprites, type.spriteName,
                      setter(&BuildingType::spriteName)),
         Setting::flag("dwelling", msg("Counts as a house"), type.dwelling,
                       setter(&BuildingType::dwelling))},
        {{msg("Remove type"), std::move(drop)}}};
}

} // namespace

std::vector<Form> cityForms(const Scene& scene, EntityId entity)
{
    const auto& design = scene.design<Design>();
    if (entity) {
        const bool isOurs =
            entity.is(walkerKind) || entity.is(buildingKind) || entity.is(houseKind);
        const Building* building = isOurs ? design.at(entity.tile()) : nullptr;
        if (building == nullptr) {
            return {};
        }
        std::vector<Form> forms = design.rules().buildingForms(design, *building);
        if (!design.typeOf(*building).usualVendors.empty()) {
            forms.insert(forms.begin(), vendorsForm(design, *building));
        }
        return forms;
    }
    std::vector<Form> forms{cityForm(scene)};
    for (std::size_t index = 0; index < design.catalogue->ownTypes().size(); ++index) {
        forms.push_back(typeForm(design, index));
    }
    return forms;
}

} // namespace roam::city
