#pragma once

#include "core/base/result.h"

#include <fmt/core.h>

#include <type_traits>

namespace roam {

/// Refuses a number that is not from `min` to `max`, both included.
template <class Number>
Status checkWithin(Number number, std::type_identity_t<Number> min,
                   std::type_identity_t<Number> max, std::string place = {})
{
    if (number >= min && number <= max) {
        return {};
    }
    return fail(fmt::format("{} is outside {} to {}", number, min, max), std::move(place));
}

} // namespace roam
