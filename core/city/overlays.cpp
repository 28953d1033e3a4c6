#include "core/city/overlays.h"

#include "core/city/drawing.h"
#include "core/city/system.h"

namespace roam::city {
namespace {

/// A hop onto a road at right angles is the one move that is not along an axis.
Tile facingOf(const Walker& walker)
{
    const Tile ahead = edgeSteps[walker.heading];
    const bool hopsAside = walker.phase == Phase::Returning && walker.hop != 0 &&
                           walker.frame == walker.patrolFrames + 1 &&
                           (walker.heading + walker.hopHeading) % 2 != 0;
    if (!hopsAside) {
        return ahead;
    }
    return ahead + edgeSteps[walker.hop > 0 ? reverseOf(walker.hopHeading) : walker.hopHeading];
}

void drawCity(const Moment& moment, const Viewport& viewport, DrawList& list)
{
    const CityState& city = stateAt(moment);
    for (const Site& site : city.town().sites()) {
        if (viewport.visible.intersects(site.footprint.tiles.box())) {
            list.sprites.push_back(spriteOf(*site.type, site.footprint, site.tint));
            list.sprites.back().entity = site.id();
        }
    }
    for (const Walker& walker : city.walkers()) {
        if (const Point at = city.positionOf(walker); viewport.visible.contains(at)) {
            const WalkerType& type = *city.sourceOf(walker).walker;
            list.sprites.push_back({.figure = Figure::Walker,
                                    .picture = type.name,
                                    .at = at,
                                    .headingDeg = bearingOf(facingOf(walker)),
                                    .frame = pictureOf(city, walker),
                                    .frames = city.homeOf(walker).type->pictures,
                                    .tint = type.tint(),
                                    .entity = city.idOf(walker)});
        }
    }
}

} // namespace

std::vector<Overlay> cityOverlays()
{
    return {{.id = "city",
             .label = "Buildings and walkers",
             .shown = Overlay::Shown::Always,
             .draw = drawCity}};
}

} // namespace roam::city
