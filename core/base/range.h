#pragma once

#include "core/base/result.h"

#include <type_traits>

namespace roam {

/// Refuses a number that is not from `min` to `max`, both included.
template <class Number>
Status checkWithin(Number number, std::type_identity_t<Number> min,
                   std::type_identity_t<Number> max, std::string_view field = {})
{
    if (number >= min && number <= max) {
        return {};
    }
    return fail(msg("%1 is outside %2 to %3", number, min, max), field);
}

} // namespace roam
