#include "core/modules/city/zeus/patrol_table.h"

#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/sending.h"
#include "core/modules/city/zeus/zeus_run.h"

namespace roam::zeus {

PatrolLength walkStraightRoad(const Design& design, int speedValue, PatrolClass patrol)
{
    constexpr int roadTiles = 100;
    Scene scene;
    scene.world = *World::create(2 + roadTiles, 2);
    scene.setDesign(Design{design.catalogue, design.settings, design.walkerTunings});
    BuildRoad{{{2, 0, roadTiles, 1}}}.apply(scene);
    PlaceBuildings{{{.type = "fountain", .tuning = {speedValue, patrol, fullStaffing}}}}.apply(
        scene);

    ZeusRun city(CityGraph::of(scene), scene.seed);
    Recorder recorder;
    while (recorder.events.empty() || recorder.events.back().kind != &turnAround) {
        city.advance(recorder, nullptr);
    }
    const Walker walker = *city.findWalker(recorder.events.back().entity);
    const RoadGraph& roads = city.graph().roads();
    return {walker.frame,
            roads.tileOf(city.nodeUnder(walker)).x - roads.tileOf(walker.start).x + 1};
}

} // namespace roam::zeus
