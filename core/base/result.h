#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace roam {

/// Why something could not be done, in words for the user.
struct Error {
    std::string cause;
    std::string place; ///< Such as "line 3" or "city.buildings[2].at"; may be empty.
    std::string file;  ///< May be empty.
    /// The path that does not exist, if that is the cause.
    std::string missingFile;

    /// One line: "file: place: cause".
    std::string message() const;

    /// This error, as met in `path`. An error that names another file keeps that name too.
    Error inFile(std::string path) const;

    /// This error, seen from the field or list item `step` that holds its place.
    Error under(std::string_view step) const;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

/// Told, in one line each, of what was left out or mended in work that still succeeded.
using Warn = std::function<void(const std::string&)>;
inline void ignoreWarning(const std::string& /*warning*/) {}

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(std::string cause, std::string place = {})
{
    return fail(Error{std::move(cause), std::move(place)});
}

/// Runs `work`, and turns an exception, such as running out of memory, into an error.
Status catchExceptions(const std::function<Status()>& work);

} // namespace roam
