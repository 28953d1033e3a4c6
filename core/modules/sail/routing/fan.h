#pragma once

#include "core/modules/sail/routing/search_grid.h"

namespace roam::sail {

/// The end of a leg that a search has kept.
struct Node {
    SailedLeg leg;
    int parent = -1;
    int level = 0;
    bool isInshore = false;
    /// Added to its time in comparisons, so that of two equal ways the one with fewer tacks wins.
    double handicapS = 0;
    /// When it could have been at the middle of its cell, with the handicap.
    double scoreS = 0;

    const BoatState& boat() const { return leg.end; }
};

/// A boat that has to undo a wrong crossing is compared only with others that do.
inline int layerOf(const BoatState& boat)
{
    return 2 * boat.stage + (boat.crossedWrongWay ? 1 : 0);
}

/// 1 with the wind on the port side, and otherwise 0.
inline int tackOf(double twaDeg)
{
    return twaDeg > 0 ? 1 : 0;
}

/// Where the next leg would end on the best heading for one cell, if the wind held.
struct Landing {
    Cell cell;
    int twaDeg = 0;
    bool finishes = false;
    double seconds = 0; ///< When the leg ends, or crosses the finish.
    double wasteS = 0;  ///< What the heading loses against the best way to the same place.
};

/// The legs that may follow a node, one for each whole degree off the wind.
class Fan {
public:
    Fan(const Passage& passage, const SearchGrid& grid, const Node& node);

    /// When the legs end that leave the boat on that tack.
    Tick until(int tack) const { return m_until[tack]; }
    /// The length of a leg in the usual wind.
    Tick usualTicks() const { return m_usualTicks; }
    /// Whether a calm, a foul current, a wind limit or a lack of forecast may make waiting pay.
    bool isHindered() const { return m_isHindered; }

    /// Appends the best heading on each tack for each cell that the legs reach.
    void land(std::vector<Landing>& landings) const;
    /// When the boat could be at the middle of the landing's cell, or finishes.
    double secondsAt(const Landing& landing) const;
    Helm helmFor(int twaDeg) const;

    /// When the boat could have been at `point` on the grid's plane, had it steered for that in
    /// place of `end`.
    double secondsAt(Point point, const BoatState& end) const;

private:
    Point offsetNm(Point point) const;
    Point driftNm(Tick until) const;
    void landOn(int tack, std::vector<Landing>& landings) const;
    /// The seconds of a leg in which the boat makes way.
    double sailingS(int tack, int offWindDeg) const;

    const Passage& m_passage;
    const SearchGrid& m_grid;
    BoatState m_from;
    int m_level;
    Point m_origin;
    double m_stretch;
    int m_firstGybeDeg; ///< On the other tack, the boat reaches smaller angles by tacking.
    Wind m_wind;
    PolarTable::InWind m_polar;
    Point m_currentKn;
    Tick m_usualTicks = 0;
    std::array<Tick, 2> m_until{};
    std::array<std::array<double, 2>, 2> m_sailingS{}; ///< By tack, after a tack and a gybe.
    bool m_isHindered = false;
};

} // namespace roam::sail
