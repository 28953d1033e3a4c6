#include "core/modules/city/zeus/catalogue.h"

#include "core/modules/city/model/rule_set.h"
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

struct BuildingsFile {
    std::vector<BuildingType> types;

    static void fields(auto& self, auto& visit) { visit({"types"}, self.types); }
};

template <class File>
Result<File> readCatalogueFile(const Assets& assets, const std::string& path)
{
    return assets.load<Value>(path).and_then([&](const std::shared_ptr<const Value>& json) {
        return fromValue<File>(*json).map_error(
            [&](const Error& error) { return error.inFile(path); });
    });
}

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

} // namespace

Result<Catalogue> readZeusCatalogue(const RuleSet& rules, const Assets& assets)
{
    const auto walkers = readCatalogueFile<WalkersFile>(assets, ":/catalogues/zeus/walkers.json");
    const auto buildings =
        readCatalogueFile<BuildingsFile>(assets, ":/catalogues/zeus/buildings.json");
    if (!walkers || !buildings) {
        return fail(walkers ? buildings.error() : walkers.error());
    }
    return walkerTypesIn(*walkers, rules).and_then([&](std::vector<WalkerType>&& types) {
        return Catalogue::create(rules, walkers->services, std::move(types), buildings->types);
    });
}

} // namespace roam::zeus
