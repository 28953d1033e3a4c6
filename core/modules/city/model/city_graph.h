#pragma once

#include "core/modules/city/model/design.h"
#include "core/modules/city/model/road_search.h"
#include "core/modules/city/model/vocabulary.h"

#include <bitset>

namespace roam::city {

/// At each tile centre a walker serves the buildings with a tile this near along both axes.
inline constexpr int serviceRangeTiles = 2;
inline constexpr int schoolDelayCycles = 8;

using Services = std::bitset<serviceCount>;

/// A building as the simulation sees it.
struct PlacedBuilding {
    const BuildingType* type = nullptr;
    Footprint footprint;
    Colour tint;
    Node exit = noNode; ///< Sought only for those that send walkers.
    int firstSpawner = 0;
    int spawnerCount = 0;

    Tile at() const { return footprint.tiles.corner(); }
    EntityId id() const { return {type->dwelling ? &houseKind : &buildingKind, {at().x, at().y}}; }
    std::string name() const; ///< "fountain at 12, 7"
    auto spawners() const { return std::views::iota(firstSpawner, firstSpawner + spawnerCount); }
};

/// One stream of walkers from one building. A gymnasium has two: athletes and trainees.
struct WalkerSpawner {
    int building = 0;
    int service = 0; ///< The walker's index in the catalogue.
    const WalkerType* walker = nullptr;
    bool trains = false;
    Node exit = noNode;
    Node entry = noNode;
    int speedValue = 0;
    PatrolClass patrol = PatrolClass::Short;
    int staffingPercent = fullStaffing;
    int delayCycles = 0;
    bool waitsForWalker = true;
    bool needsShowDays = false;

    bool canSend() const { return exit != noNode && staffingPercent > 0; }
};

/// The sources that a building has, or would have, on `roads`, the patrol first. Their site is 0.
std::vector<WalkerSpawner> spawnersOf(const World& world, const RoadGraph& roads,
                                      const Design& design, const Building& building);

/// A scene's city in the form that walking needs: a road graph, and for each of its tiles the
/// buildings that are served from there. It never changes, so runs and snapshots share it.
class CityGraph {
public:
    CityGraph(const World& world, const Design& design);
    static std::shared_ptr<const CityGraph> of(const Scene& scene);

    const Catalogue& catalogue() const { return *m_catalogue; }
    const RoadGraph& roads() const { return m_roads; }
    /// In the order of the design's buildings.
    const std::vector<PlacedBuilding>& buildings() const { return m_buildings; }
    const std::vector<WalkerSpawner>& spawners() const { return m_spawners; }
    /// The sites that are dwellings.
    const std::vector<int>& houses() const { return m_houses; }
    /// The sites that take in trainees of this service, and have an exit tile.
    const std::vector<int>& venuesFor(int service) const { return m_venues[service]; }
    /// Those of any service whose exit this is.
    std::span<const int> venuesAt(Node exit) const
    {
        return {m_venuesByExit.data() + m_venuesStart[exit],
                m_venuesByExit.data() + m_venuesStart[exit + 1]};
    }
    /// The services for which some building sends a patrol.
    const std::vector<int>& services() const { return m_services; }
    /// Those of them that a house needs in order to count as fully served.
    std::vector<int> necessities() const;

    std::span<const int> servedFrom(Node node) const
    {
        return {m_served.data() + m_servedStart[node], m_served.data() + m_servedStart[node + 1]};
    }
    /// Asks the processor for what servedFrom() reads first.
    [[gnu::always_inline]] void prefetch(Node node) const
    {
        __builtin_prefetch(&m_servedStart[node]);
    }
    /// The road tiles from which a site is served.
    std::vector<Node> nodesServing(const PlacedBuilding& building) const;

    std::optional<int> buildingAt(Tile corner) const;
    /// The site that a building's, house's or walker's id names, a walker's being its home.
    std::optional<int> buildingOf(EntityId entity) const;
    /// The site of `other` that is the same building as `building` here.
    std::optional<int> sameBuildingIn(const CityGraph& other, int building) const;
    std::optional<int> sameSpawnerIn(const CityGraph& other, int spawner) const;

    /// Of all that the running of the city depends on.
    std::uint64_t fingerprint() const { return m_fingerprint; }

private:
    void addBuilding(const World& world, const Design& design, const Building& building);
    void indexByNode();

    std::shared_ptr<const Catalogue> m_catalogue;
    RoadGraph m_roads;
    std::vector<PlacedBuilding> m_buildings;
    std::vector<WalkerSpawner> m_spawners;
    std::vector<int> m_houses;
    std::array<std::vector<int>, serviceCount> m_venues;
    std::vector<int> m_services;
    std::vector<int> m_servedStart;
    std::vector<int> m_served;
    std::vector<int> m_venuesStart;
    std::vector<int> m_venuesByExit;
    std::uint64_t m_fingerprint = 0;
};

} // namespace roam::city
