#include "core/modules/sail/formats/sail_export.h"

#include "core/base/rounding.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/modules/sail/formats/gpx_writer.h"
#include "core/modules/sail/formats/race_replay.h"
#include "core/modules/sail/race/vocabulary.h"

#include <set>

namespace roam {
namespace {

using sail::Fix;
using sail::Fleet;

struct WholeTrack {
    sail::Entrant boat;
    std::vector<Fix> fixes;
};

/// Runs the race again, and returns the whole tracks of the boats that are in it at its end.
/// If any are `chosen`, the others are left out.
std::vector<WholeTrack> replayTracks(const Scenario& scenario, Tick end,
                                     const std::set<std::int64_t>& chosen = {})
{
    const auto isWanted = [&](int number) { return chosen.empty() || chosen.contains(number); };
    Simulation race = sail::raceAt(scenario, 0);
    const Fleet& fleet = sail::fleetOf(race);
    std::map<int, std::vector<Fix>> byNumber;
    for (;; race.runTo(std::min(end, race.nextDue()))) {
        for (std::size_t i = 0; i < fleet.boats().size(); ++i) {
            if (!isWanted(fleet.boats()[i].number)) {
                continue;
            }
            std::vector<Fix>& fixes = byNumber[fleet.boats()[i].number];
            const Fix& latest = fleet.track(i).recent().back();
            if (fleet.track(i).size() == 1) {
                fixes.clear(); // The number may have been another boat's.
            }
            if (fixes.empty() || latest.tick > fixes.back().tick) {
                fixes.push_back(latest);
            }
        }
        if (race.tick() >= end) {
            break;
        }
    }
    std::vector<WholeTrack> tracks;
    for (const sail::Entrant& boat : fleet.race().design->boats) {
        if (isWanted(boat.number)) {
            tracks.push_back({boat, std::move(byNumber[boat.number])});
        }
    }
    return tracks;
}

UtcSeconds timeOfFix(const Scene& scene, const Fix& fix)
{
    return scene.startUtc + fix.tick / ticksPerSecond;
}

/// A track keeps these in single precision, whose further digits are noise.
double thousandths(float number)
{
    return roundToDecimals(number, 3);
}

std::string gpxOfTracks(const Scene& scene, const std::vector<WholeTrack>& tracks)
{
    sail::GpxWriter gpx;
    for (const auto& [boat, fixes] : tracks) {
        gpx.open("trk");
        gpx.writeText("name", boat.title().english());
        gpx.open("trkseg");
        for (const Fix& fix : fixes) {
            gpx.openPoint("trkpt", fix.at);
            gpx.writeTime(timeOfFix(scene, fix));
            gpx.close();
        }
        gpx.close();
        gpx.close();
    }
    return gpx.finish();
}

std::string csvOfTracks(const Scene& scene, const std::vector<WholeTrack>& tracks)
{
    std::string text = csvRow({"boat", "name", "t_s", "time", "lat", "lon", "heading_deg",
                               "speed_kn", "tws_kn", "twd_deg", "loch_nm", "penalty"});
    for (const auto& [boat, fixes] : tracks) {
        for (const Fix& fix : fixes) {
            text += csvRow({boat.number, boat.title().english(), fix.tick / ticksPerSecond,
                            utcText(timeOfFix(scene, fix)), fix.at.lat, fix.at.lon,
                            thousandths(fix.headingDeg), thousandths(fix.speedKn),
                            thousandths(fix.twsKn), thousandths(fix.twdDeg), fix.lochNm,
                            fix.isPenalty ? 1 : 0});
        }
    }
    return text;
}

} // namespace

std::string sailTracksGpx(const Scenario& scenario, Tick end)
{
    return gpxOfTracks(scenario.scene, replayTracks(scenario, end));
}

std::string sailTracksCsv(const Scenario& scenario, Tick end)
{
    return csvOfTracks(scenario.scene, replayTracks(scenario, end));
}

Status checkBoatsInRace(const Scenario& scenario, Tick end, std::span<const std::int64_t> boats)
{
    if (boats.empty()) {
        return {};
    }
    Recorder noRecording(Recorder::Mode::Discard);
    Simulation editsAlone(scenario, {}, noRecording);
    editsAlone.runTo(end);
    const auto& race = editsAlone.scene().design<sail::RaceDesign>();
    for (const std::int64_t number : boats) {
        if (!std::in_range<int>(number) || race.boat(static_cast<int>(number)) == nullptr) {
            return fail(msg("There is no boat %1", number));
        }
    }
    return {};
}

Status writeSailTracks(const std::string& path, TrackSyntax syntax, const Scenario& scenario,
                       Tick end, std::span<const std::int64_t> boats)
{
    const auto textOf = syntax == TrackSyntax::Gpx ? gpxOfTracks : csvOfTracks;
    return writeFile(
        path, textOf(scenario.scene, replayTracks(scenario, end, {boats.begin(), boats.end()})));
}

Exporter boatTrackExporter(TrackSyntax syntax, const FileFormat* format)
{
    const bool isGpx = syntax == TrackSyntax::Gpx;
    return {
        .id = isGpx ? "export.boatTrackGpx" : "export.boatTrackCsv",
        .label = isGpx ? msg("The selected &boat's track as GPX…")
                       : msg("The selected boat's track as &CSV…"),
        .filters = {{isGpx ? "gpx" : "csv"}},
        .format = format,
        .appliesTo = [](const Scene& scene) { return scene.hasModule(sail::RaceDesign::module); },
        .write =
            [syntax](const SaveRequest& to, const Scene& shown) {
                const std::array<std::int64_t, 1> boat{to.selected.key[0]};
                return checkBoatsInRace(to.scenario, shown.tick, boat).and_then([&] {
                    return writeSailTracks(to.path, syntax, to.scenario, shown.tick, boat);
                });
            },
        .selectedKind = &sail::boatKind};
}

std::string sailResultsCsv(const Scenario& scenario, Tick end)
{
    const std::vector<std::string> keys{"number",       "name",       "status",  "race_time_s",
                                        "gates_passed", "groundings", "loch_nm", "held_wind"};
    Value::List header{"rank"};
    header.insert(header.end(), keys.begin(), keys.end());
    std::string text = csvRow(header);
    const Value summary = sail::fleetOf(sail::raceAt(scenario, end)).summary();
    for (int rank = 1; const Value& boat : *summary["ranking"].as<Value::List>()) {
        Value::List cells{rank++};
        for (const std::string& key : keys) {
            cells.push_back(boat[key]);
        }
        text += csvRow(cells);
    }
    return text;
}

} // namespace roam
