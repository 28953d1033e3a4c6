#include "core/base/result.h"

#include <algorithm>

namespace roam {

std::string Error::message() const
{
    std::string line;
    for (const std::string* part : {&file, &place, &cause}) {
        if (!part->empty()) {
            line += line.empty() ? "" : ": ";
            line += *part;
        }
    }
    // Causes quote users' text, which must not break the line or drive the terminal.
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return line;
}

Error Error::inFile(std::string path) const
{
    if (file.empty() || file == path) {
        return {cause, place, std::move(path), missingFile};
    }
    return {message(), {}, std::move(path), missingFile};
}

Error Error::under(std::string_view step) const
{
    if (!file.empty()) {
        return {message(), std::string(step), {}, missingFile};
    }
    const char* joint = place.empty() || place.starts_with('[') ? "" : ".";
    return {cause, std::string(step) + joint + place, {}, missingFile};
}

Status catchExceptions(const std::function<Status()>& work)
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail("out of memory");
    } catch (const std::exception& exception) {
        return fail(exception.what());
    }
}

} // namespace roam
