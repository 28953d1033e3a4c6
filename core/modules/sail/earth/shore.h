#pragma once

/// \file
/// What boats run aground on, and the two rules that find where. A step is straight in unprojected
/// longitude and latitude, and goes the short way round the Earth.

#include "core/modules/sail/earth/earth.h"

namespace roam::sail {

struct ShoreEdge {
    LatLon from;
    LatLon to;
    int shoreline = 0; ///< The same for all the edges of one island, lake or continent.
};

struct ShoreHit {
    double fraction = 0; ///< How far along the step it is, from 0 to 1.
    ShoreEdge edge;
};

class Shore {
public:
    virtual ~Shore() = default;

    /// The name to show, such as "GSHHG, full resolution".
    virtual Message name() const = 0;
    virtual bool isWater(LatLon place) const = 0;
    /// Applies the exact rule, which tests the whole step against every edge.
    virtual std::optional<ShoreHit> firstHit(LatLon from, LatLon to) const = 0;
    /// All the edges that come within `radiusNm` of `place`, and perhaps some others.
    virtual std::vector<ShoreEdge> edgesNear(LatLon place, double radiusNm) const = 0;
    /// How far it is worth looking for the nearest shore.
    virtual double horizonNm() const = 0;

protected:
    Shore() = default;
    Shore(const Shore&) = default;
    Shore(Shore&&) = default;
    Shore& operator=(const Shore&) = default;
    Shore& operator=(Shore&&) = default;
};

enum class CoastRule { Exact, Sampled };

constexpr std::array<std::string_view, 2> namesOf(CoastRule /*rule*/)
{
    return {translatable("exact"), translatable("sampled")};
}

inline constexpr int sampledPieces = 25;

/// What the sampled rule tests one piece of a step against: the segment between the two shore
/// points nearest its middle. Nothing if those are of different shorelines, or beyond the horizon.
std::optional<ShoreEdge> sampledEdge(const Shore& shore, LatLon from, LatLon to, int piece);

std::optional<ShoreHit> firstHit(const Shore& shore, CoastRule rule, LatLon from, LatLon to);

/// Where a path through several places first meets the shore, by the exact rule.
std::optional<LatLon> firstLandfall(const Shore& shore, std::span<const LatLon> way);

/// `place` if it is water, or else some water near it, or `place` if none is within `radiusNm`.
LatLon waterNear(const Shore& shore, LatLon place, double radiusNm);

/// Nothing when the shore is beyond its horizon.
std::optional<double> distanceToShoreNm(const Shore& shore, LatLon place);

/// What share of its step a boat keeps when it hits the shore at `hitFraction`: 90 % of the way
/// there or, where that is not clear water, 80 %, and so on down to none.
double refloatFraction(const Shore& shore, LatLon from, LatLon to, double hitFraction);

} // namespace roam::sail
