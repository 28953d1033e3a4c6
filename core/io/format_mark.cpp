#include "core/io/format_mark.h"

#include <fmt/core.h>

namespace roam {

Status checkFormat(const Value& file, std::string_view format, const Message& noun,
                   int newestVersion)
{
    const Value& found = file["format"];
    if (found.isNull()) {
        return fail(msg(R"(not a Roamscope %1: it lacks "format": "%2")", noun, format));
    }
    if (found != Value(format)) {
        return fail(msg("not a Roamscope %1: its format is \"%2\"", noun,
                        fmt::format("{:.40}", found.text())));
    }
    return checkVersion(file, newestVersion);
}

Status checkVersion(const Value& file, int newestVersion)
{
    const std::optional<double> version = file["version"].number();
    if (version > newestVersion) {
        return fail(msg("saved by a newer Roamscope, in format version %1; this one reads "
                        "up to version %2",
                        *version, newestVersion));
    }
    return version >= 1 ? Status() : fail(msg("expected a whole number from 1"), "version");
}

} // namespace roam
