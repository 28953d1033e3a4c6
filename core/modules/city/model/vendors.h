#pragma once

/// \file
/// A market has plots beside its road, and a vendor may stand on each.

#include "core/modules/city/model/design.h"

namespace roam::city {

/// Row by row. There are none unless the type is a market.
std::vector<TileRect> plotsOf(const BuildingType& type, const Footprint& footprint);

/// The name of the vendor on each plot, or "" for none.
const std::vector<std::string>& vendorsOf(const BuildingType& type, const Building& building);

/// A market's vendors once `vendor`, or "" for none, is on a plot. If another plot has one of that
/// sort, it gets what was on this one.
std::vector<std::string> withVendor(const Catalogue& catalogue, const Building& market,
                                    std::size_t plot, const std::string& vendor);

/// Refuses vendors that are unknown, that do not match the plots, or of which two sell the same.
Status checkVendors(const Catalogue& catalogue, const Building& building);

/// Puts a vendor that is given as a building onto the market's plot at its place. The first one
/// takes the place of all the usual vendors. False if it is no vendor, or there is no such plot.
bool moveOntoPlot(Design& design, const Building& vendor);

} // namespace roam::city
