#include "core/modules/city/zeus/catalogue.h"

#include "core/modules/city/model/catalogue_file.h"
#include "core/modules/city/zeus/sending.h"

namespace roam::zeus {
namespace {

/// A walker as walkers.json has it.
struct WalkerRecord {
    WalkerType type;
    std::string service;
    int speedValue = 0;
    PatrolClass patrol = PatrolClass::Medium;
    WalkerTraits traits;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.type.name);
        visit({"service"}, self.service);
        visit({"figure_id"}, self.traits.figureId);
        visit({"patrol"}, self.patrol);
        visit({"speed"}, self.speedValue);
        visit({"memory_channel"}, self.traits.memoryChannel);
        visit({"delays", "cycles"}, self.traits.delays);
        visit(defaulted("returns_early"), self.traits.returnsEarly);
        visit(defaulted("passes_roadblocks"), self.type.passesRoadblocks);
        visit(defaulted("own_entry"), self.traits.ownEntry);
        visit({"slow_below_appeal"}, self.traits.slowBelowAppeal);
        visit({"people"}, self.traits.people);
        visit(defaulted("culture"), self.traits.culture);
        visit(defaulted("citywide_culture"), self.traits.citywideCulture);
    }
};

struct WalkersFile {
    std::vector<ServiceType> services;
    std::vector<WalkerRecord> walkers;

    static void fields(auto& self, auto& visit)
    {
        visit({"services"}, self.services);
        visit({"walkers"}, self.walkers);
    }
};

using ByDifficulty = std::array<int, difficultyCount>;

/// A row of the models, as the catalogue's files have it.
struct FiguresRecord {
    ByDifficulty cost{};
    AppealFigures appeal;
    int employees = 0;
    ByDifficulty fire{};
    ByDifficulty damage{};
    int mends = 0;

    void writeTo(GameData& data, std::size_t row) const
    {
        data.usedRows.set(row);
        for (std::size_t i = 0; i < difficultyCount; ++i) {
            data.models[i].buildings[row] = {cost[i], appeal, employees, fire[i], damage[i], mends};
        }
    }

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("cost"), self.cost);
        visit(defaulted("appeal"), self.appeal);
        visit(defaulted("employees"), self.employees);
        visit(defaulted("fire"), self.fire);
        visit(defaulted("damage"), self.damage);
        visit(defaulted("mends"), self.mends);
    }
};

struct RoadRecord {
    std::string name;
    std::uint8_t id = 0;
    FiguresRecord figures;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"id"}, self.id);
        FiguresRecord::fields(self.figures, visit);
    }
};

struct BuildingRecord {
    BuildingType type;
    BuildingTraits traits;
    FiguresRecord figures;

    static void fields(auto& self, auto& visit)
    {
        BuildingType::builtInFields(self.type, visit);
        FiguresRecord::fields(self.figures, visit);
        visit({"people"}, self.traits.people);
        visit(defaulted("poseidon"), self.traits.needsPoseidon);
        visit(defaulted("placement"), self.traits.placement);
        visit({"limit"}, self.traits.limit);
        visit(defaulted("records"), self.traits.records);
        visit(defaulted("shape"), self.traits.shape);
        visit({"makes"}, self.traits.makes);
        visit(defaulted("loads"), self.traits.loadsAYear);
        visit(defaulted("uses"), self.traits.uses);
        visit({"keeper"}, self.traits.keeper);
        visit({"herd"}, self.traits.herd);
        visit({"stores"}, self.traits.stores);
    }
};

struct BuildingsFile {
    std::vector<RoadRecord> roads;
    std::vector<BuildingRecord> types;

    static void fields(auto& self, auto& visit)
    {
        visit({"roads"}, self.roads);
        visit({"types"}, self.types);
    }
};

struct LevelRecord {
    Level level = Level::Hut;
    LevelNouns nouns;
    ByDifficulty fallsAtOrBelow{};
    ByDifficulty risesAtOrAbove{};
    ByDifficulty culture{};
    ByDifficulty taxMultiplier{};
    int capacity = 0;
    std::vector<Need> needs;
    FiguresRecord figures;

