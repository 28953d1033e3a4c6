#pragma once

/// \file
/// What each house can count on, which is all that its level depends on besides its place.

#include "core/modules/city/analysis/coverage.h"

namespace roam::city {

struct CityAnalysis;

/// Each list is by building.
struct Provision {
    std::vector<Services> services; ///< Those that a house always has.
    std::vector<Goods> goods;
    std::vector<bool> shows; ///< Whether a venue always has shows.
    /// It is in part a guess from where walkers can go, which takes them to come often enough.
    bool isEstimate = false;

    static Provision measuredBy(const Coverage& coverage, const CityGraph& graph);

    /// For `after`, an edit of `before` of which only the graph, the loads and the access are
    /// known. A house keeps what was measured unless its access has changed.
    static Provision carriedOver(const CityAnalysis& before, const CityAnalysis& after);
};

} // namespace roam::city
