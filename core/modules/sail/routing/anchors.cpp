#include "core/modules/sail/routing/anchors.h"

#include "core/base/portable_math.h"

namespace roam::sail {

std::vector<Anchor> anchorsAlong(const Passage& passage, const SailedPath& path)
{
    constexpr Tick fewestPieces = 64;
    const Tick longestPiece = (path.back().end.tick - passage.departure().tick) / fewestPieces;
    std::vector<BoatState> track{passage.departure()};
    std::vector<std::size_t> fixes{0};
    std::vector<Anchor> anchors{{.leg = {.end = track.back()}}};
    Anchor next;
    for (const auto& [helm, end] : path) {
        LegSailer sailer(passage, track.back(), helm);
        while (track.back().tick < end.tick) {
            const BoatState before = track.back();
            sailer.stepTo(nextMultiple(before.tick, passage.updateTicks()));
            next.leg = {helm, track.emplace_back(sailer.state())};
            next.stepNm = std::max(distanceNm(before.at, next.boat().at),
                                   next.stepNm * (helm.isWaiting() ? 1 : 0.75));
            next.windSumKn = next.windSumKn + passage.polar().in(sailer.lastWind()).upwind *
                                                  sailer.lastWind().speedKn;
            next.isCorner = next.boat().stage != before.stage;
            if (next.boat().tick == end.tick || next.isCorner ||
                (!helm.isWaiting() &&
                 next.boat().tick - anchors.back().boat().tick >= longestPiece)) {
                anchors.push_back(next);
                fixes.push_back(track.size() - 1);
            }
        }
    }
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        constexpr std::size_t updatesAhead = 4;
        constexpr double sharpTurnDeg = 25;
        Anchor& anchor = anchors[i];
        std::size_t fix = fixes[i];
        anchor.nextTwaDeg = track[std::min(fix + 1, track.size() - 1)].twaDeg;
        anchor.isCorner |=
            i + 1 == anchors.size() ||
            std::abs(wrap180(anchor.nextTwaDeg - anchor.boat().twaDeg)) > sharpTurnDeg;
        while (fix + 1 < track.size() && fix < fixes[i] + updatesAhead &&
               track[fix].stage == anchor.boat().stage) {
            ++fix;
        }
        anchor.ahead = track[fix].at;
        anchor.isBeforeGate = track[fix].stage != anchor.boat().stage;
    }
    return anchors;
}

double latenessS(const Passage& passage, const BoatState& boat, const Anchor& anchor)
{
    if (boat.isFinished) {
        return boat.seconds - anchor.boat().seconds;
    }
    const PolarTable::InWind polar =
        passage.polar().in(passage.race().wind.at(anchor.boat().at, anchor.boat().tick));
    const auto secondsAhead = [&](const BoatState& each) {
        return each.seconds + each.owedS + polar.secondsFor(offsetNm(each.at, anchor.ahead)) +
               costS(passage.race().rules(), manoeuvreBetween(each.twaDeg, anchor.nextTwaDeg));
    };
    return secondsAhead(boat) - secondsAhead(anchor.boat());
}

Shots shootAt(const Passage& passage, const BoatState& from, const Anchor& anchor, Helm first,
              double asideSteps, Tick latest)
{
    const LatLon target = anchor.boat().at;
    const Point wanted = offsetNm(from.at, target);
    const double asideDeg = portable::degrees(asideSteps * anchor.stepNm /
                                              std::max({wanted.length(), anchor.stepNm, 1e-9}));
    const double eastScale = parallelScale((from.at.lat + target.lat) / 2);
    const auto isPast = [&](LatLon at) {
        return dot({wrap180(at.lon - target.lon) * eastScale, at.lat - target.lat}, wanted) >= 0;
    };
    Shots shots;
    double angleDeg = first.angleDeg + asideDeg;
    for (int shot = 0; shot < 3; ++shot) {
        const Helm helm =
            first.mode == PilotMode::Twa ? Helm::windAngle(angleDeg) : Helm::heading(angleDeg);
        LegSailer sailer(passage, from, helm);
        BoatState before = from;
        BoatState after = from;
        bool isClear = true;
        while (isClear && !after.isFinished && after.tick < latest && !isPast(after.at)) {
            before = after;
            isClear = sailer.stepTo(nextMultiple(after.tick, passage.updateTicks())) ==
                      LegSailer::Hindrance::None;
            after = sailer.state();
        }
        if (before.tick > from.tick) {
            shots.legs.push_back({helm, before});
        }
        if (isClear && after.tick > from.tick) {
            shots.legs.push_back({helm, after});
        }
        const Point made = offsetNm(from.at, after.at);
        shots.cameNear = (made - wanted).length() < 3 * anchor.stepNm;
        const double missDeg = wrap180(compassDeg(wanted) + asideDeg - compassDeg(made));
        if (std::abs(missDeg) < 0.07 || made.length() < wanted.length() / 2) {
            break;
        }
        angleDeg = helm.angleDeg + missDeg;
    }
    return shots;
}

} // namespace roam::sail
