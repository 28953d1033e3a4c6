#pragma once

#include "core/modules/sail/earth/shore.h"
#include "core/sim/map_frame.h"
#include "core/world/world.h"

namespace roam::sail {

/// The outline of a tile world's water, with the map's edge, as one shoreline. It is read from the
/// tiles as it is needed, so the size of the map costs nothing.
class PaintedShore final : public Shore {
public:
    PaintedShore(World world, const MapFrame& frame) : m_world(std::move(world)), m_frame(frame) {}

    Message name() const override { return msg("painted water"); }
    bool isWater(LatLon place) const override;
    std::optional<ShoreHit> firstHit(LatLon from, LatLon to) const override;
    std::vector<ShoreEdge> edgesNear(LatLon place, double radiusNm) const override;
    double horizonNm() const override;

    /// The outline within `area`, sampled at every `stride`th tile in each direction.
    std::vector<ShoreEdge> outline(const TileRect& area, int stride) const;

private:
    bool isWaterTile(Tile tile) const;
    /// The side of a square of `size` tiles that faces north-west, or else north-east.
    ShoreEdge sideOf(Tile corner, bool northWest, int size) const;

    World m_world;
    MapFrame m_frame;
};

} // namespace roam::sail
