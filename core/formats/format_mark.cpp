#include "core/formats/format_mark.h"

#include <fmt/core.h>

namespace roam {

Status checkFormat(const Value& file, std::string_view format, std::string_view noun,
                   int newestVersion)
{
    if (file["format"] != Value(format)) {
        return fail(fmt::format(R"(not a Roamscope {}: it lacks "format": "{}")", noun, format));
    }
    const std::optional<double> version = file["version"].number();
    if (version > newestVersion) {
        return fail(fmt::format("saved by a newer Roamscope, in format version {}; this one reads "
                                "up to version {}",
                                *version, newestVersion));
    }
    return version >= 1 ? Status() : fail("expected a whole number from 1", "version");
}

} // namespace roam
