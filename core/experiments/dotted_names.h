#pragma once

/// \file
/// How experiments name settings and measures: "sail.pilot.mode of boat:2".

#include "core/base/result.h"

#include <vector>

namespace roam {

struct DottedName {
    std::string path;   ///< "sail.pilot.mode"
    std::string entity; ///< "boat:2"; may be empty.

    /// Letter case and spacing do not matter.
    static DottedName parse(std::string_view text);
    std::string text() const;
};

/// The index of `path` among `known`. Its first parts may be left out, and it then stands for the
/// name with the fewest parts that ends in the same way. An error suggests the nearest name.
Result<std::size_t> findDotted(const Message& what, const std::string& path,
                               const std::vector<std::string>& known);

/// The same among things that have a `name`.
template <class Named>
Result<Named> findNamed(const Message& what, const std::string& path,
                        const std::vector<Named>& known)
{
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const Named& each : known) {
        names.push_back(each.name);
    }
    return findDotted(what, path, names).map([&](std::size_t index) { return known[index]; });
}

} // namespace roam
