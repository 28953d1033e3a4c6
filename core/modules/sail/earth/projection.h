#pragma once

/// \file
/// The map projections on which weather models lay out their grids.

#include "core/base/geo.h"

namespace roam::sail {

/// Takes the Earth to a plane and back. The plane's unit is a degree of the equator. By default the
/// plane is plain longitude and latitude.
class Projection {
public:
    /// Longitude and latitude on a sphere whose south pole has been moved to `southPole`.
    static Projection rotated(LatLon southPole);
    /// Lambert's conformal cone, which is true to scale on the two parallels.
    static Projection lambert(double eccentricity, double centralLon, double firstLat,
                              double secondLat);
    /// On the pole that is nearer to `trueLat`, where it is true to scale.
    static Projection polarStereographic(double eccentricity, double centralLon, double trueLat);
    /// Its x is the longitude.
    static Projection mercator(double eccentricity);

    bool isPlain() const { return m_kind == Kind::Plain; }
    /// Whether x is an angle, which repeats every 360 degrees.
    bool repeats() const { return m_kind != Kind::Conic; }
    /// Whether the y axis points to true north everywhere.
    bool isNorthUp() const { return isPlain() || m_kind == Kind::Mercator; }

    Point toPlane(LatLon place) const
    {
        return isPlain() ? Point{place.lon, place.lat} : project(place);
    }
    LatLon toEarth(Point point) const;
    /// The unit vector that points to true north, along the plane's axes at that point.
    Point northAt(Point point) const;

    auto operator<=>(const Projection&) const = default;

private:
    enum class Kind { Plain, Rotated, Conic, Mercator };

    static Projection conic(double eccentricity, double centralLon, double trueLat, double cone);
    Point project(LatLon place) const;

    Kind m_kind = Kind::Plain;
    double m_centralLon = 0;
    double m_eccentricity = 0;
    double m_sinTilt = 0; ///< Of the angle by which a rotated sphere's poles have moved.
    double m_cosTilt = 1;
    /// The angle between two meridians on the plane, as a share of that on the Earth. It is
    /// negative, as is the radius, if the cone's tip is the south pole.
    double m_cone = 0;
    double m_equatorRadius = 0; ///< The equator's distance from the cone's tip.
};

} // namespace roam::sail
