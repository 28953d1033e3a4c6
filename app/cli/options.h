#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace roam::cli {

/// One argument of a command, and the variable that receives it. A name without "--" is positional.
/// If the argument is not given, the variable's initial value is the default.
struct Option {
    using Target = std::variant<bool*, std::string*, std::optional<std::string>*,
                                std::vector<std::string>*, std::int64_t*,
                                std::optional<std::int64_t>*, std::vector<std::int64_t>*, double*>;

    std::string name;
    std::string placeholder; ///< "DURATION"
    std::string help;
    Target target;
    bool required = false;
    /// If this is not empty, any other value is a usage error. Letter case does not matter.
    std::vector<std::string> choices;
};

/// A command's options, and what it does once they are filled in. A failure is printed on one
/// line, and the exit status is then 1.
struct Subcommand {
    std::string name;
    std::string summary;
    std::string example; ///< The arguments of the example that --help shows.
    std::vector<Option> options;
    std::function<Status()> run;
    /// If this is not empty, exactly one of these options must be given.
    std::vector<std::string> oneOf;
    /// Checks any other rules on which options go together. A failure is a usage error.
    std::function<Status()> checkUsage = [] { return Status(); };
};

/// Parses the arguments, runs the command that they name and gives the exit status.
/// This is the only user of CLI11, which is slow to compile.
int dispatch(int argc, char** argv, std::span<const Subcommand> subcommands);

} // namespace roam::cli