    void writeTo(GameData& data) const
    {
        figures.writeTo(data, Model::rowOf(level));
        data.nouns[indexOf(level)] = nouns;
        for (std::size_t i = 0; i < difficultyCount; ++i) {
            LevelFigures& into = data.models[i].levels[indexOf(level)];
            into = {fallsAtOrBelow[i], risesAtOrAbove[i], culture[i], capacity, taxMultiplier[i]};
            for (const Need need : needs) {
                into.amountOf(need) = 1;
            }
        }
    }

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.level);
        visit({"nouns"}, self.nouns);
        visit({"falls_at_or_below"}, self.fallsAtOrBelow);
        visit({"rises_at_or_above"}, self.risesAtOrAbove);
        visit({"culture"}, self.culture);
        visit({"tax_multiplier"}, self.taxMultiplier);
        visit({"capacity"}, self.capacity);
        visit({"needs"}, self.needs);
        FiguresRecord::fields(self.figures, visit);
    }
};

struct HousesFile {
    std::array<LevelRecord, levelCount> levels;

    static void fields(auto& self, auto& visit) { visit({"levels"}, self.levels); }
};

Result<std::vector<WalkerType>> walkerTypesIn(const WalkersFile& file, const RuleSet& rules)
{
    std::vector<WalkerType> types;
    for (const WalkerRecord& record : file.walkers) {
        WalkerType& type = types.emplace_back(record.type);
        const auto service = std::ranges::find(file.services, record.service, &ServiceType::name);
        type.service = static_cast<int>(service - file.services.begin());
        type.tuning = {record.speedValue, record.patrol, fullStaffing};
        type.traits = record.traits;
        const Status status = rules.checkTuning(type.tuning).and_then([&] {
            return checkRange("memory_channel", record.traits.memoryChannel, 0, memoryChannels - 1);
        });
        if (!status) {
            return fail(status.error().under(type.name));
        }
    }
    return types;
}

std::shared_ptr<const GameData> gameDataIn(const BuildingsFile& buildings, const HousesFile& houses)
{
    const auto data = std::make_shared<GameData>();
    for (const LevelRecord& level : houses.levels) {
        level.writeTo(*data);
    }
    for (const RoadRecord& road : buildings.roads) {
        road.figures.writeTo(*data, road.id);
    }
    for (const BuildingRecord& building : buildings.types) {
        building.figures.writeTo(*data, building.type.id);
    }
    return data;
}

std::vector<BuildingType> buildingTypesIn(const BuildingsFile& file)
{
    std::vector<BuildingType> types;
    for (const BuildingRecord& record : file.types) {
        types.emplace_back(record.type).traits = std::make_shared<BuildingTraits>(record.traits);
    }
    return types;
}

} // namespace

const BuildingTraits& traitsOf(const BuildingType& type)
{
    static const BuildingTraits defaults;
    return type.traits ? *static_cast<const BuildingTraits*>(type.traits.get()) : defaults;
}

Result<Catalogue> readZeusCatalogue(const RuleSet& rules, const Assets& assets)
{
    const auto walkers = readCatalogueFile<WalkersFile>(rules, assets, "walkers");
    const auto buildings = readCatalogueFile<BuildingsFile>(rules, assets, "buildings");
    const auto houses = readCatalogueFile<HousesFile>(rules, assets, "houses");
    if (!buildings || !houses) {
        return fail(buildings ? houses.error() : buildings.error());
    }
    return walkers.and_then([&](const WalkersFile& file) { return walkerTypesIn(file, rules); })
        .and_then([&](std::vector<WalkerType>&& types) {
            return Catalogue::create(rules, walkers->services, std::move(types),
                                     buildingTypesIn(*buildings), gameDataIn(*buildings, *houses));
        });
}

} // namespace roam::zeus
