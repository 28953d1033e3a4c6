#include "app/cli/subcommands.h"

#include "core/base/range.h"
#include "core/formats/files.h"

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
    return checkWithin(threads, 1, mostThreads, "--threads");
}

Status checkOutput(const std::string& option, const std::optional<std::string>& out,
                   const std::vector<std::string>& inputs)
{
    std::error_code absent;
    if (out && std::filesystem::is_directory(*out, absent)) {
        return fail(fmt::format("{} is a folder, not a file", *out), option);
    }
    for (const std::string& input : inputs) {
        if (out && std::filesystem::equivalent(*out, input, absent)) {
            return fail(fmt::format("it would replace {}, which is an input", input), option);
        }
    }
    return out ? checkReplaceable(*out) : Status();
}

} // namespace roam::cli
