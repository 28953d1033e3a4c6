#include "core/base/result.h"

#include <algorithm>
#include <array>

namespace roam {

Message Error::text() const
{
    return join(std::array{verbatim(file), place, cause}, msg(": "));
}

std::string Error::message() const
{
    std::string line = text().english();
    // Causes quote users' text, which must not break the line or drive the terminal.
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return line;
}

Error Error::inFile(std::string path) const
{
    if (file.empty() || file == path) {
        return {cause, place, std::move(path), missingFile};
    }
    return {text(), {}, std::move(path), missingFile};
}

Error Error::under(std::string_view step) const
{
    return under(verbatim(step));
}

Error Error::under(const Message& step) const
{
    if (!file.empty()) {
        return {text(), step, {}, missingFile};
    }
    const Message joint = verbatim(place.english().starts_with('[') ? "" : ".");
    return {cause, join(std::array{step, place}, joint), {}, missingFile};
}

Status catchExceptions(const std::function<Status()>& work)
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(msg("out of memory"));
    } catch (const std::exception& exception) {
        return fail(verbatim(exception.what()));
    }
}

} // namespace roam
