#include "core/document/output_guard.h"

#include "core/io/files.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam {

Status checkOutput(const Registry& registry, const std::string& path, const FileFormat* format,
                   std::span<const std::string> inputs)
{
    std::error_code absent;
    if (std::filesystem::is_directory(path, absent)) {
        return fail(fmt::format("{} is a folder, not a file", path));
    }
    for (const std::string& input : inputs) {
        if (std::filesystem::equivalent(path, input, absent)) {
            return fail(fmt::format("it would replace {}, which is an input", input));
        }
    }
    if (const FileFormat* held = formatOf(registry, path);
        held != nullptr && held != format && !(isDocument(held) && isDocument(format))) {
        return fail(fmt::format("it would replace {}, which is {}", path, held->description));
    }
    return checkReplaceable(path);
}

} // namespace roam
