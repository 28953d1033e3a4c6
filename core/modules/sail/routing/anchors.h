#pragma once

/// \file
/// Aiming legs at the places of a known path.

#include "core/modules/sail/routing/passage.h"

namespace roam::sail {

/// A place on a path, which other legs can aim for.
struct Anchor {
    SailedLeg leg; ///< The piece of the path that ends here.
    LatLon ahead;  ///< A place a little further on, by which boats near the anchor are compared.
    double nextTwaDeg = 0;
    Point windSumKn; ///< Of a vector towards the wind at each update so far.
    double stepNm = 0;
    bool isCorner = false;     ///< The path turns sharply, passes a gate or ends.
    bool isBeforeGate = false; ///< It passes one within a few updates.

    const BoatState& boat() const { return leg.end; }
};

/// The departure, and the end of each leg of a path that was sailed update by update. Long legs
/// are cut into several.
std::vector<Anchor> anchorsAlong(const Passage& passage, const SailedPath& path);

/// How much later than the anchor's own boat one near it would reach the place ahead, or finish.
double latenessS(const Passage& passage, const BoatState& boat, const Anchor& anchor);

/// What one shot at an anchor gives: the boat just short of it, and just past it.
struct Shots {
    std::vector<SailedLeg> legs;
    bool cameNear = false;
};

/// Steers one leg from `from` to pass `asideSteps` to the right of the anchor. It starts with
/// `first`, and corrects the angle by each miss. No leg ends after `latest`.
Shots shootAt(const Passage& passage, const BoatState& from, const Anchor& anchor, Helm first,
              double asideSteps, Tick latest);

} // namespace roam::sail
