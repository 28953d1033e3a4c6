#pragma once

/// \file
/// A race up to tick `end`, as the text of a file. A boat remembers only a thinned track, so the
/// race is sailed again to get every update.

#include "core/document/file_format.h"

namespace roam {

/// GPX 1.1, with a track for each boat.
std::string sailTracksGpx(const Scenario& scenario, Tick end);

/// A row for each update of each boat.
std::string sailTracksCsv(const Scenario& scenario, Tick end);

enum class TrackSyntax { Gpx, Csv };

/// Refuses a number that no boat has at `end`, after the Live edits up to then.
Status checkBoatsInRace(const Scenario& scenario, Tick end, std::span<const std::int64_t> boats);

/// Writes the tracks of the boats that have these numbers or, given none, of all. Atomic.
Status writeSailTracks(const std::string& path, TrackSyntax syntax, const Scenario& scenario,
                       Tick end, std::span<const std::int64_t> boats);

/// The entry of File > Export for the selected boat's track, up to the time cursor.
Exporter boatTrackExporter(TrackSyntax syntax, const FileFormat* format);

/// A row for each boat, in the order of the ranking.
std::string sailResultsCsv(const Scenario& scenario, Tick end);

} // namespace roam
