#pragma once

#include "core/modules/sail/earth/binned_shores.h"

namespace roam {

/// The variables of a binned GSHHG file that describe its bins and pieces, as they are stored. None
/// is empty.
struct GshhgArrays {
    std::vector<int> binMinutes;
    std::vector<int> firstPieces;
    std::vector<int> pieceCounts;
    std::vector<int> cornerLevels;
    std::vector<int> pieceHeaders;
    std::vector<int> firstPoints;
    std::vector<int> shorelines;

    /// Calls visit(its name in the file, the array) for each.
    static void forEach(GshhgArrays& self, const auto& visit)
    {
        visit("Bin_size_in_minutes", self.binMinutes);
        visit("Id_of_first_segment_in_a_bin", self.firstPieces);
        visit("N_segments_in_a_bin", self.pieceCounts);
        visit("Embedded_node_levels_in_a_bin", self.cornerLevels);
        visit("Embedded_npts_levels_exit_entry_for_a_segment", self.pieceHeaders);
        visit("Id_of_first_point_in_a_segment", self.firstPoints);
        visit("Id_of_GSHHS_ID", self.shorelines);
    }
};

/// Refuses arrays that do not fit together, or that refer to more than `pointCount` points.
Result<sail::BinnedShores::Directory> directoryOf(const GshhgArrays& stored,
                                                  std::size_t pointCount);

} // namespace roam
