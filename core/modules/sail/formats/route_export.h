#pragma once

#include "core/document/file_format.h"
#include "core/modules/sail/race/voyage.h"

namespace roam::sail {

/// A GPX 1.1 route for a chart plotter: a point where each leg begins, and more where a leg curves,
/// so that no line between two of them touches the shore or a zone.
std::string routeGpx(const Race& race, const Voyage& voyage, const std::string& name);

/// A row for each leg.
std::string legsCsv(const Race& race, const Voyage& voyage);

/// The entries of File > Export for the selected boat, or else the one that is routed.
Exporter routeGpxExporter(const FileFormat* gpx);
Exporter legsCsvExporter();

} // namespace roam::sail
