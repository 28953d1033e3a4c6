#pragma once

#include "app/cli/options.h"

namespace roam::cli {

/// The arguments that several commands share.
Option fileOption(std::string& file);
Option jsonOption(bool& json);

Status checkThreads(std::int64_t threads);
/// Refuses, before any work, an output that cannot be replaced or is one of the command's own
/// inputs.
Status checkOutput(const std::string& option, const std::optional<std::string>& out,
                   const std::vector<std::string>& inputs);

Subcommand runCommand();
Subcommand sweepCommand();
Subcommand mergeCommand();
Subcommand patrolTableCommand();
Subcommand coverageCommand();
Subcommand adviseCommand();
Subcommand verifyCommand();
Subcommand diffCommand();
Subcommand pagesCommand();
Subcommand polarCommand();
Subcommand windCommand();
Subcommand coastCommand();
Subcommand sailCommand();
Subcommand infoCommand();
Subcommand convertCommand();

} // namespace roam::cli
