#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace roam {

/// Why something could not be done, in words for the user.
struct Error {
    Message cause;
    Message place;    ///< Such as "line 3" or "city.buildings[2].at"; may be empty.
    std::string file; ///< May be empty.
    /// The path that does not exist, if that is the cause.
    std::string missingFile;

    /// "file: place: cause".
    Message text() const;
    /// The same in English and on one line, for the command line.
    std::string message() const;

    /// This error, with `path` as the file in which it was found. An error that names another file
    /// keeps that name too.
    Error inFile(std::string path) const;

    /// This error, with the enclosing field or list item `step` put in front of its place.
    Error under(std::string_view step) const;
    /// The same for a step that is described in words, such as "line 3".
    Error under(const Message& step) const;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

/// Receives one-line warnings about what was left out or repaired in work that still succeeded.
using Warn = std::function<void(const Message&)>;
inline void ignoreWarning(const Message& /*warning*/) {}

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(Message cause, Message place = {})
{
    return fail(Error{std::move(cause), std::move(place)});
}

/// `field` is the name of a field or an option, which is the same in every language.
inline tl::unexpected<Error> fail(Message cause, std::string_view field)
{
    return fail(std::move(cause), verbatim(field));
}

/// Runs `work`, and turns an exception, such as running out of memory, into an error.
Status catchExceptions(const std::function<Status()>& work);

} // namespace roam
