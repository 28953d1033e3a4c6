#pragma once

#include "app/cli/options.h"

namespace roam::cli {

/// The arguments that several commands share.
Option fileOption(std::string& file);
Option jsonOption(bool& json);

Subcommand runCommand();
Subcommand patrolTableCommand();
Subcommand coverageCommand();
Subcommand verifyCommand();
Subcommand diffCommand();
Subcommand pagesCommand();
Subcommand polarCommand();
Subcommand windCommand();
Subcommand coastCommand();
Subcommand sailCommand();
Subcommand infoCommand();

} // namespace roam::cli
