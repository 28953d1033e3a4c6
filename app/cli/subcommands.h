#pragma once

#include "app/cli/options.h"
#include "core/document/file_kind.h"

namespace roam::cli {

/// The arguments that several commands share.
Option fileOption(std::string& file);
Option jsonOption(bool& json);

Status checkThreads(std::int64_t threads);
/// checkOutput() for an option that may not have been given.
Status checkOutputOption(const std::string& option, const std::optional<std::string>& out,
                         FileKind kind, const std::vector<std::string>& inputs);

Subcommand runCommand();
Subcommand checkCommand();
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
