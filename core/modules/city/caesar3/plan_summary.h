#pragma once

#include "core/modules/city/caesar3/caesar_plan.h"

namespace roam::caesar3 {

struct Totals {
    int houses = 0;
    int vacantLots = 0; ///< These are not among the houses.
    int people = 0;
    int jobs = 0;
    int cost = 0; ///< Of building it all today, in denarii.
    int falling = 0;
    int held = 0;
    int rising = 0;
    std::array<int, levelCount> levels{};

    /// What an experiment can collect. The run itself counts the houses.
    static void fields(auto& self, auto& visit)
    {
        visit({"people"}, self.people);
        visit({"jobs"}, self.jobs);
        visit({"cost"}, self.cost);
        visit({"falling"}, self.falling);
        visit({"held"}, self.held);
        visit({"rising"}, self.rising);
    }
};

/// Of what lies wholly in `area`, or of the whole city.
Totals totalsOf(const CaesarPlan& plan, const std::optional<TileRect>& area);

} // namespace roam::caesar3
