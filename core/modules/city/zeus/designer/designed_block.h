#pragma once

#include "core/modules/city/zeus/designer/pieces.h"
#include "core/modules/city/zeus/designer/streets.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"

namespace roam::zeus {

/// A block that the real simulation has judged, in the map's tiles.
struct DesignedBlock {
    PasteLayout paste;
    PlanTotals totals; ///< Of the area.
    Summary summary;
    int houses = 0; ///< Those of the area that reach the programme's level.
    int family = 0; ///< Blocks of one family are changes of the same first draft.

    /// The edits that put it on the map that the site was surveyed on.
    std::vector<Command> commands(const Site& site) const;
};

/// Whether a block with these totals serves an aim better than one with those.
bool isBetter(const PlanTotals& one, const PlanTotals& other, Aim aim);

/// Runs a draft by itself, on seeds that only the search uses, and takes out the houses that fail.
/// Nothing if no house is left, or if anything else in it is at risk.
std::optional<DesignedBlock> judgeDraft(const Site& site, const PieceSet& pieces,
                                        const Streets& streets, std::span<const Item> items,
                                        const std::stop_token& stop);

/// Whether a block is as good in the whole city, on the seeds by which the city is always measured.
bool confirm(const Site& site, const DesignedBlock& block, const std::stop_token& stop);

} // namespace roam::zeus
