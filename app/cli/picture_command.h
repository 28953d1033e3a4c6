#pragma once

/// \file
/// `picture`: a labelled sheet of a city. Drawing needs Qt Gui, which would slow the start of every
/// other command, so roamscope-cli hands this one over to the `roamscope` program beside it.

#include "app/cli/options.h"
#include "core/sim/drawing/sheet.h"

namespace roam::cli {

/// The first argument of `roamscope` when the others are those of roamscope-cli.
inline constexpr std::string_view handOverArgument = "--for-roamscope-cli";

/// Gives the bytes of a sheet's file. `suffix` is "png" or "svg".
using EncodeSheet = std::function<Result<std::string>(
    const Sheet& sheet, Sheet::View view, const std::string& title, const std::string& suffix)>;

/// The command as `roamscope` runs it.
Subcommand pictureCommand(EncodeSheet encode);

/// The command as roamscope-cli runs it: `roamscope` takes over the process and its arguments.
Subcommand handedOverPictureCommand(int argc, char** argv);

} // namespace roam::cli
