#pragma once

/// \file
/// Compares an imported city with the appeal and the house levels that the game itself worked out.

#include "core/modules/city/zeus/plan/saved_city.h"
#include "core/sim/module.h"

#include <set>

namespace roam::zeus {

/// What a save holds that a design does not, and that the check needs.
struct SavedState {
    std::vector<std::int8_t> appeal; ///< For each tile of the map, row by row.
    std::map<Tile, Level> levels;    ///< By a house's north corner.
    std::set<Tile> unfinished;       ///< The north corners of sanctuaries and pyramids.
    std::vector<Tile> rubble;
};

/// `design` must be as it was imported.
ImportCheck checkImport(const World& world, Design design, const SavedState& state);

/// Sentences that give the share that matched, for the user who has just opened the save.
Message importCheckText(const ImportCheck& check);
/// The same for the summary card.
std::vector<Summary::Detail> importCheckDetails(const ImportCheck& check);
/// The same for scripts.
Value importCheckFigures(const ImportCheck& check);

} // namespace roam::zeus
