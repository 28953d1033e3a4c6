#pragma once

#include "core/base/fields.h"
#include "core/base/geo.h"
#include "core/base/message.h"

namespace roam {

enum class MapKind { Tiles, Chart };

constexpr std::array<std::string_view, 2> namesOf(MapKind /*kind*/)
{
    return {translatable("tiles"), translatable("chart")};
}

/// Ties map units to the Earth.
///
/// On a chart x is the longitude, not wrapped, and y the Mercator southing in the same degrees.
/// In a tile world tile (0, 0) has its north corner at `origin`, x runs south-east and y
/// south-west, so that north is up in the isometric view. With `northUp`, x runs east and y south.
struct MapFrame {
    static constexpr double smallestTileM = 0.1;
    static constexpr double largestTileM = 1000;
    static constexpr double highestOriginDeg = 80;

    MapKind kind = MapKind::Tiles;
    double tileM = 1;
    LatLon origin;
    bool northUp = false; ///< For a tile world that is meant to be seen from the top.

    /// Refuses a tile size or an origin that is out of range.
    Status check() const;

    Point toMap(LatLon place) const;
    LatLon toLatLon(Point point) const; ///< With the longitude wrapped.

    /// The vector one map unit long that points along a compass bearing.
    Point direction(double bearingDeg) const;
    /// The compass bearing of a vector, from 0 to 360.
    double bearingDeg(Point vector) const;

    /// The nearest of the eight compass points to a step between tiles, as text for lookUp().
    std::string_view directionName(Tile step) const;
    /// The Sprite::headingDeg of a figure that faces along a compass bearing.
    double spriteHeadingDeg(double bearingDeg) const { return bearingDeg + (northUp ? 45 : 0); }
    double metresPerUnit(Point where) const;

    /// A chart repeats every 360 degrees: this is the copy of `point` nearest to `near`.
    Point copyNear(Point point, Point near) const;

    /// "12, 7" or "48.3400°N 4.5700°W"
    std::string placeText(Point point) const;

    /// Leaves out `northUp` while it is off, as files do.
    void addToHash(Hasher& hasher) const;
    bool operator==(const MapFrame&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"kind"}, self.kind);
        visit({"tile_m", "m"}, self.tileM);
        visit({"origin"}, self.origin);
        visit(addedFlag("north_up"), self.northUp);
    }
};

} // namespace roam
