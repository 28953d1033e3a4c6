#include "core/modules/sail/formats/gpx_writer.h"

namespace roam::sail {
namespace {

/// XML cannot hold control characters, U+FFFE or U+FFFF, even escaped.
QString printable(const std::string& text)
{
    QString kept = QString::fromStdString(text);
    kept.removeIf([](QChar letter) { return letter < u' ' || letter.unicode() >= 0xfffe; });
    return kept;
}

} // namespace

GpxWriter::GpxWriter() : m_xml(&m_text)
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(1);
    m_xml.writeStartDocument();
    open("gpx");
    m_xml.writeDefaultNamespace("http://www.topografix.com/GPX/1/1");
    m_xml.writeAttribute("version", "1.1");
    m_xml.writeAttribute("creator", "Roamscope");
}

void GpxWriter::open(const char* element)
{
    m_xml.writeStartElement(element);
}

void GpxWriter::openPoint(const char* element, LatLon at)
{
    open(element);
    m_xml.writeAttribute("lat", QString::number(at.lat, 'f', 7));
    m_xml.writeAttribute("lon", QString::number(at.lon, 'f', 7));
}

void GpxWriter::close()
{
    m_xml.writeEndElement();
}

void GpxWriter::writeText(const char* element, const std::string& text)
{
    m_xml.writeTextElement(element, printable(text));
}

void GpxWriter::writeTime(UtcSeconds time)
{
    writeText("time", utcText(time));
}

std::string GpxWriter::finish()
{
    m_xml.writeEndDocument();
    return m_text.toStdString();
}

} // namespace roam::sail
