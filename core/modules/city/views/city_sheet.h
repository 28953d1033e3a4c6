#pragma once

#include "core/sim/drawing/sheet.h"

namespace roam::city {

class CityPlan;

/// The smallest rectangle that holds every building, road and planted strip.
TileRect builtExtent(const Scene& scene);

/// Refuses a rectangle that is too large for a sheet or a block.
Status checkSheetSize(const TileRect& area);

/// A sheet without its summary. With no plan, houses have no levels.
Sheet drawSheet(const Scene& scene, const CityPlan* plan, const TileRect& area);

/// See BlockMaker::sheetOf(). As in the summary, a building counts if it lies wholly in the area.
Result<Sheet> citySheet(const Scene& scene, const std::optional<TileRect>& area);

} // namespace roam::city
