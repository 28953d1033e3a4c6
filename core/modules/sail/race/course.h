#pragma once

/// \file
/// Gates and exclusion zones as they lie on the Earth.

#include "core/modules/sail/race/design.h"

namespace roam::sail {

struct GateCrossing {
    double fraction = 0; ///< How far along the step it is, from 0 to 1.
    LatLon at;
    bool isRightWay = true;
};

/// A gate is straight in Mercator.
class GateLine {
public:
    GateLine(const Gate& gate, const MapFrame& frame);

    bool isIce() const { return m_kind == Gate::Kind::IceSouth || m_kind == Gate::Kind::IceNorth; }
    LatLon from() const { return m_from; }
    LatLon to() const { return pointAt(1); }
    LatLon pointAt(double fraction) const;
    /// Halfway between two buoys, or the only one.
    LatLon middle() const { return m_kind == Gate::Kind::OneBuoy ? m_from : pointAt(0.5); }
    LatLon nearestPoint(LatLon place) const;
    /// The nearest point that is `marginNm` from both ends, or else the middle.
    LatLon nearestInside(LatLon place, double marginNm) const;

    /// Its ends in miles east and north of `place`. The line is true only near that place.
    std::array<Point, 2> seenFrom(LatLon place) const;

    std::optional<GateCrossing> crossing(LatLon from, LatLon to) const;

private:
    std::optional<GateCrossing> lineCrossing(Point start, Point end) const;
    std::optional<GateCrossing> iceCrossing(Point start, Point end) const;

    Gate::Kind m_kind;
    Gate::Sense m_sense;
    LatLon m_from;
    Point m_a; ///< The ends in Mercator, with no jump in longitude between them.
    Point m_b;
    Box m_bounds; ///< In unprojected longitude and latitude.
};

/// A zone's sides are straight in unprojected longitude and latitude, each the short way round. One
/// whose sides go right round the Earth holds the nearer pole.
class ZoneArea {
public:
    ZoneArea(const Zone& zone, const MapFrame& frame);

    /// In unprojected longitude and latitude, with no jump in longitude at 180 degrees. Round a
    /// pole, the outline is closed along the highest latitude that boats sail.
    std::vector<Point> corners() const { return outline(0); }
    /// The same, but round a pole it is repeated for 360 degrees each way, so that no view shows
    /// its ends.
    std::vector<Point> cornersToDraw() const { return outline(1); }
    LatLon middle() const { return fromLonLat(Box::around(corners()).centre()); }
    bool contains(LatLon place) const;
    /// The fraction of a step at which the boat enters the zone. A boat that is inside already may
    /// leave.
    std::optional<double> entry(LatLon from, LatLon to) const;

private:
    std::vector<Point> outline(int moreTurns) const;
    bool goesRoundPole() const { return std::abs(m_ring.back().x - m_ring.front().x) > 180; }

    std::vector<Point> m_ring; ///< The corners, and then the first again.
    bool m_isSouthern = false;
    Box m_bounds;
};

} // namespace roam::sail
