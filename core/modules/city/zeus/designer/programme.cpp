#include "core/modules/city/zeus/designer/programme.h"

#include "core/base/text.h"
#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/zeus/plan/house_levels.h"
#include "core/modules/city/zeus/plan/venues.h"

namespace roam::zeus {
namespace {

using Types = std::vector<const BuildingType*>;

int tilesOf(const Types& types)
{
    int tiles = 0;
    for (const BuildingType* type : types) {
        tiles +=
            type->width * type->height - static_cast<int>(type->road.value_or(TileRect()).area());
    }
    return tiles;
}

Result<Types> typesNamed(const Design& design, const std::vector<std::string>& names,
                         bool (*isFit)(const Design&, const BuildingType&), const Message& what)
{
    std::vector<std::string> known;
    for (const BuildingType& type : design.catalogue->types()) {
        if (isFit(design, type)) {
            known.push_back(type.name);
        }
    }
    Types types;
    for (const std::string& name : names) {
        if (std::ranges::count(known, name) == 0) {
            return fail(unknownName(what, name, known));
        }
        if (std::ranges::count(types, name, &BuildingType::name) == 0) {
            types.push_back(design.catalogue->find(name));
        }
    }
    return types;
}

/// Adds the fountain and the agora that a level needs, with no vendor that it has no use for.
void addSuppliers(const Design& design, const LevelFigures& level, Programme& programme)
{
    const Catalogue& catalogue = *design.catalogue;
    if (level.amountOf(Need::Water) > 0) {
        programme.services.push_back(catalogue.findBuiltIn("fountain"));
    }
    std::vector<std::string> vendors = catalogue.findBuiltIn("grand_agora")->usualVendors;
    std::erase_if(vendors, [&](const std::string& vendor) {
        return level.amountOf(*fromValue<Need>(*catalogue.findBuiltIn(vendor)->sells)) <= 0;
    });
    if (peopleOf(design) == People::Atlantean) {
        std::ranges::replace(vendors, std::string("horse_trainer"), std::string("chariot_vendor"));
    }
    const BuildingType* agora = catalogue.findBuiltIn("common_agora");
    agora =
        vendors.size() > agora->usualVendors.size() ? catalogue.findBuiltIn("grand_agora") : agora;
    programme.services.push_back(agora);
    vendors.resize(agora->usualVendors.size());
    programme.vendors = vendors != agora->usualVendors ? std::optional(vendors) : std::nullopt;
}

} // namespace

Result<Programme> Programme::of(const Scene& scene, const DesignBrief& brief)
{
    const auto& design = scene.design<Design>();
    const Catalogue& catalogue = *design.catalogue;
    const Result<Types> extras = typesNamed(design, brief.extras, canBeExtra, msg("extra service"));
    const Result<Types> allowed =
        typesNamed(design, brief.allowed, canBeAllowed, msg("garden or venue"));
    if (!extras || !allowed) {
        return fail(extras ? allowed.error() : extras.error());
    }
    Programme programme{.level = LevelRules::topOf(brief.isElite),
                        .house = catalogue.findBuiltIn(brief.isElite ? "elite_house" : "house"),
                        .services = {catalogue.findBuiltIn("maintenance_office")}};
    const Model& model = settingsOf(design).model();
    std::optional<Types> venues;
    while (!(venues = venuesFor(design, model.of(programme.level), *allowed, *extras))) {
        if (programme.level == Level::Residence || programme.level == Level::Shack) {
            return fail(
                msg("The venues that are allowed give too little culture for any such house"));
        }
        programme.level = static_cast<Level>(indexOf(programme.level) - 1);
    }
    addSuppliers(design, model.of(programme.level), programme);
    for (const Types& more : {*venues, *extras}) {
        std::ranges::copy_if(more, std::back_inserter(programme.services),
                             [&](const BuildingType* type) {
                                 return std::ranges::count(programme.services, type) == 0;
                             });
    }
    std::ranges::copy_if(*allowed, std::back_inserter(programme.gardens),
                         [](const BuildingType* type) { return !type->sends; });
    for (const BuildingType* type : programme.services) {
        if (catalogue.find(type->name) != type ||
            catalogue.find(programme.house->name) != programme.house) {
            return fail(msg("A type of this map's own hides one that a block needs"));
        }
        if (roomFor(design, *type) == 0) {
            return fail(msg("%1: the city may not have another", type->title()));
        }
    }
    programme.appeal = LevelRules::of(design).appealToGrowInto(programme.level);
    return programme;
}

int Programme::leastTiles() const
{
    return tilesOf(services) + tilesOf({house});
}

} // namespace roam::zeus
