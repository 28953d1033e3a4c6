#include "core/formats/sail_export.h"

#include "core/formats/csv.h"
#include "core/sail/fleet.h"

#include <QXmlStreamWriter>

namespace roam {
namespace {

using sail::Fix;
using sail::Fleet;

std::string timeText(const Moment& moment, const Fix& fix)
{
    return utcText(moment.scene.startUtc + fix.tick / ticksPerSecond);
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

std::string sailTracksGpx(const Moment& moment)
{
    const auto& fleet = moment.systemAs<Fleet>();
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("gpx");
    xml.writeDefaultNamespace("http://www.topografix.com/GPX/1/1");
    xml.writeAttribute("version", "1.1");
    xml.writeAttribute("creator", "Roamscope");
    for (std::size_t i = 0; i < fleet.boats().size(); ++i) {
        xml.writeStartElement("trk");
        xml.writeTextElement("name", printable(fleet.race().design->boats[i].title()));
        xml.writeStartElement("trkseg");
        fleet.track(i).forEach([&](const Fix& fix) {
            xml.writeStartElement("trkpt");
            xml.writeAttribute("lat", QString::number(fix.at.lat, 'f', 7));
            xml.writeAttribute("lon", QString::number(fix.at.lon, 'f', 7));
            xml.writeTextElement("time", QString::fromStdString(timeText(moment, fix)));
            xml.writeEndElement();
        });
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return text.toStdString();
}

std::string sailTracksCsv(const Moment& moment)
{
    const auto& fleet = moment.systemAs<Fleet>();
    std::string text = csvRow({"boat", "name", "t_s", "time", "lat", "lon", "heading_deg",
                               "speed_kn", "tws_kn", "twd_deg", "loch_nm", "penalty"});
    for (std::size_t i = 0; i < fleet.boats().size(); ++i) {
        const sail::Entrant& boat = fleet.race().design->boats[i];
        fleet.track(i).forEach([&](const Fix& fix) {
            text +=
                csvRow({boat.number, boat.title(), fix.tick / ticksPerSecond, timeText(moment, fix),
                        fix.at.lat, fix.at.lon, thousandths(fix.headingDeg),
                        thousandths(fix.speedKn), thousandths(fix.twsKn), thousandths(fix.twdDeg),
                        fix.lochNm, fix.isPenalty ? 1 : 0});
        });
    }
    return text;
}

std::string sailResultsCsv(const Moment& moment)
{
    const std::vector<std::string> keys{"number",       "name",       "status", "race_time_s",
                                        "gates_passed", "groundings", "loch_nm"};
    Value::List header{"rank"};
    header.insert(header.end(), keys.begin(), keys.end());
    std::string text = csvRow(header);
    const Value summary = moment.system.summary();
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
