#pragma once

#include "core/document/moved_files.h"
#include "core/engine/scenario.h"

namespace roam {

inline constexpr std::string_view examplePrefix = "example:";

/// The names of the built-in examples, sorted.
std::vector<std::string> exampleNames();

/// Opens whatever FILE may be on the command line: a path, or "example:NAME". The content
/// decides the format.
Result<Scenario> openScenario(const std::string& file, const Warn& warn = ignoreWarning,
                              const MovedFiles& moved = {});

/// Writes the format that the path's extension names. Atomic: on any failure the file stays as it
/// was. Layout text keeps the comments of `source`, the file that the scenario was read from.
Status saveScenario(const Scenario& scenario, const std::string& path,
                    const Warn& warn = ignoreWarning, const std::string& source = {});

/// An empty tile world with `modules` on.
Result<Scenario> newTileWorld(int width, int height, const std::vector<std::string>& modules,
                              Land fill = Land::Grass);

/// A world of seas, lands and towns that follow from `seed`.
Result<Scenario> newGeneratedWorld(int width, int height, const std::vector<std::string>& modules,
                                   std::int64_t seed);

/// An empty Earth chart, with every module that suits one.
Result<Scenario> newChart();

} // namespace roam
