#include "core/modules/sail/routing/pilot_path.h"

#include "core/modules/sail/race/steering.h"

namespace roam::sail {

SailedPath vbvmgPath(const Passage& passage, double latestS)
{
    const Race& race = passage.race();
    SailedPath path;
    BoatState boat = passage.departure();
    double stepNm = 0;
    for (int i = 0; i < maxUpdatesAhead && boat.seconds < latestS && !boat.isFinished; ++i) {
        const Tick next = nextMultiple(boat.tick, passage.updateTicks());
        const Wind wind = race.wind.at(boat.at, next);
        const std::optional<std::size_t> gate = race.gateToSteerFor(passage.gateIndex(boat.stage));
        if (!gate) {
            return {};
        }
        const double bearing = bearingDeg(boat.at, race.aimPoint(*gate, boat.at, stepNm));
        const Leg leg = bestTwoLegPlan(*race.polars.front(), wind, bearing).steered;
        const Helm helm = Helm::windAngle(wind.angleOf(bearing + leg.offsetDeg));
        LegSailer sailer(passage, boat, helm);
        if (sailer.stepTo(next) != LegSailer::Hindrance::None) {
            return {};
        }
        stepNm = distanceNm(boat.at, sailer.state().at);
        boat = sailer.state();
        if (!path.empty() && path.back().helm == helm) {
            path.pop_back();
        }
        path.push_back({helm, boat});
    }
    return boat.isFinished && boat.seconds < latestS ? path : SailedPath();
}

} // namespace roam::sail
