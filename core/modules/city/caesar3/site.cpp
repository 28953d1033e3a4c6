#include "core/modules/city/caesar3/site.h"

namespace roam::caesar3 {
namespace {

constexpr int hippodromePartTiles = 5;

void setType(const Catalogue& catalogue, const BuildingType& type, Site& site)
{
    site.traits = &traitsOf(type);
    site.number = site.traits->number;
    const std::optional<std::string>& name = type.sends ? type.sends : site.traits->walker;
    site.walker = name ? &gameDataOf(catalogue).walkers[*catalogue.walkerIndex(*name)] : nullptr;
}

/// The parts after the first, which is `first`, of a building that covers `whole`.
std::vector<Site> laterPartsOf(const Site& first, const TileRect& whole)
{
    static const BuildingTraits bay{.number = number::warehouseBay};
    std::vector<Site> parts;
    const int side = first.tiles.width;
    for (const Tile place : TileRect{0, 0, whole.width / side, whole.height / side}) {
        if (place != Tile()) {
            Site& part = parts.emplace_back(first);
            part.tiles = {whole.x + place.x * side, whole.y + place.y * side, side, side};
            part.isLaterPart = true;
            part.traits = first.number == number::warehouse ? &bay : first.traits;
            part.number = part.traits->number;
        }
    }
    return parts;
}

void applyRecord(const Catalogue& catalogue, const BuildingRecord& record, Site& site)
{
    // A record of an odd size has one of the map's own types, and still acts as what it is.
    if (site.number == 0) {
        if (const BuildingType* usual = typeNumbered(catalogue, record.number)) {
            setType(catalogue, *usual, site);
        }
        site.number = record.number;
    }
    site.record = &record;
    site.slot = record.slot;
    site.isInUse = !record.isIdle;
    site.isLaterPart = record.isLaterPart;
    site.residents = site.isHouse && record.house ? record.house->residents : 0;
    site.staffingPercent = savedStaffingPercent(*site.traits, &record);
}

void giveSlots(const SavedCity* saved, std::vector<Site>& sites)
{
    int slot = 0;
    for (Site& site : sites) {
        while (site.slot == 0) {
            ++slot;
            site.slot = saved != nullptr && saved->recordIn(slot) != nullptr ? 0 : slot;
        }
    }
    std::ranges::sort(sites, {}, &Site::slot);
}

} // namespace

int savedStaffingPercent(const BuildingTraits& traits, const BuildingRecord* record)
{
    return record != nullptr && traits.labourers > 0
               ? fullStaffing * record->workers / traits.labourers
               : fullStaffing;
}

Site siteFor(const Catalogue& catalogue, const BuildingType& type, const TileRect& tiles)
{
    Site site{.tiles = tiles, .isHouse = type.dwelling};
    setType(catalogue, type, site);
    if (site.number == number::warehouse) {
        site.tiles = TileRect::of(tiles.corner());
    } else if (site.number == number::hippodrome) {
        site.tiles = {tiles.x, tiles.y, hippodromePartTiles, hippodromePartTiles};
    }
    if (const std::optional<int> level = site.level()) {
        const LevelFigures& figures = gameDataOf(catalogue).levels[*level];
        site.residents = figures.residents * (tiles.width > figures.size ? 4 : 1);
    } else if (site.isHouse) {
        site.residents = 1;
    }
    return site;
}

std::vector<Site> sitesOf(const Design& design)
{
    const Catalogue& catalogue = *design.catalogue;
    const SavedCity* saved = SavedCity::of(design);
    std::vector<Site> sites;
    for (int index = 0; const Building& building : design.buildings) {
        const int ownIndex = index++;
        const BuildingType& type = design.typeOf(building);
        if (isTerrain(traitsOf(type).number)) {
            continue;
        }
        const TileRect whole = Footprint::of(type, building).tiles;
        const std::size_t first = sites.size();
        sites.push_back(siteFor(catalogue, type, whole));
        if (sites.back().tiles != whole) {
            std::ranges::copy(laterPartsOf(sites.back(), whole), std::back_inserter(sites));
        }
        for (Site& site : std::span(sites).subspan(first)) {
            site.building = ownIndex;
            if (const BuildingRecord* record =
                    saved != nullptr ? saved->recordAt(site.at(), type.name) : nullptr) {
                applyRecord(catalogue, *record, site);
            }
            const Tuning shared =
                site.walker != nullptr ? design.tuningOf(site.walker->index) : Tuning();
            site.staffingPercent =
                building.tuning.over(shared).staffingPercent.value_or(site.staffingPercent);
        }
    }
    giveSlots(saved, sites);
    return sites;
}

} // namespace roam::caesar3
