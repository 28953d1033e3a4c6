#pragma once

#include "app/cli/options.h"
#include "core/document/format_detection.h"

namespace roam::cli {

/// The arguments that several commands share.
Option fileOption(std::string& file);
Option traceOption(std::optional<std::string>& trace);
Option jsonOption(bool& json);

/// Reads the X,Y,WIDTH,HEIGHT of --area.
Result<TileRect> parseArea(const std::string& text);
/// "Tax office" gives "tax_office".
std::string typeNamed(std::string_view text);
Status checkThreads(std::int64_t threads);
/// Calls checkOutput() if the option was given, and names the option in an error that has no file.
Status checkOutputOption(const std::string& option, const std::optional<std::string>& out,
                         const FileFormat* format, const std::vector<std::string>& inputs);

Subcommand runCommand();
Subcommand checkCommand();
Subcommand sweepCommand();
Subcommand mergeCommand();
Subcommand patrolTableCommand();
Subcommand coverageCommand();
Subcommand appealCommand();
Subcommand reportCommand();
Subcommand designCommand();
Subcommand caesarCommand();
Subcommand adviseCommand();
Subcommand solveCommand();
Subcommand verifyCommand();
Subcommand diffCommand();
Subcommand pagesCommand();
Subcommand tuneCommand();
Subcommand routeCommand();
Subcommand polarCommand();
Subcommand windCommand();
Subcommand coastCommand();
Subcommand sailCommand();
Subcommand infoCommand();
Subcommand convertCommand();

} // namespace roam::cli
