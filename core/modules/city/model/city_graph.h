#pragma once

#include "core/modules/city/model/building_lists.h"
#include "core/modules/city/model/design.h"
#include "core/modules/city/model/road_search.h"
#include "core/modules/city/model/vocabulary.h"

namespace roam::city {

/// A rule set's own picture of a city, which only an edit changes. See RuleSet::mapOf().
class GameMap {
public:
    virtual ~GameMap() = default;
};

/// All that decides where a building's walkers come out.
struct StreetMap {
    const World& world;
    const RoadGraph& roads;
    const GameMap* map = nullptr;
};

/// A building as the simulation sees it.
struct PlacedBuilding {
    const BuildingType* type = nullptr;
    Footprint footprint;
    Colour tint;
    Node exit = noNode; ///< Only buildings that send walkers have one.
    int firstSpawner = 0;
    int spawnerCount = 0;
    std::vector<const BuildingType*> vendors; ///< By plot; null for an empty one.

    Tile at() const { return footprint.tiles.corner(); }
    EntityId id() const { return {type->dwelling ? &houseKind : &buildingKind, {at().x, at().y}}; }
    Message name() const;         ///< "fountain at 12, 7"
    Message definiteName() const; ///< "the fountain at 12, 7"
    auto spawners() const { return std::views::iota(firstSpawner, firstSpawner + spawnerCount); }
};

/// One stream of walkers from one building. A building that both patrols and trains has several.
struct WalkerSpawner {
    int building = 0;
    int service = 0;     ///< An index into the catalogue's services.
    int walkerIndex = 0; ///< An index into the catalogue's walkers.
    const WalkerType* walker = nullptr;
    const BuildingType* home = nullptr;
    TileRect site;              ///< Where the building stands.
    bool trains = false;        ///< Its walkers go to a venue instead of patrolling.
    bool needsTrainees = false; ///< It is a venue's patrol, which only runs after a trainee came.
    Node exit = noNode;
    Node entry = noNode;
    Tuning tuning;       ///< The settings in force.
    int patrolTiles = 0; ///< See RuleSet::patrolTiles().

    bool isVenue() const { return !trains && home->venue; }
    bool isStaffed() const { return tuning.staffingPercent != 0; }
    bool canSend() const { return exit != noNode && isStaffed(); }
    bool moves() const { return patrolTiles > 1; }
};

/// The spawners that a building has, or would have, with the patrol first. Their
/// `building` is left at 0.
std::vector<WalkerSpawner> spawnersOf(const StreetMap& streets, const Design& design,
                                      const Building& building);

/// A scene's city in the form that walking needs: a road graph, and for each of its tiles the
/// buildings that are served from there. It never changes, so runs and snapshots share it.
class CityGraph {
public:
    /// Given `onlyServices`, the graph is quicker to run: buildings that have no part in those send
    /// nobody, and only houses are served.
    CityGraph(const World& world, const Design& design, const MapFrame& frame = {},
              std::optional<Services> onlyServices = {});
    static std::shared_ptr<const CityGraph> of(const Scene& scene);

    const Catalogue& catalogue() const { return *m_catalogue; }
    const RuleSet& rules() const { return m_catalogue->rules(); }
    /// The map that the graph was made from.
    const World& world() const { return m_world; }
    const RoadGraph& roads() const { return m_roads; }
    const GameMap* gameMap() const { return m_gameMap.get(); }
    StreetMap streets() const { return {m_world, m_roads, gameMap()}; }
    /// The services that a run must give rightly: all of them, unless the graph was made for some.
    Services wantedServices() const { return m_wantedServices; }
    const MapFrame& frame() const { return m_frame; }
    /// A heading's compass point on this map, as text for lookUp().
    std::string_view headingName(Heading heading) const
    {
        return m_frame.directionName(edgeSteps[heading]);
    }
    /// In the order of the design's buildings.
    const std::vector<PlacedBuilding>& buildings() const { return m_buildings; }
    const std::vector<WalkerSpawner>& spawners() const { return m_spawners; }
    /// The indices of the buildings that are dwellings.
    const std::vector<int>& houses() const { return m_houses; }
    /// By building: 1 for an elite house.
    std::span<const std::uint8_t> eliteFlags() const { return m_eliteFlags; }
    /// How long one visit lasts at a building.
    int visitCycles(int service, int building) const
    {
        return m_catalogue->services()[service].cyclesAt(m_eliteFlags[building] != 0);
    }
    /// The buildings that take in trainees for this service, and have an exit tile.
    const std::vector<int>& venuesFor(int service) const { return m_venues[service]; }
    /// The venues, of any service, whose exit tile this is.
    std::span<const int> venuesAt(Node exit) const { return m_venuesByExit[exit]; }
    /// The services for which some building sends a patrol.
    const std::vector<int>& services() const { return m_services; }
    /// The services that are sent and that a house needs in order to count as fully served.
    std::vector<int> necessities() const;

    std::span<const int> servedFrom(Node node) const { return m_served[node]; }
    /// Prefetches what servedFrom() reads first.
    [[gnu::always_inline]] void prefetch(Node node) const { m_served.prefetch(node); }
    /// The road tiles from which a building is served.
    std::vector<Node> nodesServing(const PlacedBuilding& building) const;

    std::optional<int> buildingAt(Tile corner) const;
    /// The building that an entity stands for. For a walker that is its home.
    std::optional<int> buildingOf(EntityId entity) const;
    /// The index in `other` of the building that has the index `building` here.
    std::optional<int> sameBuildingIn(const CityGraph& other, int building) const;
    std::optional<int> sameSpawnerIn(const CityGraph& other, int spawner) const;
    /// The same for every building and for every spawner, which is quicker than asking for each.
    std::vector<std::optional<int>> buildingsIn(const CityGraph& other) const;
    std::vector<std::optional<int>> spawnersIn(const CityGraph& other) const;

    /// A hash of everything in the design that a run depends on.
    std::uint64_t fingerprint() const { return m_fingerprint; }

private:
    void addSpawners(const Design& design);
    void indexServed(bool onlyHouses);
    void listHouses();
    void listServices();
    void listVenues();

    std::shared_ptr<const Catalogue> m_catalogue;
    World m_world;
    MapFrame m_frame;
    int m_serviceRangeTiles;
    std::vector<PlacedBuilding> m_buildings;
    RoadGraph m_roads;
    std::shared_ptr<const GameMap> m_gameMap;
    Services m_wantedServices;
    std::vector<WalkerSpawner> m_spawners;
    std::vector<int> m_houses;
    std::vector<std::uint8_t> m_eliteFlags;
    std::vector<std::vector<int>> m_venues; ///< By service.
    std::vector<int> m_services;
    BuildingLists m_served;       ///< By node.
    BuildingLists m_venuesByExit; ///< By node.
    std::uint64_t m_fingerprint = 0;
};

} // namespace roam::city
