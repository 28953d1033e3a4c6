#include "app/cli/subcommands.h"

#include "core/base/range.h"
#include "core/document/output_guard.h"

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
    constexpr std::int64_t maxThreads = 1024;
    return checkWithin(threads, 1, maxThreads, "--threads");
}

Status checkOutputOption(const std::string& option, const std::optional<std::string>& out,
                         FileKind kind, const std::vector<std::string>& inputs)
{
    return (out ? checkOutput(*out, kind, inputs) : Status()).map_error([&](const Error& error) {
        return error.file.empty() ? error.under(option) : error;
    });
}

} // namespace roam::cli
