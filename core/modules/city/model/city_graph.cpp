#include "core/modules/city/model/city_graph.h"

#include "core/modules/city/model/rule_set.h"
#include "core/modules/city/model/vendors.h"

#include <set>

namespace roam::city {
namespace {

std::vector<TileRect> gatesOf(const Design& design)
{
    std::vector<TileRect> gates;
    for (const Building& building : design.buildings) {
        if (const BuildingType& type = design.typeOf(building); type.gate) {
            gates.push_back(Footprint::of(type, building).road);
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
      m_roads(world, gatesOf(design)),
      m_gameMap(design.rules().mapOf(world, design)),
      m_wantedServices(onlyServices.value_or(Services().set())),
      m_venues(m_catalogue->serviceCount()),
      m_fingerprint(fingerprintOf(design))
{
    m_buildings.reserve(design.buildings.size());
    for (const Building& building : design.buildings) {
        addBuilding(design, building);
    }
    rules().adjustStaffing(world, design, m_spawners);
    listServices();
    indexByNode(onlyServices.has_value());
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

void CityGraph::addBuilding(const Design& design, const Building& building)
{
    const BuildingType& type = design.typeOf(building);
    const int index = static_cast<int>(m_buildings.size());
    std::vector<WalkerSpawner> spawners = spawnersOf(streets(), design, building);
    if (std::ranges::none_of(
            spawners, [&](const WalkerSpawner& each) { return m_wantedServices[each.service]; })) {
        spawners.clear();
    }
    m_buildings.push_back({.type = &type,
                           .footprint = Footprint::of(type, building),
                           .tint = m_catalogue->tintOf(type),
                           .exit = spawners.empty() ? noNode : spawners.front().exit,
                           .firstSpawner = static_cast<int>(m_spawners.size()),
                           .spawnerCount = static_cast<int>(spawners.size())});
    for (const std::string& vendor : vendorsOf(type, building)) {
        m_buildings.back().vendors.push_back(m_catalogue->findBuiltIn(vendor));
    }
    m_eliteFlags.push_back(type.elite ? 1 : 0);
    if (type.dwelling) {
        m_houses.push_back(index);
    }
    for (WalkerSpawner& spawner : spawners) {
        spawner.building = index;
        m_spawners.push_back(spawner);
        if (spawner.isVenue() && spawner.exit != noNode) {
            m_venues[spawner.service].push_back(index);
        }
    }
}

void CityGraph::listServices()
{
    std::set<std::string_view> sent;
    const std::vector<ServiceType>& all = m_catalogue->services();
    for (const WalkerSpawner& spawner : m_spawners) {
        if (!spawner.trains) {
            sent.insert(all[spawner.service].name);
        }
    }
    for (int service = 0; service < std::ssize(all); ++service) {
        if (sent.contains(all[service].alongWith.value_or(all[service].name))) {
            m_services.push_back(service);
        }
    }
}

void CityGraph::indexByNode(bool onlyHouses)
{
    std::vector<std::pair<Node, int>> served;
    for (int building = 0; building < std::ssize(m_buildings); ++building) {
        if (onlyHouses && !m_buildings[building].type->dwelling) {
            continue;
        }
        for (const Node node : nodesServing(m_buildings[building])) {
            served.emplace_back(node, building);
        }
    }
    m_served = {served, m_roads.size()};

    std::vector<std::pair<Node, int>> exits;
    for (const std::vector<int>& venues : m_venues) {
        for (const int venue : venues) {
            exits.emplace_back(m_buildings[venue].exit, venue);
        }
    }
    m_venuesByExit = {exits, m_roads.size()};
}

} // namespace roam::city
