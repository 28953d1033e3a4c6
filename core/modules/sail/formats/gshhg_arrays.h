#pragma once

#include "core/modules/sail/earth/coast.h"

namespace roam {

/// The variables of a binned GSHHG file that are needed, as they are stored. None is empty.
struct GshhgArrays {
    std::vector<int> binMinutes;
    std::vector<int> firstPieces;
    std::vector<int> pieceCounts;
    std::vector<int> cornerLevels;
    std::vector<int> pieceHeaders;
    std::vector<int> firstPoints;
    std::vector<int> shorelines;
    std::vector<short> easts; ///< Declared signed, but meant unsigned.
    std::vector<short> norths;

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
        visit("Relative_longitude_from_SW_corner_of_bin", self.easts);
        visit("Relative_latitude_from_SW_corner_of_bin", self.norths);
    }
};

/// Refuses arrays that do not fit together.
Result<sail::BinnedShores> shoresOf(const GshhgArrays& stored, sail::Resolution resolution);

} // namespace roam
