#include "core/modules/sail/race/race.h"

#include "core/modules/sail/earth/painted_shore.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

Result<std::shared_ptr<const Shore>> loadShore(const Scene& scene, const Rules& rules)
{
    if (!scene.isChart()) {
        return std::make_shared<const PaintedShore>(scene.world, scene.frame);
    }
    return loadCoast(*scene.assets, *rules.coast);
}

Status loadPolars(const Assets& assets, Race& race)
{
    const auto common = assets.load<Polar>(race.design->polar.file);
    if (!common) {
        return fail(common.error().under("polar"));
    }
    for (const Entrant& boat : race.design->boats) {
        const auto own = boat.polar ? assets.load<Polar>(boat.polar->file) : common;
        if (!own) {
            return fail(own.error().under(fmt::format("boats[{}].polar", race.polars.size())));
        }
        race.polars.push_back(*own);
    }
    return {};
}

Weather withoutPaths(Weather weather)
{
    weather.setForecastFiles({});
    weather.currentFiles.clear();
    return weather;
}

void hashWindField(Hasher& hasher, const WindField& wind)
{
    hashInto(hasher, wind.seed());
    hashInto(hasher, wind.startUtc);
    if (wind.forecast) {
        hasher.addWord(wind.forecast->digest());
    }
    if (wind.currents) {
        hasher.addWord(wind.currents->digest());
    }
}

} // namespace

Result<Race> Race::prepare(const Scene& scene, const CopyOnWrite<RaceDesign>& design)
{
    const auto shore = loadShore(scene, design->rules);
    if (!shore) {
        return fail(shore.error());
    }
    Result<WindField> wind = loadWeather(scene, design->weather);
    if (!wind) {
        return fail(wind.error().under("weather"));
    }
    Race race{design, scene.frame, *shore, std::move(*wind)};
    for (const Gate& gate : design->gates) {
        race.gates.emplace_back(gate, scene.frame);
    }
    for (const Zone& zone : design->zones) {
        race.zones.emplace_back(zone, scene.frame);
    }
    return loadPolars(*scene.assets, race).map([&] { return std::move(race); });
}

Race Race::of(const Scene& scene)
{
    return prepare(scene, scene.sharedDesign<RaceDesign>()).value();
}

bool Race::isBlocked(LatLon from, LatLon to) const
{
    return shore->firstHit(from, to) || std::ranges::any_of(zones, [&](const ZoneArea& zone) {
               return zone.entry(from, to).has_value();
           });
}

bool Race::isOnLand(std::size_t gate) const
{
    const GateLine& line = gates[gate];
    return !line.isIce() && !shore->isWater(line.from()) &&
           !shore->firstHit(line.from(), line.to());
}

std::optional<std::size_t> Race::gateToSteerFor(std::size_t next) const
{
    for (; next < gates.size(); ++next) {
        if (!gates[next].isIce()) {
            return next;
        }
    }
    return std::nullopt;
}

LatLon Race::aimPoint(std::size_t gate, LatLon place, double stepNm) const
{
    if (rules().aim == Aim::Middle && design->gates[gate].kind != Gate::Kind::OneBuoy) {
        return gates[gate].middle();
    }
    // A boat that aims at the buoy itself to the last can miss by a hair, and circle it for ever.
    constexpr double lastSteps = 4;
    const LatLon nearest = gates[gate].nearestPoint(place);
    return distanceNm(place, nearest) < lastSteps * stepNm
               ? gates[gate].nearestInside(place, stepNm)
               : nearest;
}

std::vector<Race::Mark> Race::marks() const
{
    std::vector<Mark> result;
    if (design->start) {
        result.push_back({design->start->latLon(frame)});
    }
    for (std::size_t i = 0; i < gates.size(); ++i) {
        if (!gates[i].isIce()) {
            result.push_back({gates[i].middle(), i});
        }
    }
    return result;
}

std::uint64_t Race::digest() const
{
    RaceDesign pathless = *design;
    pathless.polar = {};
    pathless.weather = withoutPaths(design->weather);
    for (Entrant& boat : pathless.boats) {
        boat.polar.reset();
    }
    Hasher hasher;
    hashInto(hasher, pathless);
    hashWindField(hasher, wind);
    std::map<const Polar*, std::uint64_t> digests;
    for (const std::shared_ptr<const Polar>& polar : polars) {
        const auto [known, isNew] = digests.try_emplace(polar.get());
        known->second = isNew ? polar->digest() : known->second;
        hasher.addWord(known->second);
    }
    return hasher.digest();
}

std::uint64_t Race::digestFor(std::size_t boat) const
{
    Hasher hasher;
    const auto add = [&]<class Member>(FieldName /*name*/, const Member& member) {
        if constexpr (std::is_same_v<Member, Weather>) {
            hashInto(hasher, withoutPaths(member));
        } else if constexpr (std::is_same_v<Member, PolarFile>) {
            hasher.addWord(polars[boat]->digest());
        } else if constexpr (!std::is_same_v<Member, std::vector<Entrant>>) {
            hashInto(hasher, member);
        }
    };
    RaceDesign::fields(*design, add);
    hashWindField(hasher, wind);
    hashInto(hasher, frame);
    return hasher.digest();
}

std::shared_ptr<const Shore> shoreOf(const Scene& scene)
{
    return loadShore(scene, scene.design<RaceDesign>().rules).value();
}

Status checkRace(const Scene& scene, const RaceDesign& design)
{
    return design.check(scene).and_then(
        [&] { return Race::prepare(scene, CopyOnWrite(design)).map([](const Race&) {}); });
}

} // namespace roam::sail
