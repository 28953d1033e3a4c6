#pragma once

#include "core/modules/city/caesar3/routes.h"
#include "core/modules/city/caesar3/water.h"

namespace roam::caesar3 {

/// All that is fixed in a frozen city: its ground, buildings, water and desirability. A walker's
/// way depends on nothing else, apart from a performer's choice of venue.
class Town final : public GameMap {
public:
    Town(const World& world, const Design& design);

    /// The town of a graph that has these rules.
    static const Town& of(const CityGraph& graph)
    {
        return static_cast<const Town&>(*graph.gameMap());
    }

    const Catalogue& catalogue() const { return *m_catalogue; }
    const GameData& data() const { return gameDataOf(*m_catalogue); }
    const CityChoices& choices() const { return m_choices; }
    /// Null for a city that was not opened from the game's file.
    const SavedCity* saved() const { return m_saved.get(); }
    const Ground& ground() const { return m_ground; }
    const WaterSupply& water() const { return m_water; }
    const Grid<std::int8_t>& desirability() const { return m_desirability; }

    /// In the order of their slots.
    const std::vector<Site>& sites() const { return m_sites; }
    int indexOf(const Site& site) const { return static_cast<int>(&site - m_sites.data()); }
    /// The site that covers a tile of the map or its margin, or null.
    const Site* siteAt(Tile tile) const { return m_siteAt[tile]; }
    /// The site that has the saved record in this slot, or null.
    const Site* savedSiteIn(int slot) const;
    /// The site that has the place and the type of `other`, which is another town's or null; or
    /// null.
    const Site* sameSiteAs(const Site* other) const;
    /// The first parts of the venues that are in use.
    const std::vector<const Site*>& venues() const { return m_venues; }

    bool hasPeople() const { return m_hasPeople; }
    /// Whether it does the day's sending at all: it needs a door and, if it is baths, pipes.
    bool isAbleToSend(const Site& site) const;
    /// The road network that a performer must be on to go to a venue; 0 if none will.
    int networkOf(const Site& venue) const;

    Route route(Tile from, Tile to) const { return m_routes.find(m_ground, from, to); }

    /// The buildings, by their index in the design, that a walker serves from a tile: the houses
    /// that have residents, or all that have a site.
    std::span<const int> housesServedFrom(Tile tile) const
    {
        return m_houses[m_contacts.indexOf(tile)];
    }
    std::span<const int> buildingsServedFrom(Tile tile) const
    {
        return m_buildings[m_contacts.indexOf(tile)];
    }
    /// How many tiles of those houses are within its range.
    int contactsFrom(Tile tile) const { return m_contacts[tile]; }

private:
    void indexServedBuildings();

    std::shared_ptr<const Catalogue> m_catalogue;
    std::shared_ptr<const SavedCity> m_saved;
    CityChoices m_choices;
    std::vector<Site> m_sites;
    Ground m_ground;
    WaterSupply m_water;
    Grid<std::int8_t> m_desirability;
    Grid<const Site*> m_siteAt;
    std::vector<const Site*> m_venues;
    bool m_hasPeople = false;
    bool m_hasSavedRoads = false;
    RouteCache m_routes;
    Grid<std::uint8_t> m_contacts;
    BuildingLists m_houses;
    BuildingLists m_buildings;
};

} // namespace roam::caesar3
