#include "core/modules/sail/formats/sail_export.h"

#include "core/engine/simulation.h"
#include "core/io/csv.h"
#include "core/modules/sail/race/fleet.h"
#include "core/modules/sail/sail_module.h"

#include <QXmlStreamWriter>

namespace roam {
namespace {

using sail::Fix;
using sail::Fleet;

struct WholeTrack {
    sail::Entrant boat;
    std::vector<Fix> fixes;
};

Simulation startRace(const Scenario& scenario)
{
    Recorder noRecording(Recorder::Mode::Discard);
    return {scenario, {&sail::sailModule()}, noRecording};
}

/// Runs the race again, and returns the whole tracks of the boats that are in it at its end.
std::vector<WholeTrack> replayTracks(const Scenario& scenario, Tick end)
{
    Simulation race = startRace(scenario);
    const auto& fleet = static_cast<const Fleet&>(*race.runningModules().front().system);
    std::map<int, std::vector<Fix>> byNumber;
    for (;; race.runTo(std::min(end, race.nextDue()))) {
        for (std::size_t i = 0; i < fleet.boats().size(); ++i) {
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
        tracks.push_back({boat, std::move(byNumber[boat.number])});
    }
    return tracks;
}

std::string timeText(const Scenario& scenario, const Fix& fix)
{
    return utcText(scenario.scene.startUtc + fix.tick / ticksPerSecond);
}

/// A track keeps these in single precision, whose further digits are noise.
double thousandths(float number)
{
    return std::round(number * 1000.0) / 1000;
}

/// XML cannot hold control characters, even escaped.
QString printable(const std::string& text)
{
    QString kept = QString::fromStdString(text);
    kept.removeIf([](QChar letter) { return letter < u' '; });
    return kept;
}

} // namespace

std::string sailTracksGpx(const Scenario& scenario, Tick end)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("gpx");
    xml.writeDefaultNamespace("http://www.topografix.com/GPX/1/1");
    xml.writeAttribute("version", "1.1");
    xml.writeAttribute("creator", "Roamscope");
    for (const auto& [boat, fixes] : replayTracks(scenario, end)) {
        xml.writeStartElement("trk");
        xml.writeTextElement("name", printable(boat.title().english()));
        xml.writeStartElement("trkseg");
        for (const Fix& fix : fixes) {
            xml.writeStartElement("trkpt");
            xml.writeAttribute("lat", QString::number(fix.at.lat, 'f', 7));
            xml.writeAttribute("lon", QString::number(fix.at.lon, 'f', 7));
            xml.writeTextElement("time", QString::fromStdString(timeText(scenario, fix)));
            xml.writeEndElement();
        }
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return text.toStdString();
}

std::string sailTracksCsv(const Scenario& scenario, Tick end)
{
    std::string text = csvRow({"boat", "name", "t_s", "time", "lat", "lon", "heading_deg",
                               "speed_kn", "tws_kn", "twd_deg", "loch_nm", "penalty"});
    for (const auto& [boat, fixes] : replayTracks(scenario, end)) {
        for (const Fix& fix : fixes) {
            text += csvRow({boat.number, boat.title().english(), fix.tick / ticksPerSecond,
                            timeText(scenario, fix), fix.at.lat, fix.at.lon,
                            thousandths(fix.headingDeg), thousandths(fix.speedKn),
                            thousandths(fix.twsKn), thousandths(fix.twdDeg), fix.lochNm,
                            fix.isPenalty ? 1 : 0});
        }
    }
    return text;
}

std::string sailResultsCsv(const Scenario& scenario, Tick end)
{
    const std::vector<std::string> keys{"number",       "name",       "status",  "race_time_s",
                                        "gates_passed", "groundings", "loch_nm", "held_wind"};
    Value::List header{"rank"};
    header.insert(header.end(), keys.begin(), keys.end());
    std::string text = csvRow(header);
    Simulation race = startRace(scenario);
    race.runTo(end);
    const Value summary = race.runningModules().front().system->summary();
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
