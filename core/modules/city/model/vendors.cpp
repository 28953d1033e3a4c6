#include "core/modules/city/model/vendors.h"

#include <set>
#include <utility>

namespace roam::city {

std::vector<TileRect> plotsOf(const BuildingType& type, const Footprint& footprint)
{
    constexpr int side = 2;
    std::vector<TileRect> plots;
    for (const Tile tile : type.usualVendors.empty() ? TileRect() : footprint.tiles) {
        if (!footprint.road.contains(tile) &&
            std::ranges::none_of(plots,
                                 [&](const TileRect& plot) { return plot.contains(tile); })) {
            plots.push_back({tile.x, tile.y, side, side});
        }
    }
    return plots;
}

const std::vector<std::string>& vendorsOf(const BuildingType& type, const Building& building)
{
    return building.vendors ? *building.vendors : type.usualVendors;
}

std::vector<std::string> withVendor(const Catalogue& catalogue, const Building& market,
                                    std::size_t plot, const std::string& vendor)
{
    std::vector<std::string> vendors = vendorsOf(*catalogue.find(market.type), market);
    const auto sameSort = std::ranges::find_if(vendors, [&](const std::string& other) {
        return !vendor.empty() && !other.empty() &&
               catalogue.findBuiltIn(other)->sells == catalogue.findBuiltIn(vendor)->sells;
    });
    if (sameSort != vendors.end()) {
        std::swap(*sameSort, vendors[plot]);
    }
    vendors[plot] = vendor;
    return vendors;
}

Status checkVendors(const Catalogue& catalogue, const Building& building)
{
    if (!building.vendors) {
        return {};
    }
    const BuildingType& type = *catalogue.find(building.type);
    if (building.vendors->size() != type.usualVendors.size()) {
        return fail(
            plural("%1 has %n plot(s) for vendors", type.usualVendors.size(), type.definiteNoun()),
            "vendors");
    }
    std::set<std::string> goods;
    for (const std::string& name : *building.vendors) {
        const BuildingType* vendor = catalogue.findBuiltIn(name);
        if (!name.empty() && (vendor == nullptr || !vendor->sells)) {
            return fail(msg("\"%1\" is not a vendor", name), "vendors");
        }
        if (vendor != nullptr && !goods.insert(*vendor->sells).second) {
            return fail(msg("An agora takes one vendor of each sort"));
        }
    }
    return {};
}

bool moveOntoPlot(Design& design, const Building& vendor)
{
    const Building* found = design.typeOf(vendor).sells ? design.covering(vendor.at) : nullptr;
    if (found == nullptr) {
        return false;
    }
    Building market = *found;
    const std::vector<TileRect> plots = plotsOf(design.typeOf(market), design.footprintOf(market));
    const auto plot = std::ranges::find(plots, vendor.at, &TileRect::corner);
    market.vendors = market.vendors.value_or(std::vector<std::string>(plots.size()));
    if (plot == plots.end() ||
        !std::exchange((*market.vendors)[plot - plots.begin()], vendor.type).empty() ||
        !checkVendors(*design.catalogue, market)) {
        return false;
    }
    design.buildings[found - design.buildings.data()] = std::move(market);
    return true;
}

} // namespace roam::city
