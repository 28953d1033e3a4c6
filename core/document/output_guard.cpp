#include "core/document/output_guard.h"

#include "core/io/files.h"

#include <filesystem>

namespace roam {

Status checkOutput(const Registry& registry, const std::string& path, const FileFormat* format,
                   std::span<const std::string> inputs)
{
    std::error_code absent;
    if (std::filesystem::is_directory(path, absent)) {
        return fail(msg("%1 is a folder, not a file", path));
    }
    for (const std::string& input : inputs) {
        if (std::filesystem::equivalent(path, input, absent)) {
            return fail(msg("it would replace %1, which is an input", input));
        }
    }
    if (const FileFormat* held = formatOf(registry, path);
        held != nullptr && held != format && !(isDocument(held) && isDocument(format))) {
        return fail(msg("it would replace %1, which is %2", path, held->description));
    }
    return checkReplaceable(path);
}

} // namespace roam
