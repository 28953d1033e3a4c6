#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace roam::cli {

/// One argument of a command, and the variable that receives it. A name without "--" is
/// positional. A variable that is left alone keeps its value as the default.
struct Option {
    using Target =
        std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*,
                     std::int64_t*, std::optional<std::int64_t>*, double*>;

    std::string name;
    std::string placeholder; ///< "DURATION"
    std::string help;
    Target target;
    bool required = false;
    /// When given, anything else is wrong usage. Letter case does not matter.
    std::vector<std::string> choices;
};

/// A command's options, and what it does once they are filled in. A failure is printed on one
/// line, and the exit status is then 1.
struct Subcommand {
    std::string name;
    std::string summary;
    std::string example; ///< The arguments of a line for --help.
    std::vector<Option> options;
    std::function<Status()> run;
    /// Names of options of which one, and no more, must be given.
    std::vector<std::string> oneOf;
    /// Any other rule on which options go together. A failure is wrong usage.
    std::function<Status()> checkUsage = [] { return Status(); };
};

/// Parses the arguments, runs the command that they name and gives the exit status.
/// This is the only user of CLI11, which is slow to compile.
int dispatch(int argc, char** argv, std::span<const Subcommand> subcommands);

} // namespace roam::cli
