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
struct Site {
    const BuildingType* type = nullptr;
    Footprint footprint;
    Colour tint;
    Node exit = noNode; ///< Sought only for those that send walkers.
    int firstSource = 0;
    int sourceCount = 0;

    Tile at() const { return footprint.tiles.corner(); }
    EntityId id() const { return {type->dwelling ? &houseKind : &buildingKind, {at().x, at().y}}; }
    std::string name() const; ///< "fountain at 12, 7"
    auto sources() const { return std::views::iota(firstSource, firstSource + sourceCount); }
};

/// One stream of walkers from one building. A gymnasium has two: athletes and trainees.
struct Source {
    int site = 0;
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
std::vector<Source> sourcesOf(const World& world, const RoadGraph& roads, const Design& design,
                              const Building& building);

/// A scene's city in the form that walking needs: a road graph, and for each of its tiles the
/// buildings that are served from there. It never changes, so runs and snapshots share it.
class Town {
public:
    Town(const World& world, const Design& design);
    static std::shared_ptr<const Town> of(const Scene& scene);

    const Catalogue& catalogue() const { return *m_catalogue; }
    const RoadGraph& roads() const { return m_roads; }
    /// In the order of the design's buildings.
    const std::vector<Site>& sites() const { return m_sites; }
    const std::vector<Source>& sources() const { return m_sources; }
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
    std::vector<Node> nodesServing(const Site& site) const;

    std::optional<int> siteAt(Tile corner) const;
    /// The site that a building's, house's or walker's id names, a walker's being its home.
    std::optional<int> siteOf(EntityId entity) const;
    /// The site of `other` that is the same building as `site` here.
    std::optional<int> sameSiteIn(const Town& other, int site) const;
    std::optional<int> sameSourceIn(const Town& other, int source) const;

    /// Of all that the running of the city depends on.
    std::uint64_t fingerprint() const { return m_fingerprint; }

private:
    void addSite(const World& world, const Design& design, const Building& building);
    void indexByNode();

    std::shared_ptr<const Catalogue> m_catalogue;
    RoadGraph m_roads;
    std::vector<Site> m_sites;
    std::vector<Source> m_sources;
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
