#include "core/modules/city/model/city_graph.h"

#include "core/base/parallel.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"

namespace roam::city {
namespace {

std::vector<PlacedBuilding> placeBuildings(const Design& design)
{
    const Catalogue& catalogue = *design.catalogue;
    std::vector<std::optional<Colour>> tints(catalogue.types().size());
    std::vector<PlacedBuilding> placed;
    placed.reserve(design.buildings.size());
    for (const Building& building : design.buildings) {
        const BuildingType& type = design.typeOf(building);
        std::optional<Colour>& tint = tints[&type - catalogue.types().data()];
        tint = tint ? *tint : catalogue.tintOf(type);
        placed.push_back({&type, Footprint::of(type, building), *tint});
        for (const std::string& vendor : vendorsOf(type, building)) {
            placed.back().vendors.push_back(catalogue.findBuiltIn(vendor));
        }
    }
    return placed;
}

std::vector<TileRect> gatesAmong(std::span<const PlacedBuilding> buildings)
{
    std::vector<TileRect> gates;
    for (const PlacedBuilding& building : buildings) {
        if (building.type->gate) {
            gates.push_back(building.footprint.road);
        }
    }
    return gates;
}

std::uint64_t fingerprintOf(const Design& design)
{
    Hasher hasher;
    if (design.rules().name() != defaultRules) {
        hashInto(hasher, design.rules().name());
    }
    hashInto(hasher, design.catalogue->ownTypes());
    hashInto(hasher, design.isSupplied());
    hashInto(hasher, design.walkerTunings);
    hashInto(hasher, design.buildings);
    if (design.savedGame) {
        design.savedGame->hash(hasher);
    }
    return hasher.digest();
}

bool isSameType(const PlacedBuilding& one, const PlacedBuilding& other)
{
    return one.type == other.type || one.type->name == other.type->name;
}

/// The spawner of one of the buildings of `graph` that does what `like` does.
std::optional<int> findSpawnerLike(const WalkerSpawner& like, const CityGraph& graph,
                                   std::optional<int> building)
{
    if (building) {
        for (const int index : graph.buildings()[*building].spawners()) {
            const WalkerSpawner& spawner = graph.spawners()[index];
            if (spawner.walkerIndex == like.walkerIndex && spawner.trains == like.trains) {
                return index;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Message PlacedBuilding::name() const
{
    return msg("%1 at %2", type->noun(), at().text());
}

Message PlacedBuilding::definiteName() const
{
    return msg("%1 at %2", type->definiteNoun(), at().text());
}

std::vector<WalkerSpawner> spawnersOf(const StreetMap& streets, const Design& design,
                                      const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    if (!type.sendsWalkers()) {
        return {};
    }
    const RuleSet& rules = design.rules();
    const Node exit = rules.exitOf(streets, type, building);
    const TileRect site = Footprint::of(type, building).tiles;
    const auto spawnerOf = [&](const std::string& name, bool trains) -> WalkerSpawner {
        const int index = *design.catalogue->walkerIndex(name);
        const WalkerType& walker = design.catalogue->walkers()[index];
        const Tuning tuning = building.tuning.over(design.tuningOf(index));
        const Node entry = !trains && exit != noNode
                               ? rules.entryOf(streets.world, streets.roads, walker, site)
                               : noNode;
        return {.service = walker.service,
                .walkerIndex = index,
                .walker = &walker,
                .home = &type,
                .site = site,
                .trains = trains,
                .needsTrainees = !trains && type.venue && !design.isSupplied(),
                .exit = exit,
                .entry = entry != noNode ? entry : exit,
                .tuning = tuning,
                .patrolTiles = rules.patrolTiles(walker, tuning)};
    };
    std::vector<WalkerSpawner> spawners;
    if (type.sends) {
        spawners.push_back(spawnerOf(*type.sends, false));
    }
    for (const std::string& trainee : type.trains) {
        spawners.push_back(spawnerOf(trainee, true));
    }
    return spawners;
}

CityGraph::CityGraph(const World& world, const Design& design, const MapFrame& frame,
                     std::optional<Services> onlyServices)
    : m_catalogue(design.catalogue),
      m_world(world),
      m_frame(frame),
      m_serviceRangeTiles(design.rules().serviceRangeTiles()),
      m_buildings(placeBuildings(design)),
      m_roads(world, gatesAmong(m_buildings)),
      m_gameMap(design.rules().mapOf(world, design)),
      m_wantedServices(onlyServices.value_or(Services().set())),
      m_venues(m_catalogue->serviceCount())
{
    // Neither job reads what the other writes.
    const auto doJob = [&](std::int64_t job, int /*thread*/) {
        if (job == 0) {
            addSpawners(design);
            rules().adjustStaffing(world, design, m_spawners);
        } else {
            indexServed(onlyServices.has_value());
            m_fingerprint = fingerprintOf(design);
        }
    };
    constexpr std::size_t buildingsWorthAThread = 1000;
    forEachInParallel(2, m_buildings.size() < buildingsWorthAThread ? 1 : 2, doJob);
    listHouses();
    listServices();
    listVenues();
}

std::shared_ptr<const CityGraph> CityGraph::of(const Scene& scene)
{
    return std::make_shared<const CityGraph>(scene.world, scene.design<Design>(), scene.frame);
}

std::vector<int> CityGraph::necessities() const
{
    std::vector<int> needed = m_services;
    std::erase_if(needed, [&](int service) { return m_catalogue->services()[service].luxury; });
    return needed;
}

std::vector<Node> CityGraph::nodesServing(const PlacedBuilding& building) const
{
    const TileRect near = building.footprint.tiles.grown(m_serviceRangeTiles);
    std::vector<Node> nodes;
    for (int y = near.y; y < near.endY(); ++y) {
        for (auto [node, end] = m_roads.nodesIn({near.x, y, near.width, 1}); node < end; ++node) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::optional<int> CityGraph::buildingAt(Tile corner) const
{
    const auto found = std::ranges::lower_bound(m_buildings, corner, {}, &PlacedBuilding::at);
    if (found == m_buildings.end() || found->at() != corner) {
        return std::nullopt;
    }
    return found - m_buildings.begin();
}

std::optional<int> CityGraph::buildingOf(EntityId entity) const
{
    const std::optional<int> building = buildingAt(entity.tile());
    return building && (entity.is(walkerKind) || entity.kind == m_buildings[*building].id().kind)
               ? building
               : std::nullopt;
}

std::optional<int> CityGraph::sameBuildingIn(const CityGraph& other, int building) const
{
    const PlacedBuilding& here = m_buildings[building];
    const std::optional<int> there = other.buildingAt(here.at());
    return there && isSameType(here, other.m_buildings[*there]) ? there : std::nullopt;
}

std::optional<int> CityGraph::sameSpawnerIn(const CityGraph& other, int spawner) const
{
    const WalkerSpawner& here = m_spawners[spawner];
    return findSpawnerLike(here, other, sameBuildingIn(other, here.building));
}

std::vector<std::optional<int>> CityGraph::buildingsIn(const CityGraph& other) const
{
    std::vector<std::optional<int>> same(m_buildings.size());
    const std::vector<PlacedBuilding>& others = other.m_buildings;
    auto there = others.begin();
    for (std::size_t building = 0; building < same.size(); ++building) {
        const PlacedBuilding& here = m_buildings[building];
        there = std::find_if(there, others.end(),
                             [&](const PlacedBuilding& each) { return each.at() >= here.at(); });
        if (there != others.end() && there->at() == here.at() && isSameType(here, *there)) {
            same[building] = there - others.begin();
        }
    }
    return same;
}

std::vector<std::optional<int>> CityGraph::spawnersIn(const CityGraph& other) const
{
    const std::vector<std::optional<int>> buildings = buildingsIn(other);
    std::vector<std::optional<int>> same(m_spawners.size());
    std::ranges::transform(m_spawners, same.begin(), [&](const WalkerSpawner& here) {
        return findSpawnerLike(here, other, buildings[here.building]);
    });
    return same;
}

void CityGraph::addSpawners(const Design& design)
{
    m_spawners.reserve(std::ranges::count_if(
        m_buildings, [](const PlacedBuilding& each) { return each.type->sendsWalkers(); }));
    const auto isWanted = [&](const WalkerSpawner& each) {
        return m_wantedServices.test(each.service);
    };
    for (int index = 0; index < std::ssize(m_buildings); ++index) {
        PlacedBuilding& building = m_buildings[index];
        building.firstSpawner = static_cast<int>(m_spawners.size());
        if (!building.type->sendsWalkers()) {
            continue;
        }
        const std::vector<WalkerSpawner> spawners =
            spawnersOf(streets(), design, design.buildings[index]);
        if (std::ranges::any_of(spawners, isWanted)) {
            building.exit = spawners.front().exit;
            building.spawnerCount = static_cast<int>(spawners.size());
            for (const WalkerSpawner& spawner : spawners) {
                m_spawners.emplace_back(spawner).building = index;
            }
        }
    }
}

void CityGraph::listHouses()
{
    m_eliteFlags.reserve(m_buildings.size());
    for (int index = 0; index < std::ssize(m_buildings); ++index) {
        m_eliteFlags.push_back(m_buildings[index].type->elite ? 1 : 0);
        if (m_buildings[index].type->dwelling) {
            m_houses.push_back(index);
        }
    }
}

void CityGraph::listServices()
{
    Services sent;
    for (const WalkerSpawner& spawner : m_spawners) {
        sent[spawner.service] = sent[spawner.service] || !spawner.trains;
    }
    const std::vector<ServiceType>& all = m_catalogue->services();
    for (int service = 0; service < std::ssize(all); ++service) {
        const auto giver = std::ranges::find(
            all, all[service].alongWith.value_or(all[service].name), &ServiceType::name);
        if (giver != all.end() && sent[giver - all.begin()]) {
            m_services.push_back(service);
        }
    }
}

void CityGraph::indexServed(bool onlyHouses)
{
    std::vector<BuildingLists::Entry> served;
    served.reserve(m_buildings.size() * (2 * m_serviceRangeTiles + 2));
    for (int building = 0; building < std::ssize(m_buildings); ++building) {
        if (onlyHouses && !m_buildings[building].type->dwelling) {
            continue;
        }
        const TileRect near = m_buildings[building].footprint.tiles.grown(m_serviceRangeTiles);
        for (int y = near.y; y < near.endY(); ++y) {
            const auto [first, end] = m_roads.nodesIn({near.x, y, near.width, 1});
            served.push_back({first, end, building});
        }
    }
    m_served = {served, m_roads.size()};
}

void CityGraph::listVenues()
{
    for (const WalkerSpawner& spawner : m_spawners) {
        if (spawner.isVenue() && spawner.exit != noNode) {
            m_venues[spawner.service].push_back(spawner.building);
        }
    }
    std::vector<BuildingLists::Entry> exits;
    for (const std::vector<int>& venues : m_venues) {
        for (const int venue : venues) {
            exits.push_back({m_buildings[venue].exit, m_buildings[venue].exit + 1, venue});
        }
    }
    m_venuesByExit = {exits, m_roads.size()};
}

} // namespace roam::city
