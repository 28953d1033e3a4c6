#include "app/cli/subcommands.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::cli {

Option fileOption(std::string& file)
{
    return {"FILE", "", "A document, a Tiled map, layout text, or example:NAME", &file, true};
}

Option jsonOption(bool& json)
{
    return {"--json", "", "Print JSON, for scripts", &json};
}

Status checkThreads(std::int64_t threads)
{
    constexpr std::int64_t mostThreads = 1024;
    return threads >= 1 && threads <= mostThreads
               ? Status()
               : fail(fmt::format("{} is outside 1 to {}", threads, mostThreads), "--threads");
}

Status checkOutput(const std::optional<std::string>& out, const std::vector<std::string>& inputs)
{
    std::error_code absent;
    if (out && std::filesystem::is_directory(*out, absent)) {
        return fail(fmt::format("{} is a folder, not a file", *out), "--out");
    }
    for (const std::string& input : inputs) {
        if (out && std::filesystem::equivalent(*out, input, absent)) {
            return fail(fmt::format("it would replace {}, which is an input", input), "--out");
        }
    }
    return {};
}

} // namespace roam::cli
