#pragma once

/// \file
/// Picks a small set of candidates that together meet some needs, and that fit beside each other.

#include "core/modules/city/advisor/candidates.h"

namespace roam::city {

/// All the candidates for one building type.
struct CandidatesOfType {
    const BuildingType* type = nullptr;
    std::vector<Candidate> candidates;
};

struct Needs {
    std::vector<double> lacks; ///< By need: the part of the time for which it is unmet.
    double tolerated = 0;      ///< A lack that is this small needs no building.
};

/// Needs that no place can do much for are left unmet. `taken` is ground that is spoken for.
std::vector<Building> chooseCover(std::span<const CandidatesOfType> byType, const Needs& needs,
                                  std::span<const TileRect> taken, const Search& search);

} // namespace roam::city
