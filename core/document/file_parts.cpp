#include "core/document/file_parts.h"

#include "core/document/format_detection.h"

#include <charconv>
#include <filesystem>

namespace roam {
namespace {

Message numberedList(const std::vector<Message>& parts)
{
    std::vector<Message> lines;
    lines.reserve(parts.size());
    for (const Message& part : parts) {
        lines.push_back(msg("#%1 %2", lines.size() + 1, part));
    }
    return join(lines, verbatim("; "));
}

} // namespace

PartName PartName::parse(const std::string& text)
{
    const std::size_t mark = text.rfind('#');
    std::error_code absent;
    if (mark == std::string::npos || std::filesystem::exists(text, absent) ||
        !std::filesystem::exists(text.substr(0, mark), absent)) {
        return {text};
    }
    std::size_t given = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + mark + 1, end, given);
    return stop == end && error == std::errc() ? PartName{text.substr(0, mark), given}
                                               : PartName{text};
}

std::string PartName::text() const
{
    return number ? path + '#' + std::to_string(*number) : path;
}

std::vector<Message> partsOf(const Registry& registry, const std::string& path)
{
    const FileFormat* format = likelyFormatOf(registry, path);
    return format != nullptr && format->parts ? format->parts(path).value_or(std::vector<Message>())
                                              : std::vector<Message>();
}

Result<Scenario> openPart(const FileFormat& format, OpenRequest request,
                          std::optional<std::size_t> number)
{
    const Result<std::vector<Message>> parts = format.parts(request.path);
    if (!parts) {
        return fail(parts.error());
    }
    if (number && (*number < 1 || *number > parts->size())) {
        return fail(Error{msg("it has no map #%1, only %2", *number, numberedList(*parts))}.inFile(
            request.path));
    }
    if (!number && parts->size() > 1) {
        request.warn(msg("the file holds %1 maps, and the first is opened. To choose, put a number "
                         "after its name, as in %2. They are: %3",
                         parts->size(), PartName{request.path, 2}.text(), numberedList(*parts)));
    }
    request.part = number.value_or(1) - 1;
    return format.open(request);
}

} // namespace roam
