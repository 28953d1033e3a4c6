#pragma once

#include "core/base/time.h"
#include "core/sim/map_frame.h"

#include <QXmlStreamWriter>

namespace roam::sail {

/// Builds the text of a GPX 1.1 file. The schema wants a point's time before its name.
class GpxWriter {
public:
    GpxWriter();

    /// Opens an element such as "trk" or "rte".
    void open(const char* element);
    /// Opens a "trkpt", "rtept" or "wpt".
    void openPoint(const char* element, LatLon at);
    void close();

    /// An element that holds only text, such as "name". What XML cannot hold is left out.
    void writeText(const char* element, const std::string& text);
    void writeTime(UtcSeconds time);

    /// Closes all that is open, and returns the file.
    std::string finish();

private:
    QByteArray m_text;
    QXmlStreamWriter m_xml;
};

} // namespace roam::sail
