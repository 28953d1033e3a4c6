#include "core/modules/city/caesar3/catalogue.h"

#include "core/modules/city/model/catalogue_file.h"

namespace roam::caesar3 {
namespace {

struct WalkerEntry {
    std::string name;
    std::optional<std::string> sharedName;
    std::string service;
    WalkerTraits traits;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"shared_name"}, self.sharedName);
        visit({"service"}, self.service);
        visit({"number"}, self.traits.number);
        visit({"family"}, self.traits.family);
        visit({"speed"}, self.traits.speed);
        visit({"limit"}, self.traits.ageLimit);
        visit(defaulted("drops_route"), self.traits.dropsRoute);
        visit({"link"}, self.traits.link);
        visit({"phases"}, self.traits.phases);
    }
};

struct WalkersFile {
    std::array<ServiceType, service::Count> services;
    std::vector<WalkerEntry> walkers;

    static void fields(auto& self, auto& visit)
    {
        visit({"services"}, self.services);
        visit({"walkers"}, self.walkers);
    }
};

struct BuildingEntry {
    BuildingType type;
    BuildingTraits traits{.oneAtATime = false};

    static void fields(auto& self, auto& visit)
    {
        BuildingType::builtInFields(self.type, visit);
        visit({"number"}, self.traits.number);
        visit({"walker"}, self.traits.walker);
        visit(defaulted("delays"), self.traits.delays);
        visit(defaulted("one_at_a_time"), self.traits.oneAtATime);
        visit({"seeker_at"}, self.traits.seekerAt);
        visit(defaulted("desirability"), self.traits.desirability);
        visit(defaulted("cost"), self.traits.cost);
        visit(defaulted("labourers"), self.traits.labourers);
        visit(defaulted("offered"), self.traits.isOffered);
        visit({"limit"}, self.traits.limit);
        visit({"on"}, self.traits.on);
        visit({"beside"}, self.traits.beside);
    }
};

struct BuildingsFile {
    std::vector<BuildingEntry> types;

    static void fields(auto& self, auto& visit) { visit({"types"}, self.types); }
};

struct HousesFile {
    std::array<LevelFigures, levelCount> levels;

    static void fields(auto& self, auto& visit) { visit({"levels"}, self.levels); }
};

} // namespace

const WalkerTraits* GameData::walkerNumbered(int number) const
{
    const auto found = std::ranges::find(walkers, number, &WalkerTraits::number);
    return found != walkers.end() ? &*found : nullptr;
}

const GameData& gameDataOf(const Catalogue& catalogue)
{
    return *static_cast<const GameData*>(catalogue.traits());
}

const BuildingTraits& traitsOf(const BuildingType& type)
{
    static const BuildingTraits defaults;
    return type.traits ? *static_cast<const BuildingTraits*>(type.traits.get()) : defaults;
}

const BuildingType* typeNumbered(const Catalogue& catalogue, int number, std::optional<int> width)
{
    const auto found = std::ranges::find_if(catalogue.types(), [&](const BuildingType& type) {
        return type.isBuiltIn && traitsOf(type).number == number &&
               type.width == width.value_or(type.width);
    });
    return found != catalogue.types().end() ? &*found : nullptr;
}

Result<Catalogue> readCaesarCatalogue(const RuleSet& rules, const Assets& assets)
{
    const auto walkers = readCatalogueFile<WalkersFile>(rules, assets, "walkers");
    const auto buildings = readCatalogueFile<BuildingsFile>(rules, assets, "buildings");
    const auto houses = readCatalogueFile<HousesFile>(rules, assets, "houses");
    if (!buildings || !houses) {
        return fail(buildings ? houses.error() : buildings.error());
    }
    if (!walkers) {
        return fail(walkers.error());
    }
    const auto data = std::make_shared<GameData>(GameData{.levels = houses->levels});
    std::vector<WalkerType> walkerTypes;
    for (const WalkerEntry& entry : walkers->walkers) {
        WalkerTraits& traits = data->walkers.emplace_back(entry.traits);
        traits.index = static_cast<int>(walkerTypes.size());
        traits.service = static_cast<int>(
            std::ranges::find(walkers->services, entry.service, &ServiceType::name) -
            walkers->services.begin());
        walkerTypes.push_back({.name = entry.name,
                               .service = traits.service,
                               .traits = traits,
                               .sharedName = entry.sharedName});
    }
    std::vector<BuildingType> types;
    for (const BuildingEntry& entry : buildings->types) {
        BuildingType& type = types.emplace_back(entry.type);
        type.spriteName = "roman_" + type.name;
        type.traits = std::make_shared<BuildingTraits>(entry.traits);
    }
    return Catalogue::create(rules, {walkers->services.begin(), walkers->services.end()},
                             std::move(walkerTypes), types, data);
}

} // namespace roam::caesar3
