#include "core/io/format_mark.h"

#include <fmt/core.h>

namespace roam {

Status checkFormat(const Value& file, std::string_view format, std::string_view noun,
                   int newestVersion)
{
    const Value& found = file["format"];
    if (found.isNull()) {
        return fail(fmt::format(R"(not a Roamscope {}: it lacks "format": "{}")", noun, format));
    }
    if (found != Value(format)) {
        return fail(
            fmt::format("not a Roamscope {}: its format is \"{:.40}\"", noun, found.text()));
    }
    return checkVersion(file, newestVersion);
}

Status checkVersion(const Value& file, int newestVersion)
{
    const std::optional<double> version = file["version"].number();
    if (version > newestVersion) {
        return fail(fmt::format("saved by a newer Roamscope, in format version {}; this one reads "
                                "up to version {}",
                                *version, newestVersion));
    }
    return version >= 1 ? Status() : fail("expected a whole number from 1", "version");
}

} // namespace roam
