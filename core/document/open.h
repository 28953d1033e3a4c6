#pragma once

#include "core/document/file_format.h"

namespace roam {

inline constexpr std::string_view examplePrefix = "example:";

/// The names of the built-in examples, sorted.
std::vector<std::string> exampleNames();

/// Opens whatever FILE may be on the command line: a path, "PATH#2" for one of a file's several
/// maps, or "example:NAME". The content decides the format.
Result<Scenario> openScenario(const Registry& registry, const std::string& file,
                              const Warn& warn = ignoreWarning, const MovedFiles& moved = {});

/// The id of the Importer that lays a game's trace over a map.
inline constexpr std::string_view traceImporterId = "file.trace";
/// Lays a trace over a scenario's map, if one is given.
Result<Scenario> withTrace(Scenario scenario, const std::optional<std::string>& trace,
                           const Warn& warn = ignoreWarning);

/// Writes the format that the path's extension names. Atomic: on any failure the file stays as it
/// was. Layout text keeps the comments of `source`, the file that the scenario was read from.
Status saveScenario(const Scenario& scenario, const std::string& path,
                    const Warn& warn = ignoreWarning, const std::string& source = {});

} // namespace roam
