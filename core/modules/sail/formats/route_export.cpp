#include "core/modules/sail/formats/route_export.h"

#include "core/base/rounding.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/modules/sail/fleet/route_job.h"
#include "core/modules/sail/formats/gpx_writer.h"
#include "core/modules/sail/formats/race_replay.h"
#include "core/modules/sail/race/route.h"

#include <fmt/core.h>

#include <numeric>

namespace roam::sail {
namespace {

/// Appends the fixes that a plotter needs after `first`, up to and with `last`.
void addTurningPoints(const Race& race, const std::vector<LatLon>& track, std::size_t first,
                      std::size_t last, std::vector<std::size_t>& fixes)
{
    const Point chord = offsetNm(track[first], track[last]);
    std::size_t furthest = first + 1;
    double furthestNm = 0;
    for (std::size_t i = first + 1; i < last; ++i) {
        const Point place = offsetNm(track[first], track[i]);
        if (const double offNm = distanceToSegment(place, {}, chord); offNm > furthestNm) {
            furthest = i;
            furthestNm = offNm;
        }
    }
    constexpr double slackShare = 0.02;
    constexpr double longestLineNm =
        300; // Plotters differ in the line that they draw between points.
    const double marginNm = race.design->routing.marginNm;
    const bool isNearLand =
        marginNm > 0 && furthestNm > marginNm / 10 &&
        !race.shore->edgesNear(along(track[first], track[last], 0.5), marginNm + chord.length() / 2)
             .empty();
    const bool isTooLong = chord.length() > longestLineNm;
    if (last > first + 1 && (furthestNm > slackShare * chord.length() || isTooLong || isNearLand ||
                             race.isBlocked(track[first], track[last]))) {
        const std::size_t middle = isTooLong ? std::midpoint(first, last) : furthest;
        addTurningPoints(race, track, first, middle, fixes);
        addTurningPoints(race, track, middle, last, fixes);
    } else {
        fixes.push_back(last);
    }
}

Exporter voyageExporter(
    std::string id, Message label, const FileFormat* format,
    std::function<std::string(const Race&, const Voyage&, const std::string& name)> textOf)
{
    const auto write = [textOf = std::move(textOf)](const SaveRequest& to,
                                                    const Scene& shown) -> Status {
        const Simulation race = raceAt(to.scenario, shown.tick);
        const Fleet& fleet = fleetOf(race);
        const RaceDesign& design = *fleet.race().design;
        if (design.boats.empty()) {
            return fail(msg("No boat has a route yet. Press Route in the Advisor"));
        }
        const std::size_t index = boatToRoute(design, to.selected);
        const std::shared_ptr<const Voyage> voyage =
            fleet.voyage(index, design.rules.laps <= RouteCache::lapsAhead(fleet.race()));
        const Message name = design.boats[index].title();
        if (!voyage || !voyage->isFinished() || voyage->penalties > 0) {
            return fail(msg("%1 does not reach the finish clear of land and zones. Press Route in "
                            "the Advisor",
                            name));
        }
        return writeFile(to.path, textOf(fleet.race(), *voyage, name.english()));
    };
    return {.id = std::move(id),
            .label = std::move(label),
            .filters = {{format != nullptr ? "gpx" : "csv"}},
            .format = format,
            .appliesTo = [](const Scene& scene) { return scene.hasModule(RaceDesign::module); },
            .write = write,
            .takesSuggestion = true};
}

} // namespace

std::string routeGpx(const Race& race, const Voyage& voyage, const std::string& name)
{
    GpxWriter gpx;
    gpx.open("rte");
    gpx.writeText("name", voyage.isFinished() ? name : name + " (part of the way)");
    int number = 0;
    const auto write = [&](std::size_t fix, Tick tick, const std::string& description) {
        gpx.openPoint("rtept", voyage.track[fix]);
        gpx.writeTime(race.wind.startUtc + tick / ticksPerSecond);
        gpx.writeText("name", fmt::format("R{:03}", ++number)); // Many plotters keep six letters.
        gpx.writeText("desc", description);
        gpx.close();
    };
    for (const VoyageLeg& leg : voyage.legs) {
        if (leg.isStill) {
            continue;
        }
        std::vector<std::size_t> fixes{leg.firstFix};
        addTurningPoints(race, voyage.track, leg.firstFix, leg.lastFix, fixes);
        for (const std::size_t fix : std::span(fixes).first(fixes.size() - 1)) {
            write(fix,
                  leg.from + static_cast<Tick>(fix - leg.firstFix) * race.rules().updateTicks(),
                  orderText({leg.mode, leg.angleDeg}).english());
        }
    }
    write(voyage.track.size() - 1,
          voyage.legs.empty() ? voyage.boat.updatedAt : voyage.legs.back().to,
          voyage.isFinished() ? "Finish" : "No further");
    return gpx.finish();
}

std::string legsCsv(const Race& race, const Voyage& voyage)
{
    std::string text =
        csvRow({"leg", "t_s", "time", "lat", "lon", "mode", "angle_deg", "manoeuvre", "duration_s",
                "distance_nm", "course_deg", "speed_kn", "tws_kn", "max_tws_kn", "twa_deg"});
    for (int number = 1; const VoyageLeg& leg : voyage.legs) {
        const LatLon from = voyage.track[leg.firstFix];
        text += csvRow(
            {number++, leg.from / ticksPerSecond,
             utcText(race.wind.startUtc + leg.from / ticksPerSecond), roundToDecimals(from.lat, 7),
             roundToDecimals(from.lon, 7), nameOf(leg.mode),
             Pilot{leg.mode}.holdsAngle() ? Value(leg.angleDeg) : Value(), nameOf(leg.manoeuvre),
             roundToDecimals(secondsOf(leg.to - leg.from), 1), roundToDecimals(leg.lengthNm, 4),
             leg.isStill ? Value() : Value(roundToDecimals(voyage.courseDeg(leg), 1)),
             roundToDecimals(leg.speedKn(), 2), roundToDecimals(leg.meanTwsKn, 1),
             roundToDecimals(leg.maxTwsKn, 1), roundToDecimals(leg.meanTwaDeg, 1)});
    }
    return text;
}

Exporter routeGpxExporter(const FileFormat* gpx)
{
    return voyageExporter("export.routeGpx", msg("Route for a pl&otter, as GPX…"), gpx, routeGpx);
}

Exporter legsCsvExporter()
{
    return voyageExporter("export.legsCsv", msg("The ro&ute's legs as CSV…"), nullptr,
                          [](const Race& race, const Voyage& voyage, const std::string& /*name*/) {
                              return legsCsv(race, voyage);
                          });
}

} // namespace roam::sail
