#pragma once

/// \file
/// The search for the cheapest paging with no pop-in. Each setting is tried on the whole play, by
/// the code that a run uses.

#include "core/modules/fauna/design.h"
#include "core/sim/command.h"
#include "core/sim/search.h"

#include <set>

namespace roam::fauna {

/// One setting, and what it does to a play.
struct PagingTrial {
    double leafM = 0;
    int radius = 0;
    double hysteresisM = 0;
    std::int64_t popIns = 0;
    double awakeMean = 0;
    std::int64_t awakeMax = 0;
    double frameMsP99 = 0;
    double frameMsMean = 0;
    double frameMsMax = 0;
    double asleepOnScreenS = 0; ///< For how long an animal is missing from the screen.
    /// The ring reaches at least a tile past the screen, wherever the player is in their page.
    bool coversView = false;
    std::set<std::string> poppingKinds; ///< Those of the last few pop-ins.

    bool isClean() const { return popIns == 0 && asleepOnScreenS == 0; }

    static void fields(auto& self, auto& visit)
    {
        visit({"leaf_m"}, self.leafM);
        visit({"radius"}, self.radius);
        visit({"hysteresis_m"}, self.hysteresisM);
        visit({"pop_ins"}, self.popIns);
        visit({"awake_mean"}, self.awakeMean);
        visit({"awake_max"}, self.awakeMax);
        visit({"frame_ms_p99"}, self.frameMsP99);
        visit({"frame_ms_mean"}, self.frameMsMean);
        visit({"frame_ms_max"}, self.frameMsMax);
        visit({"asleep_on_screen_s"}, self.asleepOnScreenS);
        visit({"covers_view"}, self.coversView);
    }
};

struct Tuning {
    /// The best first: none asleep on screen, then the fewest pop-ins, then the cheapest. One that
    /// avoids pop-ins only by never waking what is on screen is left out.
    std::vector<PagingTrial> trials;
    PagingTrial now; ///< The scene's own setting.
    Tick end = 0;

    /// The first that is as good as the best and has no frame over the budget; may be null.
    const PagingTrial* bestWithin(double budgetMs) const;
};

/// Says why the best setting is not clean. Empty if it is.
Message whyNotClean(const Tuning& tuning, const Scene& scene);
/// How many pop-ins the recorded game had itself. Empty unless it drives paging and has a camera.
Message gamesOwnPopIns(const Tuning& tuning, const Scene& scene);
/// A setting in the units of the scene's recorded game. Empty without one.
Message inGameUnits(const PagingTrial& trial, const Scene& scene);

/// Fails if there is no player to follow. `inputs` are the Live edits of the run.
Status checkTunable(const Scene& scene, std::span<const Input> inputs);
/// The length of a recorded play, or else a minute more than the last Live edit.
Tick playLength(const Scene& scene, std::span<const Input> inputs);
/// Gives nothing once the search is stopped.
std::optional<Tuning> tunePaging(const Scene& scene, std::span<const Input> inputs, Tick end,
                                 const Search& search);

} // namespace roam::fauna
