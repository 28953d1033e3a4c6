#include "core/document/output_guard.h"

#include "core/io/files.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam {

Status checkOutput(const std::string& path, FileKind kind, std::span<const std::string> inputs)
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
    const auto family = [](FileKind member) {
        return member == FileKind::Database ? FileKind::Document : member;
    };
    if (const FileKind held = kindOf(path);
        held != FileKind::Other && family(held) != family(kind)) {
        return fail(fmt::format("it would replace {}, which is {}", path, describeFile(path)));
    }
    return checkReplaceable(path);
}

} // namespace roam
