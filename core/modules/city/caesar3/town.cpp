#include "core/modules/city/caesar3/town.h"

#include "core/modules/city/caesar3/desirability.h"

namespace roam::caesar3 {

Town::Town(const World& world, const Design& design)
    : m_catalogue(design.catalogue),
      m_saved(std::static_pointer_cast<const SavedCity>(design.savedGame)),
      m_choices(choicesOf(design)),
      m_sites(sitesOf(design)),
      m_ground(world, design, m_sites),
      m_water(m_ground, m_sites, m_choices.climate),
      m_desirability(desirabilityOf(sourcesOf(*m_catalogue, m_ground, m_sites), world.bounds())),
      m_siteAt(world.bounds()),
      m_hasPeople(m_saved && m_saved->records().population > 0),
      m_hasSavedRoads(m_saved && m_saved->records().networksHash == m_ground.networksHash()),
      m_contacts(world.bounds())
{
    for (Site& site : m_sites) {
        site.door = m_ground.doorOf(site);
        site.homeTile = m_ground.homeTileOf(site);
        for (const Tile tile : site.tiles) {
            m_siteAt[tile] = &site;
        }
        if (site.isVenue() && site.isInUse && !site.isLaterPart) {
            m_venues.push_back(&site);
        }
        m_hasPeople = m_hasPeople || (site.record == nullptr && site.residents > 0);
    }
    indexServedBuildings();
}

const Site* Town::savedSiteIn(int slot) const
{
    const BuildingRecord* record = m_saved ? m_saved->recordIn(slot) : nullptr;
    const Site* site = record != nullptr ? siteAt(record->at) : nullptr;
    return site != nullptr && site->record == record ? site : nullptr;
}

const Site* Town::sameSiteAs(const Site* other) const
{
    const Site* site = other != nullptr ? siteAt(other->at()) : nullptr;
    return site != nullptr && site->tiles == other->tiles && site->number == other->number
               ? site
               : nullptr;
}

bool Town::isAbleToSend(const Site& site) const
{
    return site.isInUse && site.door && !site.isLaterPart &&
           (site.number != number::baths || !m_water.isDry(site));
}

int Town::networkOf(const Site& venue) const
{
    if (m_hasSavedRoads && venue.record != nullptr) {
        return venue.record->network;
    }
    return venue.door ? m_ground.networkAt(*venue.door) : 0;
}

void Town::indexServedBuildings()
{
    std::vector<BuildingLists::Entry> houses;
    std::vector<BuildingLists::Entry> buildings;
    for (const Site& site : m_sites) {
        for (const Tile tile : site.tiles.grown(serviceRange).intersected(m_ground.bounds())) {
            const int index = m_contacts.indexOf(tile);
            buildings.push_back({index, index + 1, site.building});
            if (site.residents > 0) {
                houses.push_back(buildings.back());
                m_contacts[index] +=
                    site.tiles.intersected(TileRect::of(tile).grown(serviceRange)).area();
            }
        }
    }
    m_houses = {houses, m_contacts.size()};
    m_buildings = {buildings, m_contacts.size()};
}

} // namespace roam::caesar3
