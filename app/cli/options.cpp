#include "app/cli/options.h"

#include "core/base/text.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <roamscope_config.h>

#include <charconv>

namespace roam::cli {
namespace {

constexpr int exitFailure = 1;
constexpr int exitUsageError = 2;
constexpr std::string_view program = "roamscope-cli";

/// Parses a number without CLI11, which would read "010" as octal and accept "nan".
template <class Number>
Number parseOptionNumber(const Option& option, const std::string& text)
{
    if constexpr (std::is_floating_point_v<Number>) {
        const Result<double> number = parseNumber(text);
        if (!number) {
            throw CLI::ValidationError(option.name, number.error().cause.english());
        }
        return *number;
    } else {
        Number number = 0;
        const char* last = text.data() + text.size();
        const auto [end, error] = std::from_chars(text.data(), last, number);
        if (error != std::errc{} || end != last) {
            throw CLI::ValidationError(option.name,
                                       fmt::format("\"{}\" is not a whole number", text));
        }
        return number;
    }
}

void store(const Option& option, const std::string& text)
{
    std::visit(
        [&]<class T>(T* target) {
            if constexpr (std::is_same_v<T, std::vector<std::string>>) {
                target->push_back(text);
            } else if constexpr (std::is_same_v<T, std::vector<std::int64_t>>) {
                target->push_back(parseOptionNumber<std::int64_t>(option, text));
            } else if constexpr (std::is_assignable_v<T&, std::string>) {
                *target = text;
            } else if constexpr (std::is_same_v<T, double>) {
                *target = parseOptionNumber<double>(option, text);
            } else if constexpr (!std::is_same_v<T, bool>) {
                *target = parseOptionNumber<std::int64_t>(option, text);
            }
        },
        option.target);
}

void addOption(CLI::App& command, const Option& option)
{
    if (bool* const* flag = std::get_if<bool*>(&option.target)) {
        command.add_flag(option.name, **flag, option.help);
        return;
    }
    const auto storeAll = [&option](const CLI::results_t& texts) {
        for (const std::string& text : texts) {
            if (!option.choices.empty() &&
                std::ranges::find(option.choices, lowered(text)) == option.choices.end()) {
                throw CLI::ValidationError(
                    option.name, unknownName(msg("value"), text, option.choices).english());
            }
            store(option, option.choices.empty() ? text : lowered(text));
        }
        return true;
    };
    CLI::Option* added = command.add_option(option.name, CLI::callback_t(storeAll), option.help);
    added->required(option.required)
        ->type_name(option.choices.empty() ? option.placeholder : join(option.choices, "|"));
    if (std::holds_alternative<std::vector<std::string>*>(option.target) ||
        std::holds_alternative<std::vector<std::int64_t>*>(option.target)) {
        added->take_all()->allow_extra_args(added->get_positional());
    }
}

void requireOneOf(const CLI::App& command, const std::vector<std::string>& names)
{
    const auto isGiven = [&](const std::string& name) { return command.count(name) > 0; };
    if (!names.empty() && std::ranges::count_if(names, isGiven) != 1) {
        throw CLI::ValidationError("give either " + join(names, " or "));
    }
}

void printError(const Error& error)
{
    fmt::print(stderr, "{}: {}\n", program, error.message());
}

} // namespace

int dispatch(int argc, char** argv, std::span<const Subcommand> subcommands)
{
    CLI::App app("Runs and examines Roamscope maps without a display.", std::string(program));
    app.set_version_flag("--version", ROAMSCOPE_VERSION);
    app.require_subcommand(1);
    app.footer(fmt::format("Example:\n  {} run example:island --for 1mo", program));
    std::vector<std::string> names;
    for (const Subcommand& subcommand : subcommands) {
        CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary);
        command->footer(
            fmt::format("Example:\n  {} {} {}", program, subcommand.name, subcommand.example));
        for (const Option& option : subcommand.options) {
            addOption(*command, option);
        }
        command->callback([command, &subcommand] {
            requireOneOf(*command, subcommand.oneOf);
            if (const Status usage = subcommand.checkUsage(); !usage) {
                throw CLI::ValidationError(usage.error().message());
            }
        });
        names.push_back(subcommand.name);
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        const bool isUnknownCommand = app.get_subcommands().empty() && argc > 1;
        printError({isUnknownCommand ? unknownName(msg("command"), argv[1], names)
                                     : msg("%1 (see --help)", verbatim(error.what()))});
        return exitUsageError;
    }

    const std::string& name = app.get_subcommands().front()->get_name();
    Status status = catchExceptions(std::ranges::find(subcommands, name, &Subcommand::name)->run);
    if (status && (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)) {
        status = fail(msg("the output could not be written"));
    }
    if (!status) {
        printError(status.error());
    }
    return status ? 0 : exitFailure;
}

} // namespace roam::cli
